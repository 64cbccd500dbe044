import Interpreter
import TouchEngine
import UIKitModel

/// The application, the device and its traits.
enum SystemLibrary {
  /// Protocols that only name optional methods. Declaring them shows that they are no superclasses.
  private static let protocols: [String] = [
    "UIScrollViewDelegate", "UITableViewDelegate", "UITableViewDataSource", "UICollectionViewDelegate",
    "UICollectionViewDataSource", "UICollectionViewDelegateFlowLayout", "UINavigationControllerDelegate",
    "UITextFieldDelegate",
    "UITextViewDelegate",
  ]

  static var units: [LibraryUnit] {
    protocols.map { .line("protocol \($0): NSObjectProtocol {}") } + [
      .line("enum UIUserInterfaceIdiom { case unspecified, phone, pad, tv, carPlay, mac, vision }"),
      .line("enum UIUserInterfaceSizeClass { case unspecified, compact, regular }"),
      .line("enum UIUserInterfaceLayoutDirection { case leftToRight, rightToLeft }"),
      LibraryUnit(
        "@partial final class UIApplication: NSObject",
        [Native("var windows: [UIWindow]") { $0.result($0.runtime.world.appWindows) }],
        code: """
          static let shared = UIApplication()
          var keyWindow: UIWindow? { windows.last }
          var _ignoringCount = 0 { didSet { for window in windows { window.isUserInteractionEnabled = _ignoringCount == 0 } } }
          var isIgnoringInteractionEvents: Bool { _ignoringCount > 0 }
          func beginIgnoringInteractionEvents() { _ignoringCount += 1 }
          func endIgnoringInteractionEvents() { _ignoringCount = max(0, _ignoringCount - 1) }
          var connectedScenes: Set<UIScene> { [UIWindowScene._only] }
          var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
          func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
            let chain = sequence(first: _firstResponder ?? sender as? UIResponder) { $0?.next }.compactMap { $0 }
            guard let receiver = target ?? chain.first(where: { $0.responds(to: action) }) else { return false }
            _perform(action, on: receiver, with: [sender, event])
            return true
          }
          """),
      LibraryUnit(
        "@partial class UIScene: NSObject",
        code: """
          enum ActivationState { case unattached, foregroundActive, foregroundInactive, background }
          var activationState: ActivationState { .foregroundActive }
          """),
      LibraryUnit(
        "@partial final class UIWindowScene: UIScene",
        code: """
          static let _only = UIWindowScene()
          var windows: [UIWindow] { UIApplication.shared.windows }
          var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
          var screen: UIScreen { .main }
          var coordinateSpace: UIScreen { .main }
          """),
      LibraryUnit(
        "@partial final class UIDevice: NSObject",
        [Native("var systemVersion: String") { .string("\($0.runtime.world.ios).0") }],
        code: """
          static let current = UIDevice()
          var userInterfaceIdiom: UIUserInterfaceIdiom { UITraitCollection.current.userInterfaceIdiom }
          """),
      LibraryUnit(
        "@partial final class UITraitCollection: NSObject",
        code: """
          static let current = UITraitCollection()
          var _size: CGSize { UIScreen.main.bounds.size }
          var _isPad: Bool { min(_size.width, _size.height) >= 700 }
          var userInterfaceIdiom: UIUserInterfaceIdiom { _isPad ? .pad : .phone }
          var horizontalSizeClass: UIUserInterfaceSizeClass {
            _isPad || (_size.width > _size.height && _size.height >= 414) ? .regular : .compact
          }
          var verticalSizeClass: UIUserInterfaceSizeClass { _isPad || _size.height > _size.width ? .regular : .compact }
          var layoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
          var displayScale: CGFloat { UIScreen.main.scale }
          """),
      LibraryUnit(
        declaring: ["method_exchangeImplementations"],
        [
          .action("func method_exchangeImplementations(_ first: _Outside, _ second: _Outside)") {
            $0.machine.note(.unmodelled, at: nil, "swizzling is not modelled", about: [UIClass.view])
          }
        ]),
      LibraryUnit(
        "extension UIScreen", [Native("var scale: CGFloat") { .cgFloat($0.runtime.world.scale) }],
        code: "var nativeScale: CGFloat { scale }"),
      LibraryUnit(
        "extension NSObject",
        code: """
          func then(_ block: (Self) -> Void) -> Self {
            block(self)
            return self
          }
          func with(_ block: (Self) -> Void) -> Self { then(block) }
          func `do`(_ block: (Self) -> Void) { block(self) }
          """),
    ]
  }
}
