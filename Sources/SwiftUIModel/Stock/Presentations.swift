import TouchEngine
import UIKitModel

/// `sheet`, `fullScreenCover`, `popover`, `alert` and `confirmationDialog`.
package struct Presenter: ViewValue {
  package enum Style {
    case sheet, cover, alert, dialog
  }

  let content: any ViewValue
  let style: Style
  /// For an alert, its buttons. Nil while nothing is to be presented.
  let presented: (any ViewValue)?
  let origin: Origin
  /// Sets the app's binding back.
  package var withdraw: () -> Void = {}
  package var onDismiss: () -> Void = {}

  package init(_ content: any ViewValue, presenting presented: (any ViewValue)?, as style: Style, at origin: Origin) {
    self.content = content
    self.style = style
    self.presented = presented
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { PresenterNode(self, in: graph) }
}

/// What a sheet's views say of it, as an annotation.
package enum SheetSetting {
  /// Is given the greatest height that a detent may have.
  case detents((Double) -> [Detent])
  case isModal(Bool)
  case scrollsFirst(Bool)
  /// Nil for the largest detent.
  case takesTouchesBehind(upThrough: (Double) -> Detent?)
}

private final class PresenterNode: WrapperNode<Presenter> {
  private var controller: ViewController?
  /// Nil for an alert.
  private var screen: HostedScreen?
  private var isDismissing: Bool = false

  override func update(in environment: ViewEnvironment) {
    show(value.content, in: environment)
    guard let presented = value.presented else { return dismiss() }
    var inner = environment
    inner.navigator = nil
    if !isDismissing { screen?.show(presented, in: inner) }
    guard controller == nil, graph.isOnScreen else { return }
    world.renderer.afterRendering { [weak self] in self?.present(in: inner) }
  }

  override func tearDown() {
    super.tearDown()
    dismiss()
    screen?.end()
  }

  private func present(in environment: ViewEnvironment) {
    guard controller == nil, let presented = value.presented, let presenter = graph.controller else { return }
    // As on iOS, a second one comes only when the first has gone.
    guard presenter.presentedController?.isBeingDismissed != false else { return }
    let isAlert = value.style == .alert || value.style == .dialog
    let made = isAlert ? makeAlert(presented, in: environment) : makeScreen(presented, in: environment)
    made.when(.viewDidDisappear) { [weak self, unowned made] in
      if made.isBeingDismissed { self?.didDismiss() }
    }
    controller = made
    presenter.present(
      made, as: isAlert ? .overFullScreen : value.style == .sheet ? .pageSheet : .fullScreen, animated: true)
  }

  private func dismiss() {
    guard let controller, !exchange(&isDismissing, with: true), !controller.isBeingDismissed else { return }
    world.renderer.afterRendering { controller.presentingController?.dismiss(animated: true) }
  }

  private func didDismiss() {
    let wasAskedFor = exchange(&isDismissing, with: false)
    exchange(&screen, with: nil)?.end()
    controller = nil
    if !wasAskedFor { value.withdraw() }
    value.onDismiss()
    graph.setNeedsRender()
  }

  private func makeScreen(_ content: any ViewValue, in environment: ViewEnvironment) -> ViewController {
    let made = HostedScreen(className: "PresentationHostingController", in: world, at: value.origin.place)
    made.view.graph.rendersOffScreen = false
    made.view.graph.didRender = { [weak made] in made?.applySheetSettings() }
    made.show(content, in: environment)
    screen = made
    return made.controller
  }

  private func makeAlert(_ buttons: any ViewValue, in environment: ViewEnvironment) -> ViewController {
    let alert: AlertController = world.make(.alertController, at: value.origin.place)
    var commands = commands(in: buttons, environment: environment)
    if value.style == .dialog ? !commands.contains(where: \.isCancel) : commands.isEmpty {
      commands.append(Command(title: value.style == .dialog ? "Cancel" : "OK", isCancel: true, kind: .action {}))
    }
    for command in commands {
      let action = command.action ?? {}
      alert.addAction(command.title, isEnabled: { command.isEnabled }, perform: action)
      if command.isCancel, value.style == .dialog { alert.cancelOnTapOutside(by: action) }
    }
    return alert
  }
}

extension HostedScreen {
  fileprivate func applySheetSettings() {
    let sheet = controller.sheet
    for setting in root?.annotationsThroughStacks(SheetSetting.self) ?? [] {
      switch setting {
      case .detents(let make):
        let detents = make(sheet.greatestDetentValue)
        if detents != sheet.detents { sheet.detents = detents }
      case .isModal(let isModal): controller.isModalInPresentation = isModal
      case .scrollsFirst(let scrolls): sheet.expandsOnScroll = !scrolls
      case .takesTouchesBehind(let limit):
        let identifier = (limit(sheet.greatestDetentValue) ?? sheet.largestDetent).identifier
        if identifier != sheet.largestUndimmedIdentifier { sheet.largestUndimmedIdentifier = identifier }
      }
    }
  }
}

extension Node {
  /// With those of the top screen of each navigation stack.
  fileprivate func annotationsThroughStacks<Kind>(_ kind: Kind.Type) -> [Kind] {
    annotations(kind) + all(NavigationStackBox.self).flatMap { $0.topScreen?.annotations(kind) ?? [] }
  }
}
