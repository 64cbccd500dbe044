import TouchEngine

extension Key<Rect> {
  package static var frame: Key { Key("frame") }
  package static var bounds: Key { Key("bounds") }
}

extension Key<Point> {
  package static var center: Key { Key("center") }
  package static var anchorPoint: Key { Key("anchorPoint") }
}

extension Key<Bool> {
  package static var isHidden: Key { Key("isHidden") }
  package static var isUserInteractionEnabled: Key { Key("isUserInteractionEnabled") }
  package static var clipsToBounds: Key { Key("clipsToBounds") }
  package static var passesThrough: Key { Key("passesThrough") }
}

extension Key<Transform> {
  package static var transform: Key { Key("transform") }
}

extension Key<Double> {
  package static var alpha: Key { Key("alpha") }
}

extension Key<Int> {
  package static var tag: Key { Key("tag") }
}

extension Key<String> {
  package static var text: Key { Key("text") }
}

extension Key<Insets> {
  package static var hitInsets: Key { Key("hitInsets") }
}

extension UIClass {
  package static let view: UIClass = UIClass(
    "UIView", responder, View.self, kind: .view, parts: Part.previewing,
    lazyParts: [.safeAreaGuide, .marginsGuide, .readableGuide, .keyboardGuide], viewSettings + viewRelations,
    later: Property.viewLayout + [.contextMenu, .hasDragInteraction])

  private static var viewSettings: [Property] {
    [
      .stored(.anchorPoint, \View.anchorPoint),
      // A key path would make a large scene, in which every view has a frame, slower to load.
      Property(
        Key.frame.name, .rect, .all, "In a scene, the frame before `transform`.",
        get: { ($0 as? View)?.frame.value ?? .none },
        set: { if case .rect(let frame) = $1 { ($0 as? View)?.frame = frame } }),
      .stored(.bounds, \View.bounds, "Setting it leaves the centre where it is."),
      .stored(.center, \View.center),
      .stored(.transform, \View.transform),
      .stored(.alpha, \View.alpha),
      .stored(.isHidden, \View.isHidden),
      .stored(.isUserInteractionEnabled, \View.isUserInteractionEnabled),
      .stored("isMultipleTouchEnabled", \View.isMultipleTouchEnabled),
      .stored("isExclusiveTouch", \View.isExclusiveTouch),
      .stored(.clipsToBounds, \View.clipsToBounds, "Has no effect on touches."),
      .stored(.tag, \View.tag),
      .stored(Key.text.name, \View.text),
      .stored(.hitInsets, \View.hitInsets, "Insets the hit area; negative values widen it."),
      .stored("minimumHitSize", \View.minimumHitSize, "Grows the hit area about its centre."),
      .stored(.passesThrough, \View.passesThrough, "It is never the hit view, though its subviews can be."),
      .stored(
        .registersForPreviewing, \View.registersForPreviewing, "Adds the three 3D Touch recognizers.", access: .scene),
    ]
  }

  private static var viewRelations: [Property] {
    [
      .computed("safeAreaInsets", \View.layout.insets.safeArea, "The insets that the last layout pass gave it."),
      .computed("accessibilityIdentifier", \View.identity.identifier, "The `id` that the scene gives it."),
      .object("superview", "UIView") { (view: View) in view.superview },
      .object("window", "UIWindow") { (view: View) in view.window },
      .objects("subviews", "UIView") { (view: View) in view.subviews },
      .objects("gestureRecognizers", "UIGestureRecognizer") { (view: View) in view.recognizers },
      .hook(.pointInside),
      .hook(.hitTest),
      .hook(.gestureRecognizerShouldBegin),
    ]
  }

  package static let window: UIClass = UIClass(
    "UIWindow", view, Window.self,
    [
      .stored(
        "windowLevel", \Window.windowLevel, "A window with a higher level is hit-tested first.",
        access: [.scene, .read])
    ],
    later: [
      .stored(
        "hasSystemGates", \Window.hasSystemGates, "Lets the system take swipes from the `safeArea`'s top and bottom.",
        access: .scene)
    ])

  /// Whether its views start with `isUserInteractionEnabled` false.
  package var isInert: Bool { isKind(ofAny: [.label, .imageView]) }
}

extension Feature {
  /// These add nothing of their own to touches, but scenes inherit from them and handlers test for them.
  private static let plainViewNames: [String] = [
    "UIVisualEffectView", "UITableViewHeaderFooterView", "UICollectionReusableView", "UIInputView",
    "MTKView",
  ]
  private static let plainControllerNames: [String] = [
    "UITableViewController", "UICollectionViewController", "UISplitViewController",
    "UIHostingController",
  ]

  static let views: Feature = {
    let views: [UIClass] = [.view, .window] + UIClass.sizedViews
    let plainViews = plainViewNames.map { UIClass($0, .view) }
    let plainControllers = plainControllerNames.map { UIClass($0, .controller) }
    return Feature(classes: views + plainViews + [.controller] + plainControllers, rules: Rule.views)
  }()
}
