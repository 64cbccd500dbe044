import Interpreter
import TouchEngine
import UIKitModel

/// Responders, views and windows.
enum ViewBindings {
  static var all: [Binding] {
    [
      Binding("UIResponder", settings + EditingBindings.ofResponder, code: responder + EditingBindings.keyboardNames),
      Binding(
        "UIView", hierarchy + identity + ViewAnimations.natives + MenuBindings.ofView + [DragBindings.ofView],
        code: view + ViewAnimations.ofView + MenuBindings.interactions),
      Binding("UIWindow", windowMembers, code: window),
      Binding(
        "UIStackView",
        code: """
          convenience init(arrangedSubviews views: [UIView]) {
            self.init(frame: .zero)
            for view in views { addArrangedSubview(view) }
          }
          """),
      Binding(
        "UIVisualEffectView",
        code: """
          lazy var contentView: UIView = _filledWith(UIView())
          init(effect: _Outside) { super.init(frame: .zero) }
          """),
      Binding(
        "MKMapView", [connectMapDelegate], code: "weak var delegate: AnyObject? { didSet { _delegateDidChange() } }"),
      Binding("WKWebView", code: "init(frame: CGRect, configuration: _Outside) { super.init(frame: frame) }"),
    ]
  }

  private static var connectMapDelegate: Native {
    .action("func _delegateDidChange()") { call in
      let map = try call.this(View.self)
      for hook in [Hook.mapRegionWillChange, .mapRegionDidChange] { map.forward(hook, as: "mapView(_:\(hook.name):)") }
      call.runtime.noteUncalled(Unmodelled.mapDelegate, of: call.app()["delegate"], on: map)
    }
  }

  /// These reach a row of the table that only scenes can set. An unknown leaves it as it is.
  private static var settings: [Native] {
    [
      .action("func _set(_ key: String, to value: Any?)") { call in
        let entity = try call.this(Entity.self)
        guard let value = call.runtime.modelValue(call[1]), value.isFinite else { return }
        entity.type.property(try call.string(0))?.set(entity, value)
        (entity as? StockView)?.contentDidChange()
      },
      Native("func _get(_ key: String) -> Any?") { call in
        let entity = try call.this(Entity.self)
        guard let property = entity.type.property(try call.string(0)) else { return .null }
        return call.runtime.appValue(property.get(entity), of: property.type)
      },
      .action("func _noteUnmodelled(_ what: String)") {
        $0.runtime.noteUnmodelled(try $0.string(0), on: try $0.this(Entity.self))
      },
    ]
  }

  private static let responder: String = """
    func becomeFirstResponder() -> Bool { _becomeFirst() }
    func resignFirstResponder() -> Bool { _resignFirst() }
    func awakeFromNib() {}
    var traitCollection: UITraitCollection { .current }

    """

  private static var identity: [Native] {
    [
      .action("func _suggestLabel(_ label: String?)") { call in
        guard let label = call.app(0).string else { return }
        call.runtime.world.suggest(label: label, from: .identifier, for: try call.this(Entity.self))
      },
      Native("var _declaredIdentifier: String?") { call in
        let view = try call.this(View.self)
        return view.hasLabel && call.runtime.scope.declares(view.id)
          ? call.result(view.identity.identifier.value) : .null
      },
    ]
  }

  private static var hierarchy: [Native] {
    [
      Native("func _filledWith(_ subview: UIView) -> UIView") { call in
        try call.this(View.self).fill(with: try call.object(call[0]), at: 0)
        return call[0]
      },
      Native("func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool") { call in
        .bool(try call.this(View.self).stockVeto(of: try call.object(call[0])) == nil)
      },
      Native("var _hasHadRecognizer: Bool") { .bool(try $0.this(View.self).hasHadRecognizer) },
      .action("func layoutSubviews()") {
        $0.runtime.world.layoutSystem.layOutSubviewsAsUIKit(of: try $0.this(View.self))
      },
    ]
  }

