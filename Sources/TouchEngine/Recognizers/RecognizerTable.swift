extension Hook {
  private static var otherNames: [String] { ["otherGestureRecognizer", "other"] }

  private static func pairQuestion(_ name: String) -> Hook {
    Hook(name, [recognizerParameter, (otherNames, .recognizer)], returning: .bool)
  }

  package static let shouldReceiveTouch: Hook = Hook(
    "shouldReceiveTouch", [recognizerParameter, (["touch"], .touch)], returning: .bool)
  package static let shouldBegin: Hook = Hook("shouldBegin", [recognizerParameter], returning: .bool)
  package static let shouldRecognizeSimultaneously: Hook = pairQuestion("shouldRecognizeSimultaneously")
  package static let shouldRequireFailureOf: Hook = pairQuestion("shouldRequireFailureOf")
  package static let shouldBeRequiredToFailBy: Hook = pairQuestion("shouldBeRequiredToFailBy")

  package static let action: Hook = Hook("action", [(["gestureRecognizer", "sender"], .recognizer)])
  package static let canPrevent: Hook = Hook(
    "canPrevent", [(otherNames + ["preventedGestureRecognizer"], .recognizer)], returning: .bool)
  package static let canBePrevented: Hook = Hook(
    "canBePrevented", [(otherNames + ["preventingGestureRecognizer"], .recognizer)], returning: .bool)
  package static let reset: Hook = Hook("reset", [])
}

extension Key<Bool> {
  package static var isEnabled: Key { Key("isEnabled") }
  package static var cancelsTouchesInView: Key { Key("cancelsTouchesInView") }
  package static var delaysTouchesBegan: Key { Key("delaysTouchesBegan") }
  package static var delaysTouchesEnded: Key { Key("delaysTouchesEnded") }
  /// In a scene: whether the app has set a delegate, even one with no methods.
  package static var delegate: Key { Key("delegate") }
}

extension Key<String> {
  package static var name: Key { Key("name") }
}

extension Key<Entity> {
  package static var view: Key { Key("view") }
  package static var owner: Key { Key("owner") }
}

extension Key<[Entity]> {
  package static var requireToFail: Key { Key("requireToFail") }
  package static var simultaneousWith: Key { Key("simultaneousWith") }
}

extension UIClass {
  package static let recognizer: UIClass = UIClass(
    "UIGestureRecognizer", object, Recognizer.self, kind: .recognizer,
    recognizerSettings + delegateSettings + recognizerOverrides)

  private static var recognizerSettings: [Property] {
    [
      .stored(Key.name.name, \Recognizer.name),
      .stored(.isEnabled, \Recognizer.isEnabled),
      .stored(.cancelsTouchesInView, \Recognizer.cancelsTouchesInView),
      .stored(.delaysTouchesBegan, \Recognizer.delaysTouchesBegan),
      .stored(.delaysTouchesEnded, \Recognizer.delaysTouchesEnded),
      .stored("state", \Recognizer.visibleState, access: [.read, .write]),
      .computed("numberOfTouches", \Recognizer.touches.count),
      Property(
        Key.view.name, .view, [.scene, .read], "Moves it to that view, as `addGestureRecognizer` does.",
        get: { Value(($0 as? Recognizer)?.view.map { $0.whole ?? $0 }) },
        set: { object, value in
          if let recognizer = object as? Recognizer, let view = value.object as? View { view.add(recognizer) }
        }),
      .recognizers(.requireToFail, "Waits for these to fail.") { $0.require(toFail: $1) },
    ]
  }

  private static var delegateSettings: [Property] {
    [
      .recognizers(.simultaneousWith, "It may recognize together with these, as if its delegate allowed that.") {
        $0.makeHandlerDelegate().simultaneousWith.insert($1.id)
      },
      Property(
        Key.delegate.name, .object("NSObject"), [.scene, .read],
        "An object with the keys below. A handler that reads it gets the `owner`.",
        get: { object in
          guard let recognizer = object as? Recognizer, let delegate = recognizer.delegate as? HandlerDelegate
          else { return .none }
          return Value(delegate.owner ?? recognizer.view)
        },
        set: { object, _ in (object as? Recognizer)?.makeHandlerDelegate() }),
      Property(
        Key.owner.name, .object("NSObject"), .scene,
        "The object that `self` means in the delegate's handlers and in `action`.",
        isInDelegate: true, set: { ($0 as? Recognizer)?.makeHandlerDelegate().owner = $1.object as? Entity }),
      .delegateMethod(.shouldReceiveTouch),
      .delegateMethod(.shouldBegin),
      .delegateMethod(.shouldRecognizeSimultaneously),
      .delegateMethod(.shouldRequireFailureOf),
      .delegateMethod(.shouldBeRequiredToFailBy),
    ]
  }

  private static var recognizerOverrides: [Property] {
    let action = Property(
      Hook.action.name, .handler(.action), .scene, "Runs for each action message.",
      install: { ($0 as? Recognizer)?.addAction(Action(handler: $1, as: .action)) })
    return [action, .hook(.canPrevent), .hook(.canBePrevented)] + Property.touchesHooks + [.hook(.reset)]
  }
}

extension Property {
  fileprivate static func delegateMethod(_ hook: Hook) -> Property {
    Property(
      hook.name, .handler(hook), .scene, isInDelegate: true,
      install: { ($0 as? Recognizer)?.makeHandlerDelegate().implement(hook, with: $1) })
  }

  fileprivate static func recognizers(
    _ key: Key<[Entity]>, _ summary: String, each: @escaping @Sendable (Recognizer, Recognizer) -> Void
  ) -> Property {
    Property(
      key.name, .array(.recognizer), .scene, summary,
      set: { object, value in
        guard let recognizer = object as? Recognizer, case .array(let items) = value else { return }
        for case let other as Recognizer in items.map(\.object) { each(recognizer, other) }
      })
  }
}
