import TouchEngine

/// `HStack` and `VStack`, and their lazy kinds.
package struct StackValue: ViewValue {
  let axis: Axis
  let content: any ViewValue
  let origin: Origin
  /// Across the axis, from 0 to 1.
  package var alignment: Double = 0.5
  /// Nil for the default.
  package var spacing: Double?
  package var isLazy: Bool = false

  package init(along axis: Axis, _ content: any ViewValue, at origin: Origin) {
    self.axis = axis
    self.content = content
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node {
    isLazy ? LazyStackBox(self, in: graph) : StackBox(self, in: graph)
  }

  fileprivate var name: Region.Name { .kind((isLazy ? "Lazy" : "") + (axis == .horizontal ? "HStack" : "VStack")) }

  fileprivate func layout(of boxes: [Box]) -> StackLayout {
    StackLayout(of: boxes, along: axis, spacing: spacing, alignment: alignment)
  }
}

private final class StackBox: ValueBox<StackValue> {
  override func continues(with new: StackValue) -> Bool { !new.isLazy }
  override func updateContent() { hold(value.content, stackedAlong: value.axis) }
  override func measure(_ offer: Proposal) -> Size { value.layout(of: members).size(for: offer) }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    stage.show(region(value.name, at: value.origin), at: frame) {
      value.layout(of: members).place(in: frame, offered: offer, on: $0)
    }
  }

  override func edge(along axis: Axis, isStart: Bool) -> SpacingEdge {
    let outermost = axis == value.axis ? [isStart ? members.first : members.last].compactMap { $0 } : members
    let edges = outermost.map { $0.edge(along: axis, isStart: isStart) }.filter {
      if case .spacer = $0 { false } else { true }
    }
    let isAllText = edges.allSatisfy { if case .text = $0 { true } else { false } }
    return isAllText ? edges.first ?? .plain : .plain
  }
}

/// A container whose views are made as they come into sight.
protocol LazyContainer: Box {
  var window: LazyWindow { get }
}

extension LazyContainer {
  /// Has more views made if those that exist end before what is in sight does.
  func fillSight(_ visible: Rect, from start: Double, filled: Double, along axis: Axis) {
    if window.grow(filled: filled, wanted: visible.end(axis) - start) { graph.setNeedsRender() }
  }
}

private final class LazyStackBox: ValueBox<StackValue>, LazyContainer {
  let window: LazyWindow = LazyWindow()

  override func continues(with new: StackValue) -> Bool { new.isLazy }
  override func updateContent() { hold(value.content, stackedAlong: value.axis, window: window) }

  override func measure(_ offer: Proposal) -> Size {
    let axis = value.axis
    let made = value.layout(of: members).size(for: offer.with(nil, along: axis))
    return Size(window.estimatedLength(from: made[axis]), along: axis, across: offer[axis.other] ?? made[axis.other])
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let axis = value.axis
    let layout = value.layout(of: members)
    let inner = offer.with(nil, along: axis)
    stage.show(region(value.name, at: value.origin), at: frame) { layout.place(in: frame, offered: inner, on: $0) }
    fillSight(stage.visible, from: frame.start(axis), filled: layout.size(for: inner)[axis], along: axis)
  }
}

/// `ZStack`.
package struct ZStackValue: ViewValue {
  let alignment: Alignment
  let content: any ViewValue
  let origin: Origin

  package init(alignment: Alignment, _ content: any ViewValue, at origin: Origin) {
    self.alignment = alignment
    self.content = content
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { ZStackBox(self, in: graph) }
}

private final class ZStackBox: ValueBox<ZStackValue> {
  private var layout: OverlapLayout { OverlapLayout(boxes: members, alignment: value.alignment) }

  override func updateContent() { hold(value.content) }
  override func measure(_ offer: Proposal) -> Size { layout.size(for: offer) }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    stage.show(region(.kind("ZStack"), at: value.origin), at: frame) { layout.place(in: frame, on: $0) }
  }
}

/// `ViewThatFits`.
package struct FirstFitting: ViewValue {
  let axes: [Axis]
  let content: any ViewValue

  package init(along axes: [Axis], _ content: any ViewValue) {
    self.axes = axes
    self.content = content
  }

  package func makeNode(in graph: ViewGraph) -> Node { FirstFittingBox(self, in: graph) }
}

private final class FirstFittingBox: ValueBox<FirstFitting> {
  override func updateContent() { hold(value.content) }
  override func measure(_ offer: Proposal) -> Size { choice(for: offer)?.size(for: offer) ?? .zero }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    choice(for: offer)?.place(in: frame, offered: offer, on: stage)
  }

  private func choice(for offer: Proposal) -> Box? {
    let asked = value.axes.reduce(offer) { $0.with(nil, along: $1) }
    let fitting = members.first { box in value.axes.allSatisfy { box.size(for: asked)[$0] <= offer[$0] ?? .infinity } }
    return fitting ?? members.last
  }
}

/// `Spacer`.
package struct SpacerValue: ViewValue {
  /// Nil for the default.
  let leastLength: Double?

  package init(leastLength: Double?) { self.leastLength = leastLength }

  package func makeNode(in graph: ViewGraph) -> Node { SpacerBox(self, in: graph) }
}

private final class SpacerBox: ValueBox<SpacerValue> {
  override var layoutPriority: Double { -.infinity }

  override func edge(along axis: Axis, isStart: Bool) -> SpacingEdge { .spacer }

  override func measure(_ offer: Proposal) -> Size {
    let least = value.leastLength ?? world[.spacerLength]
    return Size { axis in environment.stackAxis == axis.other ? 0 : max(least, offer[axis] ?? 0) }
  }
}
