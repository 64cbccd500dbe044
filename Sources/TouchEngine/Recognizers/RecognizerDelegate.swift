/// `UIGestureRecognizerDelegate`, for UIKit's own delegates and the app's alike. Nil means that it lacks the method.
///
/// A recognizer holds its delegate, so a delegate refers to entities only through `unowned`.
package protocol RecognizerDelegate: AnyObject {
  func recognizer(_ recognizer: Recognizer, shouldReceive touch: Touch) -> Answer?
  func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer?
  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool?
  /// Whether it has either of the two methods about failure requirements.
  var answersFailureQuestions: Bool { get }
  /// Whether it is an object of the app's own.
  var isInSources: Bool { get }
  /// The name of its class there.
  var classInSources: String? { get }
}

extension RecognizerDelegate {
  package func recognizer(_ recognizer: Recognizer, shouldReceive touch: Touch) -> Answer? { nil }
  package func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer? { nil }
  package func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? { nil }
  package var answersFailureQuestions: Bool { false }
  package var isInSources: Bool { false }
  package var classInSources: String? { nil }
}

package enum Answer {
  case yes
  case no(Reason)

  /// From the app's delegate.
  package init(shouldReceive isWanted: Bool) {
    self = isWanted ? .yes : .no(Reason(.delegateShouldReceive, "its delegate's shouldReceiveTouch said no"))
  }

  package init(shouldBegin isWanted: Bool) {
    self = isWanted ? .yes : .no(Reason(.delegateShouldBegin, "its delegate's shouldBegin said no"))
  }
}

/// A question about another recognizer.
package enum PairQuestion {
  case shouldRecognizeSimultaneously, shouldRequireFailureOf, shouldBeRequiredToFailBy

  package var hook: Hook {
    switch self {
    case .shouldRecognizeSimultaneously: .shouldRecognizeSimultaneously
    case .shouldRequireFailureOf: .shouldRequireFailureOf
    case .shouldBeRequiredToFailBy: .shouldBeRequiredToFailBy
    }
  }
}
