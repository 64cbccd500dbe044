/// A place where the engine asks the app: a delegate method, an override or an action.
package enum Hook: String, CaseIterable, Sendable {
  case shouldReceiveTouch, shouldBegin, shouldRecognizeSimultaneously, shouldRequireFailureOf
  case shouldBeRequiredToFailBy
  case action, canPrevent, canBePrevented, touchesBegan, touchesMoved, touchesEnded, touchesCancelled, reset
  case pointInside, hitTest, gestureRecognizerShouldBegin, touchesShouldBegin, touchesShouldCancel
  case scrollViewDidScroll
  case controlAction
  /// A timer's body or a script's `run` step.
  case run

  package var name: String { rawValue }

  package var isDelegateMethod: Bool { name.hasPrefix("should") }

  /// The arguments in order, each with the names that it goes by.
  package var parameters: [(names: [String], type: ValueType)] {
    let recognizer = (["gestureRecognizer"], ValueType.recognizer)
    let other = (["otherGestureRecognizer", "other"], ValueType.recognizer)
    let touches = (["touches"], ValueType.array(.touch))
    let event = (["event"], ValueType.object("UIEvent"))
    return switch self {
    case .shouldReceiveTouch: [recognizer, (["touch"], .touch)]
    case .shouldBegin, .gestureRecognizerShouldBegin: [recognizer]
    case .shouldRecognizeSimultaneously, .shouldRequireFailureOf, .shouldBeRequiredToFailBy: [recognizer, other]
    case .action: [(["gestureRecognizer", "sender"], .recognizer)]
    case .canPrevent: [(other.0 + ["preventedGestureRecognizer"], .recognizer)]
    case .canBePrevented: [(other.0 + ["preventingGestureRecognizer"], .recognizer)]
    case .touchesBegan, .touchesMoved, .touchesEnded, .touchesCancelled: [touches, event]
    case .pointInside, .hitTest: [(["point"], .point), event]
    case .touchesShouldBegin: [touches, event, (["view"], .view)]
    case .touchesShouldCancel: [(["view"], .view)]
    case .scrollViewDidScroll: [(["scrollView"], .object("UIScrollView"))]
    case .controlAction: [(["sender"], .object("UIControl")), event]
    case .reset, .run: []
    }
  }

  package var result: ValueType {
    switch self {
    case .hitTest: .view
    case .action, .touchesBegan, .touchesMoved, .touchesEnded, .touchesCancelled, .reset, .scrollViewDidScroll,
      .controlAction, .run:
      .void
    default: .bool
    }
  }
}

/// The app's code behind a hook. One that fails calls `World.stop` and returns nil.
package protocol Handler: Sendable {
  func call(_ arguments: [Value], in world: World) -> Value
}

/// A handler that always gives one answer.
struct ConstantHandler: Handler {
  let answer: Bool

  func call(_ arguments: [Value], in world: World) -> Value { .bool(answer) }
}
