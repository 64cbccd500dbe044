import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// Builds a scene from `recursiveDescription` output, and from recognizer printouts of the same run.
struct ViewDump {
  private var result: ImportedScene = ImportedScene()
  private var withOpaqueRecognizers: [ObjectID] = []

  static func scene(from files: [SourceFile]) throws -> ImportedScene {
    let files = files.map(\.unquoted)
    let roots = try files.flatMap(DumpLine.roots)
    let printouts = RecognizerPrintout.all(in: files)
    guard let largest = roots.reversed().max(by: { $0.count < $1.count }) else {
      let noViews = "no line here describes a view; expected '<Class: 0x...; frame = ...>'"
      let onlyRecognizers = """
        this is a recognizer printout, which has no geometry; give it with a view dump of the same run: \
        replay import DUMP PRINTOUT
        """
      throw Diagnostic(printouts.isEmpty ? noViews : onlyRecognizers, at: files[0].position(0))
    }
    var dump = ViewDump()
    try dump.addTrees(roots, largest: largest)
    try dump.result.join(printouts)
    let gap = ImportGap.recognizers(
      "there are recognizers that a dump does not show (print them with 'po [view gestureRecognizers]')")
    for id in dump.withOpaqueRecognizers where dump.result.scene.children(of: id, .recognizer).isEmpty {
      dump.result.note(gap, on: id)
    }
    return dump.result
  }

  private mutating func addTrees(_ roots: [DumpLine], largest: DumpLine) throws {
    var windows: [DumpLine] = []
    if largest.isWindow {
      let candidates = roots.filter { $0.isWindow && (!$0.children.isEmpty || $0 === largest) }
      // Of two dumps of one window, the later is taken.
      var seen: Set<String?> = []
      windows = candidates.reversed().filter { seen.insert($0.description?.address).inserted }.reversed()
      for window in windows { result.scene.windows.append(try add(window, to: nil)) }
    } else {
      result.scene.setRoot(try add(largest, to: nil))
    }
    guard roots.count(where: { !$0.children.isEmpty }) > max(1, windows.count) else { return }
    let choice = windows.isEmpty ? "the largest" : "the last dump of each window"
    result.remarks.append("the text holds \(roots.count) view trees; \(choice) is used")
  }

  @discardableResult
  private mutating func add(_ line: DumpLine, to parent: ObjectID?) throws -> ObjectID {
    let type = line.viewClass(inside: parent.map { result[$0].type })
    let id = try result.add(type, className: line.className, to: parent, at: line.position)
    if let description = line.description { apply(description, to: id) }
    if result[id][.frame] == nil { result.note(.noFrame, on: id) }
    try addController(for: line, to: id)
    if let scrollView = type.innerScrollView {
      for child in line.children { alias(child, to: id) }
      let inner = line.children.compactMap(\.description).first { $0.fields["contentOffset"] != nil }
      if let inner { apply(inner, to: result.scene.ensure(scrollView, of: id)) }
    } else if type.isKind(ofAny: [.toggle, .slider, .stepper, .segmentedControl, .pageControl]) {
      // The model's control stands for all that it is drawn with.
      for child in line.children { alias(child, to: id) }
    } else {
      for child in line.childrenInStableOrder(as: type) { try add(child, to: id) }
    }
    if line.hasRecognizers, !line.isUIKitsOwn, !type.isKind(ofAny: [.scrollView, .window]) {
      withOpaqueRecognizers.append(id)
    }
    return id
  }

  private mutating func alias(_ line: DumpLine, to id: ObjectID) {
    if let address = line.description?.address { result.addresses[address] = id }
    for child in line.children { alias(child, to: id) }
  }

  private mutating func addController(for line: DumpLine, to id: ObjectID) throws {
    func holds(_ name: String) -> Bool { line.children.contains { $0.className == name } }
    if line.className == "UILayoutContainerView" {
      let isTabs = !holds("UINavigationTransitionView") && (holds("UITabBar") || holds("UITransitionView"))
      let controller = try result.add(isTabs ? .tabBarController : .navigationController, to: id, at: line.position)
      if !isTabs { result.note(.stack, on: controller) }
    } else if line.className == "UIDropShadowView", line.hasRecognizers {
      let controller = try result.add(.controller, to: id, at: line.position)
      result[controller][.modalPresentationStyle] = .pageSheet
    }
  }

  private mutating func apply(_ description: ObjectDescription, to id: ObjectID) {
    if let address = description.address { result.addresses[address] = id }
    result.name(id, description.fields["accessibilityIdentifier"] ?? description.fields["name"])
    result.setInteraction(description.flag("userInteractionEnabled") ?? true, on: id)
    result[id].setGeometry(from: description)
    result[id].setOtherKeys(from: description)
  }
}

extension ImportGap {
  fileprivate static let stack: ImportGap = ImportGap(
    "the stack is taken to hold 2 screens, with UIKit's swipe-back delegate", set: .viewControllerCount,
    patch: #""viewControllerCount": 1, "interactivePopGestureRecognizer": {"delegate": {}}"#)
}
