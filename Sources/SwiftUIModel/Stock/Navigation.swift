import TouchEngine
import UIKitModel

/// Where a `NavigationLink` leads.
package enum Destination {
  case view(any ViewValue)
  /// To the `navigationDestination` for the value's type.
  case value(any Opaque)
}

/// `navigationDestination(for:)`, as an annotation.
package struct TypedDestination {
  /// Nil for a value of another type.
  let content: (any Opaque) -> (any ViewValue)?

  package init(_ content: @escaping (any Opaque) -> (any ViewValue)?) { self.content = content }
}

/// `navigationDestination(isPresented:)`, and a link's `isActive`.
package struct PresentedDestination: ViewValue {
  let content: any ViewValue
  let isPresented: Bool
  let destination: any ViewValue
  /// Called when the user has gone back.
  let didLeave: () -> Void

  package init(_ content: any ViewValue, isPresented: Bool, destination: any ViewValue, didLeave: @escaping () -> Void)
  {
    self.content = content
    self.isPresented = isPresented
    self.destination = destination
    self.didLeave = didLeave
  }

  package func makeNode(in graph: ViewGraph) -> Node { PresentedDestinationNode(self, in: graph) }
}

private final class PresentedDestinationNode: WrapperNode<PresentedDestination> {
  override func update(in environment: ViewEnvironment) {
    show(value.content, in: environment)
    guard let navigator = environment.navigator else { return }
    guard value.isPresented else { return navigator.close(openedBy: self) }
    if !navigator.hasScreen(openedBy: self) {
      navigator.open(.view(value.destination), from: self) { [weak self] in self?.value.didLeave() }
    }
    navigator.link(self, nowLeadsTo: .view(value.destination))
  }
}

