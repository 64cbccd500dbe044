import ReplayFormats
import TouchEngine

/// The views and the fingers' paths, as SVG in screen coordinates. The page's script moves the views by the film.
struct SceneDrawing {
  private let film: Film
  /// The views that move as a whole. They hide what is behind them, so that the eye can follow them.
  private let movers: Set<ObjectID>
  private var hits: [(time: Time, view: ObjectID)] = []
  /// Each touch's samples.
  private var strokes: [[Sample]] = []

  init(_ film: Film, movers: Set<ObjectID>, _ records: [Record]) {
    self.film = film
    self.movers = movers
    for record in records {
      switch record.body {
      case .hit:
        if let view = record.subject { hits.append((record.time, view.id)) }
      case .sample(let sample):
        if sample.phase == .began { strokes.append([sample]) } else { continueStroke(with: sample) }
      default:
        break
      }
    }
  }

  /// With no script it shows the views as they are at the start.
  var svg: String {
    let viewBox = "0 0 \(max(1, film.screen.width).short) \(max(1, film.screen.height).short)"
    let first = Dictionary(uniqueKeysWithValues: film.shots.first?.outlines ?? [])
    let figures = film.figures.enumerated().map { markup(of: $1, at: first[$0]) }
    return """
      <svg id="scene" role="img" aria-label="The scene and the fingers' paths" viewBox="\(viewBox)" \
      font-size="\(film.fontSize.short)"><g id="views">
      \(figures.joined(separator: "\n"))</g><polygon id="hit"/>
      \(strokes.map(finger).joined(separator: "\n"))</svg>
      """
  }

  /// It holds only numbers.
  var json: String {
    let shots = film.shots.map { shot -> JSONValue in
      let outlines = shot.outlines.map { figure, outline -> JSONValue in
        let caption = outline.captionOrigin.map(JSONValue.point) ?? .null
        return .array([.number(Double(figure)), .string(points(outline.corners)), caption])
      }
      let order = shot.order.map { JSONValue.array($0.map { .number(Double($0)) }) }
      return .object(omittingNil: ["time": .number(Double(shot.time)), "order": order, "outlines": .array(outlines)])
    }
    let touches = hits.map { JSONValue.numbers(Double($0.time), Double($0.view.index)) }
    return JSONValue.object([("shots", .array(shots)), ("hits", .array(touches))]).compact(rounding: true)
  }

  private func points(_ points: [Point]) -> String {
    points.map { "\($0.x.short),\($0.y.short)" }.joined(separator: " ")
  }

  private func markup(of figure: Film.Figure, at outline: Film.Outline?) -> String {
    let style = figure.style.rawValue + (movers.contains(figure.view) ? " mover" : "")
    let shape = "<polygon class=\"\(style)\" points=\"\(points(outline?.corners ?? []))\">"
    let place = outline?.captionOrigin.map { "x=\"\($0.x.short)\" y=\"\($0.y.short)\"" } ?? "class=\"off\""
    let caption = figure.caption.map { "<text \(place)>\($0.markupSafe)</text>" } ?? ""
    return
      "<g data-view=\"\(figure.view.index)\">\(shape)<title>\(figure.title.markupSafe)</title></polygon>\(caption)</g>"
  }

  // MARK: Fingers

  private mutating func continueStroke(with sample: Sample) {
    if let index = strokes.lastIndex(where: { $0[0].finger == sample.finger }) { strokes[index].append(sample) }
  }

  private func finger(_ stroke: [Sample]) -> String {
    let radius = max(6, film.screen.width / 32)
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
