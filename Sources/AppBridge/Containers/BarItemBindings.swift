import Interpreter
import TouchEngine
import UIKitModel

/// Navigation items and bar button items. Each of the latter has a button, unless it has a view of the app's.
enum BarItemBindings {
  static var showItems: Native {
    .action("func _show(left: [UIBarButtonItem]?, right: [UIBarButtonItem]?, title: UIView?)") { call in
      let bar = try call.this(ItemBar.self)
      bar.leftItems = items(call.app(0), in: bar)
      bar.rightItems = items(call.app(1), in: bar)
      bar.titleItem = call.app(2).view.map { .custom(Unowned($0)) }
    }
  }

  private static func items(_ stated: AppObject, in bar: ItemBar) -> [ItemBar.Item] {
    if stated.isUnknown || stated.items.contains(where: \.isUnknown) {
      stated.runtime.noteLeftOut("a bar's item", of: bar)
    }
    return stated.items.filter { !$0.isUnknown && $0["isHidden"].model() != true }.compactMap { item in
      if let view = item["customView"].view { return .custom(Unowned(view)) }
      return switch item["_systemItem"].caseName {
      case "flexibleSpace": .flexibleSpace
      case "fixedSpace": .fixedSpace(item["width"].number ?? 0)
      default: item["_button"].view.map { .button(Unowned($0)) }
      }
    }
  }

  private static var sendAction: Native {
    .action("func _send(_ selector: String, to target: Any?)") { call in
      guard let selector = call.app(0).string, let button = call.app()["_button"].view else { return }
      let runtime = call.runtime
      let inChain = Action(selector: selector, handler: nil, as: .controlAction).receiver(from: button)
      let shown = (button.superview?.superview?.controller as? NavigationController)?.topViewController
      let receiver = call.app(1).isNil ? (inChain ?? shown).map(runtime.object) : call.app(1)
      guard let receiver, let method = runtime.machine.method(forSelector: selector, of: receiver.value) else {
        return runtime.noteLeftOut("this item's action", of: button)
      }
      receiver.invoke(method, with: [call.receiver, runtime.appValue(.object(runtime.world.event))], isRecorded: true)
    }
  }

  /// Through these a nib reaches the `navigationItem` of a controller or a bar.
  static let outlets: String = """
    var _leftItems: [UIBarButtonItem]? { get { navigationItem.leftBarButtonItems } set { navigationItem.leftBarButtonItems = newValue } }
    var _rightItems: [UIBarButtonItem]? { get { navigationItem.rightBarButtonItems } set { navigationItem.rightBarButtonItems = newValue } }
    var _titleView: UIView? { get { navigationItem.titleView } set { navigationItem.titleView = newValue } }
    var _keepsBackButton: Bool { get { navigationItem.leftItemsSupplementBackButton } set { navigationItem.leftItemsSupplementBackButton = newValue } }

    """

  static let toolbar: String = """
    var items: [UIBarButtonItem]? { didSet { _show(left: items, right: nil, title: nil) } }
    func setItems(_ new: [UIBarButtonItem]?, animated: Bool) { items = new }
    """

  static let navigationBar: String =
    outlets + """
      var topItem: UINavigationItem?
      var navigationItem: UINavigationItem {
        if topItem == nil { items = [UINavigationItem()] }
        return topItem!
      }
      var items: [UINavigationItem]? { didSet { _show(items?.last) } }
      func setItems(_ new: [UINavigationItem]?, animated: Bool) { items = new }
      func pushItem(_ item: UINavigationItem, animated: Bool) { items = (items ?? []) + [item] }
      func _show(_ item: UINavigationItem?) {
        topItem = item
        item?._bar = self
        _show(left: item?.leftBarButtonItems, right: item?.rightBarButtonItems, title: item?.titleView)
      }

      """

  static var units: [LibraryUnit] {
    [
      LibraryUnit("@partial class UINavigationItem: NSObject", [noteSearch], code: navigationItem),
      LibraryUnit("@partial class UIBarButtonItem: NSObject", [sendAction, runAction], code: barButtonItem),
      LibraryUnit("@foreign @peered final class _UIButtonBarButton: UIButton"),
    ]
  }

  private static var noteSearch: Native {
    .action("func _noteSearch()") {
      $0.machine.note(.unmodelled, at: nil, "a search controller is not modelled", about: [UIClass.navigationBar])
    }
  }

  private static var runAction: Native {
    .action("func _run(_ action: UIAction)") { $0.app(0)["_handler"].call($0[0], isRecorded: true) }
  }

