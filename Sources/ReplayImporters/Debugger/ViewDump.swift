import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// Builds a scene from `recursiveDescription` output, and from printouts of that run's recognizers and controllers.
struct ViewDump {
  private var result: ImportedScene = ImportedScene()
  private var withOpaqueRecognizers: [ObjectID] = []
  /// By the address of each one's view. They are taken out as they are used.
  private var controllers: [String: ControllerPrintout] = [:]

  static func scene(from files: [SourceFile]) throws -> ImportedScene {
    let outputs = try files.map(DebuggerOutput.init)
    let roots = outputs.flatMap(\.trees)
    guard let choice = DumpChoice(among: roots) else { throw outputs[0].refusal }
    var dump = ViewDump()
    for controller in outputs.flatMap(\.controllers) {
      if let address = controller.viewAddress { dump.controllers[address] = controller }
    }
    try dump.add(choice)
    try dump.result.join(RecognizerPrintout.all(in: outputs.map(\.file)))
    dump.noteOmissions(from: roots, by: choice)
    dump.result.remarks += outputs.compactMap { $0.remark(ifUnusedBy: choice.trees) }
    return dump.result
  }

  private mutating func add(_ choice: DumpChoice) throws {
    switch choice {
    case .windows(let windows):
      for window in windows { result.scene.windows.append(try add(window, to: nil)) }
    case .tree(let root):
      result.scene.setRoot(try add(root, to: nil))
    case .siblings(let views):
      let parent = try result.add(.view, className: "UnknownParent", to: nil, at: views[0].position)
      let frames = views.compactMap { $0.description?.frame }.filter(\.isPlausible)
      result[parent][.frame] = frames.reduce(Rect(size: Scene.defaultScreen)) { area, frame in
        Rect(0, 0, max(area.width, frame.maxX), max(area.height, frame.maxY))
      }
      for view in views { try add(view, to: parent) }
      result.scene.setRoot(parent)
    }
  }

  private mutating func noteOmissions(from roots: [DumpLine], by choice: DumpChoice) {
    if let remark = choice.remark { result.remarks.append(remark) }
    let used = Set(choice.trees.map(ObjectIdentifier.init))
    let unused = roots.filter { !used.contains(ObjectIdentifier($0)) }
    if unused.contains(where: { !$0.children.isEmpty }) {
      result.remarks.append("the text holds \(roots.count) view trees; \(choice.description) is used")
    } else if unused.contains(where: isMissing) {
      result.remarks.append("left out: \(unused.count(where: isMissing).counted("view")) printed apart from the tree")
    }
    let count = controllers.values.count(where: \.isOnScreen)
    if count > 0 {
      result.remarks.append(
        "left out: \(count.counted("controller")) whose view the dump lacks; addresses match only within one run")
    }
    for id in withOpaqueRecognizers where result.scene.children(of: id, .recognizer).isEmpty {
      result.note(.opaqueRecognizers, on: id)
    }
  }

  private func isMissing(_ line: DumpLine) -> Bool { line.description?.address.flatMap { result.addresses[$0] } == nil }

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
      for child in line.childrenInStableOrder(as: type) {
        let added = try add(child, to: id)
        if child.depth > line.depth + 1 { result.note(.skippedLevels, on: added) }
      }
    }
    if line.hostsSwiftUI {
      result.note(.swiftUI, on: id)
    } else if line.hasRecognizers, !line.isUIKitsOwn, !type.isKind(ofAny: [.scrollView, .window]) {
      withOpaqueRecognizers.append(id)
    }
    return id
  }

  private mutating func alias(_ line: DumpLine, to id: ObjectID) {
    if let address = line.description?.address { result.addresses[address] = id }
    for child in line.children { alias(child, to: id) }
  }

  private mutating func addController(for line: DumpLine, to view: ObjectID) throws {
    let printed = line.description?.address.flatMap { controllers.removeValue(forKey: $0) }
    guard printed != nil || line.controllerClass != nil else { return }
    let type = printed?.stockClass ?? line.controllerClass ?? .controller
    // The view that UIKit puts around a sheet has brought the dismissal pan already.
    let style = line.isSheetContainer ? .pageSheet : printed?.sheetStyle.flatMap { isInSheet(view) ? nil : $0 }
    let id = try result.add(type, className: printed?.className, to: view, at: printed?.position ?? line.position)
    result[id][.modalPresentationStyle] = style
    guard type.isKind(of: .navigationController) else { return }
    guard let count = printed?.childCount, count > 0 else { return result.note(.stack, on: id) }
    result[id][.viewControllerCount] = min(count, Limits.viewDepth)
  }

  private func isInSheet(_ view: ObjectID) -> Bool {
    let holders = result.scene.ancestry(of: view).flatMap { result.scene.children(of: $0, .controller) }
    return holders.contains { result[$0][.modalPresentationStyle] != nil }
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
  fileprivate static let opaqueRecognizers: ImportGap = .recognizers(
    "there are recognizers that a dump does not show (print them with 'po [view gestureRecognizers]')")
  fileprivate static let swiftUI: ImportGap = .recognizers(
    "a dump does not show the buttons and gestures of SwiftUI (replay the view's Swift file instead)")
  fileprivate static let skippedLevels: ImportGap = .frame(
    "the dump skips a level above it, so its place on the screen may be wrong")
  fileprivate static let stack: ImportGap = ImportGap(
    "the stack is taken to hold 2 screens, with UIKit's swipe-back delegate", set: .viewControllerCount,
    patch: #""viewControllerCount": 1, "interactivePopGestureRecognizer": {"delegate": {}}"#)
}
