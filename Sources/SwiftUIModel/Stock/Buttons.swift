import TouchEngine

/// What `buttonStyle` has chosen.
package enum ButtonStyle {
  /// The one that a list's row takes over.
  case automatic
  case borderless, bordered, plain
  /// A `ButtonStyle` of the app's, which is given the label and whether it is pressed.
  case custom((any ViewValue, Bool) -> any ViewValue)
  /// A `PrimitiveButtonStyle`, which is given the label and the action, and has its own gestures.
  case primitive((any ViewValue, @escaping () -> Void) -> any ViewValue)
}

/// `Button`, and what acts as one.
package struct ButtonValue: ViewValue {
  package enum Deed {
    case action(() -> Void)
    /// A `NavigationLink`'s.
    case link(Destination)
  }

  let label: any ViewValue
  let deed: Deed
  /// That of its gesture, such as `Row.Button`.
  let title: String
  let origin: Origin
  package var isCancel: Bool = false

  package init(_ label: any ViewValue, _ deed: Deed, titled title: String, at origin: Origin) {
    self.label = label
    self.deed = deed
    self.title = title
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { ButtonBox(self, in: graph) }
}

final class ButtonBox: ValueBox<ButtonValue>, CommandSource {
  private static var border: Insets { Insets(7, 12, 7, 12) }

  private var isPressed: Bool = false

  private var isLink: Bool { if case .link = value.deed { true } else { false } }

  /// Whether it has no gesture, and runs when its row is selected.
  var actsThroughRow: Bool {
    guard environment.isInListRow else { return false }
    return if case .automatic = environment.buttonStyle { true } else { isLink }
  }

  private var layout: StackLayout { StackLayout(of: members, along: .horizontal) }

  var commands: [Command] {
    [Command(title: firstText, isEnabled: environment.isEnabled, isCancel: value.isCancel, kind: .action(action))]
  }

  /// It stays valid when the button has left the tree, as that of a closed menu has.
  var action: () -> Void {
    switch value.deed {
    case .action(let action): action
    case .link(let destination):
      { [weak self, weak navigator = environment.navigator] in navigator?.open(destination, from: self) }
    }
  }

  override func updateContent() {
    hold(styledLabel, stackedAlong: .horizontal)
    if case .link(let destination) = value.deed { environment.navigator?.link(self, nowLeadsTo: destination) }
  }

  private var styledLabel: any ViewValue {
    let label = value.label is GroupValue ? StackValue(along: .horizontal, value.label, at: value.origin) : value.label
    switch environment.buttonStyle {
    case .automatic, .borderless, .plain: return value.label
    case .bordered: return label.modified(by: Padding(Self.border))
    case .custom(let style): return style(label, isPressed)
    case .primitive(let style): return EnvironmentChange(style(label, action)) { $0.buttonStyle = .borderless }
    }
  }

  override func measure(_ offer: Proposal) -> Size { layout.size(for: offer) }

  override func edge(along axis: Axis, isStart: Bool) -> SpacingEdge {
    members.count == 1 ? members[0].edge(along: axis, isStart: isStart) : .plain
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let region = region(.kind(isLink ? "NavigationLink" : "Button"), at: value.origin)
    region.surface = isHitOnRectangle ? .rectangle : nil
    region.assumedRules = [.buttonRegion] + (environment.isEnabled ? [] : [.hitDisabledBlocks])
    stage.show(region, at: frame) { stage in
      if hasGesture { gesture.attach(to: region, in: environment) } else { world.regions.strip(region) }
      layout.place(in: frame, offered: offer, on: stage)
    }
  }

  private var hasGesture: Bool { if case .primitive = environment.buttonStyle { false } else { !actsThroughRow } }

  private var isHitOnRectangle: Bool {
    switch environment.buttonStyle {
    case .automatic, .borderless, .bordered: true
    case .plain, .custom, .primitive: false
    }
  }

  private var gesture: GestureModifier {
    let press = GestureValue.button { [weak self] isPressed in
      self?.isPressed = isPressed
      self?.graph.setNeedsRender()
    }
    let action = action
    return GestureModifier(.observed(press, .ended { _ in action() }), labelled: value.title, at: value.origin)
  }
}
