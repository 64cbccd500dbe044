import TouchEngine

/// A scroll view's answers for its own pan and pinch, which stay whatever delegate the app sets.
final class ScrollRecognizerDelegate: RecognizerDelegate {
  func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer? {
    guard let scrollView = recognizer.owner as? ScrollView else { return nil }
    if let reason = refusalToCancelContent(of: scrollView, for: recognizer) { return .no(reason) }
    // As the delegate, the scroll view has its override asked even when the touch is on a subview.
    let hasBeenAsked = recognizer.viewsThatMayVeto.contains { $0 === scrollView }
    return hasBeenAsked ? nil : scrollView.veto(of: recognizer).map(Answer.no)
  }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    let isPanAskedAboutPinch = recognizer.role === Part.scrollPan && other === recognizer.owner?.part(.scrollPinch)
    return question == .shouldRecognizeSimultaneously && isPanAskedAboutPinch ? true : nil
  }

  /// Why the recognizer may not take touches that a content view already has.
  private func refusalToCancelContent(of scrollView: ScrollView, for recognizer: Recognizer) -> Reason? {
    for touch in recognizer.touches where touch.isWithView {
      guard let content = touch.view, content !== scrollView else { continue }
      let other = content.identity
      guard scrollView.canCancelContentTouches else {
        return Reason(.scrollCancelContent, "{other} has the touch, and canCancelContentTouches is false", other: other)
      }
      if let answer = scrollView.ask(.touchesShouldCancel, [.object(content)]) {
        recognizer.report(.touchesShouldCancel, about: content, result: answer)
        if !answer { return Reason(.scrollCancelContent, "touchesShouldCancel said no for {other}", other: other) }
      } else if !ScrollView.cancelsTouches(in: content) {
        return Reason(.scrollShouldCancel, "{other} is a control, and already has the touch", other: other)
      }
    }
    return nil
  }
}
