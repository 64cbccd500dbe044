import TouchEngine
import UIKitModel

/// What one side of a view is to a stack's default spacing.
enum SpacingEdge {
  case plain
  case text(Font)
  /// A `Spacer`, which has none beside it.
  case spacer
}

/// Boxes in a row or a column.
struct StackLayout {
  private let boxes: [Box]
  private let axis: Axis
  /// Across the axis.
  private let alignment: Double
  /// Before each box.
  private let gaps: [Double]

  /// - Parameters:
  ///   - boxes: From the start on.
  ///   - axis: Along which they follow one another.
  ///   - spacing: Nil for the default.
  ///   - alignment: Across the axis, from 0 to 1.
  init(of boxes: [Box], along axis: Axis, spacing: Double? = nil, alignment: Double = 0.5) {
    self.boxes = boxes
    self.axis = axis
    self.alignment = alignment
    self.gaps =
      [0] + zip(boxes, boxes.dropFirst()).map { spacing ?? Self.defaultSpacing(from: $0, to: $1, along: axis) }
  }

  func size(for offer: Proposal) -> Size {
    let sizes = zip(boxes, offers(for: offer)).map { $0.size(for: $1) }
    let length = sizes.reduce(gaps.reduce(0, +)) { $0 + $1[axis] }
    return Size(length, along: axis, across: sizes.enclosing[axis.other])
  }

  func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    // With nothing offered across the axis, a flexible view fills what the others have made.
    let offers = offers(for: offer.with(offer[axis.other] ?? frame.size[axis.other], along: axis.other))
    var rooms: [Rect] = []
    var edge = frame.start(axis)
    for (index, box) in boxes.enumerated() {
      let length = box.size(for: offers[index]).finite[axis]
      rooms.append(frame.slice(from: edge + gaps[index], length: length, along: axis))
      edge += gaps[index] + length
    }
    for index in boxes.indicesInDrawingOrder {
      boxes[index].place(in: rooms[index], at: Point(alignment, alignment), offering: offers[index], on: stage)
    }
  }

  /// What each box is offered. See the rule `sw.layout.stack`.
  private func offers(for offer: Proposal) -> [Proposal] {
    var offers = Array(repeating: offer, count: boxes.count)
    guard let length = offer[axis], length.isFinite, boxes.count > 1 else { return offers }
    let least = boxes.map { $0.size(for: offer.with(0, along: axis))[axis] }
    let flexibility = boxes.indices.map {
      boxes[$0].size(for: offer.with(.infinity, along: axis)).finite[axis] - least[$0]
    }
    let priorities = boxes.map(\.layoutPriority)
    var left = length - gaps.reduce(0, +)
    for priority in Set(priorities).sorted(by: >) {
      let heldBack = boxes.indices.filter { priorities[$0] < priority }.reduce(0) { $0 + least[$1] }
      let group = boxes.indices.filter { priorities[$0] == priority }.sorted {
        (flexibility[$0], $0) < (flexibility[$1], $1)
      }
      for (served, index) in group.enumerated() {
        offers[index][axis] = max(0, left - heldBack) / Double(group.count - served)
        left -= boxes[index].size(for: offers[index]).finite[axis]
      }
    }
    return offers
  }

  private static func defaultSpacing(from first: Box, to second: Box, along axis: Axis) -> Double {
    let world = first.world
    switch (first.edge(along: axis, isStart: false), second.edge(along: axis, isStart: true)) {
    case (.spacer, _), (_, .spacer): return 0
    case (.text(let font), .text) where axis == .vertical:
      return world.sdk >= 17 ? world.roundedUpToPixel(font.linePitch - font.lineHeight) : 0
    case (.text(let font), _) where axis == .vertical: return font.size * shareBelowText
    case (_, .text(let font)) where axis == .vertical: return font.size * shareAboveText
    default: return world[.defaultSpacing]
    }
  }

  /// Of the font's size.
  private static var shareAboveText: Double { 6.43 / 17 }
  private static var shareBelowText: Double { 10.64 / 17 }
}

/// Boxes on top of one another.
struct OverlapLayout {
  let boxes: [Box]
  var alignment: Alignment = .center

  func size(for offer: Proposal) -> Size {
    let highest = boxes.map(\.layoutPriority).max()
    return boxes.filter { $0.layoutPriority == highest }.map { $0.size(for: offer) }.enclosing
  }

  func place(in frame: Rect, on stage: Stage) {
    for index in boxes.indicesInDrawingOrder {
      boxes[index].place(in: frame, at: alignment, offering: Proposal(frame.size), on: stage)
    }
  }
}

extension World {
  fileprivate func roundedUpToPixel(_ length: Double) -> Double { (length * scale - 1e-6).rounded(.up) / scale }
}
