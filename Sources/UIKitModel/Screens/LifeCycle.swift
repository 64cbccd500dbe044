import TouchEngine

/// Tells views that they move, and controllers that they appear and disappear.
package final class LifeCycle: HierarchyObserver {
  package init() {}

  package func willMove(_ view: View, to superview: View?) {
    let window = superview?.window
    if window !== view.window {
      for inner in view.subtree {
        (inner.controller as? ViewController)?.beginTransition(isAppearing: window != nil)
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
    }
    view.call(.didMoveToSuperview, [])
    view.superview?.call(.didAddSubview, [.object(view)])
  }
}

extension ViewController {
  enum Appearance {
    case gone
    /// It has had `viewWillAppear`, and waits for a layout pass.
    case coming
    /// It has had `viewIsAppearing`.
    case placed
    case shown
    case going
  }

  /// UIKit's `view`.
  package final var loadedView: View {
    if let view { return view }
    // A `loadView` that reads `view` would never end.
    guard !isLoadingView else { return loadStockView() }
    isLoadingView = true
    call(.loadView, [])
    let loaded = view ?? loadStockView()
    isLoadingView = false
    call(.viewDidLoad, [])
    return view ?? loaded
  }

  /// For one whose view a scene shows from the start.
  package final func markAsShown() { appearance = .shown }

  final func beginTransition(isAppearing: Bool) {
    let isOnItsWayIn = appearance != .gone && appearance != .going
    guard isAppearing != isOnItsWayIn else { return }
    appearance = isAppearing ? .coming : .going
    call(isAppearing ? .viewWillAppear : .viewWillDisappear, [.bool(false)])
  }

  fileprivate final func viewDidChangeWindow() {
    // A parent may have added it while it was itself being told.
    beginTransition(isAppearing: view?.window != nil)
    guard appearance == .going else { return view?.layout.setNeedsLayout() ?? () }
    appearance = .gone
    call(.viewDidDisappear, [.bool(false)])
  }

  /// Called before each layout of its view.
  final func continueAppearing() {
    guard appearance == .coming, view?.window != nil else { return }
    appearance = .placed
    call(.viewIsAppearing, [.bool(false)])
    world.clock.schedule(after: 0) { [unowned self] in
      guard appearance == .placed else { return }
      appearance = .shown
      call(.viewDidAppear, [.bool(false)])
    }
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
    subview.layout.autoresizingMask = [.flexibleWidth, .flexibleHeight]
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
  package static let willMoveToSuperview: Hook = aboutView("willMoveToSuperview")
  package static let didMoveToSuperview: Hook = Hook("didMoveToSuperview", [])
  package static let willMoveToWindow: Hook = aboutView("willMoveToWindow")
  package static let didMoveToWindow: Hook = Hook("didMoveToWindow", [])
  package static let didAddSubview: Hook = aboutView("didAddSubview")
  package static let willRemoveSubview: Hook = aboutView("willRemoveSubview")
}
