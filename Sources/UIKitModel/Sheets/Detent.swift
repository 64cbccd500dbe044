import TouchEngine

/// A height at which a sheet can rest.
package struct Detent: Equatable, Sendable {
  package static var medium: Detent { Detent(identifier: "medium", height: nil) }
  package static var large: Detent { Detent(identifier: "large", height: nil) }

  package let identifier: String
  /// Above the bottom inset. Nil for one of the system's two.
  let height: Double?

  package init(identifier: String, height: Double?) {
    self.identifier = identifier
    self.height = height
  }
}

/// A scene writes `medium`, `large` or a height, which is then its identifier too.
extension Detent: ValueConvertible {
  package static var valueType: ValueType { .numberOr(Choice(name: "Detent", cases: ["medium", "large"])) }
  package var value: Value { height.map(Value.number) ?? .name(identifier) }

  package init?(value: Value) {
    switch value {
    case .name(let name): self.init(identifier: name, height: nil)
    case .number(let height): self.init(identifier: height.short, height: height)
    default: return nil
    }
  }
}
