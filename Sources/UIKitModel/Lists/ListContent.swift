import TouchEngine

/// The views of a list that has a data source. Only the elements in sight have one, and those that leave are reused.
package final class ListContent {
  /// No screen shows more, however small they are.
  private static var mostViews: Int { 500 }

  let source: any ListSource
  private unowned let list: ListView
  /// Nil when they have to be asked for again.
  private var knownCounts: [Int]?
  private var shape: (shape: ListShape, listSize: Size)?
  private var arrangement: ListArrangement?
  private var measured: [ListElement: Size] = [:]
  private var shown: [(element: ListElement, view: Unowned<View>)] = []
  private var givenFrames: [ObjectID: Rect] = [:]
  private var reuseIdentifiers: [ObjectID: String] = [:]
  private var spares: [String: [Unowned<View>]] = [:]
  private var isTiling: Bool = false
  private var isReloadWaiting: Bool = false
  private var refills: RefillCount = RefillCount()

  package init(of list: ListView, from source: any ListSource) {
    self.list = list
    self.source = source
  }

  // MARK: Changes

  /// UIKit's `reloadData`. One that a callback of the tiling asks for waits until that is over.
  package func reload() {
    guard !refills.isEndless(in: list.world) else { return source.didReloadWithoutEnd() }
    isReloadWaiting = isTiling
    guard !isReloadWaiting else { return }
    knownCounts = nil
    invalidateSizes()
  }

  package func invalidateSizes() {
    shape = nil
    measured = [:]
    list.layout.setNeedsLayout()
  }

  func invalidateArrangement() {
    arrangement = nil
    list.layout.setNeedsLayout()
  }

  // MARK: Reuse

  package func takeSpare(_ identifier: String) -> View? { spares[identifier]?.popLast()?.object }

  package func markReusable(_ view: View, as identifier: String) { reuseIdentifiers[view.id] = identifier }

  private func retire(where isGone: (ListElement) -> Bool) {
    let leaving = shown.filter { isGone($0.element) }
    shown.removeAll { isGone($0.element) }
    for (element, reference) in leaving {
      let view = reference.object
      list.rowSwipe?.forget(view)
      view.removeFromSuperview()
      if let identifier = reuseIdentifiers[view.id] { spares[identifier, default: []].append(reference) }
      if let path = element.path { source.tell(.didEndDisplaying, about: path, cell: view) }
    }
  }

  // MARK: Questions

  package var counts: [Int] {
    if let knownCounts { return knownCounts }
    // The data source may ask for them itself.
    knownCounts = []
    if !shown.isEmpty { refills.add(in: list.world) }
    retire { _ in true }
    let counts = source.itemCounts()
    knownCounts = counts
    return counts
  }

  /// In the order of their paths.
  package var shownCells: [(path: ItemPath, view: View)] {
    if shape == nil, list.window != nil { tile() }
    return shown.compactMap { element, view in element.path.map { ($0, view.object) } }.sorted { $0.path < $1.path }
  }

  package func path(of cell: View) -> ItemPath? { shown.first { $0.view.object === cell }?.element.path }

  package func frame(of path: ItemPath) -> Rect? { slots.first { $0.element == .cell(path) }?.frame }

  package func path(at point: Point) -> ItemPath? { slots.first { $0.frame.contains(point) }?.element.path }

  package func paths(in area: Rect) -> [ItemPath] {
    slots.filter { !$0.frame.intersection(area).isEmpty }.compactMap(\.element.path)
  }

  private var slots: [ListSlot] { isTiling ? arrangement?.slots ?? [] : currentArrangement().slots }

  // MARK: Tiling

  private func currentArrangement() -> ListArrangement {
    let listSize = list.bounds.size
    if let arrangement, shape?.listSize == listSize { return arrangement }
    let wasTiling = exchange(&isTiling, with: true)
    defer { isTiling = wasTiling }
    if shape?.listSize.width != listSize.width { measured = [:] }
    let current = shape?.listSize == listSize ? shape?.shape : nil
    let shape = current ?? source.shape(forCounts: counts)
    self.shape = (shape, listSize)
    let made = ListArrangement(shape, in: listSize, from: list.roomBeforeContent, measured: measured)
    arrangement = made
    list.contentDidGet(size: made.contentSize)
    return made
  }

  /// Gives a view to each element in sight.
  func tile() {
    guard !isTiling else { return }
    isTiling = true
    defer {
      isTiling = false
      if isReloadWaiting { reload() }
    }
    // Measuring one element moves the others, and may bring more into sight.
    for _ in 0..<Self.mostViews {
      let inSight = currentArrangement().slots.filter { !$0.frame.intersection(list.bounds).isEmpty }.prefix(
        Self.mostViews)
      let wanted = Set(inSight.map(\.element))
      retire { !wanted.contains($0) }
      if inSight.allSatisfy(show) { return }
    }
  }

  /// - Returns: False if it has turned out to have another size than its slot.
  private func show(_ slot: ListSlot) -> Bool {
    let known = shown.first { $0.element == slot.element }?.view.object
    guard let view = known ?? source.view(for: slot.element) else { return take(.zero, asSizeOf: slot) }
    // The app may have moved a cell that is in sight, and that stands until its slot changes.
    if givenFrames.updateValue(slot.frame, forKey: view.id) != slot.frame || known == nil { view.frame = slot.frame }
    if known == nil {
      shown.removeAll { $0.view.object === view }
      shown.append((slot.element, Unowned(view)))
      let rearmost = list.backgroundView == nil ? 0 : 1
      list.add(view, at: slot.element.path == nil ? .max : rearmost)
      if let path = slot.element.path { list.willShow(view, at: path) }
    }
    return take(fittedSize(of: view, in: slot), asSizeOf: slot)
  }

  /// - Returns: Whether the arrangement still holds.
  private func take(_ measure: @autoclosure () -> Size, asSizeOf slot: ListSlot) -> Bool {
    guard !slot.estimatedAxes.isEmpty, measured[slot.element] == nil else { return true }
    let size = measure()
    measured[slot.element] = size
    if size != slot.frame.size { arrangement = nil }
    return arrangement != nil
  }

  /// Where its constraints give no length, the estimate stays.
  private func fittedSize(of view: View, in slot: ListSlot) -> Size {
    var target = slot.frame.size
    var priorities = PerAxis(both: LayoutPriority.required)
    for axis in slot.estimatedAxes {
      target[axis] = 0
      priorities[axis] = LayoutPriority.fitting
    }
    view.layout.stock?.layOutParts()
    view.layout.refreshInsets()
    let fitted = view.layout.size(fitting: target, at: priorities)
    var size = slot.frame.size
    for axis in slot.estimatedAxes where fitted[axis] > 0 { size[axis] = fitted[axis] }
    return size
  }
}

/// How often a list has given up all its views with no time passing. A list that loads a page whenever it shows its last
/// row never stops where its data is unknown.
private struct RefillCount {
  private static var most: Int { 20 }

  private var moment: Double = 0
  private var count: Int = 0
  /// Once it is known never to stop, one is enough for each later moment.
  private var limit: Int = Self.most

  mutating func add(in world: World) {
    if count >= Self.most { limit = 1 }
    if moment != world.clock.secondsSinceLaunch { count = 0 }
    moment = world.clock.secondsSinceLaunch
    count += 1
  }

  func isEndless(in world: World) -> Bool { count >= limit && moment == world.clock.secondsSinceLaunch }
}
