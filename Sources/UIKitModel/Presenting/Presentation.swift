import TouchEngine

/// One controller's being shown above another, from the call of `present` to the end of its dismissal.
final class Presentation: LayoutListener {
  private enum Stage {
    case coming(Transition)
    case shown
    case going(Transition)
    case over
  }

  /// Where the presenter's view belongs, for a presentation that takes it away.
  private struct Home {
    unowned let superview: View
    let index: Int
  }

  unowned let presenter: ViewController
  unowned let presented: ViewController
  /// Nil until the code that asked for it has returned.
  private(set) unowned var container: View?
  private let style: PresentationStyle
  private let director: (any PresentationDirector)?
  private var stage: Stage = .over
  private var presentersHome: Home?
  /// What the app has asked for during a transition.
  private var waiting: [() -> Void] = []

  init(
    of presented: ViewController, above presenter: ViewController, as style: PresentationStyle,
    director: (any PresentationDirector)?
  ) {
    self.presented = presented
    self.presenter = presenter
    self.style = style.resolved(ios: presented.world.ios)
    self.director = director
  }

  private var world: World { presented.world }
  private var content: View { director?.presentedView ?? presented.loadedView }
  var isComing: Bool { if case .coming = stage { true } else { false } }
  var isGoing: Bool { if case .going = stage { true } else { false } }

  var transition: Transition? {
    switch stage {
    case .coming(let transition), .going(let transition): transition.isAnimated ? transition : nil
    case .shown, .over: nil
    }
  }

  func whenSettled(_ work: @escaping () -> Void) { waiting.append(work) }

  func viewWillLayOutSubviews() { director?.tell(.containerWillLayOut) }
  func viewDidLayOutSubviews() { director?.tell(.containerDidLayOut) }

  // MARK: Coming

  func begin(animated: Bool, _ completion: @escaping () -> Void) {
    let transition = Transition(animated: animated, in: world)
    presenter.presentationAbove = self
    presented.ownPresentation = self
    presented.modalPresentationStyle = style
    stage = .coming(transition)
    _ = presented.loadedView
    prepare(transition) { $0.startPresenting(transition, completion) }
  }

  private func startPresenting(_ transition: Transition, _ completion: @escaping () -> Void) {
    guard let container = makeContainer() else { return tearDown() }
    let frame = director?.frameOfPresentedView ?? container.bounds
    if !style.coversContextOnly { presenter.view?.endEditing() }
    presented.appearance.isLed = true
    presented.loadedView.frame = frame
    let from = presentersSide
    let to = Transition.Side(controller: presented, view: content, finalFrame: frame)
    transition.setStage(in: container, from: from, to: to, stockDuration: .presentDuration)
    director?.tell(.willPresent)
    if presentersHome != nil {
      presenter.beginAppearanceTransition(isAppearing: false, animated: transition.isAnimated)
    }
    presented.beginAppearanceTransition(isAppearing: true, animated: transition.isAnimated)
    if !transition.isCustom || style.isSheet(ios: world.ios) { placeContent(in: container) }
    if style.isSheet(ios: world.ios) { presented.sheet.install() }
    transition.start { [weak self] didComplete in self?.finishPresenting(didComplete, completion) }
  }

  /// Nil if the presenter has left the window since the call.
  private func makeContainer() -> View? {
    guard let below = presenter.view, let window = below.window, let superview = below.superview else { return nil }
    let index = superview.subviews.firstIndex { $0 === below } ?? 0
    if style.removesPresenter || director?.removesPresenter == true {
      presentersHome = Home(superview: superview, index: index)
    }
    let container: View = world.make(.view, className: "UITransitionView")
    self.container = container
    container.layout.listener = self
    if style.coversContextOnly {
      container.frame = below.frame
      superview.add(container, at: index + 1)
    } else {
      window.fill(with: container)
    }
    return container
  }

  private var presentersSide: Transition.Side {
    let frame = presenter.view?.frame ?? .zero
    let view = presentersHome == nil ? nil : presenter.view
    return Transition.Side(controller: presenter, view: view, initialFrame: frame, finalFrame: frame)
  }

  private func placeContent(in container: View) {
    let content = content
    content.frame = director?.frameOfPresentedView ?? container.bounds
    if !content.isDescendant(of: container) { container.add(content) }
  }

