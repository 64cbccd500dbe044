import TouchEngine

/// A view whose content the app's code gives: a `body`, a row of a `ForEach`, a style's `makeBody`.
package struct ComputedView: ViewValue {
  let identity: String
  let inputs: any Opaque
  let origin: Origin
  let body: (Scope) -> (any ViewValue)?

  /// - Parameters:
  ///   - identity: Such as its type's name. State lasts while this stays the same.
  ///   - inputs: All that the body depends on, but for the environment and the state that it reads.
  ///   - origin: For the gap if there are too many views.
  ///   - body: Runs the app's code. With nil the content stays as it is.
  package init(_ identity: String, inputs: any Opaque, at origin: Origin, body: @escaping (Scope) -> (any ViewValue)?) {
    self.identity = identity
    self.inputs = inputs
    self.origin = origin
    self.body = body
  }

  package func makeNode(in graph: ViewGraph) -> Node { ComputedNode(self, in: graph) }
}

/// What the app's code has to do with while it computes a view. It also knows when to compute that again.
package final class Scope {
  package private(set) var environment: ViewEnvironment = ViewEnvironment()
  /// The view's state, in the order of its properties.
  package var state: [Any] = []
  package private(set) weak var graph: ViewGraph?
  private var inputs: (any Opaque)?

  init(in graph: ViewGraph) { self.graph = graph }

  /// Runs the work, unless nothing that it used last time has changed.
  func refresh(inputs new: any Opaque, in environment: ViewEnvironment, _ work: () -> Void) {
    guard !inputs.isSame(as: new) || !environment.showsAppTheSame(as: self.environment) else { return }
    inputs = new
    self.environment = environment
    graph?.world.dependencies.recordingReads(by: self, work)
  }

  func invalidate() {
    inputs = nil
    graph?.setNeedsRender()
  }

  func end() {
    graph = nil
    inputs = nil
    state = []
  }
}

private final class ComputedNode: WrapperNode<ComputedView> {
  private static var deepest: Int { 100 }

  private let scope: Scope
  private var content: any ViewValue = GroupValue()

  override init(_ value: ComputedView, in graph: ViewGraph) {
    scope = Scope(in: graph)
    super.init(value, in: graph)
    graph.computedCount += 1
  }

  override func continues(with new: ComputedView) -> Bool { new.identity == value.identity }

  override func update(in environment: ViewEnvironment) {
    var inner = environment
    inner.depth += 1
    scope.refresh(inputs: value.inputs, in: inner) {
      guard inner.depth <= Self.deepest, !graph.isFull else { return noteLimit() }
      content = value.body(scope) ?? content
    }
    show(content, in: inner)
  }

  override func tearDown() {
    super.tearDown()
    scope.end()
    graph.computedCount -= 1
  }

  private func noteLimit() {
    let detail = "it is left out, since one hosting view has at most 5,000 views of the app's, nested 100 deep"
    world.noteOnce(AppGap(kind: "limit", text: value.identity, detail: detail, place: value.origin.place))
  }
}
