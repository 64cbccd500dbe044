import TouchEngine

/// The containers of iOS 26 that lie in front of the content, often at full size, and that let touches through.
package enum PassthroughClasses {
  private static let names: [String] = [
    "_UITouchPassthroughView", "_UITabBarContainerWrapperView", "_UITabBarContainerView", "_UIFloatingBarContainerView",
  ]

  /// The name is as a dump prints it: plain, with its module, or mangled.
  package static func include(_ className: String) -> Bool {
    if names.contains(where: className.hasSuffix) { return true }
    let isUIKits = ["FloatingBar", "UIKit.", "_TtGC5UIKit"].contains(where: className.hasPrefix)
    return isUIKits && className.utf8.firstRange(of: "FloatingBarHostingView".utf8) != nil
  }
}

extension Feature {
  static var passthrough: Feature {
    let rules = [
      Rule(
        "pass.view", .derived, .decompiled("_UITouchPassthroughView"),
        "An imported _UITouchPassthroughView is never hit, though its subviews can be."),
      Rule(
        "pass.tab", .reported, Rule.Source("class chains in a view inspector's tests"),
        "The two containers around a tab bar are subclasses of that."),
      Rule(
        "pass.floating", .assumed, .project,
        "The floating bar's container and its hosting view take touches only on what they hold."),
    ]
    return Feature(classes: [], rules: rules)
  }
}
