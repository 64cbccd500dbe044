import TouchEngine

/// Builds a scene from `recursiveDescription` output, and from recognizer printouts of the same run.
struct ViewDump {
  private var result: ImportedScene = ImportedScene()
  private var withOpaqueRecognizers: [ObjectID] = []

  static func scene(from files: [SourceFile]) throws -> ImportedScene {
    let files = files.map(\.unquoted)
    let roots = try files.flatMap(DumpLine.roots)
    let printouts = RecognizerPrintout.all(in: files)
    guard let largest = roots.reversed().max(by: { $0.count < $1.count }) else {
      let message =
        printouts.isEmpty
        ? "no line here describes a view; expected '<Class: 0x...; frame = ...>'"
        : "this is a recognizer printout, which has no geometry; give it with a view dump of the same run: replay import DUMP PRINTOUT"
      throw Diagnostic(message, at: files[0].position(0))
    }
    var dump = ViewDump()
    var seen: Set<String?> = []
    let isWindow = { (line: DumpLine) in type(of: line, in: nil).isKind(of: .window) }
    // Of two dumps of one window, the later is taken.
    let windows =
      isWindow(largest)
      ? roots.reversed().filter {
        isWindow($0) && (!$0.children.isEmpty || $0 === largest) && seen.insert($0.description?.address).inserted
      } : []
    for window in windows.reversed() { dump.result.scene.windows.append(try dump.add(window, to: nil)) }
    if windows.isEmpty { dump.result.scene.setRoot(try dump.add(largest, to: nil)) }
    if roots.count(where: { !$0.children.isEmpty }) > max(1, windows.count) {
      dump.result.remarks.append(
        "the text holds \(roots.count) view trees; \(windows.isEmpty ? "the largest is" : "the last dump of each window is") used"
      )
    }
    try dump.result.join(printouts)
    let gap = ImportedScene.Gap.recognizers(
      "there are recognizers that a dump does not show (print them with 'po [view gestureRecognizers]')")
    for id in dump.withOpaqueRecognizers where dump.result.scene.children(of: id, .recognizer).isEmpty {
      dump.result.note(gap, on: id)
    }
    return dump.result
  }

  private static func type(of line: DumpLine, in parent: UIClass?) -> UIClass {
    let (name, fields) = (line.className, line.description?.fields ?? [:])
    let stated = [name, fields["baseClass"] ?? ""].compactMap(UIClass.named).first { $0.kind == .view }
    if let stated, stated !== UIClass.view { return stated }
    // An old table's wrapper has an offset, but it is the table that scrolls.
    if fields["contentOffset"] != nil, name != "UITableViewWrapperView" {
      let isCollection = name.contains("Collection") || fields["layout"] != nil
      return fields["dataSource"] != nil
        ? (isCollection ? .collectionView : .tableView) : fields["text"] != nil ? .textView : .scrollView
    }
    if parent == nil, name.hasSuffix("Window") || fields["layer"]?.contains("UIWindowLayer") == true { return .window }
    if name.hasSuffix("Cell"), parent?.isKind(of: .scrollView) == true {
      return parent === UIClass.collectionView ? .collectionCell : .tableCell
    }
    if fields["value"] != nil, name.contains("Slider") { return .slider }
    return name.hasSuffix("Button") && (name.hasPrefix("_UI") || name.hasPrefix("UI")) ? .button : .view
  }

  private mutating func add(_ line: DumpLine, to parent: ObjectID?) throws -> ObjectID {
    let type = Self.type(of: line, in: parent.map { result.scene[$0].type })
    let id = try result.add(type, className: line.className, to: parent, at: line.position)
    if let description = line.description { apply(description, to: id) }
    if result.scene[id].frame == nil { result.note(.frame, on: id) }
    try addController(for: line, to: id)
    if type.parts.contains(where: { $0.name == "scrollView" }) {
      addWebContent(line, to: id)
    } else if [UIClass.toggle, .slider, .stepper, .segmentedControl, .pageControl].contains(where: type.isKind) {
      // The model's control stands for all that it is drawn with.
      for child in line.children { alias(child, to: id) }
    } else {
      for child in inStableOrder(line.children, in: type) { _ = try add(child, to: id) }
    }
    let isUIKits =
      line.className.hasPrefix("_")
      || (line.className.hasPrefix("UI")
        && !["UIView", "UILabel", "UIImageView", "UIButton", "UIStackView"].contains(line.className))
    if line.description?.fields["gestureRecognizers"] != nil, !isUIKits, !type.isKind(of: .scrollView),
      !type.isKind(of: .window)
    {
      withOpaqueRecognizers.append(id)
    }
    return id
  }

  /// Cells are listed in the order of their reuse, which would give them other labels in the next dump.
  private func inStableOrder(_ lines: [DumpLine], in list: UIClass) -> [DumpLine] {
    let places = lines.indices.filter {
      [UIClass.tableCell, .collectionCell].contains(where: Self.type(of: lines[$0], in: list).isKind)
    }
    func key(_ line: DumpLine) -> (Int, Double, Double) {
      let frame = line.description?.numbers("frame", count: 4) ?? [0, 0]
      return (line.description?.flag("hidden") == true ? 1 : 0, frame[1], frame[0])
    }
    let cells = places.map { lines[$0] }.sorted { key($0) < key($1) }
    // In a custom layout cells can overlap, and then their order matters.
    let frames = cells.filter { key($0).0 == 0 }.compactMap { $0.description?.numbers("frame", count: 4) }.map {
      Rect($0[0], $0[1], $0[2], $0[3])
    }
    guard zip(frames, frames.dropFirst()).allSatisfy({ $0.inset(by: Insets(all: 0.5)).intersection($1).isEmpty }) else {
      return lines
    }
    var ordered = lines
    for (place, cell) in zip(places, cells) { ordered[place] = cell }
    return ordered
  }

