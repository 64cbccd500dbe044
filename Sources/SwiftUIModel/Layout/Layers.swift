import TouchEngine

/// `background` and `overlay`.
package struct Layer: Modifier {
  let content: any ViewValue
  let isInFront: Bool
  let alignment: Alignment
  let origin: Origin

  package init(_ content: any ViewValue, isInFront: Bool, alignment: Alignment, at origin: Origin) {
    self.content = content
    self.isInFront = isInFront
    self.alignment = alignment
    self.origin = origin
  }

  package func makeBox(around content: Box) -> Box { LayerBox(self, around: content) }
}

private final class LayerBox: ModifierBox<Layer> {
  override func updateContent() {
    hold(value.content)
    for member in members { member.isLayer = true }
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    stage.show(region(.kind(value.isInFront ? "overlay" : "background"), at: value.origin), at: frame) { stage in
      var forLayer = stage
      if !value.isInFront { forLayer.assumedRule = .hitLayers }
      if content.isMovedByEffect { forLayer.assumedRule = .hitAfterTransform }
      let layout = OverlapLayout(boxes: members, alignment: value.alignment)
      if !value.isInFront { layout.place(in: frame, on: forLayer) }
      content.place(in: frame, offered: offer, on: stage)
      if value.isInFront { layout.place(in: frame, on: forLayer) }
    }
  }
}
