/// Questions to the delegate. A stock delegate and the app's are both asked: either can refuse, and either can allow.
extension Recognizer {
  final var hasFailureQuestions: Bool {
    hasStockFailureQuestions || handles(.shouldRequireFailureOf) || handles(.shouldBeRequiredToFailBy)
  }

  final func delegateRefusal(of touch: Touch) -> Reason? {
    if let reason = refusal(of: touch) {
      report(.shouldReceiveTouch, touch.view, false)
      return reason
    }
    guard let answer = ask(.shouldReceiveTouch, [.object(self), .object(touch)]) else { return nil }
    report(.shouldReceiveTouch, touch.view, answer)
    return answer ? nil : Reason("delegate.should-receive", "its delegate's $h said no", hook: .shouldReceiveTouch)
  }

  /// Asks the hit views, then the delegate, whether it may leave Possible.
  final func vetoToBegin() -> Reason? {
    let views = cancelsTouchesInView ? hitViews : []
    for view in views {
      if let reason = view.veto(of: self) { return reason }
    }
    if let reason = refusalToBegin() {
      report(.shouldBegin, nil, false)
      return reason
    }
    // A view that is also the delegate has one method for both questions, and it has been asked.
    if views.contains(where: { $0 === delegateOwner && $0.handles(.gestureRecognizerShouldBegin) }) { return nil }
    guard let answer = ask(.shouldBegin, [.object(self)]) else { return nil }
    report(.shouldBegin, nil, answer)
    return answer ? nil : Reason("delegate.should-begin", "its delegate's $h said no", hook: .shouldBegin)
  }

  /// The views that its touches hit, each once.
  final var hitViews: [View] {
    var views: [View] = []
    for touch in claimed {
      if let view = touch.view, !views.contains(where: { $0 === view }) { views.append(view) }
    }
    return views
  }

  /// One of the three questions about another recognizer. With nobody to ask, the answer is no.
  final func delegateAllows(_ question: Hook, with other: Recognizer) -> Bool {
    var answer = stockAnswer(question, about: other)
    if answer != true, question == .shouldRecognizeSimultaneously, !simultaneousWith.isEmpty {
      answer = simultaneousWith.contains(other.id)
    }
    if answer != true { answer = ask(question, [.object(self), .object(other)]) ?? answer }
    if let answer { report(question, other, answer) }
    return answer == true
  }

  final func report(_ method: Hook, _ other: Object?, _ result: Bool) {
    world.trace.emit(.delegate, .delegate(id, method: method, other: other?.id, result: result))
  }
}
