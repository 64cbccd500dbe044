import Interpreter
import SwiftUIModel
import TouchEngine

/// `Toggle`, `Slider`, `Stepper`, `Picker` and the text fields.
enum ControlLibrary {
  static var units: [LibraryUnit] {
    [
      .view("_Control", controls), LibraryUnit("@chaining struct Toggle<Label>: View", code: toggle),
      LibraryUnit(
        "struct ToggleStyleConfiguration", code: "let label: View\n@Binding var isOn: Bool"),
      .view("Slider<Label, ValueLabel>", code: slider), .view("Stepper<Label>", code: stepper),
      LibraryUnit("@chaining struct Picker<Label, SelectionValue, Content>: View", code: picker),
      .view("TextField<Label>", code: textField), .line("typealias SecureField = TextField"),
      .view(
        "TextEditor",
        code: "init(text: Any) { self.init(_as: _Control(placeholder: nil, isOneLine: false, editing: nil)) }"),
      .view(
        "DatePicker<Label>", code: unmodelled("DatePicker", "in: _Outside = nil, displayedComponents: _Outside = nil")),
      .view("ColorPicker<Label>", code: unmodelled("ColorPicker", "supportsOpacity: Bool = true")),
      LibraryUnit("@chaining struct LabeledContent<Label, Content>: View", code: labeledContent),
      LibraryUnit("extension EnvironmentValues", code: environment), LibraryUnit("extension View", code: ofView),
    ] + styles
  }

  private static var styles: [LibraryUnit] {
    LibraryUnit.styles(
      "ToggleStyle",
      ["automatic": "DefaultToggleStyle", "`switch`": "SwitchToggleStyle", "button": "ButtonToggleStyle"],
      code: ButtonLibrary.styleRequirements("ToggleStyleConfiguration"))
      + LibraryUnit.styles(
        "PickerStyle",
        [
          "automatic": "DefaultPickerStyle", "menu": "MenuPickerStyle", "segmented": "SegmentedPickerStyle",
          "wheel": "WheelPickerStyle", "inline": "InlinePickerStyle", "navigationLink": "NavigationLinkPickerStyle",
        ]) + [
        LibraryUnit(
          "extension ButtonToggleStyle",
          code:
            "func makeBody(configuration: Any) -> View { Button { configuration.isOn.toggle() } label: { configuration.label } }"
        )
      ]
  }

  private static let environment: String = """
    @Entry var _toggleStyle: Any? = nil
    @Entry var _pickerStyle: Any = DefaultPickerStyle()
    @Entry var _hidesLabels: Bool = false
    """

  private static let ofView: String = """
    func toggleStyle(_ style: ToggleStyle) -> View { environment(\\._toggleStyle, style) }
    func pickerStyle(_ style: PickerStyle) -> View { environment(\\._pickerStyle, style) }
    func labelsHidden() -> View { environment(\\._hidesLabels, true) }
    """

  private static var controls: [Native] {
    [
      .view("init(isOn: Binding<Bool>)") { call in
        let binding = call.app(0)
        return ControlValue(.toggle(binding.bound.model() ?? false) { binding.setBound(.bool($0)) }, at: call.origin)
      },
      .view(
        "init(value: Double, from lower: Double, to upper: Double, set: (Double) -> Void, editing: ((Bool) -> Void)?)"
      ) { call in
        let range = (lower: call.app(1).number ?? 0, upper: call.app(2).number ?? 1)
        let set = call.app(3)
        return call.control(.slider(call.app(0).number ?? range.lower, in: range) { set.call(.double($0)) }, editing: 4)
      },
      .view("init(step: (Bool) -> Void)") { call in
        ControlValue(.stepper { [step = call.app(0)] in step.call(.bool($0)) }, at: call.origin)
      },
      .view("init(placeholder: String?, isOneLine: Bool, editing: ((Bool) -> Void)?)") { call in
        call.control(.text(placeholder: call.app(0).string, isOneLine: call.app(1).model() == true), editing: 2)
      },
      .view("init(options: View, selection: Binding<Any>, isSegmented: Bool)") { call in
        let binding = call.app(1)
        var picker = PickerValue(call.view(0), selected: binding.bound.value.key, at: call.origin) {
          binding.setBound($0.appValue)
        }
        picker.isSegmented = call.app(2).model() == true
        return picker
      },
    ]
  }

  private static let labeledContent: String = """
    let _label: View, _content: View
    @Environment(\\._hidesLabels) var _hidesLabel
    init(@ViewBuilder content: () -> View, @ViewBuilder label: () -> View) {
      _content = content()
      _label = label()
    }
    init(_ title: String, @ViewBuilder content: () -> View) { self.init(content: content, label: { Text(title) }) }
    init(_ title: String, value: Any, format: _Outside = nil) { self.init(title) { Text(value) } }
    var body: View {
      HStack {
        if !_hidesLabel {
          VStack(alignment: .leading) { _label }
          Spacer()
        }
        _content
      }
    }
    """

