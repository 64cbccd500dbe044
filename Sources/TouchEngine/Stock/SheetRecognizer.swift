/// The pan that dismisses a sheet. Over a scroll view at its top, that view's own pan moves the sheet instead.
final class SheetRecognizer: PanRecognizer, DragTaker {
  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    name = "_UISheetInteractionBackgroundDismissRecognizer"
  }

  override func refusalToBegin() -> Reason? {
    let travel = inOwnView(travel)
    guard abs(travel.x) > abs(travel.y) else { return nil }
    return Reason("sheet.direction", "moved $1 pt sideways, and only $2 vertically", abs(travel.x), abs(travel.y))
  }

  override func performStockAction(_ state: GestureState) {
    if state == .ended { finishDrag(projectedDistance: projectedTranslation.y) }
  }

  func takesDrag(of scrollView: ScrollView) -> Bool {
    let hasRested = scrollView.lastDragEnd.map { (now - $0).seconds >= world.constants.sheetRest } ?? true
    return isEnabled && hasRested && !scrollView.canScroll(.horizontal)
      && !scrollView.enclosingScrollViews.contains { $0.canScroll(.vertical) }
  }

  func finishDrag(projectedDistance: Double) {
    guard let sheet = owner as? Controller, let view = sheet.view, !sheet.isModalInPresentation,
      projectedDistance > view.bounds.height * world.constants.sheetCompletion
    else { return }
    world.trace.emit(.system, .system(view.id, .sheetDismissed))
  }
}

extension Part {
  static var sheetDismissal: Part {
    Part(
      "dismissGestureRecognizer", className: "_UISheetDismissPanGestureRecognizer",
      needs: "a sheet's modalPresentationStyle"
    ) {
      controller, ios in
      guard case .name(let style) = controller["modalPresentationStyle"] else { return false }
      return style == "pageSheet" || style == "formSheet" || (style == "automatic" && ios >= 13)
    }
  }
}

extension UIClass {
  /// UIKit uses a plain pan; the class name is this project's.
  static let sheetPan: UIClass = UIClass("_UISheetDismissPanGestureRecognizer", pan, SheetRecognizer.self)
}
