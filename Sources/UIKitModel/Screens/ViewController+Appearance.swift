import TouchEngine

/// Loading, appearing and disappearing.
///
/// A controller is told by itself when its view joins or leaves the window, unless it is *led*: a container or a
/// presentation has then begun an appearance transition, and will end it.
extension ViewController {
  struct Appearance {
    enum Stage {
      case gone
      /// It has had `viewWillAppear`, and waits for a layout pass.
      case coming
      /// It has had `viewIsAppearing`.
      case placed
      case shown
      case going
    }

    var stage: Stage = .gone
    var isLed: Bool = false
    var isAnimated: Bool = false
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
  package final func markAsShown() { appearance.stage = .shown }

  // MARK: Being led

  package final func beginAppearanceTransition(isAppearing: Bool, animated: Bool) {
    appearance.isLed = true
    announce(isAppearing: isAppearing, animated: animated)
    for child in followers { child.beginAppearanceTransition(isAppearing: isAppearing, animated: animated) }
  }

  package final func endAppearanceTransition() {
    guard appearance.isLed else { return }
    if appearance.stage == .coming, let view, view.window != nil { world.layoutSystem.layOutIfNeeded(view) }
    appearance.isLed = false
    conclude()
    for case let child as ViewController in children where forwardsAppearance { child.endAppearanceTransition() }
  }

  /// For a transition that was cancelled.
  final func reverseAppearanceTransition() {
    guard appearance.isLed else { return }
    beginAppearanceTransition(isAppearing: appearance.stage == .going, animated: appearance.isAnimated)
    endAppearanceTransition()
  }

  private final var forwardsAppearance: Bool { ask(.forwardsAppearance, []) ?? true }

  /// The children that appear and disappear with it.
  private final var followers: [ViewController] {
    guard let view, !children.isEmpty, forwardsAppearance else { return [] }
    return children.compactMap { $0 as? ViewController }.filter { $0.view?.isDescendant(of: view) == true }
  }

  // MARK: By itself

  final func viewWillChangeWindow(isAppearing: Bool) {
    guard !appearance.isLed, (parent as? ViewController)?.forwardsAppearance != false else { return }
    announce(isAppearing: isAppearing, animated: false)
  }

  final func viewDidChangeWindow() {
    // A parent may have added it while it was itself being told.
    viewWillChangeWindow(isAppearing: view?.window != nil)
    view?.layout.setNeedsLayout()
    if appearance.stage == .going, !appearance.isLed { conclude() }
  }

  /// Called before each layout of its view.
  final func continueAppearing() {
    guard appearance.stage == .coming, view?.window != nil else { return }
    appearance.stage = .placed
    call(.viewIsAppearing, [.bool(appearance.isAnimated)])
    guard !appearance.isLed else { return }
    // One that comes in the middle of its parent's transition has appeared when that has.
    appearance.isLed = (parent as? ViewController)?.appearance.isLed == true
    world.clock.schedule(after: 0) { [unowned self] in
      if appearance.stage == .placed, !appearance.isLed { conclude() }
    }
  }

  // MARK: Telling the app

  private final func announce(isAppearing: Bool, animated: Bool) {
    let isOnItsWayIn = appearance.stage != .gone && appearance.stage != .going
    guard isAppearing != isOnItsWayIn else { return }
    appearance.stage = isAppearing ? .coming : .going
    appearance.isAnimated = animated
    call(isAppearing ? .viewWillAppear : .viewWillDisappear, [.bool(animated)])
  }

  private final func conclude() {
    guard appearance.stage != .gone, appearance.stage != .shown else { return }
    let isAppearing = appearance.stage != .going
    appearance.stage = isAppearing ? .shown : .gone
    call(isAppearing ? .viewDidAppear : .viewDidDisappear, [.bool(appearance.isAnimated)])
  }
}
