import TouchEngine

/// `ignoresSafeArea`.
package struct IgnoredSafeArea: Modifier {
  let edges: Edges

  package init(at edges: Edges) { self.edges = edges }

  package func makeBox(around content: Box) -> Box { IgnoredSafeAreaBox(self, around: content) }
}

private final class IgnoredSafeAreaBox: ModifierBox<IgnoredSafeArea> {
  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let extended = stage.safeArea.extending(frame, at: value.edges)
    guard extended != frame else { return content.place(in: frame, offered: offer, on: stage) }
    var inner = stage
    inner.safeArea.inner = stage.safeArea.extending(stage.safeArea.inner, at: value.edges)
    let growth = Insets(from: extended, to: frame)
    // A view that cannot grow goes to the edge at which it was extended.
    let alignment = Point(Self.side(of: growth, along: .horizontal), Self.side(of: growth, along: .vertical))
    content.place(in: extended, at: alignment, offering: Proposal(extended.size), on: inner)
  }

  private static func side(of growth: Insets, along axis: Axis) -> Double {
    let total = growth.total(along: axis)
    return total > 0 && min(growth.before(along: axis), growth.after(along: axis)) == 0
      ? growth.after(along: axis) / total : 0.5
  }
}

/// `safeAreaInset`.
package struct SafeAreaInset: Modifier {
  let content: any ViewValue
  let edge: Edges
  let origin: Origin
  /// Along the edge, from 0 to 1.
  package var alignment: Double = 0.5
  /// Nil for the default.
  package var spacing: Double?

  package init(_ content: any ViewValue, at edge: Edges, origin: Origin) {
    self.content = content
    self.edge = edge
    self.origin = origin
  }

  package func makeBox(around content: Box) -> Box { SafeAreaInsetBox(self, around: content) }
}

private final class SafeAreaInsetBox: ModifierBox<SafeAreaInset> {
  private var axis: Axis { value.edge.isDisjoint(with: [.top, .bottom]) ? .horizontal : .vertical }
  private var bar: StackLayout { StackLayout(of: members, along: axis) }

  override func updateContent() { hold(value.content, stackedAlong: axis) }

  override func measure(_ offer: Proposal) -> Size {
    let insets = insets(for: offer)
    return content.size(for: offer.less(insets)).adding(insets)
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let insets = insets(for: offer)
    let barOffer = Proposal(frame.size).with(nil, along: axis)
    var alignment = Point(value.alignment, value.alignment)
    alignment[axis] = value.edge.isDisjoint(with: [.top, .leading]) ? 1 : 0
    stage.show(region(.kind("safeAreaInset"), at: value.origin), at: frame) { stage in
      var inner = stage
      inner.safeArea = SafeArea(inner: frame.inset(by: insets), outer: stage.safeArea.extending(frame))
      content.place(in: frame.inset(by: insets), at: .center, offering: offer.less(insets), on: inner)
      bar.place(in: frame.placing(bar.size(for: barOffer).finite, at: alignment), offered: barOffer, on: stage)
    }
  }

  private func insets(for offer: Proposal) -> Insets {
    guard !members.isEmpty else { return .zero }
    let thickness = bar.size(for: offer.with(nil, along: axis)).finite[axis]
    return value.edge.picking(Insets(all: thickness + (value.spacing ?? world[.defaultSpacing])))
  }
}
