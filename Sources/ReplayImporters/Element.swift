import Foundation
import ReplayFormats
import TouchEngine

#if canImport(FoundationXML)
  import FoundationXML
#endif

/// An element of an XML file.
final class Element {
  let name: String
  var attributes: [String: String]
  let position: SourcePosition
  var children: [Element] = []
  /// How many of its subviews are not installed for the size classes.
  var uninstalledCount: Int = 0
  /// Kept only for an element that holds no other.
  fileprivate(set) var text: String = ""

  fileprivate init(_ name: String, _ attributes: [String: String], at position: SourcePosition) {
    self.name = name
    self.attributes = attributes
    self.position = position
  }

  subscript(attribute: String) -> String? { attributes[attribute] }

  func child(_ name: String) -> Element? { children.first { $0.name == name } }
  func child(key: String) -> Element? { children.first { $0["key"] == key } }
  func number(_ attribute: String) -> Double? { attributes[attribute]?.number }
  func flag(_ attribute: String) -> Bool? {
    attributes[attribute].flatMap { ["yes": true, "true": true, "no": false, "false": false][$0.lowercased()] }
  }

  /// From the attributes `x`, `y`, `width` and `height`. On macOS, Foundation brings in a `Rect` of its own.
  var rect: TouchEngine.Rect? {
    guard let width = number("width"), let height = number("height") else { return nil }
    return TouchEngine.Rect(number("x") ?? 0, number("y") ?? 0, width, height)
  }

  /// Interface Builder stores a text that holds a control character in Base64.
  var decodedText: String {
    guard flag("base64-UTF8") == true else { return text }
    let digits = text.filter { !$0.isWhitespace }
    let padded = digits + String(repeating: "=", count: (4 - digits.count % 4) % 4)
    return Data(base64Encoded: padded).map { String(decoding: $0, as: UTF8.self) } ?? text
  }

  /// Itself and everything inside it, in document order.
  var subtree: [Element] {
    var found: [Element] = []
    var pending = [self]
    while let element = pending.popLast() {
      found.append(element)
      pending += element.children.reversed()
    }
    return found
  }

  /// Parses from the first of the named elements to its end, which leaves out the declaration and any noise around.
  static func parse(_ file: SourceFile, from openings: [String]) throws -> Element {
    if let entity = file.bytes.find("<!ENTITY") {
      throw Diagnostic("XML entity declarations are not read", at: file.position(entity))
    }
    let start = openings.compactMap { file.bytes.find($0) }.min() ?? 0
    // Foundation's parser traps on a name that is not UTF-8.
    if let (bad, _) = zip(file.bytes.indices, file.text.utf8).first(where: { file.bytes[$0] != $1 }) {
      throw Diagnostic("this text is not valid UTF-8; save the file as UTF-8", at: file.position(bad))
    }
    let builder = TreeBuilder(file, start: start)
    let parser = XMLParser(data: Data(file.bytes[start...]))
    parser.shouldResolveExternalEntities = false
    parser.delegate = builder
    _ = parser.parse()
    if let root = builder.finished { return root }
    throw builder.failure ?? Diagnostic("this XML is not well formed; is it cut off?", at: builder.position(of: parser))
  }
}

private final class TreeBuilder: NSObject, XMLParserDelegate {
  private let file: SourceFile
  private let lineStarts: [Int]
  private var open: [Element] = []
  private(set) var finished: Element?
  /// The first fault. The parser itself would recover, and so drop or misplace elements in silence.
  private(set) var failure: Diagnostic?

  init(_ file: SourceFile, start: Int) {
    self.file = file
    lineStarts = [start] + (start..<file.bytes.count).filter { file.bytes[$0] == .lineFeed }.map { $0 + 1 }
  }

  func position(of parser: XMLParser) -> SourcePosition {
    file.position(lineStarts[max(0, min(parser.lineNumber, lineStarts.count) - 1)])
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    guard finished == nil, failure == nil else { return }
    let element = Element(name, attributes, at: position(of: parser))
    open.last?.children.append(element)
    open.append(element)
    if open.count > 2 * Limits.viewDepth {
      failure = Diagnostic("this element is nested past the limit of 1,000 views deep", at: element.position)
    }
  }

  func parser(_ parser: XMLParser, foundCharacters characters: String) {
    if open.last?.children.isEmpty == true { open.last?.text += characters }
  }

  func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
    guard finished == nil, failure == nil else { return }
    failure = Diagnostic("this XML is not well formed; is it cut off?", at: position(of: parser))
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
    guard finished == nil, failure == nil, let closed = open.popLast() else { return }
    if open.isEmpty { finished = closed }
  }
}