  private static let navigationItem: String = """
    enum LargeTitleDisplayMode { case automatic, always, never, inline }
    weak var _owner: UIViewController?
    weak var _bar: UINavigationBar?
    var title: String?
    init(title: String = "") { self.title = title }
    init(_of owner: UIViewController) { _owner = owner }
    var hidesBackButton = false { didSet { _update() } }
    var leftItemsSupplementBackButton = false { didSet { _update() } }
    var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic { didSet { _update() } }
    var titleView: UIView? { didSet { _update() } }
    var searchController: _Outside? { didSet { _noteSearch() } }
    \(["left", "right"].map(itemsOfSide).joined())
    func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
    func _update() {
      let hasLeftItem = _isUnknown(leftBarButtonItems) || leftBarButtonItems?.isEmpty == false
      _owner?._setHidesBackButton(hidesBackButton || (hasLeftItem && !leftItemsSupplementBackButton))
      if let stack = _owner?.navigationController { stack._updateBar() } else if _bar?.topItem === self { _bar?._show(self) }
    }
    """

  private static func itemsOfSide(_ side: String) -> String {
    let setter = side == "left" ? "setLeft" : "setRight"
    return """
      var \(side)BarButtonItems: [UIBarButtonItem]? { didSet { _update() } }
      var \(side)BarButtonItem: UIBarButtonItem? {
        get { \(side)BarButtonItems?.first }
        set { \(side)BarButtonItems = _isUnknown(newValue) ? [newValue] : newValue.map { [$0] } }
      }
      func \(setter)BarButton(_ item: UIBarButtonItem?, animated: Bool) { \(side)BarButtonItem = item }
      func \(setter)BarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { \(side)BarButtonItems = items }

      """
  }

  /// A system item's title is its name, such as `Done` or `Add`, so that a script can aim at it.
  private static let barButtonItem: String = """
    enum SystemItem: String {
      case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks, search
      case refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, pageCurl, close
    }
    weak var target: AnyObject?
    var action: Selector?, primaryAction: UIAction?, customView: UIView?, _systemItem: SystemItem?
    var width: CGFloat = 0, tag = 0, isHidden = false, _madeButton: UIButton?
    var title: String? { didSet { _configure() } }
    var _systemName: String? { didSet { _systemItem = _systemName.flatMap { SystemItem(rawValue: $0) } } }
    var _onSelection: (() -> Void)?
    var menu: UIMenu? { didSet { _configure() } }
    var isEnabled = true { didSet { _configure() } }
    var accessibilityIdentifier: String? { didSet { _configure() } }
    init(
      title: String? = nil, image: _Outside = nil, style: _Outside = nil, target: Any? = nil, action: Selector? = nil,
      primaryAction: UIAction? = nil, menu: UIMenu? = nil
    ) {
      self.title = title ?? primaryAction?.title
      self.target = target
      self.action = action
      self.primaryAction = primaryAction
      self.menu = menu
    }
    convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
      self.init(target: target, action: action)
      _systemItem = item
    }
    convenience init(systemItem item: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
      self.init(primaryAction: primaryAction, menu: menu)
      _systemItem = item
    }
    convenience init(customView view: UIView) {
      self.init(title: nil)
      customView = view
    }
    static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }
    static func fixedSpace(_ width: CGFloat = 0) -> UIBarButtonItem { UIBarButtonItem(systemItem: .fixedSpace).then { $0.width = width } }
    var _button: UIButton {
      if let _madeButton { return _madeButton }
      _madeButton = _UIButtonBarButton(type: .system)
      _madeButton?.addAction(UIAction { [weak self] _ in self?._fire() }, for: .touchUpInside)
      _configure()
      return _madeButton!
    }
    func _configure() {
      guard let _madeButton else { return }
      let name = _systemItem.map { $0.rawValue.prefix(1).uppercased() + $0.rawValue.dropFirst() }
      _madeButton.setTitle(name ?? title, for: .normal)
      _madeButton.isEnabled = isEnabled
      _madeButton.accessibilityIdentifier = accessibilityIdentifier
      _madeButton.menu = menu
      _madeButton.showsMenuAsPrimaryAction = action == nil && primaryAction == nil && _onSelection == nil
    }
    func _fire() {
      _onSelection?()
      if let primaryAction { _run(primaryAction) } else if let action { _send(action.description, to: target) }
    }
    """
}
