import ReplayFormats
import TouchEngine
import UIKitModel

/// The views and the fingers' paths, as SVG in screen coordinates.
struct SceneDrawing {
  private static var mostViews: Int { 5_000 }
  private static var mostCaptions: Int { 300 }

  private var screen: Size = .zero
  private var shapes: [String] = []
  private var captions: [(box: Rect, svg: String)] = []
  private var hits: [String] = []
  /// Each touch's samples.
  private var strokes: [[Sample]] = []

  init(_ records: [Record]) {
    for record in records {
      switch record.body {
      case .layout(let layout):
        addViews(of: layout)
      case .hit(let hit) where record.subject != nil:
        hits.append("<polygon class=\"hit\" data-from=\"\(record.time)\" points=\"\(points(hit.outline))\"/>")
      case .sample(let sample):
        if sample.phase == .began { strokes.append([sample]) } else { continueStroke(with: sample) }
      default:
        break
      }
    }
  }

  var svg: String {
    let viewBox = "0 0 \(max(1, screen.width).short) \(max(1, screen.height).short)"
    let elements = shapes + captions.map(\.svg) + hits + strokes.map(finger)
    return """
      <svg id="scene" role="img" aria-label="The scene and the fingers' paths" viewBox="\(viewBox)">
      \(elements.joined(separator: "\n"))</svg>
      """
  }

  private func points(_ points: [Point]) -> String {
    points.map { "\($0.x.short),\($0.y.short)" }.joined(separator: " ")
  }

  // MARK: Views

  private mutating func addViews(of layout: Layout) {
    screen = layout.screen
    // By depth: the area in which a view can show. It is empty inside a view that is hidden.
    var clips = [Rect(size: screen)]
    for entry in layout.entries where shapes.count < Self.mostViews {
      let clip = entry.isHidden || entry.alpha < 0.01 ? .zero : clips[entry.depth]
      let box = Rect(enclosing: entry.cornersOnScreen).intersection(clip)
      clips.removeSubrange((entry.depth + 1)...)
      clips.append(entry.clipsToBounds ? box : clip)
      if !box.isEmpty { add(entry, showingIn: box) }
    }
  }

  private mutating func add(_ entry: Layout.Entry, showingIn box: Rect) {
    let corners = entry.cornersOnScreen
    let isUpright = corners[0].y == corners[1].y || corners[0].x == corners[1].x
    let outline = points(isUpright ? box.corners : corners)
    let title = "\(entry.view.label) (\(entry.view.className))".markupSafe
    shapes.append("<polygon class=\"\(style(of: entry))\" points=\"\(outline)\"><title>\(title)</title></polygon>")
    if let text = entry.text ?? entry.view.identifier { addCaption(text, in: box) }
  }

  private func style(of entry: Layout.Entry) -> String {
    if entry.view.isKind(of: .control) { return "control" }
    if entry.view.type.isCell { return "cell" }
    if entry.view.isKind(of: .scrollView) { return "scroll" }
    return entry.takesTouches ? "view" : "inert"
  }

  /// Moves down past captions that are already there, and is left out if the view has no room.
  private mutating func addCaption(_ text: String, in box: Rect) {
    guard captions.count < Self.mostCaptions else { return }
    let size = max(9, screen.width / 34)
    let room = ((box.width - 4) / (size * 0.52)).clamped(0, 60).saturatedInt
    let shown = String(text.prefix(room))
    var place = Rect(box.minX + 3, box.minY + 1, Double(shown.count) * size * 0.55, size * 1.2)
    let lowest = min(box.maxY, box.minY + 6 * size)
    while isTaken(place), place.maxY < lowest { place.origin.y += size * 1.25 }
    guard shown.count >= min(3, text.count), place.maxY <= box.maxY + 2, !isTaken(place) else { return }
    let attributes = "x=\"\(place.minX.short)\" y=\"\((place.minY + size).short)\" font-size=\"\(size.short)\""
    captions.append((place, "<text \(attributes)>\(shown.markupSafe)</text>"))
  }

  private func isTaken(_ place: Rect) -> Bool { captions.contains { !$0.box.intersection(place).isEmpty } }

  // MARK: Fingers

  private mutating func continueStroke(with sample: Sample) {
    if let index = strokes.lastIndex(where: { $0[0].finger == sample.finger }) { strokes[index].append(sample) }
  }

  private func finger(_ stroke: [Sample]) -> String {
    let radius = max(6, screen.width / 32)
    let path = points(stroke.map(\.point))
    let times = stroke.map { String($0.time) }.joined(separator: " ")
    let centre = "cx=\"\(stroke[0].point.x.short)\" cy=\"\(stroke[0].point.y.short)\""
    return """
      <g class="finger" data-times="\(times)"><polyline class="route" points="\(path)"/>\
      <polyline class="done" points="\(path)"/><circle class="start" \(centre) r="\((radius / 3).short)"/>\
      <circle class="tip" \(centre) r="\(radius.short)"/></g>
      """
  }
}
