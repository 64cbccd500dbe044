import TouchEngine

/// One value of a parsed file. Its readers take every form that people write, and locate their errors.
struct JSON {
  enum Kind: UInt8 {
    case null, bool, number, string, array, object
  }

  struct Member {
    let name: String
    let key: JSON
    let value: JSON
  }

  let parser: JSONParser
  let index: Int

  private var node: JSONParser.Node { parser.nodes[index] }
  var kind: Kind { node.kind }
  var position: SourcePosition { parser.file.position(Int(node.start)) }
  var text: String? { kind == .string ? try? parser.decode(node) : nil }
  var source: String { parser.file.text(Int(node.start)..<Int(node.end)) }

  var items: [JSON] {
    var (items, child) = ([JSON](), index + 1)
    while kind == .array, child < node.next {
      items.append(JSON(parser: parser, index: child))
      child = Int(parser.nodes[child].next)
    }
    return items
  }

  /// Without `$schema` and `comment`, which are ignored anywhere.
  var members: [Member] {
    guard kind == .object else { return [] }
    var (members, child) = ([Member](), index + 1)
    members.reserveCapacity(4)
    while child < node.next {
      let key = JSON(parser: parser, index: child)
      let name = key.text ?? ""
      if name != "comment", name != "$schema" {
        members.append(Member(name: name, key: key, value: JSON(parser: parser, index: child + 1)))
      }
      child = Int(parser.nodes[child + 1].next)
    }
    return members
  }

  /// Nil also where the value is null.
  subscript(name: String) -> JSON? { members.first { $0.name == name && $0.value.kind != .null }?.value }

  func error(_ message: String) -> Diagnostic { Diagnostic(message, at: position) }

  func expected(_ what: String) -> Diagnostic {
    let found = kind == .array ? "a list of \(items.count)" : kind == .object ? "an object" : String(source.prefix(40))
    return error("expected \(what), not \(found)")
  }

  // MARK: Typed readers

  func object() throws -> [Member] {
    guard kind == .object else { throw expected("an object") }
    return members
  }

  /// The members of an object that may have only these keys.
  @discardableResult
  func object(keys: [String], of what: String) throws -> [Member] {
    let members = try object()
    if let stray = members.first(where: { !keys.contains($0.name) }) { throw stray.unknown(in: what, keys) }
    return members
  }

  func list() throws -> [JSON] {
    guard kind == .array else { throw expected("a list") }
    return items
  }

  /// A list, or one value standing for a list of one.
  var oneOrMore: [JSON] { kind == .array ? items : [self] }

  func string() throws -> String {
    guard let text = kind == .number ? source : text else { throw expected("a string") }
    return text
  }

  func bool() throws -> Bool {
    if kind == .bool { return parser.bytes[Int(node.start)] == 116 }
    let word = kind == .string || kind == .number ? try string().trimmed.lowercased() : ""
    guard ["true", "yes", "1", "false", "no", "0"].contains(word) else { throw expected("true or false") }
    return ["true", "yes", "1"].contains(word)
  }

  func number(in range: ClosedRange<Double>? = nil) throws -> Double {
    var start = Int(node.start)
    guard let number = kind == .number ? parser.bytes.number(at: &start) : text?.number else {
      throw expected("a number")
    }
    guard let range, !range.contains(number) else { return number }
    throw expected(
      number < range.lowerBound
        ? "a number of at least \(range.lowerBound.exact)" : "a number within the limit of \(range.upperBound.exact)")
  }

  func int(in range: ClosedRange<Double>? = nil) throws -> Int {
    let number = try number(in: range)
    guard number == number.rounded() else { throw expected("a whole number") }
    return number.saturatedInt
  }

  /// A case of an enumeration, in any letter case, with or without a leading dot.
  func name(of choice: Choice) throws -> String {
    let word = String(try string().trimmed.drop { $0 == "." })
    guard let name = choice.cases.first(where: { $0.lowercased() == word.lowercased() }) else {
      let hint = Spelling.hint(for: word, in: choice.cases)
      throw error(
        "'\(word.prefix(60))' is not a \(choice.name)\(hint.isEmpty ? "; use one of " + choice.cases.joined(separator: ", ") : hint)"
      )
    }
    return name
  }

  func reference() throws -> Reference { Reference(try string(), at: position) }

  // MARK: Geometry

  /// From a list, a list of lists, an object, or text such as `{{0, 0}, {390, 844}}`.
  func numbers(_ names: [String]) throws -> [Double] {
    var found: [Double] = []
    found.reserveCapacity(names.count)
    if kind == .array {
      for child in (index + 1)..<Int(node.next) where parser.nodes[child].kind != .array {
        found.append(try JSON(parser: parser, index: child).number())
      }
    } else if kind == .object {
      if let origin = self["origin"], let size = self["size"], names.count == 4 {
        return try origin.numbers(["x", "y"]) + size.numbers(["width", "height"])
      }
      try object(keys: names, of: "this value")
      found = try names.compactMap { try self[$0]?.number() }
    } else {
      found = text?.numbers ?? []
    }
    guard found.count == names.count else { throw expected("[\(names.joined(separator: ", "))]") }
    return found
  }

  func point() throws -> Point {
    let values = try numbers(["x", "y"])
    return Point(values[0], values[1])
  }

  func size() throws -> Size {
    let values = try numbers(["width", "height"])
    return Size(values[0], values[1])
  }

  func rect() throws -> Rect {
    // The clean form is most of a large scene, and needs no list built.
    func item(_ offset: Int) throws -> Double { try JSON(parser: parser, index: index + offset).number() }
    if kind == .array, node.next == index + 5, (1...4).allSatisfy({ parser.nodes[index + $0].kind == .number }) {
      return Rect(try item(1), try item(2), try item(3), try item(4))
    }
    let values = try numbers(["x", "y", "width", "height"])
    return Rect(values[0], values[1], values[2], values[3])
  }

  func insets() throws -> Insets {
    let values = try numbers(["top", "left", "bottom", "right"])
    return Insets(values[0], values[1], values[2], values[3])
  }

  func transform() throws -> Transform {
    guard kind == .object, self["a"] == nil else {
      let values = try numbers(["a", "b", "c", "d", "tx", "ty"])
      return Transform(values[0], values[1], values[2], values[3], values[4], values[5])
    }
    try object(keys: ["rotate", "scale", "translate"], of: "a transform")
    let scale = try self["scale"].map { value in try (try? value.number()).map { Point($0, $0) } ?? value.point() }
    let transform = Transform(
      scale: scale ?? Point(1, 1), degrees: try self["rotate"]?.number() ?? 0,
      translation: try self["translate"]?.point() ?? .zero)
    return transform
  }

  func code() throws -> Code {
    if kind == .bool { return Code(constant: try bool()) }
    guard oneOrMore.allSatisfy({ $0.kind == .string }) else {
      throw expected("a handler: true, false, a string or a list of lines")
    }
    return Code(
      lines: oneOrMore.isEmpty
        ? [Code.Line("", at: position)] : try oneOrMore.map { Code.Line(try $0.string(), at: $0.position) })
  }

  /// Refuses a file from a later release.
  func checkVersion() throws {
    let version = try int(in: 1...1e9)
    if version > 1 {
      throw error("this file has format version \(version), and this release reads version 1; update replay")
    }
  }
}

extension JSON.Member {
  func unknown(in what: String, _ known: [String]) -> Diagnostic {
    key.error("unknown key '\(name.prefix(80))' in \(what)\(Spelling.hint(for: name, in: known))")
  }
}
