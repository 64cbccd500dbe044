/// Which of a view's many subviews can be hit near each point. It is right only while none of them moves.
struct SubviewIndex {
  /// With fewer, asking each is as quick.
  static var leastSubviews: Int { 32 }
  private static var mostTiles: Double { 64 }

  private struct Tile: Hashable {
    let column: Int
    let row: Int
  }

  /// That of a typical subview.
  private let tileSize: Size
  /// Both hold positions among the subviews.
  private var tiles: [Tile: [Int]] = [:]
  private var everywhere: [Int] = []

  init(of view: View) {
    let boxes = view.subviews.map { Rect(enclosing: $0.hitArea.corners.map($0.convert(toSuperview:))) }
    func median(_ lengths: [Double]) -> Double { max(1, lengths.sorted()[lengths.count / 2]) }
    tileSize = Size(median(boxes.map(\.width)), median(boxes.map(\.height)))
    for (position, subview) in view.subviews.enumerated() {
      let answersForItself = subview.isOverriding(.hitTest) || subview.isOverriding(.pointInside)
      guard !answersForItself, let covered = tiles(under: boxes[position]) else {
        everywhere.append(position)
        continue
      }
      for tile in covered { tiles[tile, default: []].append(position) }
    }
  }

  func subview(of view: View, hitAt point: Point) -> View? {
    let frontToBack = (everywhere + tiles[tile(at: point), default: []]).sorted(by: >)
    // An override of `hitTest` may have removed a subview.
    for position in frontToBack where position < view.subviews.count {
      if let hit = view.subviews[position].hitTest(fromSuperview: point) { return hit }
    }
    return nil
  }

  private func tile(at point: Point) -> Tile {
    Tile(
      column: (point.x / tileSize.width).rounded(.down).saturatedInt,
      row: (point.y / tileSize.height).rounded(.down).saturatedInt)
  }

  /// Nil if there are too many.
  private func tiles(under box: Rect) -> [Tile]? {
    guard (box.width / tileSize.width + 1) * (box.height / tileSize.height + 1) <= Self.mostTiles else { return nil }
    let first = tile(at: box.origin)
    let last = tile(at: Point(box.maxX, box.maxY))
    return (first.row...last.row).flatMap { row in (first.column...last.column).map { Tile(column: $0, row: row) } }
  }
}

extension World {
  /// Whether a hit test may pass over the views that an earlier one found to lie elsewhere.
  package var mayRememberPlaces: Bool { isStill && hitLog == nil }

  /// Speeds up a great many hit tests, in a world in which nothing moves any more.
  package func indexSubviewsForHitTests() {
    isStill = true
    for view in viewsOnScreen where view.subviews.count >= SubviewIndex.leastSubviews {
      subviewIndices[view.id] = SubviewIndex(of: view)
    }
  }
}