  private static let toggle: String = """
    let _isOn: Binding<Bool>, _label: View
    @Environment(\\._toggleStyle) var _style
    init(isOn: Binding<Bool>, @ViewBuilder label: () -> View) {
      _isOn = isOn
      _label = label()
    }
    init(_ title: String, systemImage: String = "", isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }
    init(_ configuration: ToggleStyleConfiguration) { self.init(isOn: configuration.$isOn) { configuration.label } }
    var body: View {
      _styled(by: _style, ToggleStyleConfiguration(label: _label, isOn: _isOn))?.toggleStyle(.automatic)
        ?? LabeledContent(content: { _Control(isOn: _isOn) }, label: { _label })
    }
    """

  private static let slider: String = """
    init(
      value: Binding<Any>, in range: ClosedRange<Double> = 0...1, step: Double? = nil, label: (() -> View)? = nil,
      minimumValueLabel: (() -> View)? = nil, maximumValueLabel: (() -> View)? = nil, onEditingChanged: ((Bool) -> Void)? = nil
    ) {
      func set(_ number: Double) {
        value.wrappedValue = step == nil ? number : range.lowerBound + ((number - range.lowerBound) / step!).rounded() * step!
      }
      self.init(_as: _Control(value: value.wrappedValue, from: range.lowerBound, to: range.upperBound, set: set, editing: onEditingChanged))
    }
    init(value: Binding<Any>, in range: ClosedRange<Double> = 0...1, step: Double? = nil, onEditingChanged: @escaping (Bool) -> Void) {
      self.init(value: value, in: range, step: step, label: nil, onEditingChanged: onEditingChanged)
    }
    """

  private static let stepper: String = """
    init(@ViewBuilder label: () -> View, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, onEditingChanged: _Outside = nil) {
      self.init(_as: LabeledContent(content: { _Control(step: { isPlus in isPlus ? onIncrement?() : onDecrement?() }) }, label: label))
    }
    init(_ title: String, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, onEditingChanged: _Outside = nil) {
      self.init(label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement)
    }
    init(value: Binding<Any>, in range: Any? = nil, step: Any = 1, @ViewBuilder label: () -> View) {
      func move(to wanted: Any) { value.wrappedValue = range == nil ? wanted : min(max(wanted, range!.lowerBound), range!.upperBound) }
      self.init(label: label, onIncrement: { move(to: value.wrappedValue + step) }, onDecrement: { move(to: value.wrappedValue - step) })
    }
    init(_ title: String, value: Binding<Any>, in range: Any? = nil, step: Any = 1) {
      self.init(value: value, in: range, step: step) { Text(title) }
    }
    """

  private static let picker: String = """
    let _selection: Binding<Any>, _options: View
    @Environment(\\._pickerStyle) var _style
    init(selection: Binding<Any>, @ViewBuilder content: () -> View, @ViewBuilder label: () -> View) {
      _selection = selection
      _options = content()
    }
    init(_ title: String, systemImage: String = "", selection: Binding<Any>, @ViewBuilder content: () -> View) {
      self.init(selection: selection, content: content) {}
    }
    init(selection: Binding<Any>, label: View, @ViewBuilder content: () -> View) { self.init(selection: selection, content: content) {} }
    var body: View {
      let control = _Control(options: _options, selection: _selection, isSegmented: !_isUnknown(_style) && _style is SegmentedPickerStyle)
      let isModelled = !_isUnknown(_style) && (_style is SegmentedPickerStyle || _style is MenuPickerStyle || _style is DefaultPickerStyle)
      return isModelled ? control : control._unmodelled("this style of Picker")
    }
    """

  private static let textField: String = """
    init(_ title: String, text: Any, prompt: _Outside = nil, axis: _Outside = nil, onEditingChanged: ((Bool) -> Void)? = nil, onCommit: (() -> Void)? = nil) {
      self.init(_as: _Control(placeholder: title, isOneLine: true, editing: onEditingChanged))
    }
    init(_ title: String, value: Any, format: _Outside = nil, formatter: _Outside = nil, prompt: _Outside = nil) { self.init(title, text: value) }
    init(text: Any, prompt: _Outside = nil, axis: _Outside = nil, label: () -> View) { self.init("", text: text) }
    """

  private static func unmodelled(_ name: String, _ options: String) -> String {
    """
    init(_ title: String, selection: Any, \(options)) { self.init(_as: LabeledContent(title) { Image(systemName: "")._unmodelled("\(name)") }) }
    """
  }
}

extension Call {
  fileprivate func control(_ kind: ControlValue.Kind, editing index: Int) -> ControlValue {
    var control = ControlValue(kind, at: origin)
    control.editingDidChange = { [tell = app(index)] in tell.call(.bool($0), isRecorded: true) }
    return control
  }
}
