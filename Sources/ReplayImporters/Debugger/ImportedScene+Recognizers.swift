import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

extension ImportedScene {
  /// Adds printed recognizers to the views at their addresses.
  mutating func join(_ printouts: [RecognizerPrintout]) throws {
    var joined: [(printout: RecognizerPrintout, id: ObjectID)] = []
    var unplacedCount = 0
    for printout in printouts {
      guard let view = printout.viewAddress.flatMap({ addresses[$0] }) else {
        unplacedCount += 1
        continue
      }
      if let id = try join(printout, to: view) { joined.append((printout, id)) }
    }
    for (printout, id) in joined {
      scene.app.printedTargets += printout.targets.map {
        AppSettings.PrintedTarget(of: id, className: $0.className, selector: $0.selector)
      }
      for address in printout.addresses(under: "must-fail") { link(id, to: addresses[address]) }
      for address in printout.addresses(under: "must-fail-for") { link(addresses[address], to: id) }
    }
    if unplacedCount > 0 {
      let recognizers = unplacedCount.counted("recognizer")
      remarks.append("left out: \(recognizers) on views that the dump lacks; addresses match only within one run")
    }
    let privateCount = printouts.count - joined.count - unplacedCount
    if privateCount > 0 {
      remarks.append("left out: \(privateCount) of UIKit's private recognizers, which are not modelled")
    }
  }

  /// Nil for one of UIKit's that the model does not have.
  private mutating func join(_ printout: RecognizerPrintout, to view: ObjectID) throws -> ObjectID? {
    let description = printout.description
    if description.className == "UIScrollViewPagingSwipeGestureRecognizer", description.flag("enabled") != false {
      self[view][.isPagingEnabled] = true
    }
    let builtIn = printout.role.flatMap { part($0, near: view) }
    guard builtIn != nil || !printout.isPrivate else { return nil }
    let id = try builtIn ?? add(printout, to: view)
    addresses[printout.address] = id
    if let isEnabled = description.flag("enabled") { self[id][.isEnabled] = isEnabled }
    // A built-in one has its delays from the model already, and may have them switched off only for the moment.
    let delays: [Key<Bool>] = builtIn == nil ? [.delaysTouchesBegan, .delaysTouchesEnded] : []
    for key in [.cancelsTouchesInView] + delays {
      if let flag = description.flag(key.name) { self[id][key] = flag }
    }
    return id
  }

  private mutating func link(_ dependent: ObjectID?, to required: ObjectID?) {
    guard let dependent, let required, self[required].kind == .recognizer else { return }
    guard !self[dependent][.requireToFail].contains(where: { $0.object == required }) else { return }
    self[dependent][.requireToFail].append(Reference(to: required))
  }

  private mutating func add(_ printout: RecognizerPrintout, to view: ObjectID) throws -> ObjectID {
    let description = printout.description
    let type = description.stockClass(of: .recognizer) ?? .recognizer
    let id = try add(type, className: description.className, to: view, at: printout.position)
    name(id, description.name)
    self[id][.name] = description.name
    for key in [Key.numberOfTapsRequired, .numberOfTouchesRequired] {
      if let count = description.number(key.name), count > 0, count < 1e6 { self[id][key] = Int(count.rounded(.up)) }
    }
    if let seconds = description.number(Key.minimumPressDuration.name), seconds < 1e6 {
      self[id][.minimumPressDuration] = seconds
    }
    if let text = description.fields["direction"] {
      self[id][.direction] = SwipeDirection.allCases.filter { text.contains($0.rawValue) }
    }
    if type.isKind(of: .screenEdgePan) {
      self[id][.edges] = [.left]
      note(.edges, on: id)
    }
    if type === UIClass.recognizer { note(.customRecognizer, on: id) }
    note(.delegate, on: id)
    return id
  }

  /// The part of the view, of its controller or of its inner scroll view, with whatever setting brings it.
  private mutating func part(_ part: Part, near view: ObjectID) -> ObjectID? {
    let innerScrollView = self[view].type.innerScrollView.flatMap { scene.part($0, of: view) }
    let candidates = [view] + scene.children(of: view, .controller) + [innerScrollView].compactMap { $0 }
    guard let owner = candidates.first(where: { self[$0].type.part(named: part.name) === part }) else { return nil }
    if let setting = part.condition?.setting { self[owner][named: setting.name] = .literal(setting.example) }
    return scene.ensure(part, of: owner)
  }
}

extension ObjectDescription {
  /// Its class, or else its printed base class, if the model knows that.
  func stockClass(of kind: UIClass.Kind) -> UIClass? {
    [className, fields["baseClass"] ?? ""].compactMap(UIClass.named).first { $0.kind == kind }
  }
}

extension ImportGap {
  fileprivate static let edges: ImportGap = ImportGap(
    "an edge pan's edge is not printed, and is taken as the left", set: .edges, patch: #""edges": "right""#)
  static let customRecognizer: ImportGap = ImportGap(
    "a custom recognizer's code is unknown, so it never recognizes", override: .touchesBegan,
    patch: #""touchesBegan": "state = .began""#)
}
