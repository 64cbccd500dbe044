import Interpreter
import TouchEngine
import UIKitModel

/// Text, fonts and images, as far as they give a view its size.
enum ContentBindings {
  static var all: [Binding] {
    [
      Binding("UILabel", [showText], code: text(fontSize: 17)),
      Binding(
        "UITextField", [showText, EditingBindings.ofTextField],
        code: text(fontSize: 17) + field + EditingBindings.textField),
      Binding("UITextView", [showText], code: text(fontSize: 12) + textView),
      Binding("UIImageView", [showImage], code: imageView), Binding("UIButton", [showText, showImage], code: button),
      Binding(
        "UIActivityIndicatorView",
        code: """
          enum Style { case medium, large, gray, white, whiteLarge }
          convenience init(style: Style) {
            self.init(frame: .zero)
            _set("isLarge", to: style == .large || style == .whiteLarge)
            sizeToFit()
          }
          override init(frame: CGRect) {
            super.init(frame: frame)
            isHidden = true
          }
          var isAnimating = false
          var hidesWhenStopped = true { didSet { isHidden = hidesWhenStopped && !isAnimating } }
          func startAnimating() {
            isAnimating = true
            if hidesWhenStopped { isHidden = false }
          }
          func stopAnimating() {
            isAnimating = false
            if hidesWhenStopped { isHidden = true }
          }
          """),
    ]
  }

  /// Text that is unknown is as wide as the word that stands for it.
  private static var showText: Native {
    .action("func _show(text: String?)") { call in
      try call.this(View.self).text = call[0].unwrapped.isNil ? nil : try call.machine.describe(call[0].unwrapped)
    }
  }

  private static var showImage: Native {
    .action("func _show(imageOfSize size: CGSize?)") { call in
      let view = try call.this(StockView.self)
      let size: Size? = call.app(0).model()
      view.layout.hasGuessedContent = size == nil && !call.app(0).isNil
      view.type.property(Key.imageSize.name)?.set(view, (view.layout.hasGuessedContent ? Size(24, 24) : size).value)
      view.contentDidChange()
    }
  }

  private static func text(fontSize: Int) -> String {
    """
    var _unknownText: String?
    var text: String? {
      get { _unknownText ?? _get("text") }
      set {
        _unknownText = _isUnknown(newValue) ? newValue : nil
        _show(text: newValue)
      }
    }
    var attributedText: NSAttributedString? {
      didSet {
        _show(text: attributedText?.string)
        attributedText?._font?._apply(to: self)
      }
    }
    var _font: UIFont?
    var font: UIFont! {
      get { _font ?? .systemFont(ofSize: _get("fontSize") ?? \(fontSize)) }
      set {
        _font = newValue
        newValue?._apply(to: self)
      }
    }

    """
  }

  private static let field: String = """
    enum BorderStyle { case none, line, bezel, roundedRect }
    var borderStyle: BorderStyle = .none { didSet { _set("hasRoundedBorder", to: borderStyle == .roundedRect) } }
    var placeholder: String? { didSet { _set("placeholder", to: placeholder) } }
    """

  private static let textView: String = "init(frame: CGRect, textContainer: _Outside) { super.init(frame: frame) }"

  private static let imageView: String = """
    var image: UIImage? { didSet { _show(imageOfSize: image?.size) } }
    init(image: UIImage?, highlightedImage: UIImage? = nil) {
      super.init(frame: .zero)
      self.image = image
      _show(imageOfSize: image?.size)
      sizeToFit()
    }
    """

  /// Only the normal state counts for its size.
  private static let button: String = """
    enum ButtonType { case custom, system, roundedRect, detailDisclosure, infoLight, infoDark, contactAdd, close }
    @partial struct Configuration {
      var title: String? = nil, image: UIImage? = nil, attributedTitle: _Outside? = nil
      var contentInsets: NSDirectionalEdgeInsets = .zero
      \(["plain", "tinted", "gray", "filled", "borderless", "bordered", "borderedTinted", "borderedProminent", "glass"]
        .map { "static func \($0)() -> Self { Self() }" }.joined(separator: "\n"))
    }
    convenience init(type: ButtonType = .custom, primaryAction: UIAction?) {
      self.init(type: type)
      _take(primaryAction)
    }
    convenience init(frame: CGRect, primaryAction: UIAction?) {
      self.init(frame: frame)
      _take(primaryAction)
    }
    convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
      self.init(frame: .zero)
      _configure(configuration)
      _take(primaryAction)
    }
    convenience init(type: ButtonType) {
      self.init(frame: .zero)
      if _isUnknown(type) || type != .custom { _setType("system") }
    }
    func _take(_ action: UIAction?) {
      guard let action else { return }
      if !_isUnknown(action.title), action.title != "" { setTitle(action.title, for: .normal) }
      addAction(action, for: .primaryActionTriggered)
    }
    var menu: UIMenu? { didSet { _setMenu(menu) } }
    var _configuration: Configuration?
    var configuration: Configuration? {
      get { _configuration }
      set { _configure(newValue) }
    }
    func _configure(_ new: Configuration?) {
      _configuration = new
      guard !_isUnknown(new), let new else { return }
      _setType("configured")
      if let title = new.attributedTitle ?? new.title as Any? ?? currentTitle { _show(text: title) }
      _show(imageOfSize: (new.image ?? currentImage)?.size)
      let sides = new.contentInsets
      contentEdgeInsets = UIEdgeInsets(top: sides.top, left: sides.leading, bottom: sides.bottom, right: sides.trailing)
    }
    var currentTitle: String?
    var currentImage: UIImage?
    func title(for state: State) -> String? { currentTitle ?? _get("text") }
    func setTitle(_ title: String?, for state: State) {
      guard state == .normal else { return }
      currentTitle = title
      _show(text: title)
    }
    func setAttributedTitle(_ title: NSAttributedString?, for state: State) { setTitle(title?.string, for: state) }
    func setImage(_ image: UIImage?, for state: State) {
      guard state == .normal else { return }
      currentImage = image
      _show(imageOfSize: image?.size)
    }
    lazy var titleLabel: UILabel? = _filledWith(UIButtonLabel())
    lazy var imageView: UIImageView? = _filledWith(UIImageView())
    """

