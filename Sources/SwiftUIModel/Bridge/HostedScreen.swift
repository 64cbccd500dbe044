import TouchEngine
import UIKitModel

/// A hosting controller that one of SwiftUI's own containers makes for its content.
final class HostedScreen {
  let controller: ViewController
  let view: HostingView

  init(className: String = "UIHostingController", in world: World, at place: AppGap.Place) {
    controller = world.make(.controller, className: className, at: place)
    view = HostingView.make(in: world, at: place)
    view.layout.resizesWithSuperview()
    view.graph.rendersOffScreen = true
    controller.setView(view)
  }

  var root: Node? { view.graph.root }

  func show(_ content: any ViewValue, in environment: ViewEnvironment) {
    view.graph.show(content, in: environment.forNewScreen)
  }

  func end() { view.graph.end() }
}

extension ViewGraph {
  /// Makes a controller whose view it shows the child of its own.
  func adopt(_ child: Controller) {
    guard child.parent == nil, let controller else { return }
    controller.addChild(child)
    child.call(.didMoveToParent, [.object(controller)])
  }
}

/// A hook whose work is the model's own. It belongs to one world.
private struct ClosureHandler: Handler, @unchecked Sendable {
  let work: () -> Void

  func call(_ arguments: [Value], in world: World) -> Value {
    work()
    return .none
  }
}

extension Entity {
  func when(_ hook: Hook, _ work: @escaping () -> Void) { override(hook, with: ClosureHandler(work: work)) }
}