  private mutating func alias(_ line: DumpLine, to id: ObjectID) {
    if let address = line.description?.address { result.addresses[address] = id }
    for child in line.children { alias(child, to: id) }
  }

  private mutating func addWebContent(_ line: DumpLine, to id: ObjectID) {
    for child in line.children { alias(child, to: id) }
    guard let inner = line.children.first(where: { $0.description?.fields["contentOffset"] != nil })?.description,
      let part = result.scene[id].type.parts.first(where: { $0.name == "scrollView" })
    else { return }
    apply(inner, to: result.scene.ensure(part, of: id))
  }

  private mutating func addController(for line: DumpLine, to id: ObjectID) throws {
    func holds(_ name: String) -> Bool { line.children.contains { $0.className == name } }
    if line.className == "UILayoutContainerView" {
      let isTabs = !holds("UINavigationTransitionView") && (holds("UITabBar") || holds("UITransitionView"))
      let type = isTabs ? UIClass.named("UITabBarController") ?? .controller : .navigationController
      let controller = try result.add(type, className: nil, to: id, at: line.position)
      if !isTabs { result.note(.stack, on: controller) }
    } else if line.className == "UIDropShadowView", line.description?.fields["gestureRecognizers"] != nil {
      result.scene[try result.add(.controller, className: nil, to: id, at: line.position)]["modalPresentationStyle"] =
        .name("pageSheet")
    }
  }

  private mutating func apply(_ description: ObjectDescription, to id: ObjectID) {
    if let address = description.address { result.addresses[address] = id }
    result.name(id, description.fields["accessibilityIdentifier"] ?? description.fields["name"])
    result.setInteraction(description.flag("userInteractionEnabled") ?? true, on: id)
    var view = result.scene[id]
    Self.setGeometry(from: description, on: &view)
    view["text"] = description.text.flatMap { $0.isEmpty ? nil : .string($0) }
    for key in ["alpha", "tag", "value"] {
      view[key] = description.numbers(key, count: 1).map { .number(key == "tag" ? $0[0].rounded() : $0[0]) }
    }
    if description.flag("hidden") == true { view["isHidden"] = .bool(true) }
    if description.flag("clipsToBounds") == true, !view.type.isKind(of: .scrollView) {
      view["clipsToBounds"] = .bool(true)
    }
    view["contentSize"] = description.numbers("contentSize", count: 2).map { .size(Size($0[0], $0[1])) }
    if let offset = description.numbers("contentOffset", count: 2), offset != [0, 0] {
      view["contentOffset"] = .point(Point(offset[0], offset[1]))
    }
    if let inset = description.numbers("adjustedContentInset", count: 4), inset != [0, 0, 0, 0] {
      view["contentInset"] = .insets(Insets(inset[0], inset[1], inset[2], inset[3]))
    }
    if description.className == "_UIQueuingScrollView" { view["isPagingEnabled"] = .bool(true) }
    // The keyboard's windows and containers cover the screen, and let through what misses the keys.
    if [
      "UITextEffectsWindow", "UIRemoteKeyboardWindow", "UIInputSetContainerView", "UIEditingOverlayGestureView",
      "UIStatusBarWindow",
    ].contains(description.className)
      || description.className.lowercased().contains("passthrough") && description.className.hasPrefix("_UI")
    {
      view["passesThrough"] = .bool(true)
    }
    result.scene[id] = view
  }

  /// Under a transform the printed frame is a bounding box, from which the view's own size has to be solved.
  private static func setGeometry(from description: ObjectDescription, on view: inout SceneObject) {
    guard let values = description.numbers("frame", count: 4) else { return }
    let box = Rect(values[0], values[1], values[2], values[3])
    view["frame"] = .rect(box)
    let flat = description.numbers("transform3D", count: 16).map { matrix in [0, 1, 4, 5, 12, 13].map { matrix[$0] } }
    guard let m = description.numbers("transform", count: 6) ?? flat else { return }
    let transform = Transform(m[0], m[1], m[2], m[3], m[4], m[5])
    let (a, b, c, d) = (abs(m[0]), abs(m[1]), abs(m[2]), abs(m[3]))
    let determinant = a * d - b * c
    // At 45 degrees any shape has that box, and a square is taken.
    let size =
      abs(determinant) > 1e-3 * (a * d + b * c)
      ? Size((d * box.width - c * box.height) / determinant, (a * box.height - b * box.width) / determinant)
      : Size(a + c > 0 ? box.width / (a + c) : 0, b + d > 0 ? box.height / (b + d) : 0)
    let anchor = description.numbers("anchorPoint", count: 2).map { Point($0[0], $0[1]) } ?? Point(0.5, 0.5)
    let fromAnchor = Point((0.5 - anchor.x) * size.width, (0.5 - anchor.y) * size.height)
    let origin = box.center - transform.apply(to: fromAnchor) - Point(anchor.x * size.width, anchor.y * size.height)
    let rounded = [origin.x, origin.y, size.width, size.height].map { ($0 * 1000).rounded() / 1000 + 0 }
    guard rounded.allSatisfy(\.isFinite) else { return }
    (view["frame"], view["transform"]) = (
      .rect(Rect(rounded[0], rounded[1], rounded[2], rounded[3])), .transform(transform)
    )
    if anchor != Point(0.5, 0.5) { view["anchorPoint"] = .point(anchor) }
  }
}
