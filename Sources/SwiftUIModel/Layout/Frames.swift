import TouchEngine

/// `frame`. A fixed length has the same least, ideal and greatest one.
package struct FrameModifier: Modifier {
  package struct Lengths {
    let least: Double?
    let ideal: Double?
    let greatest: Double?

    package init(least: Double?, ideal: Double?, greatest: Double?) {
      self.least = least
      self.ideal = ideal
      self.greatest = greatest
    }

    /// An infinite length, which SwiftUI only warns of, fills the offer.
    package init(fixed length: Double?) {
      let finite = length.flatMap { $0.isFinite ? max(0, $0) : nil }
      self.init(least: finite, ideal: finite, greatest: length.map { max(0, $0) })
    }

    fileprivate var isFixed: Bool { least != nil && least == greatest }

    fileprivate func limiting(_ length: Double) -> Double { length.clamped(least ?? 0, greatest ?? .infinity) }

    fileprivate func offer(from outer: Double?) -> Double? { (outer ?? ideal).map(limiting) }

    /// See the rule `sw.layout.frame`.
    fileprivate func length(offered outer: Double?, content: Double) -> Double {
      guard let outer else { return limiting(ideal ?? content) }
      switch (least, greatest) {
      case (nil, nil): return content
      case (.some, .some): return limiting(outer)
      case (nil, .some): return limiting(max(outer, content))
      case (.some, nil): return limiting(min(outer, content))
      }
    }
  }

  let lengths: PerAxis<Lengths>
  let alignment: Alignment

  package init(width: Lengths, height: Lengths, alignment: Alignment) {
    self.lengths = PerAxis(horizontal: width, vertical: height)
    self.alignment = alignment
  }

  package func makeBox(around content: Box) -> Box { FrameBox(self, around: content) }
}

private final class FrameBox: ModifierBox<FrameModifier> {
  override func measure(_ offer: Proposal) -> Size {
    let answer = content.size(for: inner(offer))
    return Size { value.lengths[$0].length(offered: offer[$0], content: answer[$0]) }
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    content.place(in: frame, at: value.alignment, offering: inner(offer, in: frame.size), on: stage)
  }

  override func offersRoomToFill(along axis: Axis) -> Bool? { value.lengths[axis].isFixed ? true : nil }

  /// With nothing offered, a limit that has decided its size is offered on.
  private func inner(_ offer: Proposal, in size: Size? = nil) -> Proposal {
    Proposal(each: { axis in
      let lengths = value.lengths[axis]
      let isAtLimit = size.map { $0[axis] == lengths.least || $0[axis] == lengths.greatest } == true
      return lengths.offer(from: offer[axis]) ?? (isAtLimit ? size?[axis] : nil)
    })
  }
}

/// `padding`.
package struct Padding: Modifier {
  let insets: Insets

  package init(_ insets: Insets) { self.insets = insets }

  package func makeBox(around content: Box) -> Box { PaddingBox(self, around: content) }
}

private final class PaddingBox: ModifierBox<Padding> {
  override func measure(_ offer: Proposal) -> Size { content.size(for: offer.less(value.insets)).adding(value.insets) }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    content.place(in: frame.inset(by: value.insets), at: .zero, offering: offer.less(value.insets), on: stage)
  }

  override func edge(along axis: Axis, isStart: Bool) -> SpacingEdge {
    let inset = isStart ? value.insets.before(along: axis) : value.insets.after(along: axis)
    return inset == 0 ? content.edge(along: axis, isStart: isStart) : .plain
  }
}

/// `fixedSize`.
package struct FixedSize: Modifier {
  let axes: [Axis]

  package init(along axes: [Axis]) { self.axes = axes }

  package func makeBox(around content: Box) -> Box { FixedSizeBox(self, around: content) }
}

private final class FixedSizeBox: ModifierBox<FixedSize> {
  override func measure(_ offer: Proposal) -> Size { content.size(for: inner(offer)) }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    content.place(in: frame, offered: inner(offer), on: stage)
  }

  private func inner(_ offer: Proposal) -> Proposal { value.axes.reduce(offer) { $0.with(nil, along: $1) } }
}

/// `aspectRatio`, `scaledToFit` and `scaledToFill`.
package struct AspectRatio: Modifier {
  /// Of the width to the height; nil for the content's own.
  let ratio: Double?
  let fills: Bool

  package init(_ ratio: Double?, fills: Bool) {
    self.ratio = ratio
    self.fills = fills
  }

  package func makeBox(around content: Box) -> Box { AspectBox(self, around: content) }
}

private final class AspectBox: ModifierBox<AspectRatio> {
  override func measure(_ offer: Proposal) -> Size { content.size(for: inner(offer)) }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    content.place(in: frame, offered: inner(offer), on: stage)
  }

  override func offersRoomToFill(along axis: Axis) -> Bool? { true }

  private func inner(_ offer: Proposal) -> Proposal {
    let ideal = content.size(for: .unspecified)
    let ratio = value.ratio ?? ideal.width / ideal.height
    guard ratio > 0, ratio.isFinite else { return offer }
    let widths = [offer.horizontal, offer.vertical.map { $0 * ratio }].compactMap { $0 }
    guard let width = value.fills ? widths.filter(\.isFinite).max() ?? widths.first : widths.min() else { return offer }
    return Proposal(Size(width, width / ratio))
  }
}

/// `position`.
package struct Position: Modifier {
  let center: Point

  package init(_ center: Point) { self.center = center }

  package func makeBox(around content: Box) -> Box { PositionBox(self, around: content) }
}

private final class PositionBox: ModifierBox<Position> {
  override func measure(_ offer: Proposal) -> Size { Size { offer[$0] ?? content.size(for: offer)[$0] } }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let spot = Rect(origin: frame.origin + value.center, size: .zero)
    content.place(in: spot, at: .center, offering: Proposal(frame.size), on: stage)
  }
}

/// `containerRelativeFrame`.
package struct ContainerRelativeFrame: Modifier {
  let axes: [Axis]
  let alignment: Alignment
  /// Is given the container's.
  let length: (Double, Axis) -> Double

  package init(along axes: [Axis], alignment: Alignment, length: @escaping (Double, Axis) -> Double) {
    self.axes = axes
    self.alignment = alignment
    self.length = length
  }

  package func makeBox(around content: Box) -> Box { ContainerRelativeBox(self, around: content) }
}

/// It learns its container's size when it is placed, and then asks for another render.
private final class ContainerRelativeBox: ModifierBox<ContainerRelativeFrame> {
  private var containerSize: Size?

  override func measure(_ offer: Proposal) -> Size {
    let inner = inner(offer)
    return Size { value.axes.contains($0) ? inner[$0] ?? 0 : content.size(for: inner)[$0] }
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    content.place(in: frame, at: value.alignment, offering: inner(offer), on: stage)
    if exchange(&containerSize, with: stage.containerSize) != stage.containerSize { graph.setNeedsRender() }
  }

  override func offersRoomToFill(along axis: Axis) -> Bool? { value.axes.contains(axis) ? true : nil }

  private func inner(_ offer: Proposal) -> Proposal {
    value.axes.reduce(offer) { $0.with(value.length((containerSize ?? world.screen)[$1], $1), along: $1) }
  }
}
