import TouchEngine

/// One value of a parsed file. Its readers take every form that people write, and locate their errors.
package struct JSON {
  package enum Kind: UInt8 {
    case null, bool, number, string, array, object
  }

  package struct Member {
    package let name: String
    let key: JSON
    package let value: JSON
  }

  let parser: JSONParser
  /// Of its node.
  let index: Int

  /// These may stand in any object, and mean nothing.
  static func isIgnored(key: String) -> Bool { key == "comment" || key == "$schema" }

  private var node: JSONParser.Node { parser.nodes[index] }
  package var kind: Kind { node.kind }
  package var position: SourcePosition { parser.file.position(Int(node.start)) }
  package var text: String? { kind == .string ? try? parser.decode(node) : nil }
  var source: String { parser.file.text(node.range) }

  /// All that it holds at any depth, in the order of the file.
  var descendants: some Collection<JSON> { ((index + 1)..<Int(node.next)).lazy.map { JSON(parser: parser, index: $0) } }

  func isList(ofNumbers count: Int) -> Bool {
    let inside = (index + 1)..<Int(node.next)
    return kind == .array && inside.count == count && inside.allSatisfy { parser.nodes[$0].kind == .number }
  }

  /// What comes after it and all that it holds. Past the end of its container, that is not to be read.
  private var following: JSON { JSON(parser: parser, index: Int(node.next)) }

  var items: [JSON] {
    guard kind == .array else { return [] }
    var items: [JSON] = []
    var item = JSON(parser: parser, index: index + 1)
    while item.index < node.next {
      items.append(item)
      item = item.following
    }
    return items
  }

  package var members: [Member] {
    guard kind == .object else { return [] }
    var members: [Member] = []
    members.reserveCapacity(4)
    var key = JSON(parser: parser, index: index + 1)
    while key.index < node.next {
      let member = Member(name: key.text ?? "", key: key, value: key.following)
      if !Self.isIgnored(key: member.name) { members.append(member) }
      key = member.value.following
    }
    return members
  }

  /// Nil also where the value is null.
  package subscript(name: String) -> JSON? { members.first { $0.name == name && $0.value.kind != .null }?.value }

  package func error(_ message: String) -> Diagnostic { Diagnostic(message, at: position) }

  func expected(_ what: String) -> Diagnostic {
    let found =
      switch kind {
      case .array: "a list of \(items.count)"
      case .object: "an object"
      case .null, .bool, .number, .string: String(source.prefix(40))
      }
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

  package func list() throws -> [JSON] {
    guard kind == .array else { throw expected("a list") }
    return items
  }

  /// A list, or one value standing for a list of one.
  package var oneOrMore: [JSON] { kind == .array ? items : [self] }

  package func string() throws -> String {
    guard let text = kind == .number ? source : text else { throw expected("a string") }
    return text
  }

  package func bool() throws -> Bool {
    if kind == .bool { return parser.bytes[Int(node.start)] == UInt8(ascii: "t") }
    let word = kind == .string || kind == .number ? try string().trimmed.lowercased() : ""
    guard ["true", "yes", "1", "false", "no", "0"].contains(word) else { throw expected("true or false") }
    return ["true", "yes", "1"].contains(word)
  }

  package func number(in range: ClosedRange<Double>? = nil) throws -> Double {
    var start = Int(node.start)
    guard let number = kind == .number ? parser.bytes.number(at: &start) : text?.number else {
      throw expected("a number")
    }
    guard let range, !range.contains(number) else { return number }
    if number < range.lowerBound { throw expected("a number of at least \(range.lowerBound.exact)") }
    throw expected("a number within the limit of \(range.upperBound.exact)")
  }

  func int(in range: ClosedRange<Double>? = nil) throws -> Int {
    let number = try number(in: range)
    guard number == number.rounded() else { throw expected("a whole number") }
    return number.saturatedInt
  }

  /// A case of an enumeration, in any letter case, with or without a leading dot.
  package func name(of choice: Choice) throws -> String {
    let word = String(try string().trimmed.drop { $0 == "." })
    guard let name = choice.cases.first(where: { $0.lowercased() == word.lowercased() }) else {
      let hint = Spelling.hint(for: word, in: choice.cases).or("; use one of " + choice.cases.joined(separator: ", "))
      throw error("'\(word.prefix(60))' is not a \(choice.name)\(hint)")
    }
    return name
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
