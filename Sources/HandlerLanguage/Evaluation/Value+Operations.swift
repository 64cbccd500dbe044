import TouchEngine

extension Value {
  /// As `print` shows it.
  var text: String {
    func list(_ numbers: Double...) -> String { "(\(numbers.map { Value.number($0).text }.joined(separator: ", ")))" }
    return switch self {
    case .none: "nil"
    case .bool(let flag): String(flag)
    case .int(let int): String(int)
    case .number(let number):
      String(abs(number) < 1e12 ? (number * 1000).rounded() / 1000 + 0 : number.finite)
    case .string(let text), .name(let text), .type(let text): text
    case .point(let point): list(point.x, point.y)
    case .size(let size): list(size.width, size.height)
    case .rect(let rect): list(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)
    case .insets(let insets): list(insets.top, insets.left, insets.bottom, insets.right)
    case .transform(let t): list(t.a, t.b, t.c, t.d, t.tx, t.ty)
    case .object(let object): object.label
    case .array(let items): "[\(items.map(\.text).joined(separator: ", "))]"
    }
  }

  /// Roughly how much work it is to copy, compare or print.
  var weight: Int {
    switch self {
    case .string(let text): text.utf8.count
    case .array(let items): items.reduce(0) { $0 + 1 + $1.weight }
    default: 0
    }
  }

  var isFinite: Bool {
    switch self {
    case .number(let number): number.isFinite
    case .point(let point): (point.x + point.y).isFinite
    case .size(let size): (size.width + size.height).isFinite
    case .rect(let rect): Value.point(rect.origin).isFinite && Value.size(rect.size).isFinite
    case .insets(let i): (i.top + i.left + i.bottom + i.right).isFinite
    case .transform(let t): (t.a + t.b + t.c + t.d + t.tx + t.ty).isFinite
    default: true
    }
  }

  func equals(_ other: Value) -> Bool {
    switch (self, other) {
    case (.none, .none): true
    case (.bool(let a), .bool(let b)): a == b
    case (.int(let a), .int(let b)): a == b
    case (.int, .number), (.number, .int), (.number, .number): Double(value: self) == Double(value: other)
    case (.string(let a), .string(let b)), (.name(let a), .name(let b)), (.type(let a), .type(let b)): a == b
    case (.point(let a), .point(let b)): a == b
    case (.size(let a), .size(let b)): a == b
    case (.rect(let a), .rect(let b)): a == b
    case (.insets(let a), .insets(let b)): a == b
    case (.transform(let a), .transform(let b)): a == b
    case (.object(let a), .object(let b)): a === b
    case (.array(let a), .array(let b)): a.elementsEqual(b) { $0.equals($1) }
    case (.array(let options), .name): options.count == 1 && options[0].equals(other)
    case (.name, .array): other.equals(self)
    default: false
    }
  }

  func isKind(of className: String) -> Bool {
    guard let object else { return false }
    return object.isMember(of: className) || object.type.ancestry.contains { $0.name == className }
  }

  func require<Held: ValueConvertible>(_ type: Held.Type = Held.self, at position: SourcePosition?) throws -> Held {
    guard let held = Held(value: self) else { throw mismatch(Held.valueType.name, at: position) }
    return held
  }

  func items(at position: SourcePosition?) throws -> [Value] {
    guard case .array(let items) = self else { throw mismatch("an array", at: position) }
    return items
  }

  func mismatch(_ wanted: String, at position: SourcePosition?) -> Diagnostic {
    Diagnostic(
      isNone ? "found nil where \(wanted) is needed" : "expected \(wanted), not '\(text.prefix(60))'", at: position)
  }

  /// Arrays hold no arrays, which keeps every value's depth, and so its cost, bounded.
  static func flatArray(_ items: [Value], at position: SourcePosition?) throws -> Value {
    for case .array in items { throw Diagnostic.outsideSubset("an array of arrays", at: position) }
    return .array(items)
  }
}

extension Object {
  /// A dump names an app's class with its module, and code does not.
  func isMember(of name: String) -> Bool { className == name || className.hasSuffix("." + name) }
}

enum Arithmetic: String, Sendable {
  case add = "+"
  case subtract = "-"
  case multiply = "*"
  case divide = "/"
  case remainder = "%"

  /// - Parameter isWhole: Whether the operands are typed Int, which makes division discard the fraction.
  func apply(_ a: Value, _ b: Value, isWhole: Bool, in frame: Frame, at position: SourcePosition?) throws -> Value {
    switch (a, b) {
    case (.string(let a), .string(let b)) where self == .add:
      try frame.spend(a.utf8.count + b.utf8.count, at: position)
      return .string(a + b)
    case (.array(let a), .array(let b)) where self == .add:
      try frame.spend(a.count + b.count, at: position)
      return .array(a + b)
    case (.int(let a), .int(let b)) where isWhole || self != .divide:
      let (result, overflow) = whole(a, b)
      if overflow { throw Diagnostic(b == 0 ? "division by zero" : "the result is too large for an Int", at: position) }
      return .int(result)
    default:
      return .number(fractional(try a.require(at: position), try b.require(at: position)))
    }
  }

  private func whole(_ a: Int, _ b: Int) -> (Int, Bool) {
    switch self {
    case .add: a.addingReportingOverflow(b)
    case .subtract: a.subtractingReportingOverflow(b)
    case .multiply: a.multipliedReportingOverflow(by: b)
    case .divide: a.dividedReportingOverflow(by: b)
    case .remainder: a.remainderReportingOverflow(dividingBy: b)
    }
  }

  private func fractional(_ a: Double, _ b: Double) -> Double {
    switch self {
    case .add: a + b
    case .subtract: a - b
    case .multiply: a * b
    case .divide: a / b
    case .remainder: a.truncatingRemainder(dividingBy: b)
    }
  }
}
