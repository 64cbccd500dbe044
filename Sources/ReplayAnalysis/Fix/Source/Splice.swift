import SceneModel
import SourceParser
import TouchEngine

/// Text that takes the place of some bytes of a source file.
struct Splice: Hashable, Sendable {
  let path: String
  let range: Range<Int>
  let text: String
  private(set) var renaming: AppSettings.Renaming?

  init(_ range: Range<Int>, in source: SourceText, with text: String) {
    self.path = source.name
    self.range = range
    self.text = text
  }

  init(replacing span: Span, with text: String) { self.init(span.range, in: span.source, with: text) }

  /// Puts a new name, of a variable or a class, where the object is made.
  init(replacing span: Span, withName name: String, for object: Identity) {
    self.init(replacing: span, with: name)
    renaming = AppSettings.Renaming(object, to: name, in: path)
  }

  init(inserting text: String, at offset: Int, in source: SourceText) {
    self.init(offset..<offset, in: source, with: text)
  }

  /// With the lines that it stands on, if it has them to itself.
  init(removing span: Span) {
    self.init(span.isAloneOnItsLines ? span.wholeLines : span.range, in: span.source, with: "")
  }

  /// New lines above the span, as far indented as it is.
  init(inserting lines: [String], before span: Span) {
    self.init(
      inserting: Style(of: span.source).text(of: lines, at: span.indentation), at: span.wholeLines.lowerBound,
      in: span.source)
  }

  init(inserting lines: [String], after span: Span) {
    let style = Style(of: span.source)
    let end = span.wholeLines.upperBound
    let lead = span.source.bytes[..<end].last == UInt8(ascii: "\n") ? "" : style.lineBreak
    self.init(inserting: lead + style.text(of: lines, at: span.indentation), at: end, in: span.source)
  }

  /// New lines above the brace that ends the span; nil unless that starts a line.
  init?(appending lines: [String], to span: Span) {
    let brace = Span(span.end - 1..<span.end, in: span.source)
    guard brace.text == "}", brace.startsItsLine else { return nil }
    self.init(inserting: indented(lines), before: brace)
  }
}

extension SourceText {
  /// Nil if two of those for this file overlap.
  func applying(_ splices: [Splice]) -> SourceText? {
    var result: [UInt8] = []
    var next = 0
    for splice in splices.filter({ $0.path == name }).sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
      guard splice.range.lowerBound >= next else { return nil }
      result += bytes[next..<splice.range.lowerBound] + splice.text.utf8
      next = splice.range.upperBound
    }
    return SourceText(name: name, bytes: result + bytes[next...], conditions: conditions)
  }
}

extension Span {
  var lastLine: Int { source.line(at: Swift.max(start, end - 1)) }
  var wholeLines: Range<Int> { source.range(ofLine: line).lowerBound..<source.range(ofLine: lastLine).upperBound }
  var indentation: String { String(source.text(source.range(ofLine: line)).prefix { $0 == " " || $0 == "\t" }) }
  var startsItsLine: Bool { source.text(wholeLines.lowerBound..<start).allSatisfy(\.isWhitespace) }

  /// A comment may follow it.
  var isAloneOnItsLines: Bool {
    let rest = source.text(end..<wholeLines.upperBound).drop { $0.isWhitespace || $0 == ";" }
    return startsItsLine && (rest.isEmpty || rest.hasPrefix("//"))
  }

  func contains(line wanted: Int) -> Bool { (line...lastLine).contains(wanted) }
}

/// How a file indents, and how it ends its lines.
struct Style {
  static var plain: Style { Style(unit: "  ", lineBreak: "\n") }

  let unit: String
  let lineBreak: String

  /// Replaces the tabs at the start of each line.
  func indent(_ lines: [String]) -> [String] {
    lines.map { line in
      let depth = line.prefix { $0 == "\t" }.count
      return String(repeating: unit, count: depth) + line.dropFirst(depth)
    }
  }

  func text(of lines: [String], at indentation: String) -> String {
    indent(lines).map { ($0.isEmpty ? "" : indentation + $0) + lineBreak }.joined()
  }
}

extension Style {
  /// The unit is that of the first line to be indented under an opening brace.
  init(of source: SourceText) {
    let text = source.text(source.bytes.indices)
    let lines = text.split(whereSeparator: \.isNewline).filter { !$0.allSatisfy(\.isWhitespace) }
    let first = zip(lines, lines.dropFirst()).first {
      $0.hasSuffix("{") && $0.first?.isWhitespace == false && $1.first?.isWhitespace == true
    }
    unit = first.map { String($0.1.prefix(while: \.isWhitespace)) } ?? "    "
    lineBreak = text.contains { $0 == "\r\n" } ? "\r\n" : "\n"
  }
}
