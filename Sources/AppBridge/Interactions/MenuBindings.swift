import Interpreter
import TouchEngine
import UIKitModel

/// Actions, menus, and the interactions that a view can be given.
enum MenuBindings {
  static var ofView: [Native] {
    [
      .action("func _setMenuInteraction(_ interaction: Any?)") { call in
        let interaction = call.app(0)
        try call.this(View.self).menuSource = interaction.isNil ? nil : { menu(of: interaction, at: $0) }
      },
      .action("func _setMenu(_ menu: UIMenu?)") { call in
        let stated = call.app(0)
        try call.this(View.self).menuSource = stated.isNil ? nil : { _ in Menu { items(in: stated) } }
      },
    ]
  }

  static let interactions: String = """
    var interactions: [UIInteraction] = []
    func addInteraction(_ interaction: UIInteraction) {
      guard !_isUnknown(interaction) else { return _noteUnmodelled("this interaction") }
      interactions.append(interaction)
      interaction.willMove(to: self)
      interaction.didMove(to: self)
    }
    func removeInteraction(_ interaction: UIInteraction) {
      guard !_isUnknown(interaction) else { return }
      interactions.removeAll { $0 === interaction }
      interaction.willMove(to: nil)
      interaction.didMove(to: nil)
    }

    """

  private static func menu(of interaction: AppObject, at point: Point) -> Menu? {
    let delegate = interaction["delegate"]
    let question = "contextMenuInteraction(_:configurationForMenuAtLocation:)"
    let configuration = delegate.send(question, interaction.value, interaction.runtime.appValue(.point(point)))
    return menu(configuration) { stage, arguments in
      let label = stage == .willDisplay ? "willDisplayMenuFor" : "willEndFor"
      delegate.send("contextMenuInteraction(_:\(label):animator:)", with: [interaction.value] + arguments)
    }
  }

  enum Stage {
    case willDisplay, willEnd
  }

  /// - Parameters:
  ///   - configuration: A delegate's answer.
  ///   - tell: Is given the configuration and an animator, for the delegate.
  /// - Returns: Nil where there is no menu.
  static func menu(_ configuration: AppObject?, tell: @escaping (Stage, [AppValue]) -> Void) -> Menu? {
    guard let configuration, !configuration.isNil else { return nil }
    let machine = configuration.runtime.machine
    if configuration.isUnknown {
      let guess = Guess("assumed to give a menu", otherWays: 1, answer: .optional)
      guard machine.guess(guess, at: machine.unknownResult) == 0 else { return nil }
    }
    let arguments = [configuration.value, configuration["_animator"].value]
    var menu = Menu { configuration.send("_menu()").map { items(in: $0) } ?? [] }
    menu.willDisplay = { tell(.willDisplay, arguments) }
    menu.willEnd = { tell(.willEnd, arguments) }
    return menu
  }

  /// A menu could hold itself, so the depth is bounded.
  private static func items(in menu: AppObject, depth: Int = 0) -> [Menu.Item] {
    guard !menu.isNil, depth < 8 else { return [] }
    return menu["children"].items.flatMap { element -> [Menu.Item] in
      let title = element["title"].string ?? ""
      if element.isKind(of: "UIMenu") {
        let inner = items(in: element, depth: depth + 1)
        return element["_isInline"].model() == true ? inner : [Menu.Item(title, .submenu(inner))]
      }
      guard element["_isHidden"].model() != true else { return [] }
      let perform = { _ = element["_handler"].call(element.value, isRecorded: true) }
      return [Menu.Item(title, isEnabled: element["_isDisabled"].model() != true, .action(perform))]
    }
  }

