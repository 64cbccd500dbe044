package enum PresentationStyle: String, NamedCase {
  case fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover, automatic

  package static var typeName: String { "UIModalPresentationStyle" }
}

/// `UIViewController`.
package class Controller: Responder {
  package internal(set) final var view: View?
  final var modalPresentationStyle: PresentationStyle = .fullScreen
  final var isModalInPresentation: Bool = false
  final var isEditing: Bool = false

  override package var next: Responder? { view is Window ? world.responderAfterWindow : view?.superview }

  override func adopt(_ child: Object) { view?.adopt(child) }

  override func unlink() {
    super.unlink()
    view = nil
  }
}

extension UIClass {
  package static let controller: UIClass = UIClass(
    "UIViewController", responder, Controller.self, kind: .controller, parts: [.sheetDismissal],
    [
      .stored(
        "modalPresentationStyle", \Controller.modalPresentationStyle, "A sheet adds the dismissal pan.",
        access: [.scene, .read]),
      .stored("isModalInPresentation", \Controller.isModalInPresentation),
      .stored("isEditing", \Controller.isEditing),
      .object("view", "UIView") { (controller: Controller) in controller.view },
      .object("navigationController", "UINavigationController") { (controller: Controller) in
        controller.chain.dropFirst().first { $0 is NavigationController }
      },
    ])
}