  private static let view: String = """
    init(frame: CGRect) { if !_isUnknown(frame) { self.frame = frame } }
    init?(coder: NSCoder) {}
    convenience init() { self.init(frame: .zero) }
    class var layerClass: AnyClass { CALayer.self }
    lazy var layer: CALayer = {
      let own = Self.layerClass.init()
      guard !_isUnknown(own), let layer = own as? CALayer else { return CALayer(_view: self) }
      layer._view = self
      return layer
    }()
    var _identifier: String?
    var accessibilityIdentifier: String? {
      get { _identifier ?? _declaredIdentifier }
      set {
        _identifier = newValue
        _suggestLabel(newValue)
      }
    }
    var gestureRecognizers: [UIGestureRecognizer]? {
      get { _hasHadRecognizer ? _get("gestureRecognizers") : nil }
      set {
        for old in gestureRecognizers ?? [] { removeGestureRecognizer(old) }
        for new in newValue ?? [] { addGestureRecognizer(new) }
      }
    }
    var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
    func _index(of sibling: UIView, without view: UIView) -> Int? {
      _isUnknown(sibling) || _isUnknown(view) ? nil : subviews.filter { $0 !== view }.firstIndex { $0 === sibling }
    }
    func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
      insertSubview(view, at: _index(of: sibling, without: view).map { $0 + 1 } ?? subviews.count)
    }
    func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
      insertSubview(view, at: _index(of: sibling, without: view) ?? 0)
    }
    func exchangeSubview(at first: Int, withSubviewAt second: Int) {
      let lower = subviews[min(first, second)], upper = subviews[max(first, second)]
      insertSubview(lower, at: max(first, second))
      insertSubview(upper, at: min(first, second))
    }
    func viewWithTag(_ wanted: Int) -> UIView? {
      tag == wanted ? self : subviews.compactMap { $0.viewWithTag(wanted) }.first
    }
    func snapshotView(afterScreenUpdates: Bool) -> UIView? { UIView(frame: CGRect(origin: .zero, size: bounds.size)) }
    func willMove(toSuperview superview: UIView?) {}
    func willMove(toWindow window: UIWindow?) {}
    func didMoveToSuperview() {}
    func didMoveToWindow() {}
    func didAddSubview(_ subview: UIView) {}
    func willRemoveSubview(_ subview: UIView) {}
    func updateConstraints() {}

    """

  private static var windowMembers: [Native] {
    [
      Native(
        "var rootViewController: UIViewController?", get: { $0.result(try $0.this(Window.self).rootController) },
        set: { try $0.this(Window.self).show($0[0].peer as? ViewController) }),
      .action("func _show()") { call in
        let window = try call.this(Window.self)
        if window.bounds.isEmpty { window.frame = Rect(size: window.world.screen) }
        window.world.addWindow(window)
        window.hasSystemGates = true
        if !call.runtime.extraWindows.contains(window.id) { call.runtime.extraWindows.append(window.id) }
      },
    ]
  }

  private static let window: String = """
    struct Level: Hashable, Comparable {
      let rawValue: CGFloat
      init(_ rawValue: CGFloat) { self.rawValue = rawValue }
      init(rawValue: CGFloat) { self.rawValue = rawValue }
      static let normal = Level(0), statusBar = Level(1000), alert = Level(2000)
      static func + (level: Level, amount: CGFloat) -> Level { Level(level.rawValue + amount) }
      static func - (level: Level, amount: CGFloat) -> Level { Level(level.rawValue - amount) }
      static func < (a: Level, b: Level) -> Bool { a.rawValue < b.rawValue }
    }
    convenience init(windowScene: _Outside) { self.init(frame: UIScreen.main.bounds) }
    var windowLevel: Level {
      get { Level(_get("windowLevel")) }
      set { _set("windowLevel", to: newValue.rawValue) }
    }
    override var isHidden: Bool { didSet { if !isHidden { _show() } } }
    var isKeyWindow: Bool { self === UIApplication.shared.keyWindow }
    var screen: UIScreen { .main }
    var windowScene: UIWindowScene? { get { ._only } set {} }
    func makeKeyAndVisible() { isHidden = false }
    """
}