  static var units: [LibraryUnit] {
    [
      LibraryUnit(
        "@foreign @peered final class UIButtonLabel: UILabel",
        code: "override var font: UIFont! { didSet { if let superview { font?._apply(to: superview) } } }"),
      LibraryUnit(
        "extension UIButton",
        [
          .action("func _setType(_ name: String)") { call in
            let button = try call.this(StockView.self)
            button.type.property(Key.buttonType.name)?.set(button, .name(try call.string(0)))
          }
        ]),
      LibraryUnit("@partial final class UIFont: NSObject", code: font),
      LibraryUnit("@partial final class UIImage: NSObject", code: image),
      LibraryUnit("@partial class CALayer: NSObject", code: layer),
    ] + ["CAShapeLayer", "CAGradientLayer", "CATextLayer"].map { LibraryUnit("@partial class \($0): CALayer") }
  }

  private static let font: String = """
    let pointSize: CGFloat, _weight: Weight
    init(_size: CGFloat, _ weight: Weight) {
      pointSize = _size
      _weight = weight
    }
    convenience init?(name: String, size: CGFloat) { self.init(_size: size, .regular) }
    convenience init(descriptor: _Outside, size: CGFloat) { self.init(_size: size == 0 ? 17 : size, .regular) }
    static let labelFontSize: CGFloat = 17, systemFontSize: CGFloat = 14, smallSystemFontSize: CGFloat = 12
    static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont { UIFont(_size: size, weight) }
    static func boldSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(_size: size, .bold) }
    static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(_size: size, .regular) }
    static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont { UIFont(_size: size, weight) }
    static func preferredFont(forTextStyle style: TextStyle, compatibleWith: _Outside = nil) -> UIFont {
      let sizes: [TextStyle: CGFloat] = [\(TextStyle.allCases.map { ".\($0): \($0.pointSize)" }.joined(separator: ", "))]
      return UIFont(_size: _isUnknown(style) ? 17 : sizes[style]!, !_isUnknown(style) && style == .headline ? .semibold : .regular)
    }
    var lineHeight: CGFloat { pointSize * 1.193 }
    func withSize(_ size: CGFloat) -> UIFont { UIFont(_size: size, _weight) }
    func _apply(to view: UIView) {
      view._set("fontSize", to: pointSize)
      view._set("fontWeight", to: _weight)
    }
    """

  /// Asset catalogs are not read, so the size of a named image is unknown.
  private static let image: String = """
    var size: CGSize = _Outside.size
    init() { size = .zero }
    init?(named name: String, in bundle: _Outside = nil, compatibleWith: _Outside = nil) {}
    func withRenderingMode(_ mode: _Outside) -> UIImage { self }
    func withTintColor(_ color: _Outside, renderingMode: _Outside = nil) -> UIImage { self }
    """

  /// A view's layer has that view's geometry. Any other only remembers what is set on it.
  private static let layer: String = """
    weak var _view: UIView?
    init() {}
    init(_view: UIView) { self._view = _view }
    \([("frame", "CGRect", "frame"), ("bounds", "CGRect", "bounds"), ("position", "CGPoint", "center"),
       ("anchorPoint", "CGPoint", "anchorPoint"), ("isHidden", "Bool", "isHidden"), ("opacity", "Float", "alpha")]
      .map { "var \($0): \($1) { get { _view?.\($2) ?? _\($0) } set { _\($0) = newValue; _view?.\($2) = newValue } }" }
      .joined(separator: "\n"))
    var transform: CATransform3D {
      get { CATransform3D(_flat: affineTransform()) }
      set {
        if _isUnknown(newValue._flat) { _view?._noteUnmodelled("a layer's 3D transform") } else { setAffineTransform(newValue._flat) }
      }
    }
    func setAffineTransform(_ transform: CGAffineTransform) { _view?.transform = transform }
    func affineTransform() -> CGAffineTransform { _view?.transform ?? .identity }
    func presentation() -> CALayer? { _view.map { _PresentationLayer(_view: $0) } ?? self }
    func removeAllAnimations() { _view?._removeAnimations() }
    func animationKeys() -> [String]? { _view?._isAnimated == true ? ["position"] : nil }
    """
}
