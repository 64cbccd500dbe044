import TouchEngine

extension Key<Bool> {
  package static var translatesAutoresizingMask: Key { Key("translatesAutoresizingMaskIntoConstraints") }
  package static var autoresizesSubviews: Key { Key("autoresizesSubviews") }
}

extension Key<[AutoresizingOption]> {
  package static var autoresizingMask: Key { Key("autoresizingMask") }
}

extension Key<Size> {
  package static var intrinsicContentSize: Key { Key("intrinsicContentSize") }
}

extension Key<Insets> {
  package static var layoutMargins: Key { Key("layoutMargins") }
}

extension Property {
  /// What every view has.
  static var viewLayout: [Property] {
    [
      .stored(
        .translatesAutoresizingMask, \View.layout.translatesAutoresizingMask, "False lets constraints set its frame."),
      .stored(.autoresizingMask, \View.layout.autoresizingMask),
      .stored(.autoresizesSubviews, \View.layout.autoresizesSubviews),
      .stored(
        .intrinsicContentSize, \View.layout.intrinsicContentSize,
        "In a scene, the size that your override returns. Use -1 for no width or height.",
        access: [.scene, .read]),
      priority("horizontalHuggingPriority", \View.layout.hugging.horizontal),
      priority("verticalHuggingPriority", \View.layout.hugging.vertical),
      priority("horizontalCompressionResistancePriority", \View.layout.compressionResistance.horizontal),
      priority("verticalCompressionResistancePriority", \View.layout.compressionResistance.vertical),
      .stored(.layoutMargins, \View.layout.layoutMargins),
      .stored("preservesSuperviewLayoutMargins", \View.layout.preservesSuperviewMargins),
      .stored("insetsLayoutMarginsFromSafeArea", \View.layout.insetsMarginsFromSafeArea),
      .stored("layoutMarginsFollowReadableWidth", \View.layout.marginsFollowReadableWidth),
      .objects("constraints", "NSLayoutConstraint") { (view: View) in view.layout.constraints },
      .objects("layoutGuides", "UILayoutGuide") { (view: View) in view.layout.guides },
      layoutHook(.updateConstraints),
      layoutHook(.layoutSubviews),
      layoutHook(.safeAreaInsetsDidChange),
    ]
  }

  static var controllerLayout: [Property] {
    [
      .stored("additionalSafeAreaInsets", \ViewController.additionalSafeAreaInsets),
      .stored(
        .edgesForExtendedLayout, \ViewController.edgesForExtendedLayout,
        "The edges at which its view goes under a bar. By default all."),
      layoutHook(.updateViewConstraints),
      layoutHook(.viewWillLayoutSubviews),
      layoutHook(.viewDidLayoutSubviews),
      layoutHook(.viewSafeAreaInsetsDidChange),
    ]
  }

  private static func priority(_ name: String, _ path: ReferenceWritableKeyPath<View, Double> & Sendable) -> Property {
    .stored(name, path, access: .scene, range: 0...LayoutPriority.required)
  }

  /// An override that only a layout pass calls, and that therefore asks for one.
  private static func layoutHook(_ hook: Hook) -> Property {
    Property(
      hook.name, .handler(hook), .scene,
      install: { entity, handler in
        entity.override(hook, with: handler)
        entity.world.useLayout()
      })
  }
}

extension World {
  /// From now on there is a layout pass after each event.
  package func useLayout() { _ = layoutSystem }
}

extension Feature {
  static var layout: Feature {
    Feature(classes: [.constraint, .layoutGuide], rules: Rule.layout)
  }
}
