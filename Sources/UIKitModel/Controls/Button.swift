import ConstraintSolver
import TouchEngine

/// What decides a button's font and the room around its title.
package enum ButtonType: String, NamedCase {
  case custom, system
  /// Any button that has a `UIButton.Configuration`.
  case configured

  package static var typeName: String { "UIButton.ButtonType" }
}

/// `UIButton`.
final class Button: Control {
  private static var narrowest: Double { 30 }
  /// Around the title.
  private static var padding: Size { Size(0, 12) }
  private static var configuredPadding: Size { Size(24, 14) }

  var buttonType: ButtonType = .custom
  var imageSize: Size?
  var contentEdgeInsets: Insets = .zero { didSet { contentDidChange() } }

  override var primaryEvent: ControlEvent? { .touchUpInside }
  override var refusesTaps: Bool { true }

  override var defaultFontSize: Double {
    switch buttonType {
    case .custom: 18
    case .system: 15
    case .configured: 17
    }
  }

  /// In whole points, unless it has a configuration.
  private var titleSize: Size {
    let title = text ?? ""
    guard !title.isEmpty || imageSize == nil else { return .zero }
    let size = Size(typesetter.width(of: title), typesetter.roundedUp(font.lineHeight))
    return buttonType == .configured ? size : Size(size.width.rounded(.up), size.height.rounded(.up))
  }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    let title = text ?? ""
    let image = imageSize ?? .zero
    var size = Size(titleSize.width + image.width, max(titleSize.height, image.height))
    if contentEdgeInsets != .zero {
      for axis in Axis.allCases {
        size[axis] += contentEdgeInsets.before(along: axis) + contentEdgeInsets.after(along: axis)
      }
    } else if buttonType == .configured {
      for axis in Axis.allCases { size[axis] += Self.configuredPadding[axis] }
    } else if imageSize == nil {
      size = Size(max(size.width, Self.narrowest), size.height + Self.padding.height)
    }
    return IntrinsicSize(
      width: max(0, size.width), height: max(0, size.height), estimated: title.isEmpty ? [] : [.horizontal])
  }

  override func offset(of baseline: Baseline, in list: EquationList) -> Expression? {
    offsetOfCenteredBaseline(in: list)
  }
}

extension Key<ButtonType> {
  package static var buttonType: Key { Key("buttonType") }
}

extension Key<Insets> {
  package static var contentEdgeInsets: Key { Key("contentEdgeInsets") }
}

extension UIClass {
  package static let button: UIClass = UIClass(
    "UIButton", control, Button.self,
    later: Property.font + [
      .stored(.buttonType, \Button.buttonType, "Affects only its size. Give its title as `text`.", access: .scene),
      .stored(Key.imageSize.name, \Button.imageSize, "The size of its image, if it has one.", access: .scene),
      .stored(.contentEdgeInsets, \Button.contentEdgeInsets),
    ])
}
