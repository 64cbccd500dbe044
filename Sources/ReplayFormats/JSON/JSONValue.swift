import TouchEngine

/// JSON to be written. Objects keep their keys in order.
package enum JSONValue: Sendable {
  package typealias Members = [(key: String, value: JSONValue)]

  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSONValue])
  case object(Members)

  package init(_ literal: Literal) {
    self =
      switch literal {
      case .none: .null
      case .bool(let flag): .bool(flag)
      case .number(let number): .number(number)
      case .string(let text), .name(let text): .string(text)
      case .point(let point): .point(point)
      case .size(let size): .numbers(size.width, size.height)
      case .rect(let rect): .numbers(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)
      case .insets(let insets): .numbers(insets.top, insets.left, insets.bottom, insets.right)
      case .transform(let matrix): .numbers(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty)
      case .list(let items): .array(items.map(JSONValue.init))
      }
  }

  package static func object(omittingNil members: KeyValuePairs<String, JSONValue?>) -> JSONValue {
    .object(members.compactMap { key, value in value.map { (key, $0) } })
  }

  package static func numbers(_ values: Double...) -> JSONValue { .array(values.map(JSONValue.number)) }
  package static func strings(_ values: [String]) -> JSONValue { .array(values.map(JSONValue.string)) }
  package static func point(_ point: Point) -> JSONValue { .numbers(point.x, point.y) }

  /// Nil for a list or an object with nothing in it.
  var nilIfEmpty: JSONValue? { children.isEmpty ? nil : self }

  /// On one line.
  /// - Parameters:
  ///   - rounding: Whether numbers get the three decimals of output, or all that a file needs to read back the same.
  ///   - escapingMarkup: Whether it is to stand inside an HTML script element.
  package func compact(rounding: Bool = false, escapingMarkup: Bool = false) -> String {
    func text(_ value: JSONValue) -> String { value.compact(rounding: rounding, escapingMarkup: escapingMarkup) }
    return switch self {
    case .null: "null"
    case .bool(let flag): String(flag)
    case .number(let number): rounding ? number.short : number.exact
    case .string(let string): string.jsonQuoted(escapingMarkup: escapingMarkup)
    case .array(let items): "[\(items.map(text).joined(separator: ", "))]"
    case .object(let members):
      "{\(members.map { "\(text(.string($0.key))): \(text($0.value))" }.joined(separator: ", "))}"
    }
  }

  /// Indented, with whatever fits kept on one line.
  package var pretty: String {
    var text = ""
    write(to: &text, indent: "")
    return text + "\n"
  }

  private var children: [(key: String?, value: JSONValue)] {
    switch self {
    case .array(let items): items.map { (nil, $0) }
    case .object(let members): members.map { ($0.key, $0.value) }
    default: []
    }
  }

  /// Whether it has no more values than the allowance, which bounds the cost of trying it on one line.
  private func isSmall(allowance: inout Int) -> Bool {
    allowance -= 1
    return allowance >= 0 && children.allSatisfy { $0.value.isSmall(allowance: &allowance) }
  }

  private func fitsOnOneLine(after indent: String) -> Bool {
    let holdsOnlyNumbers = children.allSatisfy { if case .number = $0.value { $0.key == nil } else { false } }
    if holdsOnlyNumbers { return true }
    var allowance = 30
    return !indent.isEmpty && isSmall(allowance: &allowance) && compact().count <= max(60, 100 - indent.count)
  }

  private func write(to text: inout String, indent: String) {
    if fitsOnOneLine(after: indent) { return text.append(compact()) }
    let children = children
    let isObject = children[0].key != nil
    text += isObject ? "{\n" : "[\n"
    for (index, child) in children.enumerated() {
      text += indent + "  " + (child.key.map { $0.jsonQuoted() + ": " } ?? "")
      child.value.write(to: &text, indent: indent + "  ")
      text += index == children.count - 1 ? "\n" : ",\n"
    }
    text += indent + (isObject ? "}" : "]")
  }
}

extension JSONValue: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByStringInterpolation,
  ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral
{
  package init(dictionaryLiteral members: (String, JSONValue)...) { self = .object(members) }
  package init(arrayLiteral items: JSONValue...) { self = .array(items) }
  package init(stringLiteral text: String) { self = .string(text) }
  package init(booleanLiteral flag: Bool) { self = .bool(flag) }
  package init(integerLiteral number: Int) { self = .number(Double(number)) }
}
