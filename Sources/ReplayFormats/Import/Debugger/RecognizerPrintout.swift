import TouchEngine

/// One recognizer as the debugger prints it.
struct RecognizerPrintout {
  let description: ObjectDescription
  let position: SourcePosition
  fileprivate let address: String
  /// False for one that is only mentioned in another's `must-fail` list.
  private let isListed: Bool

  /// Each recognizer once, in the order in which it is listed.
  static func all(in files: [SourceFile]) -> [RecognizerPrintout] {
    var found: [RecognizerPrintout] = []
    for file in files {
      var (next, outerEnd) = (0, 0)
      while let mark = file.bytes.find("; state = ", from: next) {
        next = mark + 1
        guard let start = file.bytes[max(0, mark - 600)..<mark].lastIndex(of: 60),
          let description = ObjectDescription(in: file, at: start, isMultiline: true),
          let address = description.address,
          description.fields["state"] != nil, description.fields["view"] != nil
        else { continue }
        let isListed = start >= outerEnd
        found.append(
          RecognizerPrintout(
            description: description, position: file.position(start), address: address, isListed: isListed))
        if isListed { outerEnd = description.end }
      }
    }
    var seen: Set<String> = []
    return (found.filter(\.isListed) + found.filter { !$0.isListed }).filter { seen.insert($0.address).inserted }
  }

  /// The recognizers at the top level of `must-fail` or `must-fail-for`.
  fileprivate func addresses(under key: String) -> [String] {
    let text = Array((description.fields[key] ?? "").utf8)
    var (depth, addresses) = (0, [String]())
    for index in text.indices {
      if text[index] == 60, depth == 0,
        let address = ObjectDescription.address(in: String(decoding: text[index...].prefix(600), as: UTF8.self))
      {
        addresses.append(address)
      }
      depth += text[index] == 60 ? 1 : text[index] == 62 ? -1 : 0
    }
    return addresses
  }

  fileprivate var target: String { description.fields["target"] ?? description.fields["targets"] ?? "" }

  /// The name of the model's built-in recognizer that this is.
  fileprivate var partName: String? {
    let actions = [
      "_singleTapRecognized:": "singleTapGestureRecognizer", "_doubleTapRecognized:": "doubleTapGestureRecognizer",
      "_highlightLongPressRecognized:": "highlightLongPressGestureRecognizer",
      "_longPressRecognized:": "longPressGestureRecognizer",
    ]
    if let part = actions.first(where: { target.contains("action=" + $0.key) && target.contains("target=<") }) {
      return part.value
    }
    if description.name == "_UISheetInteractionBackgroundDismissRecognizer" { return "dismissGestureRecognizer" }
    if description.name == "UINavigationController.contentSwipe" { return "interactiveContentPopGestureRecognizer" }
    if target.contains("handleNavigationTransition:"),
      description.className.contains("Edge") || description.className.hasPrefix("_UI")
    {
      return "interactivePopGestureRecognizer"
    }
    return (UIClass.view.parts + UIClass.tableView.parts).first { $0.className == description.className }?.name
  }

  /// Whether it is one of UIKit's own, which the model stands in for or leaves out.
  fileprivate var isPrivate: Bool {
    let name = description.className
    let isUIKits = name.hasPrefix("_UI") || name.hasPrefix("UI") || name.hasPrefix("WK")
    return (isUIKits && (UIClass.named(name) == nil || name.hasPrefix("_"))) || target.contains("target=<_UI")
      || (target.contains("action=_") && target.contains("target=<UI"))
  }
}

