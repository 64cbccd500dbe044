import TouchEngine

/// A `PreferenceKey`.
package struct PreferenceKey {
  let name: String
  let defaultValue: () -> any Opaque
  let reduce: (_ first: any Opaque, _ next: any Opaque) -> any Opaque

  package init(
    _ name: String, defaultValue: @escaping () -> any Opaque,
    reduce: @escaping (_ first: any Opaque, _ next: any Opaque) -> any Opaque
  ) {
    self.name = name
    self.defaultValue = defaultValue
    self.reduce = reduce
  }
}

/// `preference` and `transformPreference`.
package struct PreferenceWriter: ViewValue {
  let content: any ViewValue
  let key: PreferenceKey
  /// Is given the content's value.
  let transform: (any Opaque) -> any Opaque

  package init(_ content: any ViewValue, key: PreferenceKey, transform: @escaping (any Opaque) -> any Opaque) {
    self.content = content
    self.key = key
    self.transform = transform
  }

  package func makeNode(in graph: ViewGraph) -> Node { WriterNode(self, in: graph) }
}

private final class WriterNode: WrapperNode<PreferenceWriter> {
  override func update(in environment: ViewEnvironment) { show(value.content, in: environment) }
}

/// `onPreferenceChange`.
package struct PreferenceObserver: ViewValue {
  let content: any ViewValue
  let key: PreferenceKey
  let action: (any Opaque) -> Void

  package init(_ content: any ViewValue, key: PreferenceKey, action: @escaping (any Opaque) -> Void) {
    self.content = content
    self.key = key
    self.action = action
  }

  package func makeNode(in graph: ViewGraph) -> Node { ObserverNode(self, in: graph) }
}

private final class ObserverNode: WrapperNode<PreferenceObserver> {
  private var last: (any Opaque)?

  override func update(in environment: ViewEnvironment) {
    show(value.content, in: environment)
    // What a GeometryReader holds is known only once it has been placed.
    graph.afterLayout { [weak self] in self?.compare() }
  }

  private func compare() {
    let new = preference(value.key) ?? value.key.defaultValue()
    guard !exchange(&last, with: new).isSame(as: new) else { return }
    world.renderer.afterRendering { [action = value.action] in action(new) }
  }
}

extension Node {
  /// Nil if nothing in it sets one.
  fileprivate func preference(_ key: PreferenceKey) -> (any Opaque)? {
    let values = children.compactMap { $0.preference(key) }
    let joined = values.first.map { values.dropFirst().reduce($0, key.reduce) }
    guard let writer = self as? WriterNode, writer.value.key.name == key.name else { return joined }
    return writer.value.transform(joined ?? key.defaultValue())
  }
}
