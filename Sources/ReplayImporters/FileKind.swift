import ReplayFormats
import TouchEngine

/// What a file holds, told by its content alone, but for Swift.
enum FileKind {
  case scene, script, actions, accessibilityJSON
  /// A driver's JSON reply with page source in a string.
  case wrappedSource
  /// A log, or a tool's output, with JSON after a prefix or a banner.
  case loggedActions, loggedAccessibilityJSON
  case swift, interfaceBuilder, pageSource, elementTree, debuggerOutput, touchLog

  var isScript: Bool { [.script, .actions, .loggedActions, .touchLog].contains(self) }

  init(_ file: SourceFile) throws {
    guard !file.name.hasSuffix(".swift") else {
      self = .swift
      return
    }
    let opening = try JSONOpening(file)
    guard let first = opening.first else { throw Diagnostic("the file is empty", at: file.position(0)) }
    // A printed set of touches starts '{(', and a Swift array of them '[<'.
    let isObject = first == .openBrace && opening.second != .openParenthesis
    let isList = first == .openBracket && opening.second?.isOne(of: "\"[]{") != false
    self = isObject || isList ? Self.ofJSON(keys: opening.keys, isList: isList) : try Self.ofText(file)
  }

  private static func ofJSON(keys: [String], isList: Bool) -> FileKind {
    func has(_ names: String...) -> Bool { names.contains(where: keys.contains) }
    if has("AXFrame", "AXLabel", "AXUniqueId", "elements", "attributes", "rawIdentifier", "rect") {
      return .accessibilityJSON
    }
    if has("ticks") || (has("actions") && !has("root", "extends", "class", "frame")) || (isList && has("action")) {
      return .actions
    }
    if !isList, has("value"), !has("class", "frame") { return .wrappedSource }
    if isList, has("frame"), has("type", "role") { return .accessibilityJSON }
    let isItem = has("phase", "t") || keys.contains { Step.Kind(rawValue: $0) != nil }
    return isList || isItem || has("events", "steps", "rate", "timeUnit") ? .script : .scene
  }

  private static func ofText(_ file: SourceFile) throws -> FileKind {
    func has(_ text: String) -> Bool { file.bytes.find(text) != nil }
    if file.hasNearStart("<document ") { return .interfaceBuilder }
    if has("<XCUIElementType") { return .pageSource }
    if ["<hierarchy", "<android.", "schemas.android.com"].contains(where: file.hasNearStart) {
      throw Diagnostic("'\(file.name)' is an Android layout or page source; replay models UIKit only")
    }
    if file.hasNearStart("<archive ") {
      throw Diagnostic("'\(file.name)' is a xib from before Xcode 5; open and save it in Xcode")
    }
    if has("Element subtree:") || file.hasNearStart("\u{2192}Application") { return .elementTree }
    if has("<UITouch"), !has("| <") { return .touchLog }
    if has("frame = ") || has("GestureRecognizer") || has(ControllerPrintout.mark) { return .debuggerOutput }
    let logged = JSONParser.values(inLog: file).map(Self.of)
    if logged.contains(.accessibilityJSON) { return .loggedAccessibilityJSON }
    if logged.contains(.actions) { return .loggedActions }
    if AccessibilityElement.isPrinted(in: file) { return .elementTree }
    throw UnreadFormat.refusal(of: file)
  }

  private static func of(_ json: JSON) -> FileKind {
    let object = json.oneOrMore.first ?? json
    return ofJSON(keys: object.kind == .object ? object.members.map(\.name) : [], isList: json.kind == .array)
  }

  /// The values of this kind of JSON among a log's lines.
  func values(inLog file: SourceFile) -> [JSON] { JSONParser.values(inLog: file).filter { Self.of($0) == self } }

  /// What else a console holds, which a scene of this kind leaves out.
  func omissions(in file: SourceFile) -> [String] {
    guard [.debuggerOutput, .elementTree, .pageSource].contains(self) else { return [] }
    let others: [(kind: FileKind, mark: String, name: String)] = [
      (.debuggerOutput, "| <UI", "the view dump"), (.elementTree, "Element subtree:", "XCUITest's tree"),
    ]
    let present = others.filter { $0.kind != self && file.bytes.find($0.mark) != nil }
    let remarks = present.map { "left out: \($0.name) in '\(file.name)'; to use that, save it in a file of its own" }
    let touches =
      "the touch log in '\(file.name)' is no part of the scene; it is read where the file is given as a script"
    return remarks + (file.bytes.find("<UITouch") == nil ? [] : [touches])
  }
}
