import TouchEngine

/// `LazyVGrid` and `LazyHGrid`.
package struct LazyGrid: ViewValue {
  /// `GridItem`: one column of a vertical grid, or if it is adaptive as many as fit.
  package struct Track {
    let least: Double
    let greatest: Double
    let isAdaptive: Bool
    /// After it. Nil for the default.
    package var spacing: Double?
    package var alignment: Alignment = .center

    package init(least: Double, greatest: Double, isAdaptive: Bool) {
      self.least = least
      self.greatest = greatest
      self.isAdaptive = isAdaptive
    }
  }

  /// Along which it grows.
  let axis: Axis
  let tracks: [Track]
  let content: any ViewValue
  let origin: Origin
  /// Between lines. Nil for the default.
  package var spacing: Double?
  /// Of all the tracks together, from 0 to 1.
  package var alignment: Double = 0.5

  package init(along axis: Axis, tracks: [Track], _ content: any ViewValue, at origin: Origin) {
    self.axis = axis
    self.tracks = tracks
    self.content = content
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { LazyGridBox(self, in: graph) }
}

/// A box's room in a grid, from the grid's origin.
private struct GridCell {
  let box: Box
  let room: Rect
  let offer: Proposal
  let alignment: Alignment
}

extension [GridCell] {
  fileprivate var extent: Size { map { Size($0.room.maxX, $0.room.maxY) }.enclosing }

  fileprivate func place(from origin: Point, on stage: Stage) {
    for index in map(\.box).indicesInDrawingOrder {
      let cell = self[index]
      let room = Rect(origin: origin + cell.room.origin, size: cell.room.size)
      cell.box.place(in: room, at: cell.alignment, offering: cell.offer, on: stage)
    }
  }
}

private final class LazyGridBox: ValueBox<LazyGrid>, LazyContainer {
  private struct Lane {
    var start: Double
    let width: Double
    let alignment: Alignment
  }

  private static var mostLanes: Double { 1_000 }

  let window: LazyWindow = LazyWindow()

  override func updateContent() { hold(value.content, window: window) }

  override func measure(_ offer: Proposal) -> Size {
    let axis = value.axis
    let extent = cells(across: offer[axis.other]).extent
    return Size(
      window.estimatedLength(from: extent[axis]), along: axis, across: offer[axis.other] ?? extent[axis.other])
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let axis = value.axis
    let cells = cells(across: frame.size[axis.other])
    let name = Region.Name.kind(axis == .vertical ? "LazyVGrid" : "LazyHGrid")
    stage.show(region(name, at: value.origin), at: frame) { cells.place(from: frame.origin, on: $0) }
    fillSight(stage.visible, from: frame.start(axis), filled: cells.extent[axis], along: axis)
  }

  private func cells(across offered: Double?) -> [GridCell] {
    let axis = value.axis
    let room = offered.flatMap { $0.isFinite ? $0 : nil }
    let lanes = lanes(in: room)
    guard let last = lanes.last else { return [] }
    let whole = Lane(start: 0, width: room ?? last.start + last.width, alignment: .center)
    var cells: [GridCell] = []
    var edge = 0.0
    var rest = members[...]
    while !rest.isEmpty {
      // A section's header or footer has a line of its own.
      let items = rest.prefix(lanes.count).prefix { $0.sectionPart?.role ?? .row == .row }
      let line = items.isEmpty ? Array(zip(rest, [whole])) : Array(zip(items, lanes))
      let offers = line.map { Proposal.unspecified.with($1.width, along: axis.other) }
      let thickness = zip(line, offers).map { $0.0.size(for: $1).finite }.enclosing[axis]
      for ((box, lane), offer) in zip(line, offers) {
        let strip = Rect.zero.slice(from: edge, length: thickness, along: axis)
        let room = strip.slice(from: lane.start, length: lane.width, along: axis.other)
        cells.append(GridCell(box: box, room: room, offer: offer, alignment: lane.alignment))
      }
      edge += thickness + (value.spacing ?? world[.defaultSpacing])
      rest = rest.dropFirst(line.count)
    }
    return cells
  }

  /// The fixed tracks take their widths, and the others share what is left.
  private func lanes(in room: Double?) -> [Lane] {
    let tracks = value.tracks
    let gaps = tracks.map { $0.spacing ?? world[.defaultSpacing] }
    let fixed = tracks.filter { $0.least == $0.greatest && !$0.isAdaptive }
    let spare = (room ?? 0) - gaps.dropLast().reduce(0, +) - fixed.reduce(0) { $0 + $1.least }
    let share = spare / Double(max(1, tracks.count - fixed.count))
    var lanes: [Lane] = []
    var edge = 0.0
    for (track, gap) in zip(tracks, gaps) {
      let count = track.isAdaptive ? ((share + gap) / (track.least + gap)).rounded(.down).clamped(1, Self.mostLanes) : 1
      let width = ((share - gap * (count - 1)) / count).clamped(track.least, track.greatest)
      for _ in 0..<Int(count) {
        lanes.append(Lane(start: edge, width: width, alignment: track.alignment))
        edge += width + gap
      }
    }
    let slack = room.map { $0 - (edge - (gaps.last ?? 0)) } ?? 0
    for index in lanes.indices { lanes[index].start += slack * value.alignment }
    return lanes
  }
}

/// `Grid`.
package struct GridValue: ViewValue {
  let content: any ViewValue
  let origin: Origin
  package var alignment: Alignment = .center
  /// Nil for the default.
  package var spacing: PerAxis<Double?> = PerAxis(both: nil)

  package init(_ content: any ViewValue, at origin: Origin) {
    self.content = content
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { GridBox(self, in: graph) }
}

/// `GridRow`.
package struct GridRowValue: ViewValue {
  let content: any ViewValue

  package init(_ content: any ViewValue) { self.content = content }

  package func makeNode(in graph: ViewGraph) -> Node { GridRowNode(self, in: graph) }
}

private struct GridRowMark: Trait {
  let row: ObjectIdentifier
}

private final class GridRowNode: WrapperNode<GridRowValue> {
  override func update(in environment: ViewEnvironment) {
    show(value.content.modified(by: GridRowMark(row: ObjectIdentifier(self))), in: environment)
  }
}

/// A view that is in no `GridRow` spans all the columns.
private final class GridBox: ValueBox<GridValue> {
  private struct Row {
    let mark: ObjectIdentifier?
    var boxes: [Box]
  }

  override func updateContent() { hold(value.content) }
  override func measure(_ offer: Proposal) -> Size { cells(for: offer).extent }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    stage.show(region(.kind("Grid"), at: value.origin), at: frame) {
      cells(for: offer).place(from: frame.origin, on: $0)
    }
  }

  private var rows: [Row] {
    members.reduce(into: []) { rows, box in
      let mark = box.traits(GridRowMark.self).first?.row
      if mark != nil, rows.last?.mark == mark {
        rows[rows.count - 1].boxes.append(box)
      } else {
        rows.append(Row(mark: mark, boxes: [box]))
      }
    }
  }

  private func cells(for offer: Proposal) -> [GridCell] {
    let rows = rows
    let gaps = Size { value.spacing[$0] ?? world[.defaultSpacing] }
    let divided = rows.filter { $0.mark != nil }.map(\.boxes)
    let columns = (0..<(divided.map(\.count).max() ?? 0)).map { index in
      divided.compactMap { $0.dropFirst(index).first }
    }
    let widths = Self.lengths(of: columns, along: .horizontal, in: offer, gap: gaps.width)
    let heights = Self.lengths(of: rows.map(\.boxes), along: .vertical, in: offer, gap: gaps.height)
    let spanning = rows.filter { $0.mark == nil }.map { $0.boxes[0].size(for: offer).finite.width }
    let fullWidth = max(widths.reduce(-gaps.width) { $0 + $1 + gaps.width }, spanning.max() ?? 0)
    var cells: [GridCell] = []
    var corner = Point.zero
    for (row, height) in zip(rows, heights) {
      for (box, width) in zip(row.boxes, row.mark == nil ? [fullWidth] : widths) {
        let room = Rect(origin: corner, size: Size(width, height))
        cells.append(GridCell(box: box, room: room, offer: Proposal(room.size), alignment: value.alignment))
        corner.x += width + gaps.width
      }
      corner = Point(0, corner.y + height + gaps.height)
    }
    return cells
  }

  /// As in a stack, the least flexible line is served first.
  private static func lengths(of lines: [[Box]], along axis: Axis, in offer: Proposal, gap: Double) -> [Double] {
    func length(of line: [Box], offered: Double?) -> Double {
      line.map { $0.size(for: Proposal.unspecified.with(offered, along: axis)).finite }.enclosing[axis]
    }
    guard let room = offer[axis] else { return lines.map { length(of: $0, offered: nil) } }
    var lengths = lines.map { length(of: $0, offered: .infinity) }
    var left = room - gap * Double(lines.count - 1)
    for (served, index) in lines.indices.sorted(by: { (lengths[$0], $0) < (lengths[$1], $1) }).enumerated() {
      lengths[index] = length(of: lines[index], offered: max(0, left) / Double(lines.count - served))
      left -= lengths[index]
    }
    return lengths
  }
}