/// `NavigationStack` and `NavigationView`.
package struct NavigationStackValue: ViewValue {
  let root: any ViewValue
  let origin: Origin
  /// The app's path, and what changes it. Nil if it has none.
  package var path: (values: [any Opaque], set: ([any Opaque]) -> Void)?

  package init(root: any ViewValue, at origin: Origin) {
    self.root = root
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { NavigationStackBox(self, in: graph) }
}

final class NavigationStackBox: ValueBox<NavigationStackValue> {
  private struct Entry {
    let screen: NavigationScreen
    var destination: Destination
    /// The link or the modifier that has pushed it.
    weak var opener: Node?
    var didLeave: () -> Void = {}

    var pathValue: (any Opaque)? { if case .value(let value) = destination { value } else { nil } }
  }

  private lazy var controller: NavigationController = makeController()
  /// From the root up.
  private var entries: [Entry] = []
  /// Those that have been popped, and may still be on their way out.
  private var leaving: [NavigationScreen] = []
  private var hasNewStack: Bool = false

  var topScreen: Node? { entries.last?.screen.hosted.root }
  var hidesTabBar: Bool { entries.contains { $0.screen.hosted.controller.hidesBottomBarWhenPushed } }

  override func updateContent() {
    if entries.isEmpty { push(.view(value.root)) }
    entries[0].destination = .view(value.root)
    followPath()
    entries.indices.forEach(refresh)
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    graph.adopt(controller)
    if exchange(&hasNewStack, with: false) {
      controller.setViewControllers(entries.map(\.screen.hosted.controller), animated: true)
    }
    stage.hostExtended(controller.loadedView, at: frame)
    entries.last?.screen.showBar(in: controller)
  }

  override func tearDown() {
    for screen in entries.map(\.screen) + leaving { screen.end() }
    entries = []
    controller.removeFromParent()
  }

  // MARK: What its screens ask

  func open(_ destination: Destination, from opener: Node?, didLeave: @escaping () -> Void = {}) {
    if case .value(let pushed) = destination {
      guard content(for: destination, above: entries.count) != nil else { return }
      if let path = value.path { return path.set(path.values + [pushed]) }
    }
    push(destination)
    entries[entries.count - 1].opener = opener
    entries[entries.count - 1].didLeave = didLeave
  }

  func hasScreen(openedBy opener: Node) -> Bool { entries.contains { $0.opener === opener } }

  func close(openedBy opener: Node) {
    if let index = entries.firstIndex(where: { $0.opener === opener }) { pop(from: index) }
  }

  /// A screen follows the `body` that has its link.
  func link(_ opener: Node, nowLeadsTo destination: Destination) {
    guard case .view = destination, let index = entries.firstIndex(where: { $0.opener === opener }) else { return }
    entries[index].destination = destination
    refresh(index)
  }

  // MARK: The stack

  private func push(_ destination: Destination) {
    let screen = NavigationScreen(in: world, at: value.origin.place)
    screen.hosted.view.graph.didRender = { [weak self, weak screen] in screen.map { self?.screenDidRender($0) } }
    entries.append(Entry(screen: screen, destination: destination))
    stackDidChange()
  }

  private func pop(from index: Int) {
    leaving += entries[index...].map(\.screen)
    entries.removeSubrange(index...)
    stackDidChange()
  }

  private func stackDidChange() {
    hasNewStack = true
    graph.setNeedsRender()
  }

  private func followPath() {
    guard var wanted = value.path?.values[...] else { return }
    for index in entries.indices {
      guard let shown = entries[index].pathValue else { continue }
      guard wanted.first?.isSame(as: shown) == true else {
        pop(from: index)
        break
      }
      wanted.removeFirst()
    }
    for new in wanted { push(.value(new)) }
  }

  private func refresh(_ index: Int) {
    var inner = environment
    inner.navigator = self
    // A screen says what its links lead to only once it has been built.
    if index > 0, entries[index].pathValue != nil, entries[index - 1].screen.hosted.root == nil {
      entries[index - 1].screen.hosted.view.graph.render()
    }
    guard entries.indices.contains(index) else { return }
    entries[index].screen.show(content(for: entries[index].destination, above: index) ?? GroupValue(), in: inner)
  }

  /// - Parameters:
  ///   - destination: What a screen shows.
  ///   - count: How many screens are below it. The lowest that has a destination for a value wins.
  /// - Returns: Nil for a value that none has a destination for.
  private func content(for destination: Destination, above count: Int) -> (any ViewValue)? {
    switch destination {
    case .view(let content): return content
    case .value(let pushed):
      let known = entries.prefix(count).flatMap { $0.screen.hosted.root?.annotations(TypedDestination.self) ?? [] }
      return known.lazy.compactMap { $0.content(pushed) }.first
    }
  }

  private func screenDidRender(_ screen: NavigationScreen) {
    screen.readSettings()
    guard screen === entries.last?.screen else { return }
    screen.showBar(in: controller)
    // The screen may have something to say to a sheet around the stack.
    graph.didRender()
  }

  /// The user may have gone back.
  fileprivate func didShow(_ shown: ViewController) {
    guard !hasNewStack, let index = entries.firstIndex(where: { $0.screen.hosted.controller === shown }) else { return }
    if shown === controller.topViewController, index < entries.count - 1 {
      let gone = Array(entries[(index + 1)...])
      pop(from: index + 1)
      for entry in gone { entry.didLeave() }
      if gone.contains(where: { $0.pathValue != nil }) { value.path?.set(entries.compactMap(\.pathValue)) }
    }
    for screen in exchange(&leaving, with: []) { screen.end() }
  }

  private func makeController() -> NavigationController {
    let made: NavigationController = world.make(
      .navigationController, className: "UIKitNavigationController", at: value.origin.place)
    made.viewControllerCount = 0
    made.delegate = StackDelegate(box: self)
    return made
  }
}

private struct StackDelegate: NavigationDelegate {
  weak var box: NavigationStackBox?

  func willShow(_ screen: ViewController, animated: Bool) {}
  func didShow(_ screen: ViewController, animated: Bool) { box?.didShow(screen) }
  func choreography(from old: ViewController, to new: ViewController, isPop: Bool) -> Choreography { Choreography() }
}
