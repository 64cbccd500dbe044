import TouchEngine
import UIKitModel

/// How a gesture stands to other gestures, and to UIKit's recognizers, in each engine.
extension GestureRecognizer {
  private var engine: Engine { world.engine }

  /// Whether the other is on a view that holds its own.
  private func isInside(_ other: Recognizer) -> Bool {
    guard let view, let outer = other.view else { return false }
    return view !== outer && view.isDescendant(of: outer)
  }

  // MARK: Against other gestures

  /// Before iOS 18, the gestures of a hosting controller that the app has made are a tree apart.
  private func isComposed(with other: GestureRecognizer) -> Bool {
    func outermostHost(of gesture: Recognizer) -> View? {
      gesture.view?.ancestry.first { ($0 as? HostingView)?.graph.rendersOffScreen == false }
    }
    guard isInside(other) || other.isInside(self) else { return false }
    return engine > .ios17 || outermostHost(of: self) === outermostHost(of: other)
  }

  private func reasonToWait(forGesture other: GestureRecognizer) -> Reason? {
    guard isComposed(with: other) else { return nil }
    let isInner = isInside(other)
    let inner = isInner ? self : other
    let outer = isInner ? other : self
    guard outer.priority != .simultaneous, inner.priority != .simultaneous || engine != .ios18 else { return nil }
    if engine > .ios17, let own = gesture.tapCount, let theirs = other.gesture.tapCount, own != theirs {
      return own < theirs
        ? other.cite(.mixTaps18, "from iOS 18 the smaller count of taps waits, and {other} has more") : nil
    }
    if engine == .ios26, inner.priority == .simultaneous {
      let rule: Rule = outer.priority == .high ? .mixRank26 : .mixSimultaneous26
      return isInner ? nil : other.cite(rule, "from iOS 26 {other} is simultaneous only with what is inside it")
    }
    if outer.priority == .high {
      return isInner ? other.cite(.mixHigh, "{other} has high priority, and is outside it") : nil
    }
    guard !isInner else { return nil }
    guard engine == .ios17, inner.priority == .simultaneous else {
      return other.cite(.mixNormal, "{other} is inside it, and so goes first")
    }
    return other.cite(.mixTree17, "before iOS 18 all that is inside it goes first, even the simultaneous {other}")
  }

  // MARK: Against UIKit's recognizers

  private func isSimultaneous(withUIKit other: Recognizer) -> Bool {
    priority == .simultaneous && (engine == .ios18 || (engine == .ios26 && !isInside(other)))
  }

  func freezes(_ other: Recognizer) -> Bool { other.movesSheet && gesture.hasDrag }

  func reasonToWait(for other: Recognizer) -> Reason? {
    if let rival = other as? GestureRecognizer { return reasonToWait(forGesture: rival) }
    guard engine > .ios17 else { return nil }
    if gesture.isButton, other.delaysScrollContent {
      return other.cite(.button18, "in a scroll view a Button first waits for {other}")
    }
    if gesture.isButton, other is SwitchPress {
      return other.cite(.toggleSwitch, "a Button waits for a switch inside it")
    }
    let isWithin = other.view.map { view.map($0.isDescendant) == true } == true
    guard engine == .ios26, priority == .normal, isWithin, !other.isAuxiliary, other.canPrevent(self) else {
      return nil
    }
    return other.cite(.bridgeWait26, "from iOS 26 it ranks below {other}, which is UIKit's and inside it")
  }

  func prevents(_ other: Recognizer) -> Bool {
    if let rival = other as? GestureRecognizer { return !isComposed(with: rival) }
    noteAssumptions(ofContestWith: other)
    guard engine > .ios17, !freezes(other) else { return true }
    if gesture.isButton, other is PanRecognizer || other.liftsForDrag { return false }
    if isSimultaneous(withUIKit: other) { return false }
    return !other.isPanOfHostingScrollView || priority == .high || isInside(other)
  }

  func isPrevented(by other: Recognizer) -> Bool {
    guard !(other is GestureRecognizer) else { return true }
    noteAssumptions(ofContestWith: other)
    guard engine > .ios17 else { return true }
    return !isSimultaneous(withUIKit: other) && (priority != .high || isInside(other))
  }

