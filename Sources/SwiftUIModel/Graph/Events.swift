import TouchEngine

/// `onAppear`, `onDisappear`, `task` and `onReceive`: work that lasts while a view is on the screen.
package struct Appearance: ViewValue {
  let content: any ViewValue
  /// With another one, the work is stopped and started again.
  package var key: (any Opaque)?
  /// Gives what `stop` will need.
  package var start: () -> Any? = { nil }
  package var stop: (Any?) -> Void = { _ in }

  package init(of content: any ViewValue) { self.content = content }

  package func makeNode(in graph: ViewGraph) -> Node { AppearanceNode(self, in: graph) }
}

private struct PlacementWitness: Trait {}

private final class AppearanceNode: WrapperNode<Appearance> {
  /// One stretch of being on the screen.
  private final class Stay {
    let key: (any Opaque)?
    var token: Any?

    init(key: (any Opaque)?) { self.key = key }
  }

  private var stay: Stay?

  override func update(in environment: ViewEnvironment) {
    show(value.content.modified(by: PlacementWitness()), in: environment)
    graph.afterLayout { [weak self] in self?.follow() }
  }

  /// A view that is not placed, as in a tab that is not selected, has not appeared.
  private func follow() {
    let isShown = graph.isOnScreen && boxes.contains { $0.lastFrame != nil }
    if !isShown || stay?.key.isSame(as: value.key) == false { leave() }
    guard isShown, stay == nil else { return }
    let new = Stay(key: value.key)
    stay = new
    world.renderer.afterRendering { [start = value.start] in new.token = start() }
  }

  override func tearDown() {
    super.tearDown()
    leave()
  }

  private func leave() {
    guard let ended = exchange(&stay, with: nil) else { return }
    world.renderer.afterRendering { [stop = value.stop] in stop(ended.token) }
  }
}

/// `onChange`.
package struct ChangeObserver: ViewValue {
  let content: any ViewValue
  let observed: any Opaque
  let runsAtFirst: Bool
  let action: (_ old: any Opaque, _ new: any Opaque) -> Void

  package init(
    _ content: any ViewValue, of observed: any Opaque, runsAtFirst: Bool,
    action: @escaping (_ old: any Opaque, _ new: any Opaque) -> Void
  ) {
    self.content = content
    self.observed = observed
    self.runsAtFirst = runsAtFirst
    self.action = action
  }

  package func makeNode(in graph: ViewGraph) -> Node { ChangeNode(self, in: graph) }
}

private final class ChangeNode: WrapperNode<ChangeObserver> {
  private var last: (any Opaque)?

  override func update(in environment: ViewEnvironment) {
    show(value.content, in: environment)
    let new = value.observed
    let old = exchange(&last, with: new)
    guard old == nil ? value.runsAtFirst : !old.isSame(as: new) else { return }
    world.renderer.afterRendering { [action = value.action] in action(old ?? new, new) }
  }
}
