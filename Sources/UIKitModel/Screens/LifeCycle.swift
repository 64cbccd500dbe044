import TouchEngine

/// Tells views that they move, and controllers that they appear and disappear.
package final class LifeCycle: HierarchyObserver {
  package init() {}

  package func willMove(_ view: View, to superview: View?) {
    let window = superview?.window
    if window !== view.window {
      for inner in view.subtree {
        (inner.controller as? ViewController)?.viewWillChangeWindow(isAppearing: window != nil)
        inner.call(.willMoveToWindow, [Value(window)])
      }
    }
    view.superview?.call(.willRemoveSubview, [.object(view)])
    view.call(.willMoveToSuperview, [Value(superview)])
  }

  package func didMove(_ view: View, fromWindow oldWindow: View?) {
    if view.window !== oldWindow {
      if view.window == nil, let animations = view.world.animations as? AnimationSystem {
        view.subtree.forEach(animations.removeAnimations)
      }
      for inner in view.subtree.reversed() { inner.call(.didMoveToWindow, []) }
      for case let controller as ViewController in view.subtree.map(\.controller) { controller.viewDidChangeWindow() }
      view.world.state(Focus.self).viewDidChangeWindow(view)
    }
    if let control = view as? RefreshControl { (view.superview as? ScrollView)?.statedRefreshControl = control }
    view.call(.didMoveToSuperview, [])
    view.superview?.call(.didAddSubview, [.object(view)])
  }
}

extension Window {
  package func show(_ controller: ViewController?) {
    rootController?.view?.removeFromSuperview()
    rootController = controller
    if let controller { fill(with: controller.loadedView, at: 0) }
  }
}

extension View {
  /// Adds a subview that has its size, now and later.
  package final func fill(with subview: View, at index: Int = .max) {
    subview.layout.translatesAutoresizingMask = true
    subview.layout.resizesWithSuperview()
    subview.frame = Rect(size: bounds.size)
    add(subview, at: index)
  }
}

extension Hook {
  private static func appearance(_ name: String) -> Hook { Hook(name, [(["animated"], .bool)]) }
  private static func aboutView(_ name: String) -> Hook { Hook(name, [(["view"], .view)]) }

  package static let loadView: Hook = Hook("loadView", [])
  package static let viewDidLoad: Hook = Hook("viewDidLoad", [])
  package static let viewWillAppear: Hook = appearance("viewWillAppear")
  package static let viewIsAppearing: Hook = appearance("viewIsAppearing")
  package static let viewDidAppear: Hook = appearance("viewDidAppear")
  package static let viewWillDisappear: Hook = appearance("viewWillDisappear")
  package static let viewDidDisappear: Hook = appearance("viewDidDisappear")
  package static let willMoveToParent: Hook = Hook("willMoveToParent", [(["parent"], .object("UIViewController"))])
  package static let didMoveToParent: Hook = Hook("didMoveToParent", [(["parent"], .object("UIViewController"))])
  package static let forwardsAppearance: Hook = Hook("forwardsAppearance", [], returning: .bool)
  package static let willMoveToSuperview: Hook = aboutView("willMoveToSuperview")
  package static let didMoveToSuperview: Hook = Hook("didMoveToSuperview", [])
  package static let willMoveToWindow: Hook = aboutView("willMoveToWindow")
  package static let didMoveToWindow: Hook = Hook("didMoveToWindow", [])
  package static let didAddSubview: Hook = aboutView("didAddSubview")
  package static let willRemoveSubview: Hook = aboutView("willRemoveSubview")
}
