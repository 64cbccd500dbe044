import ReplayFormats
import TouchEngine

/// The views and the fingers' paths, as SVG in screen coordinates.
struct SceneDrawing {
  private static var mostViews: Int { 5_000 }

  private let scene: Scene
  private var shapes: [String] = []
  private var captions: [(box: Rect, svg: String)] = []
  private var hits: [String] = []

  init(_ scene: Scene) { self.scene = scene }

  private func points(_ points: [Point]) -> String {
    points.map { "\($0.x.short),\($0.y.short)" }.joined(separator: " ")
  }

  mutating func addViews(of world: World) {
    var pending = scene.windows.reversed().compactMap(world.view).map { (view: $0, clip: Rect(size: world.screen)) }
    while let (view, clip) = pending.popLast(), shapes.count < Self.mostViews {
      guard view.refusalOfHits != .hidden, view.alpha >= 0.01 else { continue }
      let corners = view.cornersOnScreen
      let box = Rect(enclosing: corners).intersection(clip)
      pending += view.subviews.reversed().map { ($0, view.clipsToBounds ? box : clip) }
      guard !box.isEmpty else { continue }
      let style =
        view is Control
        ? "control"
        : view is Cell ? "cell" : view is ScrollView ? "scroll" : view.refusalOfHits == nil ? "view" : "inert"
      let outline = corners[0].y == corners[1].y || corners[0].x == corners[1].x ? box.corners : corners
      shapes.append(
        "<polygon class=\"\(style)\" points=\"\(points(outline))\"><title>\(view.label.markupSafe) (\(view.className.markupSafe))</title></polygon>"
      )
      if let text = scene[view.id].text ?? scene[view.id].id { addCaption(text, in: box) }
    }
  }

  /// Moves down past captions that are already there, and is left out if the view has no room.
  private mutating func addCaption(_ text: String, in box: Rect) {
    let size = max(9, scene.screen.width / 34)
    let shown = String(text.prefix(max(0, ((box.width - 4) / (size * 0.52)).clamped(0, 60).saturatedInt)))
    var place = Rect(box.minX + 3, box.minY + 1, Double(shown.count) * size * 0.55, size * 1.2)
    while captions.contains(where: { !$0.box.intersection(place).isEmpty }),
      place.maxY < min(box.maxY, box.minY + 6 * size)
    { place.origin.y += size * 1.25 }
    guard shown.count >= min(3, text.count), place.maxY <= box.maxY + 2, captions.count < 300,
      !captions.contains(where: { !$0.box.intersection(place).isEmpty })
    else { return }
    captions.append(
      (
        place,
        "<text x=\"\(place.minX.short)\" y=\"\((place.minY + size).short)\" font-size=\"\(size.short)\">\(shown.markupSafe)</text>"
      ))
  }

  mutating func addHit(on view: View, at time: Time) {
    hits.append("<polygon class=\"hit\" data-from=\"\(time)\" points=\"\(points(view.cornersOnScreen))\"/>")
  }

  func svg(_ records: [Record]) -> String {
    var (strokes, open) = ([[Sample]](), [Int32: Int]())
    for case .sample(let sample) in records.map(\.body) {
      if sample.phase == .began {
        open[sample.finger] = strokes.count
        strokes.append([])
      }
      if let index = open[sample.finger] { strokes[index].append(sample) }
    }
    let radius = max(6, scene.screen.width / 32)
    let fingers = strokes.map { stroke in
      let (path, start) = (points(stroke.map(\.point)), stroke[0].point)
      let centre = "cx=\"\(start.x.short)\" cy=\"\(start.y.short)\""
      return """
        <g class="finger" data-times="\(stroke.map { String($0.time) }.joined(separator: " "))"><polyline class="route" points="\(path)"/>\
        <polyline class="done" points="\(path)"/><circle class="start" \(centre) r="\((radius / 3).short)"/><circle class="tip" \(centre) r="\(radius.short)"/></g>
        """
    }
    let (width, height) = (max(1, scene.screen.width), max(1, scene.screen.height))
    return
      "<svg id=\"scene\" role=\"img\" aria-label=\"The scene and the fingers' paths\" viewBox=\"0 0 \(width.short) \(height.short)\">\n"
      + (shapes + captions.map(\.svg) + hits + fingers).joined(separator: "\n") + "</svg>"
  }
}
