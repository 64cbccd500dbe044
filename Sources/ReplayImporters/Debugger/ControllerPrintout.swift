import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// One line of `_printHierarchy`: `<Class 0x1>, state: appeared, view: <UIView 0x2>, presented with: <Class 0x3>`.
struct ControllerPrintout {
  static let mark: String = ">, state: "

  let className: String
  let viewAddress: String?
  let isOnScreen: Bool
  let position: SourcePosition
  /// Those that it contains, and not those that it presents.
  private(set) var childCount: Int = 0
  private let presentation: Substring?
  private let depth: Int

  static func all(in file: SourceFile) -> [ControllerPrintout] {
    guard file.bytes.find(mark) != nil else { return [] }
    var all: [ControllerPrintout] = []
    var open: [Int] = []
    for line in file.lines {
      guard let printout = ControllerPrintout(file.text(line), at: file.position(line.lowerBound)) else { continue }
      while let last = open.last, all[last].depth >= printout.depth { open.removeLast() }
      if let parent = open.last, printout.presentation == nil { all[parent].childCount += 1 }
      open.append(all.count)
      all.append(printout)
    }
    return all
  }

  private init?(_ line: String, at position: SourcePosition) {
    guard let start = line.firstIndex(of: "<"), let mark = line.firstRange(of: Self.mark), start < mark.lowerBound,
      let view = line[mark.upperBound...].firstRange(of: "view: ")
    else { return nil }
    className = String(line[start..<mark.lowerBound].dropFirst().prefix { $0 != " " && $0 != ":" })
    viewAddress = ObjectDescription.address(in: line[view.upperBound...].prefix { $0 != "," })
    isOnScreen = line[mark.upperBound...].hasPrefix("appear")
    presentation = line.firstRange(of: "presented with: ").map { line[$0.upperBound...] }
    // A presented controller has a plus in the place of its last bar.
    depth = line[..<start].count { $0 == "|" || $0 == "+" }
    self.position = position
  }

  var stockClass: UIClass? { UIClass.named(className).flatMap { $0.kind == .controller ? $0 : nil } }

  var sheetStyle: PresentationStyle? {
    guard let presentation, presentation.contains("SheetPresentationController") else { return nil }
    return presentation.contains("FormSheet") ? .formSheet : .pageSheet
  }
}
