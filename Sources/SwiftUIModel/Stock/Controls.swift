import TouchEngine
import UIKitModel

/// One of UIKit's controls that SwiftUI shows as it is: the switch of a `Toggle`, a `Slider`, and so on.
package struct ControlValue: ViewValue {
  package enum Kind {
    case toggle(Bool, set: (Bool) -> Void)
    case slider(Double, in: (lower: Double, upper: Double), set: (Double) -> Void)
    /// Is told whether it was the plus.
    case stepper((Bool) -> Void)
    /// A `TextField`, or a `TextEditor`.
    case text(placeholder: String?, isOneLine: Bool)
  }

  let kind: Kind
  let origin: Origin
  /// Is told when a slider's or a field's editing begins and ends.
  package var editingDidChange: (Bool) -> Void = { _ in }

  package init(_ kind: Kind, at origin: Origin) {
    self.kind = kind
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { ControlBox(self, in: graph) }

  fileprivate var type: UIClass {
    switch kind {
    case .toggle: .toggle
    case .slider: .slider
    case .stepper: .stepper
    case .text: .textField
    }
  }
}

private final class ControlBox: ValueBox<ControlValue>, CommandSource {
  private lazy var control: Control = makeControl()

  /// In a menu a toggle is an item, with the title of the view that holds it.
  var commands: [Command] {
    guard case .toggle(let isOn, let set) = value.kind else { return [] }
    return [Command(title: "", isEnabled: environment.isEnabled, kind: .action { set(!isOn) })]
  }

  override func continues(with new: ControlValue) -> Bool { new.type === value.type }

  override func measure(_ offer: Proposal) -> Size {
    let own = control.layout.intrinsicLengths(within: nil)
    switch value.kind {
    case .toggle, .stepper: return Size { own[$0] ?? 0 }
    case .slider, .text(_, isOneLine: true): return Size(offer.horizontal ?? 100, own.vertical ?? 0)
    case .text: return offer.filled
    }
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    control.isEnabled = environment.isEnabled
    switch value.kind {
    case .toggle(let isOn, _): (control as? Switch)?.isOn = isOn
    case .slider(let number, let range, _):
      (control as? Slider)?.minimumValue = range.lower
      (control as? Slider)?.maximumValue = range.upper
      (control as? Slider)?.value = number
    case .stepper: (control as? Stepper)?.value = Self.restingCount
    case .text(let placeholder, _): if control.text != placeholder { control.text = placeholder }
    }
    stage.show(control, at: frame)
  }

  /// The app keeps a stepper's value, so the control's own only has to be able to go both ways.
  private static var restingCount: Double { 1 }

  private func makeControl() -> Control {
    let made: Control = world.makeStockControl(value.type, at: value.origin)
    made.on([.valueChanged]) { [weak self] in self?.valueDidChange() }
    made.on(made is Slider ? [.touchDown] : [.editingDidBegin]) { [weak self] in self?.value.editingDidChange(true) }
    let endings: [ControlEvent] = made is Slider ? [.touchUpInside, .touchUpOutside, .touchCancel] : [.editingDidEnd]
    made.on(endings) { [weak self] in self?.value.editingDidChange(false) }
    if made is Switch { _ = made.partMadeOnDemand(.switchPress) }
    return made
  }

  private func valueDidChange() {
    switch value.kind {
    case .toggle(_, let set): set((control as? Switch)?.isOn == true)
    case .slider(_, _, let set): (control as? Slider).map { set($0.value) }
    case .stepper(let step): (control as? Stepper).map { step($0.value > Self.restingCount) }
    case .text: break
    }
    // The app may have refused the value.
    graph.setNeedsRender()
  }
}

/// The recognizer with which a `Toggle`'s switch takes a tap. See the rule `sw.toggle.switch`.
final class SwitchPress: Recognizer {
  required init(_ seed: Seed) {
    super.init(seed)
    addAction(Action(target: self, SwitchPress.flip))
  }

  override var isSignificant: Bool { false }

  override func touchesEnded(_ changed: TouchSet) { set(.ended, Reason(.toggleSwitch, "the finger lifted")) }

  override func canPrevent(_ other: Recognizer) -> Bool {
    guard other is GestureRecognizer else { return true }
    if world.engine > .ios17 { world.noteVersionRule(.toggleSwitch) }
    return world.engine > .ios17
  }

  override func canBePrevented(by other: Recognizer) -> Bool {
    !(other is GestureRecognizer) || (world.engine == .ios17 && state == .possible)
  }

  private func flip() {
    guard let toggle = view as? Switch else { return }
    toggle.isOn.toggle()
    toggle.send(.valueChanged)
  }
}

/// `Picker`.
package struct PickerValue: ViewValue {
  let options: any ViewValue
  /// The key of the tag that is selected; nil if that is unknown.
  let selected: String?
  let select: (any Opaque) -> Void
  let origin: Origin
  package var isSegmented: Bool = false

  package init(_ options: any ViewValue, selected: String?, at origin: Origin, select: @escaping (any Opaque) -> Void) {
    self.options = options
    self.selected = selected
    self.select = select
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { PickerBox(self, in: graph) }
}

/// Its options are built for their tags and their texts, and are not placed.
private final class PickerBox: ValueBox<PickerValue>, CommandSource {
  private static var height: Double { 32 }
  /// Around the text of a menu's button.
  private static var margin: Double { 40 }

  private lazy var control: Control = makeControl()

  private var selectedIndex: Int? { members.firstIndex { $0.tag != nil && $0.tag?.key == value.selected } }

  var commands: [Command] {
    members.map { option in
      let choose = { [tag = option.tag, select = value.select] in _ = tag.map { select($0.value) } }
      return Command(title: option.firstText, kind: .action(choose))
    }
  }

  override func continues(with new: PickerValue) -> Bool { new.isSegmented == value.isSegmented }
  override func updateContent() { hold(value.options) }

  override func measure(_ offer: Proposal) -> Size {
    let widths = members.map { $0.size(for: .unspecified).finite.width + Self.margin }
    guard value.isSegmented else { return Size(widths.dropFirst(selectedIndex ?? 0).first ?? Self.margin, Self.height) }
    return Size(offer.horizontal ?? widths.reduce(0, +), Self.height)
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    control.isEnabled = environment.isEnabled
    if let segments = control as? SegmentedControl {
      segments.numberOfSegments = members.count
      segments.selectedSegmentIndex = selectedIndex ?? -1
    }
    stage.show(region(.kind("Picker"), at: value.origin), at: frame) { stage in
      // Each title is placed under the control, so that a script can aim at it.
      let shown = value.isSegmented ? members : Array(members.dropFirst(selectedIndex ?? 0).prefix(1))
      let width = frame.width / Double(max(1, shown.count))
      for (index, option) in shown.enumerated() {
        let room = frame.slice(from: frame.minX + Double(index) * width, length: width, along: .horizontal)
        option.place(in: room, at: .center, offering: Proposal(room.size), on: stage)
      }
      stage.show(control, at: frame)
    }
  }

  private func makeControl() -> Control {
    let made: Control = world.makeStockControl(value.isSegmented ? .segmentedControl : .button, at: value.origin)
    guard let segments = made as? SegmentedControl else {
      made.showsMenuAsPrimaryAction = true
      made.menuSource = { [weak self] _ in Menu { self?.commands.map(\.menuItem) ?? [] } }
      return made
    }
    made.on([.valueChanged]) { [weak self, unowned segments] in
      self?.commands.dropFirst(segments.selectedSegmentIndex).first?.action?()
      self?.graph.setNeedsRender()
    }
    return made
  }
}

/// The controls that SwiftUI has made for its own views.
private final class StockControls: WorldState {
  var ids: Set<ObjectID> = []
}

extension World {
  fileprivate func makeStockControl(_ type: UIClass, at origin: Origin) -> Control {
    let control: Control = make(type, at: origin.place)
    state(StockControls.self).ids.insert(control.id)
    return control
  }
}

extension View {
  var isStockControl: Bool { world.state(StockControls.self).ids.contains(id) }
}

extension Control {
  func on(_ events: [ControlEvent], _ work: @escaping () -> Void) {
    addAction(Action(token: ObjectIdentifier(self)) { _ in work() }, for: events)
  }
}

extension Part {
  fileprivate static let switchPress: Part = Part("pressGestureRecognizer", .switchPress)
}

extension UIClass {
  static let switchPress: UIClass = UIClass("_UISwitchPressGestureRecognizer", recognizer, SwitchPress.self)
}
