import TouchEngine

/// `Group(subviews:)`, and the `_VariadicView` that came before it: the app lays out the views of some content one by one.
package struct SubviewReader: ViewValue {
  /// One of those views. It stays in the content's tree, and is only placed where the app puts it.
  package struct Subview: ViewValue {
    /// The same for as long as the view lasts.
    package let id: Int
    fileprivate let box: Box

    package func makeNode(in graph: ViewGraph) -> Node { SubviewNode(self, in: graph) }
  }

  let content: any ViewValue
  let arrange: ([Subview]) -> any ViewValue

  package init(of content: any ViewValue, arrange: @escaping ([Subview]) -> any ViewValue) {
    self.content = content
    self.arrange = arrange
  }

  package func makeNode(in graph: ViewGraph) -> Node { ReaderNode(self, in: graph) }
}

private final class SubviewNode: ValueNode<SubviewReader.Subview> {
  override var boxes: [Box] { [value.box] }
}

private final class ReaderNode: WrapperNode<SubviewReader> {
  private var source: Slot = Slot()
  private var subviews: [SubviewReader.Subview] = []
  private var madeCount: Int = 0

  override var children: [Node] { source.nodes + super.children }
  override var boxes: [Box] { super.children.flatMap(\.boxes) }

  override func update(in environment: ViewEnvironment) {
    var forContent = environment
    forContent.window = nil
    var updated = source
    updated.update(to: value.content, in: forContent, of: graph)
    source = updated
    let known = Dictionary(subviews.map { (ObjectIdentifier($0.box), $0) }) { first, _ in first }
    subviews = source.boxes.map { known[ObjectIdentifier($0)] ?? makeSubview($0) }
    show(value.arrange(subviews), in: environment)
  }

  private func makeSubview(_ box: Box) -> SubviewReader.Subview {
    madeCount += 1
    return SubviewReader.Subview(id: madeCount, box: box)
  }
}