  private func finishPresenting(_ didComplete: Bool, _ completion: () -> Void) {
    guard isComing, let container else { return }
    world.unblockTouches(for: presented)
    if didComplete, content.window == nil { placeContent(in: container) }
    director?.tell(.didPresent(completed: didComplete))
    guard didComplete else {
      presented.reverseAppearanceTransition()
      presenter.reverseAppearanceTransition()
      return tearDown()
    }
    if presentersHome != nil { presenter.view?.removeFromSuperview() }
    world.trace.report(ScreenChange.presented, on: presented) {
      presented.endAppearanceTransition()
      if presentersHome != nil { presenter.endAppearanceTransition() }
      settle(as: .shown)
      completion()
    }
  }

  // MARK: Going

  func end(animated: Bool, _ completion: @escaping () -> Void) {
    switch stage {
    case .coming: whenSettled { [unowned self] in end(animated: animated, completion) }
    case .going: whenSettled(completion)
    case .over: break
    case .shown:
      let transition = Transition(animated: animated, in: world)
      stage = .going(transition)
      prepare(transition) { $0.startDismissing(transition, completion) }
    }
  }

  private func startDismissing(_ transition: Transition, _ completion: @escaping () -> Void) {
    guard let container else { return }
    presented.presentationAbove?.vanish()
    let from = Transition.Side(controller: presented, view: content, initialFrame: content.frame)
    transition.setStage(in: container, from: from, to: presentersSide, stockDuration: .presentDuration)
    director?.tell(.willDismiss)
    presented.beginAppearanceTransition(isAppearing: false, animated: transition.isAnimated)
    if presentersHome != nil { presenter.beginAppearanceTransition(isAppearing: true, animated: transition.isAnimated) }
    bringPresenterHome()
    transition.start { [weak self] didComplete in self?.finishDismissing(didComplete, completion) }
  }

  private func finishDismissing(_ didComplete: Bool, _ completion: () -> Void) {
    guard isGoing else { return }
    world.unblockTouches(for: presented)
    director?.tell(.didDismiss(completed: didComplete))
    guard didComplete else {
      if presentersHome != nil { presenter.view?.removeFromSuperview() }
      presented.reverseAppearanceTransition()
      presenter.reverseAppearanceTransition()
      return settle(as: .shown)
    }
    removeViews()
    world.trace.report(ScreenChange.dismissed, on: presented) {
      // The presenter may present again as soon as it has appeared.
      presenter.presentationAbove = nil
      if presentersHome != nil { presenter.endAppearanceTransition() }
      presented.endAppearanceTransition()
      tearDown()
      completion()
    }
  }

  /// Ends it at once, since what it lies on is being dismissed.
  private func vanish() {
    presented.presentationAbove?.vanish()
    let wasShown = container != nil
    presented.beginAppearanceTransition(isAppearing: false, animated: false)
    removeViews()
    presented.endAppearanceTransition()
    if wasShown { director?.tell(.didDismiss(completed: true)) }
    tearDown()
    if wasShown { world.trace.report(ScreenChange.dismissed, on: presented) }
  }

  // MARK: Both ways

  /// Asks the app who is to run the transition, and starts it once the calling code has returned.
  private func prepare(_ transition: Transition, start: @escaping (Presentation) -> Void) {
    if transition.isAnimated, let director { transition.choreography = director.choreography(isPresenting: isComing) }
    if !transition.wasInteractive { blockTouches(isComing: isComing, isStock: !transition.isCustom) }
    world.clock.schedule(after: 0) { [self] in
      if isComing || isGoing { start(self) }
    }
  }

  private func blockTouches(isComing: Bool, isStock: Bool) {
    world.blockTouches(for: presented) { [unowned presented] in
      if isStock { presented.rest(on: Rule.presentDuration) }
      return isComing
        ? Reason(.presentBlocks, "the presentation of {other} has not completed", other: presented.identity)
        : Reason(.presentBlocks, "the dismissal of {other} has not completed", other: presented.identity)
    }
  }

  private func bringPresenterHome() {
    guard let home = presentersHome, let view = presenter.view, view.superview !== home.superview else { return }
    home.superview.add(view, at: home.index)
  }

  private func removeViews() {
    bringPresenterHome()
    if presented.sheet.isInstalled { presented.sheet.uninstall() }
    exchange(&container, with: nil)?.removeFromSuperview()
    if presented.view?.window == nil { presented.view?.removeFromSuperview() }
  }

  private func tearDown() {
    world.unblockTouches(for: presented)
    removeViews()
    if presenter.presentationAbove === self { presenter.presentationAbove = nil }
    presented.ownPresentation = nil
    presented.appearance.isLed = false
    settle(as: .over)
  }

  private func settle(as newStage: Stage) {
    stage = newStage
    for work in exchange(&waiting, with: []) { work() }
  }
}
