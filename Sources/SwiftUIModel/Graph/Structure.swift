import TouchEngine

/// Views one after the other: a builder's block, a `Group`, or with none an `EmptyView`.
package struct GroupValue: ViewValue {
  let members: [any ViewValue]

  package init(_ members: [any ViewValue] = []) { self.members = members }

  package func makeNode(in graph: ViewGraph) -> Node { GroupNode(self, in: graph) }
}

private final class GroupNode: ValueNode<GroupValue> {
  private var slots: [Slot] = []

  override var children: [Node] { slots.compactMap(\.node) }

  override func continues(with new: GroupValue) -> Bool { new.members.count == value.members.count }

  override func update(in environment: ViewEnvironment) {
    var updated = slots.isEmpty ? Array(repeating: Slot(), count: value.members.count) : slots
    for (index, member) in value.members.enumerated() {
      if environment.window?.leavesOut(1) == true {
        updated[index].clear()
      } else {
        updated[index].update(to: member, in: environment, of: graph)
      }
    }
    slots = updated
  }
}

/// A branch of an `if` or a `switch`, or a view with an `id`. With another key it is another view.
package struct KeyedValue: ViewValue {
  let key: String
  let content: any ViewValue

  package init(_ content: any ViewValue, key: String) {
    self.key = key
    self.content = content
  }

  package func makeNode(in graph: ViewGraph) -> Node { KeyedNode(self, in: graph) }
}

private final class KeyedNode: WrapperNode<KeyedValue> {
  override func continues(with new: KeyedValue) -> Bool { new.key == value.key }
  override func update(in environment: ViewEnvironment) { show(value.content, in: environment) }
}

/// A view with something changed in its environment.
package struct EnvironmentChange: ViewValue {
  let content: any ViewValue
  let change: (inout ViewEnvironment) -> Void

  package init(_ content: any ViewValue, _ change: @escaping (inout ViewEnvironment) -> Void) {
    self.content = content
    self.change = change
  }

  package func makeNode(in graph: ViewGraph) -> Node { EnvironmentNode(self, in: graph) }
}

private final class EnvironmentNode: WrapperNode<EnvironmentChange> {
  override func update(in environment: ViewEnvironment) {
    var changed = environment
    value.change(&changed)
    show(value.content, in: changed)
  }
}

/// A view with something to say to a container further out, such as its screen's title.
package struct Annotated: ViewValue {
  let content: any ViewValue
  let annotation: Any

  package init(_ content: any ViewValue, with annotation: Any) {
    self.content = content
    self.annotation = annotation
  }

  package func makeNode(in graph: ViewGraph) -> Node { AnnotationNode(self, in: graph) }
}

private final class AnnotationNode: WrapperNode<Annotated> {
  override func update(in environment: ViewEnvironment) { show(value.content, in: environment) }
}

extension Node {
  /// Outermost first.
  final func annotations<Kind>(_ kind: Kind.Type) -> [Kind] {
    all(AnnotationNode.self).compactMap { $0.value.annotation as? Kind }
  }
}
