import TouchEngine

/// A `Layout` of the app's own.
package protocol LayoutAlgorithm {
  func size(of subviews: [LayoutSubview], for offer: Proposal) -> Size
  func place(_ subviews: [LayoutSubview], in bounds: Rect, offered offer: Proposal)
}

/// `LayoutSubview`.
package final class LayoutSubview {
  package let box: Box
  fileprivate var spot: (point: Point, anchor: Alignment, offer: Proposal)?

  fileprivate init(_ box: Box) { self.box = box }

  package func place(at point: Point, anchor: Alignment, offering offer: Proposal) { spot = (point, anchor, offer) }
}

package struct CustomLayout: ViewValue {
  let name: String
  let algorithm: any LayoutAlgorithm
  let content: any ViewValue
  let origin: Origin

  package init(_ name: String, _ algorithm: any LayoutAlgorithm, _ content: any ViewValue, at origin: Origin) {
    self.name = name
    self.algorithm = algorithm
    self.content = content
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { CustomLayoutBox(self, in: graph) }
}

private final class CustomLayoutBox: ValueBox<CustomLayout> {
  override func updateContent() { hold(value.content) }

  override func measure(_ offer: Proposal) -> Size {
    value.algorithm.size(of: members.map(LayoutSubview.init), for: offer)
  }

  /// A view that the layout does not place goes in the middle.
  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let subviews = members.map(LayoutSubview.init)
    value.algorithm.place(subviews, in: frame, offered: offer)
    stage.show(region(.kind(value.name), at: value.origin), at: frame) { stage in
      for index in members.indicesInDrawingOrder {
        let spot = subviews[index].spot ?? (frame.center, .center, offer)
        members[index].place(
          in: Rect(origin: spot.point, size: .zero), at: spot.anchor, offering: spot.offer, on: stage)
      }
    }
  }
}
