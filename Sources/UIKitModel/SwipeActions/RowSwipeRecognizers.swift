import TouchEngine

/// The pan that slides a row aside.
final class RowPanRecognizer: PanRecognizer {
  private var swipe: RowSwipe? { (owner as? ListView)?.rowSwipe }

  required init(_ seed: Seed) {
    super.init(seed)
    maximumNumberOfTouches = 1
    addAction(Action(target: self, RowPanRecognizer.moveRow))
  }

  override func considerBeginning() {
    let travel = inOwnView(travel)
    let needed = world[.actionsPan]
    guard max(abs(travel.x), abs(travel.y)) >= needed - Constants.tolerance else { return }
    guard abs(travel.x) > abs(travel.y) else {
      return set(
        .failed, Reason(.actionsPan, "moved {1} pt sideways, and {2} vertically", abs(travel.x), abs(travel.y)))
    }
    if let refusal = swipe?.prepare(touching: touches.first?.view, side: travel.x > 0 ? .leading : .trailing) {
      return set(.failed, refusal)
    }
    begin(after: needed, Reason(.actionsPan, "moved {1} pt sideways, and needs {2}", abs(travel.x), needed))
  }

  private func moveRow() {
    let shift = inOwnView(translation).x
    switch visibleState {
    case .began: swipe?.begin(shiftedBy: shift)
    case .changed: swipe?.follow(shift)
    case .ended: swipe?.release(velocity: inOwnView(releaseVelocity).x)
    case .possible, .cancelled, .failed: swipe?.close()
    }
  }
}

/// The tap that closes an open row, and that nothing else in the list then gets.
final class RowDismissalRecognizer: TapRecognizer {
  private var swipe: RowSwipe? { (owner as? ListView)?.rowSwipe }

  required init(_ seed: Seed) {
    super.init(seed)
    delaysTouchesBegan = true
    extraDepth = Limits.viewDepth
    addAction(Action(target: self, RowDismissalRecognizer.closeRow))
  }

  override var dormancy: Reason? { swipe?.isOpen == true ? nil : Reason(.actionsClose, "no row is open") }

  override func touchesBegan(_ changed: TouchSet) {
    guard touches.contains(where: { swipe?.isButton($0.view) == true }) else { return super.touchesBegan(changed) }
    set(.failed, Reason(.actionsClose, "the touch is on one of the open row's buttons"))
  }

  private func closeRow() { swipe?.close() }
}

extension Part {
  static let rowPan: Part = Part(UIClass("_UISwipeActionPanGestureRecognizer", .pan, RowPanRecognizer.self))
  static let rowDismissal: Part = Part(UIClass("_UISwipeDismissalGestureRecognizer", .tap, RowDismissalRecognizer.self))
}
