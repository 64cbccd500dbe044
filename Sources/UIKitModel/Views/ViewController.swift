import TouchEngine

/// `UIViewController`, with the settings that stock features read.
package class ViewController: Controller {
  package final var isModalInPresentation: Bool = false
  package final var isEditing: Bool = false
  package final var modalPresentationStyle: PresentationStyle = .fullScreen {
    didSet { setParts([.sheetDismissal], arePresent: modalPresentationStyle.isSheet(ios: world.ios)) }
  }
  final var additionalSafeAreaInsets: Insets = .zero { didSet { view?.layout.markPath() } }
  final var edgesForExtendedLayout: [ScreenEdge] = [.all] { didSet { view?.superview?.layout.setNeedsLayout() } }

  package final var extendedLayoutIncludesOpaqueBars: Bool = false {
    didSet { view?.superview?.layout.setNeedsLayout() }
  }
  /// For a container, whose children then start below its top bar.
  package final var hasOpaqueBar: Bool = false { didSet { view?.layout.setNeedsLayout() } }

  /// Also stands for a custom left item.
  package final var hidesBackButton: Bool = false {
    didSet { if world.hasSources, hidesBackButton != oldValue { parent?.view?.layout.setNeedsLayout() } }
  }
  package final var definesPresentationContext: Bool = false
  package final var hidesBottomBarWhenPushed: Bool = false
  final var statedDeferredEdges: [ScreenEdge] = []
  final var appearance: Appearance = Appearance()
  final var isLoadingView: Bool = false
  package final lazy var sheet: Sheet = Sheet(of: self)
  final var hasStatedDetents: Bool = false
  final var ownPresentation: Presentation?
  final var presentationAbove: Presentation?

  override package func didLoad() {
    if hasStatedDetents { sheet.install() }
  }

  /// What UIKit's `loadView` makes where there is no nib.
  @discardableResult
  package func loadStockView() -> View {
    let made: View = world.make(.view, at: place)
    world.suggest(label: "view", from: .role, for: made)
    made.frame = Rect(size: world.screen)
    made.layout.resizesWithSuperview()
    setView(made)
    return made
  }

  package final var navigationController: NavigationController? {
    ancestry.dropFirst().lazy.compactMap { $0 as? NavigationController }.first
  }

  // MARK: For containers

  /// The transition that it runs as a container.
  var ownTransition: Transition? { nil }

  /// UIKit's `transitionCoordinator`.
  package final var transition: Transition? {
    let own = ownTransition ?? ownPresentation?.transition ?? presentationAbove?.transition
    return own ?? (parent as? ViewController)?.transition
  }

  /// How much of the safe area its bars take from its children.
  var barInsets: Insets { .zero }

  /// Places its bars and its children's views, if the scene has named its bars.
  func layOutBars() {}

  final func makeBar(_ type: UIClass, labelled label: String, in view: View) -> View {
    let bar: View = world.make(type, at: place)
    world.suggest(label: label, from: .role, for: bar)
    view.add(bar)
    return bar
  }

  /// Puts one child's view in the place of another's, behind any bar.
  final func replace(_ old: Controller?, with new: Controller?) {
    let content = (new as? ViewController)?.loadedView
    let leaving = old as? ViewController
    leaving?.beginAppearanceTransition(isAppearing: false, animated: false)
    if view?.window != nil { (new as? ViewController)?.viewWillChangeWindow(isAppearing: true) }
    leaving?.view?.removeFromSuperview()
    leaving?.endAppearanceTransition()
    guard let view, let content else { return }
    content.frame = view.bounds
    view.add(content, at: 0)
  }

  final func layOutChildren() {
    for case let child as ViewController in children where child.view?.superview === view {
      child.view?.frame = frame(ofChild: child)
    }
  }

  /// A child fills its view, but for the bars that the child does not go under.
  final func frame(ofChild child: ViewController) -> Rect {
    guard let view else { return .zero }
    func goesUnder(_ edge: ScreenEdge) -> Bool { child.edgesForExtendedLayout.contains { $0 == edge || $0 == .all } }
    let covered = view.layout.insets.safeArea + barInsets
    let goesUnderTop = goesUnder(.top) && (!hasOpaqueBar || child.extendedLayoutIncludesOpaqueBars)
    let top = goesUnderTop || barInsets.top == 0 ? 0 : covered.top
    let bottom = goesUnder(.bottom) || barInsets.bottom == 0 ? 0 : covered.bottom
    return view.bounds.inset(by: Insets(top, 0, bottom, 0))
  }
}

extension Key<[ScreenEdge]> {
  package static var edgesForExtendedLayout: Key { Key("edgesForExtendedLayout") }
}

extension UIClass {
  package static let controller: UIClass = UIClass(
    "UIViewController", responder, ViewController.self, kind: .controller, parts: [.sheetDismissal],
    [
      .stored(
        .modalPresentationStyle, \ViewController.modalPresentationStyle,
        "A sheet style adds the pan that dismisses it.",
        access: [.scene, .read]),
      .stored("isModalInPresentation", \ViewController.isModalInPresentation),
      .stored("isEditing", \ViewController.isEditing),
      .object("view", "UIView") { (controller: Controller) in controller.view },
      .object("navigationController", "UINavigationController") { (controller: ViewController) in
        controller.navigationController
      },
    ],
    later: Property.controllerLayout + Property.sheetSettings + [
      .stored(Hook.deferredEdges.name, \ViewController.statedDeferredEdges, access: [.scene, .read])
    ])
}
