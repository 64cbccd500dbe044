import TouchEngine

/// The pan that dismisses a sheet. Over a scroll view at its top, that view's own pan moves the sheet instead.
final class SheetRecognizer: PanRecognizer, DragTaker {
  required init(_ seed: Seed) {
    super.init(seed)
    name = "_UISheetInteractionBackgroundDismissRecognizer"
    builtInDelegate = SheetDelegate()
    addAction(Action(target: self, SheetRecognizer.handlePan))
  }

  private var controller: ViewController? { owner as? ViewController }

  private func handlePan() {
    let pull = inOwnView(translation).y
    guard visibleState.isFinal else { return follow(pull) }
    release(at: pull, velocity: visibleState == .ended ? inOwnView(releaseVelocity).y : nil)
  }

  func takesDrag(of scrollView: ScrollView, downwards: Bool) -> Bool {
    let hasRested = scrollView.lastDragEnd.map { (now - $0).seconds >= world[.sheetScroll] } ?? true
    let isNested = scrollView.enclosingScrollViews.contains { $0.canScroll(.vertical) }
    return isEnabled && (downwards ? hasRested : headroom > 0) && !isNested && !scrollView.canScroll(.horizontal)
  }

  var headroom: Double { controller.map { $0.sheet.expandsOnScroll ? $0.sheet.headroom : 0 } ?? 0 }

  func follow(_ pull: Double) { controller?.sheet.place(pulledBy: pull) }

  func release(at pull: Double, velocity: Double?) {
    guard let controller, let view = controller.view, let velocity else { return follow(0) }
    if controller.sheet.isInstalled { return controller.sheet.settle(pulledBy: pull, velocity: velocity) }
    let heading = pull + velocity * world[.popProjection]
    guard !controller.isModalInPresentation, heading > view.bounds.height * world[.sheetCompletion] else { return }
    world.trace.report(SystemEvent("sheetDismissed"), on: view)
  }
}

/// Lets the dismissal pan begin only vertically.
private final class SheetDelegate: RecognizerDelegate {
  func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer? {
    guard let pan = recognizer as? PanRecognizer else { return nil }
    let travel = pan.inOwnView(pan.travel)
    guard abs(travel.x) > abs(travel.y) else { return nil }
    return .no(Reason(.sheetDirection, "moved {1} pt sideways, and only {2} vertically", abs(travel.x), abs(travel.y)))
  }
}

extension Part {
  package static let sheetDismissal: Part = Part("dismissGestureRecognizer", .sheetPan, if: isSheet)

  private static var isSheet: Condition {
    let setting = (Key.modalPresentationStyle.name, Literal(PresentationStyle.pageSheet.value))
    return Condition("a sheet's modalPresentationStyle", setting: setting) { style, ios in
      PresentationStyle(value: style.value)?.isSheet(ios: ios) == true
    }
  }
}

extension UIClass {
  /// UIKit uses a plain pan; the class name is this project's.
  static let sheetPan: UIClass = UIClass("_UISheetDismissPanGestureRecognizer", pan, SheetRecognizer.self)
}

extension Feature {
  static var sheets: Feature { Feature(classes: [.sheetPan], rules: Rule.sheets) }
}
