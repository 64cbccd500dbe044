import TouchEngine

/// `UISheetPresentationController`: where a sheet's view is, and what lies around it.
///
/// It places the view only once it has been installed. Until then a scene's own frame stands.
package final class Sheet {
  package var detents: [Detent] = [.large] { didSet { place() } }
  /// Nil for the smallest.
  package var selectedIdentifier: String? { didSet { place() } }
  package var largestUndimmedIdentifier: String? { didSet { place() } }
  package var expandsOnScroll: Bool = true
  private unowned let controller: ViewController
  private unowned var dimmingView: View?

  init(of controller: ViewController) { self.controller = controller }

  private var world: World { controller.world }
  private var container: View? { dimmingView?.superview }
  var isInstalled: Bool { container != nil }

  // MARK: Heights

  private var fullHeight: Double {
    max(0, (container?.bounds.height ?? world.screen.height) - world.safeArea.top - world[.sheetHeights])
  }

  /// What a custom detent may be at most.
  package var greatestDetentValue: Double { fullHeight - world.safeArea.bottom }

  private func height(of detent: Detent) -> Double {
    if let stated = detent.height { return (stated + world.safeArea.bottom).clamped(0, fullHeight) }
    return detent == .medium ? fullHeight * world[.sheetHeightsMedium] : fullHeight
  }

  /// From the lowest up, and never empty.
  private var stops: [Detent] { detents.isEmpty ? [.large] : detents.sorted { height(of: $0) < height(of: $1) } }
  private var current: Detent { stops.first { $0.identifier == selectedIdentifier } ?? stops[0] }
  package var largestDetent: Detent { stops[stops.count - 1] }
  private var largestUndimmed: Detent? { stops.first { $0.identifier == largestUndimmedIdentifier } }

  /// How far it can go up from where it rests.
  var headroom: Double { isInstalled ? height(of: largestDetent) - height(of: current) : 0 }

  // MARK: Placing

  /// Puts the dimming view behind the sheet's view, which must be in its container.
  func install() {
    guard !isInstalled, let view = controller.view, let container = view.superview else { return }
    let dimming: View = world.make(.view, className: "UIDimmingView", at: controller.place)
    let tap = dimming.partMadeOnDemand(.dimmingTap) as? Recognizer
    tap?.addAction(Action(target: controller, ViewController.handleDimmingTap))
    container.fill(with: dimming, at: container.subviews.firstIndex { $0 === view } ?? 0)
    dimmingView = dimming
    // UIKit has the pan on a view around the sheet's own, which may be a scroll view.
    (controller.part(.sheetDismissal) as? Recognizer)?.extraDepth = -1
    place()
  }

  func uninstall() {
    exchange(&dimmingView, with: nil)?.removeFromSuperview()
    controller.view?.transform = .identity
  }

  /// - Parameter pull: How far a finger has taken it down from its detent.
  func place(pulledBy pull: Double = 0) {
    guard let container, let view = controller.view else { return }
    let shownHeight = height(of: current) - max(pull, -headroom)
    let size = Size(container.bounds.width, max(shownHeight, height(of: stops[0])))
    let inset = world.ios >= 26 && shownHeight < fullHeight ? Self.floatingInset : 0
    let scale = size.width > 0 ? 1 - 2 * inset / size.width : 1
    // Scaling about the centre lifts the bottom edge, which is to end up one inset above the container's.
    let shift = size.height * (1 - scale) / 2 - inset
    world.animationSystem.withoutAnimation {
      view.frame = Rect(origin: Point(0, container.bounds.height - shownHeight + shift), size: size)
      view.transform = Transform(scale: Point(scale, scale))
    }
    let isUndimmed = largestUndimmed.map { height(of: current) <= height(of: $0) } ?? false
    dimmingView?.isHidden = isUndimmed
    if container === controller.presentationContainer { container.passesThrough = isUndimmed }
  }

  private static var floatingInset: Double { 8 }

  // MARK: What the user does

  /// - Parameters:
  ///   - pull: How far the finger has taken it down.
  ///   - velocity: The finger's at the lift, downwards.
  func settle(pulledBy pull: Double, velocity: Double) {
    let heading = height(of: current) - max(pull, -headroom) - velocity * world[.scrollCoast] * world[.sheetSettle]
    controller.rest(on: Rule.sheetSettle)
    let nearest = stops.min { abs(height(of: $0) - heading) < abs(height(of: $1) - heading) } ?? current
    if heading < height(of: stops[0]) / 2 {
      if mayDismiss { return dismiss() }
      controller.call(.sheetDidAttemptToDismiss, [])
    }
    move(to: nearest)
  }

  fileprivate func handleDimmingTap() {
    guard height(of: current) < fullHeight else { return }
    if mayDismiss { return dismiss() }
    largestUndimmed.map(move)
  }

  private var mayDismiss: Bool { !controller.isModal && controller.ask(.sheetShouldDismiss, []) != false }

  private func move(to detent: Detent) {
    guard detent != current, let view = controller.view else { return place() }
    selectedIdentifier = detent.identifier
    world.trace.report(SystemEvent("detentChanged"), on: view) { controller.call(.sheetDidChangeDetent, []) }
  }

  private func dismiss() {
    guard let view = controller.view else { return }
    world.trace.report(SystemEvent("sheetDismissed"), on: view) {
      controller.call(.sheetWillDismiss, [])
      let tellDelegate: () -> Void = { [unowned controller] in controller.call(.sheetDidDismiss, []) }
      if let presentation = controller.ownPresentation { return presentation.end(animated: true, tellDelegate) }
      uninstall()
      view.removeFromSuperview()
      world.trace.report(ScreenChange.dismissed, on: controller, then: tellDelegate)
    }
  }
}

extension ViewController {
  /// Whether it, or a child that is on the screen, has `isModalInPresentation`.
  fileprivate final var isModal: Bool {
    isModalInPresentation || children.contains { $0.view?.window != nil && ($0 as? ViewController)?.isModal == true }
  }

  fileprivate final func handleDimmingTap() { sheet.handleDimmingTap() }
}

extension Hook {
  package static let sheetShouldDismiss: Hook = Hook("presentationControllerShouldDismiss", [], returning: .bool)
  package static let sheetWillDismiss: Hook = Hook("presentationControllerWillDismiss", [])
  package static let sheetDidDismiss: Hook = Hook("presentationControllerDidDismiss", [])
  package static let sheetDidAttemptToDismiss: Hook = Hook("presentationControllerDidAttemptToDismiss", [])
  package static let sheetDidChangeDetent: Hook = Hook(
    "sheetPresentationControllerDidChangeSelectedDetentIdentifier", [])
}

extension Part {
  fileprivate static let dimmingTap: Part = Part("singleFingerTapRecognizer", .tap)
}
