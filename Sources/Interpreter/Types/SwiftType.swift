/// A type at run time.
package enum SwiftType: Equatable {
  /// Not stated, or not inferred yet. It fits everything.
  case open
  case any
  /// With its generic arguments; those that are missing are open.
  case nominal(Nominal, [SwiftType])
  indirect case optional(SwiftType)
  case tuple([SwiftType], labels: [String?])
  indirect case function([SwiftType], result: SwiftType)
  indirect case metatype(SwiftType)
  case composition([SwiftType])
  /// A type that is neither in the sources nor in a library.
  case unknown(String)

  package static var void: SwiftType { .tuple([], labels: []) }

  /// What is expected of an operand whose neighbour or callee is unknown.
  static var outside: SwiftType { .unknown("") }

  package var nominal: Nominal? { if case .nominal(let nominal, _) = self { nominal } else { nil } }
  var builtin: Builtin? { nominal?.builtin }
  var arguments: [SwiftType] { if case .nominal(_, let arguments) = self { arguments } else { [] } }
  package var isOpen: Bool { if case .open = self { true } else { false } }
  var isVoid: Bool { if case .tuple(let elements, _) = self { elements.isEmpty } else { false } }
  var isUnknown: Bool { if case .unknown = self { true } else { false } }
  var isFunction: Bool { if case .function = self { true } else { false } }
  var wrapped: SwiftType? { if case .optional(let wrapped) = self { wrapped } else { nil } }
  var optionalDepth: Int { wrapped.map { 1 + $0.optionalDepth } ?? 0 }

  /// Without any optional around it.
  package var unwrapped: SwiftType { wrapped?.unwrapped ?? self }

  /// Whether it says too little for anything to be checked against it.
  var isVague: Bool {
    switch self {
    case .open, .any, .unknown, .composition: true
    default: false
    }
  }

  /// Whether it, or one of its parts, is open.
  var isIncomplete: Bool {
    switch self {
    case .open: true
    case .nominal(_, let parts), .tuple(let parts, _): parts.contains(where: \.isIncomplete)
    case .optional(let wrapped): wrapped.isIncomplete
    default: false
    }
  }

  var isNumber: Bool {
    switch builtin {
    case .integer, .real: true
    default: false
    }
  }

  func argument(_ index: Int) -> SwiftType { arguments[safe: index] ?? .open }

  /// This type, or the other where this one is open.
  func or(_ other: @autoclosure () -> SwiftType) -> SwiftType { isOpen ? other() : self }

  /// As source code spells it.
  package var spelling: String {
    switch self {
    case .open: return "_"
    case .any: return "Any"
    case .unknown(let name): return name
    case .optional(let wrapped): return wrapped.isFunction ? "(\(wrapped.spelling))?" : wrapped.spelling + "?"
    case .metatype(let instance): return instance.spelling + ".Type"
    case .composition(let parts): return parts.map(\.spelling).joined(separator: " & ")
    case .function(let parameters, let result): return "(\(parameters.map(\.spelling).listed)) -> \(result.spelling)"
    case .tuple(let elements, let labels):
      return elements.isEmpty ? "Void" : "(\(elements.map(\.spelling).labelled(labels).listed))"
    case .nominal(let nominal, let arguments):
      if nominal.builtin == .array { return "[\(argument(0).spelling)]" }
      if nominal.builtin == .dictionary { return "[\(argument(0).spelling): \(argument(1).spelling)]" }
      return arguments.isEmpty ? nominal.path : "\(nominal.path)<\(arguments.map(\.spelling).listed)>"
    }
  }

  /// As `String(describing:)` gives it.
  var printed: String {
    switch self {
    case .open: "Any"
    case .any, .unknown, .composition: spelling
    case .optional(let wrapped): "Optional<\(wrapped.printed)>"
    case .metatype(let instance): instance.printed + ".Type"
    case .function(let parameters, let result): "(\(parameters.map(\.printed).listed)) -> \(result.printed)"
    case .tuple(let elements, let labels): "(\(elements.map(\.printed).labelled(labels).listed))"
    case .nominal(let nominal, let arguments):
      arguments.isEmpty ? nominal.name : "\(nominal.name)<\(arguments.map(\.printed).listed)>"
    }
  }
}

/// The library's types that the evaluator itself knows.
enum Builtin: Hashable {
  case bool
  case integer(IntegerKind)
  case real(RealKind)
  case string, substring, character
  case array, slice, dictionary, set
  case range, closedRange
  case optional, keyPath, anyObject

  private static let named: [String: Builtin] = [
    "Bool": .bool, "String": .string, "Substring": .substring, "Character": .character, "Array": .array,
    "ArraySlice": .slice, "Dictionary": .dictionary, "Set": .set, "Range": .range, "ClosedRange": .closedRange,
    "Optional": .optional, "KeyPath": .keyPath, "AnyObject": .anyObject,
  ]

  init?(name: String) {
    let number = IntegerKind(rawValue: name).map(Builtin.integer) ?? RealKind(rawValue: name).map(Builtin.real)
    guard let builtin = number ?? Self.named[name] else { return nil }
    self = builtin
  }
}

extension Array {
  subscript(safe index: Int) -> Element? { indices.contains(index) ? self[index] : nil }
}

extension [String] {
  var listed: String { joined(separator: ", ") }

  /// Puts `label: ` before each text that has a label.
  func labelled(_ labels: [String?]) -> [String] {
    enumerated().map { index, text in (labels[safe: index] ?? nil).map { "\($0): \(text)" } ?? text }
  }
}