  static let units: [LibraryUnit] =
    [
      .line("protocol UIInteraction: NSObjectProtocol {}"),
      .line("protocol UIContextMenuInteractionDelegate: NSObjectProtocol {}"),
      LibraryUnit(
        "@partial class UIMenuElement: NSObject",
        code: """
          struct Attributes: OptionSet {
            let rawValue: Int
            static let disabled = Self(rawValue: 1), destructive = Self(rawValue: 2), hidden = Self(rawValue: 4)
            static let keepsMenuPresented = Self(rawValue: 8)
          }
          var title: String = ""
          """),
      LibraryUnit(
        "@partial final class UIAction: UIMenuElement",
        code: """
          var sender: Any?, attributes: Attributes
          let _handler: (UIAction) -> Void
          init(
            title: String = "", subtitle: String? = nil, image: _Outside = nil, selectedImage: _Outside = nil,
            identifier: _Outside = nil, discoverabilityTitle: String? = nil, attributes: Attributes = [], state: _Outside = nil,
            handler: @escaping (UIAction) -> Void
          ) {
            self.attributes = attributes
            _handler = handler
            self.title = title
          }
          var _isHidden: Bool { attributes.contains(.hidden) }
          var _isDisabled: Bool { attributes.contains(.disabled) }
          """),
      LibraryUnit(
        "@partial class UIMenu: UIMenuElement",
        code: """
          struct Options: OptionSet {
            let rawValue: Int
            static let displayInline = Self(rawValue: 1), destructive = Self(rawValue: 2), singleSelection = Self(rawValue: 32)
            static let displayAsPalette = Self(rawValue: 128)
          }
          let options: Options, children: [UIMenuElement]
          init(
            title: String = "", subtitle: String? = nil, image: _Outside = nil, identifier: _Outside = nil, options: Options = [],
            preferredElementSize: _Outside = nil, children: [UIMenuElement] = []
          ) {
            self.options = options
            self.children = children
            self.title = title
          }
          var _isInline: Bool { options.contains(.displayInline) }
          func replacingChildren(_ new: [UIMenuElement]) -> UIMenu { UIMenu(title: title, options: options, children: new) }
          """),
      LibraryUnit(
        "@partial class UIContextMenuConfiguration: NSObject",
        code: """
          let identifier: Any?, _provider: (([UIMenuElement]) -> UIMenu?)?, _animator = _InstantAnimator()
          init(
            identifier: Any? = nil, previewProvider: (() -> UIViewController?)? = nil,
            actionProvider: (([UIMenuElement]) -> UIMenu?)? = nil
          ) {
            self.identifier = identifier
            _provider = actionProvider
          }
          func _menu() -> UIMenu? { _provider?([]) }
          """),
      LibraryUnit(
        "@partial final class _InstantAnimator: NSObject",
        code: """
          func addAnimations(_ changes: () -> Void) { changes() }
          func addCompletion(_ completion: @escaping () -> Void) { _schedule(after: 0, completion) }
          func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) { _schedule(after: 0) { completion(.end) } }
          """),
      LibraryUnit(
        "@partial class UIContextMenuInteraction: NSObject, UIInteraction",
        code: """
          weak var delegate: AnyObject?
          weak var view: UIView?
          init(delegate: AnyObject) { self.delegate = delegate }
          func willMove(to new: UIView?) { view?._setMenuInteraction(nil) }
          func didMove(to new: UIView?) {
            view = new
            new?._setMenuInteraction(self)
          }
          """),
    ] + pointerInteractions

  /// These serve a pointer or an enlarged text size, so they leave a finger's touch alone.
  private static var pointerInteractions: [LibraryUnit] {
    ["UIPointerInteraction", "UIToolTipInteraction", "UILargeContentViewerInteraction"].map { name in
      LibraryUnit(
        "@partial class \(name): NSObject, UIInteraction",
        code: """
          weak var view: UIView?
          init(delegate: AnyObject? = nil, defaultToolTip: String? = nil) {}
          func willMove(to new: UIView?) {}
          func didMove(to new: UIView?) { view = new }
          """)
    }
  }
}

extension AppListSource {
  /// Gives the list a context menu if its delegate has a method for one.
  func addMenu() {
    let methods = ["tableView(_:contextMenuConfigurationForRowAt:point:)", Self.itemMenu, Self.itemsMenu]
    guard let method = methods.last(where: delegate.has) else { return }
    view.menuSource = { [self] point in menu(at: point, askedBy: method) }
  }

  private static var itemMenu: String { "collectionView(_:contextMenuConfigurationForItemAt:point:)" }
  private static var itemsMenu: String { "collectionView(_:contextMenuConfigurationForItemsAt:point:)" }

  private func menu(at point: Point, askedBy method: String) -> Menu? {
    let paths = [view.content?.path(at: point)].compactMap { $0 }.map(runtime.appValue)
    guard let subject = method == Self.itemsMenu ? AppValue.array(paths) : paths.first else { return nil }
    let configuration = delegate.send(method, list.value, subject, runtime.appValue(.point(point)))
    return MenuBindings.menu(configuration) { [self] stage, arguments in
      runtime.noteUncalled(Unmodelled.listMenuDelegate, of: delegate, on: view)
      let label = stage == .willDisplay ? "willDisplayContextMenu" : "willEndContextMenuInteraction"
      delegate.send(
        "\(methodName)(_:\(label):animator:)", with: [list.value] + arguments)
    }
  }
}
