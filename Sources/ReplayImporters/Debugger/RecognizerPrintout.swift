import ReplayFormats
import TouchEngine
import UIKitModel

/// One recognizer as the debugger prints it.
struct RecognizerPrintout {
  /// Bounds the search for the start of a description, or for an address in one.
  private static var longestHead: Int { 600 }
  private static let webActions: [(selector: String, part: Part)] = [
    ("_singleTapRecognized:", .webClick), ("_doubleTapRecognized:", .webDoubleTap),
    ("_highlightLongPressRecognized:", .webHighlight), ("_longPressRecognized:", .webLongPress),
  ]

  let description: ObjectDescription
  let position: SourcePosition
  let address: String

  /// Each recognizer once: those that are listed, in order, and then those that only another's `must-fail` mentions.
  static func all(in files: [SourceFile]) -> [RecognizerPrintout] {
    var listed: [RecognizerPrintout] = []
    var mentioned: [RecognizerPrintout] = []
    for file in files {
      var next = 0
      var endOfListed = 0
      while let mark = nextMark(in: file, from: next) {
        next = mark + 1
        guard let start = file.bytes[..<mark].suffix(longestHead).lastIndex(of: .openAngle),
          let printout = RecognizerPrintout(in: file, at: start)
        else { continue }
        if start < endOfListed {
          mentioned.append(printout)
        } else {
          listed.append(printout)
          endOfListed = printout.description.end
        }
      }
    }
    var seen: Set<String> = []
    return (listed + mentioned).filter { seen.insert($0.address).inserted }
  }

  /// Newer systems print a phase in the place of the state.
  private static func nextMark(in file: SourceFile, from start: Int) -> Int? {
    (start..<file.bytes.count).first { index in
      file.bytes[index] == .semicolon && ["; state = ", "; phase = "].contains { file.bytes.has($0, at: index) }
    }
  }

  private init?(in file: SourceFile, at start: Int) {
    guard let description = ObjectDescription(in: file, at: start, isMultiline: true),
      let address = description.address, description.fields["state"] ?? description.fields["phase"] != nil,
      description.fields["view"] != nil
    else { return nil }
    self.description = description
    self.position = file.position(start)
    self.address = address
  }

  /// The class and the selector of each target, from such as `<(action=tap:, target=<Shop.Home 0x1>)>`.
  var targets: [(className: String, selector: String)] {
    target.split(separator: "(action=").dropFirst(target.hasPrefix("(action=") ? 0 : 1).compactMap { entry in
      guard let mark = entry.firstRange(of: "target=<") else { return nil }
      return (String(entry[mark.upperBound...].prefix { $0 != " " && $0 != ":" }), String(entry.prefix { $0 != "," }))
    }
  }

  var viewAddress: String? { description.fields["view"].flatMap(ObjectDescription.address) }

  /// The recognizers at the top level of `must-fail` or `must-fail-for`.
  func addresses(under key: String) -> [String] {
    let text = Array((description.fields[key] ?? "").utf8)
    var addresses: [String] = []
    var depth = 0
    for index in text.indices {
      if text[index] == .closeAngle { depth -= 1 }
      guard text[index] == .openAngle else { continue }
      depth += 1
      guard depth == 1 else { continue }
      let head = String(decoding: text[index...].prefix(Self.longestHead), as: UTF8.self)
      if let address = ObjectDescription.address(in: head) { addresses.append(address) }
    }
    return addresses
  }

  private var target: String { description.fields["target"] ?? description.fields["targets"] ?? "" }

  /// The model's built-in recognizer that this is.
  var role: Part? {
    let web = Self.webActions.first { target.contains("action=" + $0.selector) }
    if let web, target.contains("target=<") { return web.part }
    if description.name == "_UISheetInteractionBackgroundDismissRecognizer" { return .sheetDismissal }
    if description.name == "UINavigationController.contentSwipe" { return .contentPop }
    let isEdgeOrPrivate = description.className.contains("Edge") || description.className.hasPrefix("_UI")
    if target.contains("handleNavigationTransition:"), isEdgeOrPrivate { return .edgePop }
    // A table has the parts of a view and of a scroll view too.
    return UIClass.tableView.parts.first { $0.type.name == description.className }
  }

  /// Whether it is one of UIKit's own, which the model stands in for or leaves out.
  var isPrivate: Bool {
    let name = description.className
    let isUnlisted = (name.hasPrefix("UI") || name.hasPrefix("WK")) && UIClass.named(name) == nil
    let hasPrivateTarget =
      target.contains("target=<_UI") || (target.contains("action=_") && target.contains("target=<UI"))
    return name.hasPrefix("_UI") || isUnlisted || hasPrivateTarget
  }
}
