import ReplayFormats
import TouchEngine

extension Literal {
  /// For a sentence.
  var text: String {
    switch self {
    case .none: "nil"
    case .string(let text), .name(let text): text
    case .point(let point): point.short
    default: JSONValue(self).compact(rounding: true)
    }
  }
}
