import TouchEngine
import UIKitModel

/// Where each view is drawn, from the start of a script to its end.
final class Film: Camera {
  /// One view with one caption. A cell that is used again for another row is another figure.
  struct Figure: Hashable {
    enum Style: String {
      case view, inert, control, cell, scroll, screen, dimming
    }

    let view: ObjectID
    let title: String
    let caption: String?
    let style: Style
  }

  /// What can be seen of a figure, in screen coordinates.
  struct Outline: Equatable {
    let corners: [Point]
    /// Nil if there is no room for its caption.
    let captionOrigin: Point?
  }

  /// What has changed since the shot before. Figures go by their position in `figures`.
  struct Shot {
    let time: Time
    /// From back to front; nil if the same.
    let order: [Int]?
    let outlines: [(figure: Int, outline: Outline)]
  }

  /// These keep the page light enough to open, and quick to make.
  private static var mostFigures: Int { 5_000 }
  private static var mostOutlines: Int { 100_000 }
  private static var mostVisits: Int { 3_000_000 }

  private(set) var screen: Size = .zero
  private(set) var figures: [Figure] = []
  private(set) var shots: [Shot] = []
  private(set) var movement: Movement = Movement()
  private var positions: [Figure: Int] = [:]
  private var order: [Int] = []
  private var outlines: [Int: Outline] = [:]
  private var outlineCount: Int = 0
  private var visitCount: Int = 0

  var hasFilm: Bool { outlineCount < Self.mostOutlines && visitCount < Self.mostVisits }
  var fontSize: Double { max(9, screen.width / 30) }

  func shoot(_ world: World) {
    screen = world.screen
    var seen: [(figure: Int, outline: Outline)] = []
    let backToFront = world.windowsFrontToBack.reversed()
    for window in backToFront { look(at: window, through: Rect(size: screen), below: [], into: &seen) }
    let changed = seen.filter { outlines.updateValue($0.outline, forKey: $0.figure) != $0.outline }
    let newOrder = seen.map(\.figure)
    let isReordered = exchange(&order, with: newOrder) != newOrder
    guard isReordered || !changed.isEmpty || shots.isEmpty else { return }
    outlineCount += changed.count + (isReordered ? newOrder.count / 10 : 0)
    shots.append(Shot(time: world.clock.now, order: isReordered ? newOrder : nil, outlines: changed))
  }

  /// The captions are those of its ancestors, which its own keeps clear of.
  private func look(
    at view: View, through clip: Rect, below captions: [Point], into seen: inout [(figure: Int, outline: Outline)]
  ) {
    visitCount += 1
    guard !view.isHidden, view.alpha >= 0.01, seen.count < Self.mostFigures else { return }
    let corners = view.cornersOnScreen
    let whole = Rect(enclosing: corners)
    let shown = whole.intersection(clip)
    // A cell hides the captions behind it.
    var captions = view is Cell ? [] : captions
    movement.note(view, isInSight: !shown.isEmpty)
    if !shown.isEmpty, let figure = position(of: Figure(view, fitting: whole.width / fontSize)) {
      let origin = figures[figure].caption.flatMap { _ in captionOrigin(in: whole, shown: shown, avoiding: captions) }
      let isUpright = corners[0].y == corners[1].y || corners[0].x == corners[1].x
      seen.append((figure, Outline(corners: isUpright ? shown.corners : corners, captionOrigin: origin)))
      if let origin { captions.append(origin) }
    }
    let inner = view.clipsToBounds ? shown : clip
    guard !inner.isEmpty else { return }
    for subview in view.subviews { look(at: subview, through: inner, below: captions, into: &seen) }
  }

  private func position(of figure: Figure) -> Int? {
    if positions[figure] == nil, figures.count < Self.mostFigures {
      positions[figure] = figures.count
      figures.append(figure)
    }
    return positions[figure]
  }

  /// The left end of its baseline.
  private func captionOrigin(in whole: Rect, shown: Rect, avoiding others: [Point]) -> Point? {
    let isOneLine = whole.height < 4 * fontSize
    var origin = Point(whole.minX + 4, isOneLine ? whole.center.y + fontSize / 3 : whole.minY + 1.2 * fontSize)
    for other in others where abs(other.y - origin.y) < fontSize && abs(other.x - origin.x) < 6 * fontSize {
      origin.y = other.y + 1.2 * fontSize
    }
    let fits = origin.x >= shown.minX && origin.y <= shown.maxY + 2 && origin.y - fontSize / 2 >= shown.minY
    return fits ? origin : nil
  }
}

extension Film.Figure {
  /// The width is in units of the font's size.
  fileprivate init(_ view: View, fitting width: Double) {
    let naming = view.world.naming(of: view.id)
    // The name of the variable that held each new cell says nothing of a row.
    let isRowFromCode = view.place.isInCode && (view is Cell || view.superview is Cell)
    let text = view.text ?? (isRowFromCode ? nil : naming.identifier) ?? ""
    let shown = String(text.prefix((width / 0.5).clamped(0, 60).saturatedInt))
    let hasCaption = !text.isEmpty && shown.count >= min(3, text.count)
    self.init(
      view: view.id, title: "\(naming.label) (\(naming.className))", caption: hasCaption ? shown : nil,
      style: Style(view))
  }
}

extension Film.Figure.Style {
  fileprivate init(_ view: View) {
    self =
      switch view {
      case is Control: .control
      case is Cell: .cell
      case _ where view.className == "UIDimmingView": .dimming
      case _ where view.controller?.part(.sheetDismissal) != nil: .screen
      case is ScrollView: .scroll
      default: view.refusalOfHits == nil ? .view : .inert
      }
  }
}
