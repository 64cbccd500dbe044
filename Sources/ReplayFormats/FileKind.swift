import TouchEngine

/// What a file holds, told by its content alone.
enum FileKind {
  case scene, script, actions, accessibilityJSON
  /// A driver's JSON reply with page source in a string.
  case wrappedSource
  case interfaceBuilder, pageSource, elementTree, debuggerOutput, touchLog

  private struct SeenEnough: Error {}

  var isScript: Bool { self == .script || self == .actions || self == .touchLog }

  init(_ file: SourceFile) throws {
    let parser = JSONParser(file)
    let first = try parser.peek()
    guard parser.index < file.bytes.count else { throw Diagnostic("the file is empty", at: file.position(0)) }
    let second = try { () throws -> UInt8 in
      parser.index += 1
      return try parser.peek()
    }()
    // A set of touches starts '{(', and a Swift array of them '[<'.
    let isJSON = (first == 123 && second != 40) || (first == 91 && [0, 34, 91, 93, 123].contains(second))
    self = isJSON ? try Self.ofJSON(file, isList: first == 91) : try Self.ofText(file)
  }

  /// The first key of the file's first object that is not a comment.
  static func firstKey(of file: SourceFile) -> String? { keys(of: file).first }

  /// The keys of the first object, as far as one whose value may be huge.
  private static func keys(of file: SourceFile) -> [String] {
    let parser = JSONParser(file)
    var keys: [String] = []
    if (try? parser.peek()) == 91 { parser.index += 1 }
    guard (try? parser.peek()) == 123 else { return [] }
    try? parser.forEachItem(until: 125) {
      let name = try JSON(parser: parser, index: try parser.key()).string()
      if name != "comment", name != "$schema" { keys.append(name) }
      if ["root", "windows", "events", "steps"].contains(name) { throw SeenEnough() }
      _ = try parser.value()
    }
    return keys
  }

  private static func ofJSON(_ file: SourceFile, isList: Bool) throws -> FileKind {
    let keys = keys(of: file)
    func has(_ names: String...) -> Bool { names.contains(where: keys.contains) }
    if has("AXFrame", "AXLabel", "AXUniqueId", "elements", "attributes") { return .accessibilityJSON }
    if has("ticks") || (has("actions") && !has("root", "extends", "class", "frame")) || (isList && has("action")) {
      return .actions
    }
    if !isList, has("value"), !has("class", "frame") { return .wrappedSource }
    if isList, has("frame"), has("type", "role") { return .accessibilityJSON }
    let isItem = has("phase", "t") || keys.contains { Step.Kind(rawValue: $0) != nil }
    return isList || isItem || has("events", "steps", "rate", "timeUnit") ? .script : .scene
  }

  private static func ofText(_ file: SourceFile) throws -> FileKind {
    let bytes = file.bytes
    func starts(with text: String) -> Bool { bytes.find(text, before: 4096) != nil }
    if starts(with: "<hierarchy") || starts(with: "<android.") || starts(with: "schemas.android.com") {
      throw Diagnostic("'\(file.name)' is an Android layout or page source; replay models UIKit only")
    }
    if starts(with: "<archive ") {
      throw Diagnostic("'\(file.name)' is a xib from before Xcode 5; open and save it in Xcode")
    }
    if starts(with: "<document ") { return .interfaceBuilder }
    if bytes.find("<XCUIElementType") != nil { return .pageSource }
    if bytes.find("Element subtree:") != nil || starts(with: "\u{2192}Application") { return .elementTree }
    let hasTouches = bytes.find("<UITouch") != nil
    if hasTouches, bytes.find("| <") == nil { return .touchLog }
    if bytes.find("frame = ") != nil || bytes.find("GestureRecognizer") != nil { return .debuggerOutput }
    let kind =
      starts(with: "<plist")
      ? "a property list" : starts(with: "<html") || starts(with: "<!DOCTYPE html") ? "a web page" : nil
    throw Diagnostic(
      kind.map { "this is \($0), not a scene or a script" }
        ?? "this is not a scene or a script: expected JSON, a view dump, a storyboard, page source or a touch log",
      at: file.position(0))
  }
}
