import TouchEngine

/// `UINavigationControllerDelegate`.
package protocol NavigationDelegate {
  func willShow(_ screen: ViewController, animated: Bool)
  func didShow(_ screen: ViewController, animated: Bool)
  func choreography(from old: ViewController, to new: ViewController, isPop: Bool) -> Choreography
}

/// Which of a navigation controller's screens is in the window, and the transition to the next.
///
/// The stack changes at once. The stage catches up in the next layout pass, so many changes make one transition.
final class NavigationStage {
  /// The screen whose view it holds or, during a transition, is bringing in.
  unowned var shown: ViewController?
  /// From the animated change that asks for it to its end.
  private(set) var transition: Transition?
  /// Whether the top screen was on the stack before the last change.
  var isPop: Bool = false
  /// The stack as it was when the screen that is shown was last on top.
  private var settledStack: [Unowned<Controller>] = []
  /// Set while a transition runs.
  private unowned var leaving: ViewController?
  private unowned let owner: NavigationController

  init(of owner: NavigationController) { self.owner = owner }

  private var world: World { owner.world }
  var isPushing: Bool { !isPop && (transition != nil || shown?.appearance.stage != .shown) }

  /// Whether the screen's view is still in use.
  func holds(_ screen: Controller) -> Bool { screen === shown || screen === leaving }

  func expectChange(from oldStack: [Controller], animated: Bool) {
    guard owner.topViewController !== oldStack.last else { return }
    isPop = oldStack.contains { $0 === owner.topViewController }
    guard leaving == nil else { return }
    if oldStack.last === shown { settledStack = oldStack.map(Unowned.init) }
    let canAnimate = world.hasSources && shown != nil && owner.view?.window != nil
    if animated, canAnimate, transition == nil { transition = Transition(animated: true, in: world) }
  }

  func showTop() {
    guard let container = owner.view, leaving == nil else { return }
    let top = owner.topViewController as? ViewController
    if let transition, let old = shown, let top, top !== old, container.window != nil {
      return start(transition, from: old, to: top, in: container)
    }
    let skipped = exchange(&transition, with: nil)
    if top !== shown { swap(to: top) }
    skipped?.skip()
  }

  private func swap(to top: ViewController?) {
    let old = exchange(&shown, with: top)
    owner.replace(old, with: top)
    if let top { owner.delegate?.willShow(top, animated: false) }
    settleParents(old: old, new: top)
    guard let top else { return }
    if let old { report(from: old, to: top, isPop: isPop) }
    guard owner.delegate != nil else { return }
    world.clock.schedule(after: 0) { [owner] in owner.delegate?.didShow(top, animated: false) }
  }

  // MARK: In time

  private func start(_ transition: Transition, from old: ViewController, to new: ViewController, in container: View) {
    let isPop = isPop
    leaving = old
    shown = new
    let oldView = old.loadedView
    let newView = new.loadedView
    if !transition.wasInteractive, let own = owner.delegate?.choreography(from: old, to: new, isPop: isPop) {
      transition.choreography = own
    }
    newView.frame = owner.frame(ofChild: new)
    transition.setStage(
      in: container, from: Transition.Side(controller: old, view: oldView, initialFrame: oldView.frame),
      to: Transition.Side(controller: new, view: newView, finalFrame: newView.frame), stockDuration: .pushDuration)
    old.beginAppearanceTransition(isAppearing: false, animated: true)
    new.beginAppearanceTransition(isAppearing: true, animated: true)
    owner.delegate?.willShow(new, animated: true)
    if !transition.isCustom { container.add(newView, at: isPop ? 0 : 1) }
    setSuspended(true, [old, new])
    transition.start { [weak self, unowned old, unowned new] didComplete in
      self?.setSuspended(false, [old, new])
      if didComplete { self?.finish(from: old, to: new, isPop: isPop) } else { self?.cancel(from: old, to: new) }
    }
  }

  private func setSuspended(_ isSuspended: Bool, _ screens: [ViewController]) {
    for screen in screens { screen.view?.suspension = isSuspended ? .inTransition : nil }
    owner.assumptions = isSuspended ? [.navBlocks] : []
  }

  private func finish(from old: ViewController, to new: ViewController, isPop: Bool) {
    keep(new, dropping: old)
    report(from: old, to: new, isPop: isPop) {
      old.endAppearanceTransition()
      endTransition()
      new.endAppearanceTransition()
      settleParents(old: old, new: isPop ? nil : new)
      owner.delegate?.didShow(new, animated: true)
    }
  }

  private func cancel(from old: ViewController, to new: ViewController) {
    keep(old, dropping: new)
    shown = old
    owner.restoreStack(settledStack.map(\.object))
    new.reverseAppearanceTransition()
    old.reverseAppearanceTransition()
    endTransition()
  }

  private func keep(_ kept: ViewController, dropping dropped: ViewController) {
    dropped.view?.removeFromSuperview()
    if let view = kept.view { owner.view?.add(view, at: 0) }
  }

  /// The stack may have changed again meanwhile.
  private func endTransition() {
    leaving = nil
    transition = nil
    owner.view?.layout.setNeedsLayout()
  }

  // MARK: Either way

  private func settleParents(old: ViewController?, new: ViewController?) {
    if let old, old.parent === owner, !owner.viewControllers.contains(where: { $0 === old }) { old.leaveParent() }
    if !isPop { new?.call(.didMoveToParent, [.object(owner)]) }
  }

  private func report(from old: ViewController, to new: ViewController, isPop: Bool, then work: () -> Void = {}) {
    world.trace.report(isPop ? ScreenChange.popped : .pushed, on: isPop ? old : new, then: work)
  }
}

extension Controller {
  final func leaveParent() {
    removeFromParent()
    call(.didMoveToParent, [.none])
  }
}

extension HitVerdict {
  fileprivate static let inTransition: HitVerdict = HitVerdict(
    "inTransition", .navBlocks, "it is being pushed or popped")
}