  func reasonForInterruption(by winner: Recognizer) -> Reason? {
    guard hasCommonTouch(with: winner) else { return nil }
    if winner.opensMenu { return winner.blame(.menuContext, "{other} opened a menu, which takes the touch") }
    guard engine > .ios17, gesture.isButton, winner is PanRecognizer || winner.liftsForDrag else { return nil }
    return winner.blame(.buttonCancel, "{other} began, which cancels a Button")
  }

  private func hasCommonTouch(with other: Recognizer) -> Bool { claimed.contains(where: other.hasClaimed) }

  // MARK: Saying why

  func reasonForDefeat(by winner: Recognizer) -> Reason? {
    guard !(winner is GestureRecognizer) else { return nil }
    if engine == .ios17, gesture.isButton {
      return winner.cite(.button17, "before iOS 18 a Button decides only at the lift")
    }
    if engine == .ios26, priority == .simultaneous {
      return cite(.mixSimultaneous26, "from iOS 26 {other} is simultaneous only with what is inside it")
    }
    guard winner is ScrollPanRecognizer else { return nil }
    guard engine == .ios17 else { return winner.cite(.scrollRace, "of a gesture and {other}, the first to begin wins") }
    return winner.cite(.scroll17, "before iOS 18 {other} wins a tie with a gesture of any priority")
  }

  func reasonForVictory(over loser: Recognizer) -> Reason? {
    if freezes(loser) { return cite(.sheetDrag, "{other} is a drag, which keeps a sheet still") }
    if engine == .ios26, priority == .simultaneous {
      return cite(.mixSimultaneous26, "from iOS 26 {other} is simultaneous only with what is inside it")
    }
    if engine > .ios17, priority == .high, !isInside(loser) {
      return cite(.bridgeHigh, "from iOS 18 {other}, which has high priority, prevents the recognizers inside it")
    }
    guard loser is ScrollPanRecognizer else { return nil }
    guard engine == .ios17 else {
      return cite(.scrollRace, "from iOS 18 {other} wins if it begins no later than the scroll view's pan")
    }
    return isInCell(of: loser) ? cite(.scrollCell17, "before iOS 18 {other} wins a tie, since it is in a cell") : nil
  }

  private func isInCell(of pan: Recognizer) -> Bool { rank.depth > pan.rank.depth }

  // MARK: Saying what was assumed

  private func noteAssumptions(ofContestWith other: Recognizer) {
    guard gesture.hasDrag else { return }
    if other is PopRecognizer { rest(on: .popDrag) }
    if other.swipesRow { rest(on: .listSwipe) }
    if other.liftsForDrag { rest(on: .dndLift) }
    guard other is ScrollPanRecognizer else { return }
    if engine == .ios17 {
      // The order matters only in a tie.
      if state != .possible, other.state != .possible { rest(on: isInCell(of: other) ? .scrollCell17 : .scroll17) }
    } else if other.view is ListView {
      rest(on: .listPan)
    } else if priority == .normal, !isInside(other) {
      rest(on: .scrollAround)
    }
  }

  func noteAssumptions(ofWait reason: Reason, for other: Recognizer) {
    if reason.rule == .bridgeWait26 { noteAssumptions(ofContestWith: other) }
    guard let rival = other as? GestureRecognizer else { return }
    if rival.gesture.takesTwoFingers { rest(on: .pinchFingers) }
    if gesture.hasDrag, rival.gesture.isButton { rest(on: .mixDragOnButton) }
    let beginsAtOnce = gesture.primitives.contains { if case .drag(0, _) = $0 { true } else { false } }
    if engine > .ios17, beginsAtOnce, rival.gesture.tapCount != nil { rest(on: .mixTapThenDrag) }
  }
}

extension Recognizer {
  /// A reason that names this recognizer, and states a rule. Unlike `blame`, it links to no decision.
  fileprivate func cite(_ rule: Rule, _ phrase: StaticString) -> Reason { Reason(rule, phrase, other: identity) }

  fileprivate var isPanOfHostingScrollView: Bool {
    self is ScrollPanRecognizer && view?.className == ScrollValue.className
  }
}
