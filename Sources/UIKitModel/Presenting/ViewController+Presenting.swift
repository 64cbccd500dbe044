import TouchEngine

/// Who presents whom.
extension ViewController {
  private final var lineage: [ViewController] { ancestry.compactMap { $0 as? ViewController } }
  private final var nearestPresentationAbove: Presentation? { lineage.lazy.compactMap(\.presentationAbove).first }

  package final var presentedController: ViewController? { nearestPresentationAbove?.presented }
  package final var presentingController: ViewController? { lineage.last?.ownPresentation?.presenter }
  package final var presentationContainer: View? { ownPresentation?.container }
  package final var isBeingPresented: Bool { ownPresentation?.isComing == true }
  package final var isBeingDismissed: Bool { ownPresentation?.isGoing == true }

  /// As in UIKit, nothing happens if it is in no window, or presents something already.
  package final func present(
    _ controller: ViewController, as style: PresentationStyle, animated: Bool,
    directedBy director: (any PresentationDirector)? = nil, then completion: @escaping () -> Void = {}
  ) {
    let context = style.coversContextOnly ? lineage.first(where: \.definesPresentationContext) : nil
    let presenter = context ?? lineage.last ?? self
    if let leaving = presenter.presentationAbove, leaving.isGoing {
      return leaving.whenSettled { [unowned self, unowned controller] in
        present(controller, as: style, animated: animated, directedBy: director, then: completion)
      }
    }
    let isFree = controller.ownPresentation == nil && controller.parent == nil && controller.view?.window == nil
    guard presenter.view?.window != nil, presenter.presentationAbove == nil, isFree else { return }
    Presentation(of: controller, above: presenter, as: style, director: director).begin(animated: animated, completion)
  }

  /// Ends what it presents, or else its own presentation.
  package final func dismiss(animated: Bool, then completion: @escaping () -> Void = {}) {
    (nearestPresentationAbove ?? lineage.last?.ownPresentation)?.end(animated: animated, completion)
  }
}
