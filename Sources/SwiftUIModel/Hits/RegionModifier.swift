import TouchEngine

/// A modifier that leaves layout alone, and bears on where or whether a view is hit.
package struct RegionModifier: Modifier {
  package enum Effect {
    case contentShape(Surface)
    case allowsHitTesting(Bool)
    case opacity(Double)
    case hidden
    /// `offset`, `scaleEffect` and `rotationEffect`, by that name. The anchor is a share of the view's size.
    case transform(String, Transform, anchor: Point)
    case identifier(String)
    case coordinateSpace(String)
    /// A modifier or a view that bears on touches, and that the model lacks.
    case unmodelled(String)
  }

  let effect: Effect
  let origin: Origin

  package init(_ effect: Effect, at origin: Origin) {
    self.effect = effect
    self.origin = origin
  }

  package func makeBox(around content: Box) -> Box { RegionBox(self, around: content) }
}

private final class RegionBox: ModifierBox<RegionModifier> {
  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let region = region(name, at: value.origin)
    apply(to: region, on: stage)
    stage.show(region, at: frame) { content.place(in: frame, offered: offer, on: $0) }
  }

  private var name: Region.Name {
    switch value.effect {
    case .contentShape: .kind("contentShape")
    case .allowsHitTesting: .kind("allowsHitTesting")
    case .opacity: .kind("opacity")
    case .hidden: .kind("hidden")
    case .coordinateSpace: .kind("coordinateSpace")
    case .transform(let name, _, _), .unmodelled(let name): .kind(name)
    case .identifier(let identifier): .identifier(identifier)
    }
  }

  private func apply(to region: Region, on stage: Stage) {
    switch value.effect {
    case .contentShape(let surface):
      region.surface = surface
      region.assumedRules = content.isMovedByEffect ? [.hitAfterTransform] : []
    case .allowsHitTesting(let allows): region.refusal = allows ? nil : .notAllowed
    case .opacity(let opacity):
      region.alpha = opacity.clamped(0, 1)
      region.refusal = opacity < world[.hitOpacity] ? .noOpacity : nil
    case .hidden:
      region.isHidden = true
      region.refusal = .hiddenModifier
    case .transform(_, let transform, let anchor):
      region.anchorPoint = anchor
      region.transform = transform
    case .identifier: break
    case .coordinateSpace(let name): region.spaceName = name
    case .unmodelled(let name):
      guard region.superview == nil else { return }
      world.noteOnce(AppGap(kind: "unmodelled", text: name, detail: "'\(name)' is not modelled", reaching: region))
    }
  }
}

extension Box {
  /// Whether its chain of modifiers draws it elsewhere than it is laid out.
  var isMovedByEffect: Bool {
    chain.contains { box in
      if case .transform(_, let transform, _) = (box as? RegionBox)?.value.effect {
        transform != .identity
      } else {
        false
      }
    }
  }
}