extension ImportedScene {
  /// Adds printed recognizers to the views at their addresses.
  mutating func join(_ printouts: [RecognizerPrintout]) throws {
    var (joined, unplaced, skipped) = ([(RecognizerPrintout, ObjectID)](), 0, 0)
    for printout in printouts {
      guard
        let view = ObjectDescription.address(in: printout.description.fields["view"] ?? "").flatMap({ addresses[$0] })
      else {
        unplaced += 1
        continue
      }
      if printout.description.className == "UIScrollViewPagingSwipeGestureRecognizer",
        printout.description.flag("enabled") != false
      {
        scene[view]["isPagingEnabled"] = .bool(true)
      }
      if let id = try printout.partName.flatMap({ part(named: $0, near: view) })
        ?? (printout.isPrivate ? nil : add(printout, to: view))
      {
        joined.append((printout, id))
        addresses[printout.address] = id
        setFlags(from: printout.description, on: id)
      } else {
        skipped += 1
      }
    }
    func link(_ dependent: ObjectID?, _ required: ObjectID?) {
      guard let dependent, let required, scene[required].kind == .recognizer else { return }
      let known = scene[dependent].references("requireToFail")
      guard !known.contains(where: { $0.object == required }) else { return }
      scene[dependent]["requireToFail"] = .list((known + [Reference("", object: required)]).map(Literal.reference))
    }
    for (printout, id) in joined {
      for address in printout.addresses(under: "must-fail") { link(id, addresses[address]) }
      for address in printout.addresses(under: "must-fail-for") { link(addresses[address], id) }
    }
    if unplaced > 0 {
      remarks.append(
        "left out: \(unplaced.counted("recognizer")) on views that the dump lacks; addresses match only within one run")
    }
    if skipped > 0 { remarks.append("left out: \(skipped) of UIKit's private recognizers, which are not modelled") }
  }

  private mutating func add(_ printout: RecognizerPrintout, to view: ObjectID) throws -> ObjectID {
    let description = printout.description
    let type = [description.className, description.fields["baseClass"] ?? ""].compactMap(UIClass.named).first {
      $0.kind == .recognizer
    }
    let id = try add(type ?? .recognizer, className: description.className, to: view, at: printout.position)
    name(id, description.name)
    scene[id]["name"] = description.name.map(Literal.string)
    for key in ["numberOfTapsRequired", "numberOfTouchesRequired", "minimumPressDuration"] {
      guard let value = description.numbers(key, count: 1)?[0], value > 0 || key == "minimumPressDuration", value < 1e6
      else { continue }
      scene[id][key] = .number(key == "minimumPressDuration" ? value : value.rounded(.up))
    }
    if let text = description.fields["direction"] {
      scene[id]["direction"] = .list(SwipeDirection.choice.cases.filter { text.contains($0) }.map(Literal.name))
    }
    if scene[id].type.isKind(of: .screenEdgePan) {
      scene[id]["edges"] = .list([.name("left")])
      note(.edges, on: id)
    }
    if scene[id].type === UIClass.recognizer {
      note(
        Gap(
          problem: "a custom recognizer's code is unknown, so it never recognizes",
          patch: #""touchesBegan": "state = .began""#, key: "touchesBegan"), on: id)
    }
    note(.delegate, on: id)
    return id
  }

  private mutating func setFlags(from description: ObjectDescription, on id: ObjectID) {
    // A built-in one has these from the model already, and may be switched off only for the moment.
    let keys =
      ["enabled", "cancelsTouchesInView"]
      + (scene[id].partName == nil ? ["delaysTouchesBegan", "delaysTouchesEnded"] : [])
    for key in keys { if let flag = description.flag(key) { scene[id][key] = .bool(flag) } }
  }

  private mutating func part(named name: String, near view: ObjectID) -> ObjectID? {
    for owner in [view] + scene.children(of: view, .controller)
      + scene[view].children.filter({ scene[$0].partName == "scrollView" })
    {
      guard let part = scene[owner].type.parts.first(where: { $0.name == name }) else { continue }
      if name == "dismissGestureRecognizer" { scene[owner]["modalPresentationStyle"] = .name("pageSheet") }
      if scene[owner].type.property(part.condition) != nil { scene[owner][part.condition] = .bool(true) }
      return scene.ensure(part, of: owner)
    }
    return nil
  }
}
