import TouchEngine

/// `UIViewController`, with the settings that stock features read.
package class ViewController: Controller {
  package final var isModalInPresentation: Bool = false
  package final var isEditing: Bool = false
  package final var modalPresentationStyle: PresentationStyle = .fullScreen {
    didSet { setParts([.sheetDismissal], arePresent: modalPresentationStyle.isSheet(ios: world.ios)) }
  }

  package final var navigationController: NavigationController? {
    ancestry.dropFirst().lazy.compactMap { $0 as? NavigationController }.first
  }
}

extension UIClass {
  package static let controller: UIClass = UIClass(
    "UIViewController", responder, ViewController.self, kind: .controller, parts: [.sheetDismissal],
    [
      .stored(
        .modalPresentationStyle, \ViewController.modalPresentationStyle, "A sheet adds the dismissal pan.",
        access: [.scene, .read]),
      .stored("isModalInPresentation", \ViewController.isModalInPresentation),
      .stored("isEditing", \ViewController.isEditing),
      .object("view", "UIView") { (controller: Controller) in controller.view },
      .object("navigationController", "UINavigationController") { (controller: ViewController) in
        controller.navigationController
      },
    ])

  package static let tabBarController: UIClass = UIClass("UITabBarController", controller)
}
