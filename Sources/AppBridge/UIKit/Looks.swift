import Interpreter

/// The members and types that only change how things look, sound or feel. A handler may use them, to no effect.
///
/// Each is of a type that is declared nowhere, so it reads as an unknown and takes any value.
enum Looks {
  static let typeNames: [String] = [
    "UIColor", "CGColor", "UIFont", "UIImage", "UIBlurEffect", "CATransaction", "CATransform3D", "CABasicAnimation",
    "UIImpactFeedbackGenerator", "UISelectionFeedbackGenerator", "UINotificationFeedbackGenerator", "UIAccessibility",
    "NSAttributedString", "UIBezierPath",
  ]

  private static let properties: [String] = [
    "backgroundColor", "tintColor", "tintAdjustmentMode", "layer", "isOpaque", "contentMode", "mask", "effect",
    "overrideUserInterfaceStyle", "font", "textColor", "textAlignment", "attributedText", "numberOfLines",
    "lineBreakMode", "adjustsFontSizeToFitWidth", "shadowColor", "shadowOffset", "placeholder", "image",
    "highlightedImage", "titleLabel", "imageView", "textLabel", "detailTextLabel", "onTintColor", "thumbTintColor",
    "minimumTrackTintColor", "maximumTrackTintColor", "progressTintColor", "showsVerticalScrollIndicator",
    "showsHorizontalScrollIndicator", "indicatorStyle", "scrollIndicatorInsets", "verticalScrollIndicatorInsets",
    "separatorStyle", "separatorColor", "selectionStyle", "backgroundView", "selectedBackgroundView",
    "accessibilityLabel", "accessibilityHint", "accessibilityValue", "accessibilityTraits", "isAccessibilityElement",
  ]

  private static let methods: [String] = [
    "setTitle(_ title: Looks, for state: Looks)", "setTitleColor(_ color: Looks, for state: Looks)",
    "setAttributedTitle(_ title: Looks, for state: Looks)", "setImage(_ image: Looks, for state: Looks)",
    "setBackgroundImage(_ image: Looks, for state: Looks)", "flashScrollIndicators()", "startAnimating()",
    "stopAnimating()",
  ]

  static let types: LibraryUnit = LibraryUnit(
    declaring: typeNames, code: typeNames.map { "typealias \($0) = Looks.\($0)" }.joined(separator: "\n"))

  private static let allOfView: LibraryUnit = extensionOfView(with: properties)

  /// - Parameter declared: The app's own properties, which go before any of these.
  static func ofView(except declared: some Collection<String>) -> LibraryUnit {
    let free = properties.filter { !declared.contains($0) }
    return free.count == properties.count ? allOfView : extensionOfView(with: free)
  }

  private static func extensionOfView(with properties: [String]) -> LibraryUnit {
    let ignored = properties.map { Native("var \($0): Looks", get: { _ in .newUnknown }, set: { _ in }) }
    return LibraryUnit("extension UIView", ignored + methods.map { .action("func " + $0) { _ in } })
  }
}
