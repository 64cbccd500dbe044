import TouchEngine

/// A view's identity: what lasts while the same kind of value comes to the same place in the tree.
///
/// Every render walks all the nodes. Only a `ComputedNode` runs the app's code, and only if its inputs have changed.
package class Node {
  unowned let graph: ViewGraph

  init(in graph: ViewGraph) { self.graph = graph }

  final var world: World { graph.world }

  /// - Returns: False if the value needs another node.
  func take(_ value: Any) -> Bool { false }

  /// Brings what it holds into line with its value.
  func update(in environment: ViewEnvironment) {}

  var children: [Node] { [] }

  /// What it gives to its container's layout: none, one or several.
  var boxes: [Box] { children.flatMap(\.boxes) }

  /// Called once, as it leaves the tree.
  func tearDown() {
    for child in children { child.tearDown() }
  }

  /// Those of that class among itself and all that it holds, outermost first.
  func all<Kind>(_ kind: Kind.Type) -> [Kind] {
    var found: [Kind] = []
    var pending: [Node] = [self]
    while let node = pending.popLast() {
      if let match = node as? Kind { found.append(match) }
      pending += node.children.reversed()
    }
    return found
  }
}

/// A node for one type of value.
class ValueNode<Content>: Node {
  private(set) var value: Content

  init(_ value: Content, in graph: ViewGraph) {
    self.value = value
    super.init(in: graph)
  }

  /// Whether the new value is the same view as the one that it has.
  func continues(with new: Content) -> Bool { true }

  override final func take(_ value: Any) -> Bool {
    guard let new = value as? Content, continues(with: new) else { return false }
    self.value = new
    return true
  }
}

/// A place in the tree. It keeps its node for as long as that takes the values that come.
struct Slot {
  private(set) var node: Node?

  var nodes: [Node] { node.map { [$0] } ?? [] }
  var boxes: [Box] { node?.boxes ?? [] }

  mutating func update(to value: any ViewValue, in environment: ViewEnvironment, of graph: ViewGraph) {
    if node?.take(value) != true {
      node?.tearDown()
      node = value.makeNode(in: graph)
    }
    node?.update(in: environment)
  }

  mutating func clear() { exchange(&node, with: nil)?.tearDown() }
}

/// A node that holds one view.
class WrapperNode<Content>: ValueNode<Content> {
  private var slot: Slot = Slot()

  override var children: [Node] { slot.nodes }

  final func show(_ content: any ViewValue, in environment: ViewEnvironment) {
    // The app's code runs in an update, and may ask for this node's children.
    var updated = slot
    updated.update(to: content, in: environment, of: graph)
    slot = updated
  }
}
