import TouchEngine

/// Holds a touch back from a scroll view's content until it is clear that the finger is not scrolling.
///
/// It fails to let the content have the touch, and recognizes to keep it from the content.
final class ScrollDelayRecognizer: Recognizer {
  required init(_ seed: Seed) {
    super.init(seed)
    delaysTouchesBegan = true
    delaysTouchesEnded = false
  }

  private var scrollView: ScrollView? { owner as? ScrollView }

  override var isAuxiliary: Bool { true }
  override func canPrevent(_ other: Recognizer) -> Bool { false }

  override func touchesBegan(_ changed: TouchSet) {
    guard let scrollView, touchSet == changed else { return }
    if !scrollView.isScrollEnabled {
      release(Reason(.scrollDisabled, "scrolling is off, so the content gets the touch at once"))
    } else if scrollView.delaysContentTouches {
      startTimer(world[.scrollDelay])
    } else {
      release(Reason(.scrollDelayOff, "delaysContentTouches is false, so the content gets the touch at once"))
    }
  }

  override func touchesMoved(_ changed: TouchSet) {
    guard let scrollView, touches.contains(where: { $0.view is Control }) else { return }
    let travel = scrollView.convert(vectorFromScreen: touches.mean { $0.location - $0.startLocation })
    let moved = Axis.allCases.filter { abs(travel[$0]) > world[.scrollThreshold] }
    if !moved.allSatisfy(scrollView.canScroll) {
      release(Reason(.scrollDelayCross, "a touch on a control moved along an axis that does not scroll"))
    }
  }

  override func touchesEnded(_ changed: TouchSet) {
    release(Reason(.scrollDelayLift, "the finger lifted, so the touch is held no longer"))
  }

  override func timerFired() {
    let delay = world[.scrollDelay]
    release(Reason(.scrollDelay, "no scroll began within {1} s, so the touch is held no longer", delay))
  }

  private func release(_ reason: Reason) {
    guard let refused = touches.first(where: { !mayBegin($0) })?.view else { return set(.failed, reason) }
    set(.ended, Reason(.scrollDelayCheck, "touchesShouldBegin said no for {other}", other: refused.identity))
  }

  private func mayBegin(_ touch: Touch) -> Bool {
    guard let scrollView, let content = touch.view, content !== scrollView else { return true }
    let arguments: [Value] = [.array([.object(touch)]), .object(world.event), .object(content)]
    guard let answer = scrollView.ask(.touchesShouldBegin, arguments) else { return true }
    report(.touchesShouldBegin, about: content, result: answer)
    return answer
  }
}

extension UIClass {
  static let scrollDelay: UIClass = UIClass(
    "UIScrollViewDelayedTouchesBeganGestureRecognizer", recognizer, ScrollDelayRecognizer.self)
}
