import Interpreter

/// How the device is held and set up: as its screen is shaped, with the default text size, and with no assistive feature.
enum DeviceSettings {
  static let units: [LibraryUnit] = [
    orientation("UIInterfaceOrientation"), orientation("UIDeviceOrientation"),
    LibraryUnit("extension UIDevice", code: "var orientation: UIDeviceOrientation { ._current }"),
    LibraryUnit(
      "extension UIWindowScene",
      code: """
        var interfaceOrientation: UIInterfaceOrientation { ._current }
        var statusBarManager: UIApplication? { .shared }
        """),
    LibraryUnit(
      "extension UIApplication",
      code: """
        enum State { case active, inactive, background }
        var applicationState: State { .active }
        var statusBarOrientation: UIInterfaceOrientation { ._current }
        var statusBarFrame: CGRect {
          CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: windows.first?.safeAreaInsets.top ?? 0)
        }
        var preferredContentSizeCategory: UIContentSizeCategory { .large }
        """),
    LibraryUnit(
      "extension UITraitCollection", code: "var preferredContentSizeCategory: UIContentSizeCategory { .large }"),
    LibraryUnit(
      "@partial enum UIContentSizeCategory: Int, Comparable",
      code: """
        case unspecified, extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
        case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
        case accessibilityExtraExtraExtraLarge
        var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
        static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
        """),
    LibraryUnit(
      "@partial final class UIFontMetrics: NSObject",
      code: """
        static let `default` = UIFontMetrics(forTextStyle: .body)
        init(forTextStyle style: UIFont.TextStyle) {}
        func scaledValue(for value: CGFloat, compatibleWith: _Outside = nil) -> CGFloat { value }
        func scaledFont(for font: UIFont, maximumPointSize: CGFloat = 0, compatibleWith: _Outside = nil) -> UIFont { font }
        """),
    LibraryUnit(
      "@partial enum UIAccessibility",
      code: "static let isVoiceOverRunning = false, isSwitchControlRunning = false, isReduceMotionEnabled = false"),
    LibraryUnit(
      declaring: ["UIAccessibilityIsVoiceOverRunning"],
      code: "func UIAccessibilityIsVoiceOverRunning() -> Bool { false }"),
    LibraryUnit(
      "@partial final class ProcessInfo: NSObject",
      code: """
        static let processInfo = ProcessInfo()
        let isiOSAppOnMac = false, isMacCatalystApp = false
        """),
  ]

  private static func orientation(_ name: String) -> LibraryUnit {
    LibraryUnit(
      "@partial enum \(name)",
      code: """
        case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight
        static var _current: Self { UIScreen.main.bounds.width > UIScreen.main.bounds.height ? .landscapeLeft : .portrait }
        var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
        var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
        """)
  }
}
