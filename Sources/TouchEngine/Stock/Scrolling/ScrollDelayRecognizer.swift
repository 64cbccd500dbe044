/// Holds a touch back from a scroll view's content until it is clear that the finger is not scrolling.
///
/// It fails to let the content have the touch, and recognizes to keep it from the content.
final class ScrollDelayRecognizer: Recognizer {
  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    (delaysTouchesBegan, delaysTouchesEnded) = (true, false)
  }

  private var scrollView: ScrollView? { owner as? ScrollView }

  override var isAuxiliary: Bool { true }
  override func canPrevent(_ other: Recognizer) -> Bool { false }

  override func touchesBegan(_ changed: TouchSet) {
    guard let scrollView, touchSet == changed else { return }
    if !scrollView.isScrollEnabled {
      release(Reason("scroll.disabled", "scrolling is off, so the content gets the touch at once"))
    } else if scrollView.delaysContentTouches {
      startTimer(world.constants.scrollDelay)
    } else {
      release(Reason("scroll.delay-off", "delaysContentTouches is false, so the content gets the touch at once"))
    }
  }

  override func touchesMoved(_ changed: TouchSet) {
    guard let scrollView, touches.contains(where: { $0.view is Control }) else { return }
    let travel = scrollView.convert(vectorFromScreen: touches.mean { $0.location - $0.startLocation })
    if Axis.allCases.contains(where: { abs(travel[$0]) > world.constants.scrollThreshold && !scrollView.canScroll($0) })
    {
      release(Reason("scroll.delay-cross", "a touch on a control moved along an axis that does not scroll"))
    }
  }

  override func touchesEnded(_ changed: TouchSet) {
    release(Reason("scroll.delay-lift", "the finger lifted, so the touch is held no longer"))
  }

  override func timerFired() {
    release(
      Reason("scroll.delay", "no scroll began within $1 s, so the touch is held no longer", world.constants.scrollDelay)
    )
  }

  private func release(_ reason: Reason) {
    for touch in touches {
      guard let content = touch.view, content !== scrollView,
        let answer = scrollView?.ask(.touchesShouldBegin, [.array([.object(touch)]), world.event, .object(content)])
      else { continue }
      report(.touchesShouldBegin, content, answer)
      if answer { continue }
      return set(.ended, Reason("scroll.delay-check", "$h said no for $o", other: content, hook: .touchesShouldBegin))
    }
    set(.failed, reason)
  }
}

extension UIClass {
  static let scrollDelay: UIClass = UIClass(
    "UIScrollViewDelayedTouchesBeganGestureRecognizer", recognizer, ScrollDelayRecognizer.self)
}
