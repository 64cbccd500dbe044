import Interpreter
import SourceParser
import SwiftUIModel
import TouchEngine

/// Buttons, labels and menus.
enum ButtonLibrary {
  static var units: [LibraryUnit] {
    [
      .view("Button<Label>", [button], code: titledButtons),
      .line("enum ButtonRole { case destructive, cancel, confirm, close }"),
      .view("Link<Label>", code: link), .view("ShareLink<Data, Image, Icon, Label>", code: shareLink),
      .view("EditButton", code: "init() { self.init(_as: Button(\"Edit\") {}._unmodelled(\"EditButton\")) }"),
      .view("Menu<Label, Content>", [menu], code: titledMenus), .line("typealias ControlGroup = Group"),
      LibraryUnit("@chaining struct Label<Title, Icon>: View", code: label),
      LibraryUnit("struct LabelStyleConfiguration", code: "let title: View, icon: View"),
      LibraryUnit("protocol ButtonStyle", code: styleRequirements("ButtonStyleConfiguration")),
      LibraryUnit("struct ButtonStyleConfiguration", code: "let label: View, isPressed: Bool, role: ButtonRole? = nil"),
      LibraryUnit(
        "struct PrimitiveButtonStyleConfiguration",
        code: "let label: View, trigger: () -> Void, role: ButtonRole? = nil"),
      LibraryUnit("extension EnvironmentValues", code: "@Entry var _labelStyle: Any? = nil"),
      LibraryUnit("extension View", modifiers, code: ofView),
    ] + stockStyles
  }

  static func styleRequirements(_ configuration: String) -> String {
    "typealias Configuration = \(configuration)\n@ViewBuilder func makeBody(configuration: \(configuration)) -> View"
  }

  private static var stockStyles: [LibraryUnit] {
    let ofButtons: KeyValuePairs<String, String> = [
      "automatic": "DefaultButtonStyle", "plain": "PlainButtonStyle", "borderless": "BorderlessButtonStyle",
      "bordered": "BorderedButtonStyle", "borderedProminent": "BorderedProminentButtonStyle",
      "glass": "GlassButtonStyle",
      "glassProminent": "GlassProminentButtonStyle",
    ]
    let ofLabels: KeyValuePairs<String, String> = [
      "automatic": "DefaultLabelStyle", "iconOnly": "IconOnlyLabelStyle", "titleOnly": "TitleOnlyLabelStyle",
      "titleAndIcon": "TitleAndIconLabelStyle",
    ]
    return LibraryUnit.styles(
      "PrimitiveButtonStyle", ofButtons, code: styleRequirements("PrimitiveButtonStyleConfiguration"))
      + LibraryUnit.styles("LabelStyle", ofLabels, code: styleRequirements("LabelStyleConfiguration")) + [
        makeBody(of: "IconOnlyLabelStyle", "configuration.icon"),
        makeBody(of: "TitleOnlyLabelStyle", "configuration.title"),
      ]
  }

  private static func makeBody(of style: String, _ body: String) -> LibraryUnit {
    LibraryUnit("extension \(style)", code: "func makeBody(configuration: Any) -> View { \(body) }")
  }

  private static var button: Native {
    .view("init(role: ButtonRole? = nil, action: @escaping () -> Void, @ViewBuilder label: () -> View)") { call in
      var button = ButtonValue(
        try call.built(2), .action(call.action(1)), titled: call.title("Button"), at: call.origin)
      button.isCancel = call.app(0).caseName == "cancel"
      return button
    }
  }

  private static let titledButtons: String = """
    init(_ title: String, role: ButtonRole? = nil, action: @escaping () -> Void) { self.init(role: role, action: action) { Text(title) } }
    init(_ title: String, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void) {
      self.init(role: role, action: action) { SwiftUI.Label(title, systemImage: systemImage) }
    }
    init(_ title: String, image: Any, role: ButtonRole? = nil, action: @escaping () -> Void) {
      self.init(title, systemImage: "", role: role, action: action)
    }
    init(role: ButtonRole, action: @escaping () -> Void) { self.init("\\(role)".capitalized, role: role, action: action) }
    init(_ configuration: PrimitiveButtonStyleConfiguration) { self.init(action: configuration.trigger) { configuration.label } }
    """

  private static let link: String = """
    init(destination: Any, @ViewBuilder label: () -> View) { self.init(_as: Button(action: {}, label: label)) }
    init(_ title: String, destination: Any) { self.init(_as: Button(title) {}) }
    """

  private static let shareLink: String = """
    init(item: Any, subject: _Outside = nil, message: _Outside = nil, preview: _Outside = nil, @ViewBuilder label: () -> View) {
      self.init(_as: Button(action: {}, label: label))
    }
    init(_ title: String = "Share", item: Any, subject: _Outside = nil, message: _Outside = nil, preview: _Outside = nil) {
      self.init(_as: Button(title) {})
    }
    """

  private static let label: String = """
    let _title: View, _icon: View
    @Environment(\\._labelStyle) var _style
    init(@ViewBuilder title: () -> View, @ViewBuilder icon: () -> View) {
      _title = title()
      _icon = icon()
    }
    init(_ title: String, systemImage: String) { self.init(title: { Text(title) }, icon: { Image(systemName: "") }) }
    init(_ title: String, image: Any) { self.init(title, systemImage: "") }
    init(_ configuration: LabelStyleConfiguration) { self.init(title: { configuration.title }, icon: { configuration.icon }) }
    var body: View {
      _styled(by: _style, LabelStyleConfiguration(title: _title, icon: _icon))?.labelStyle(.automatic) ?? HStack {
        _icon
        _title
      }
    }
    """

  // MARK: Menus

  private static var menu: Native {
    .view("init(@ViewBuilder content: () -> View, @ViewBuilder label: () -> View, primaryAction: (() -> Void)? = nil)")
    { call in
      var menu = MenuValue(try call.built(1), items: call.deferred(0), at: call.origin)
      if !call.app(2).isNil { menu.primaryAction = call.action(2) }
      return menu
    }
  }

  private static let titledMenus: String = """
    init(_ title: String, systemImage: String = "", @ViewBuilder content: () -> View, primaryAction: (() -> Void)? = nil) {
      self.init(content: content, label: { Text(title) }, primaryAction: primaryAction)
    }
    """

  // MARK: Modifiers

  private static var modifiers: [Native] {
    ["PrimitiveButtonStyle", "ButtonStyle"].map {
      .setting("buttonStyle(_ style: \($0))", \.buttonStyle) { $0.buttonStyle }
    } + [
      .modifier("contextMenu(@ViewBuilder menuItems: () -> View, preview: (() -> View)? = nil)") {
        ContextMenu($0.deferred(0), at: $0.origin)
      },
      .modifier("onDrag(_ data: () -> Any, preview: (() -> View)? = nil)") {
        Draggable(at: $0.origin, provide: $0.action(0))
      },
      .modifier("draggable(_ payload: Any, preview: (() -> View)? = nil)") { Draggable(at: $0.origin) {} },
      // Nil for a style that has no `makeBody`, as most of SwiftUI's own have not.
      Native("func _styled(by style: Any?, _ configuration: Any) -> View?") { call in
        guard call.app(0).has("makeBody(configuration:)") else { return .null }
        return call.runtime.appValue(call.app(0).styledView(for: call[1], at: call.machine.location))
      },
    ]
  }

  private static let ofView: String =
    "func labelStyle(_ style: LabelStyle) -> View { environment(\\._labelStyle, style) }"
}

extension Call {
  /// One that is unknown is taken to draw all over its button.
  fileprivate var buttonStyle: ButtonStyle {
    let style = app(0)
    let span = machine.calledName
    guard style.has("makeBody(configuration:)") else {
      let stock: [String: ButtonStyle] = [
        "DefaultButtonStyle": .automatic, "PlainButtonStyle": .plain, "BorderlessButtonStyle": .borderless,
      ]
      return style.typeName.flatMap { stock[$0] } ?? .bordered
    }
    guard machine.conforms(style.value, to: "ButtonStyle") else {
      return .primitive { label, action in
        let trigger = style.runtime.machine.makeFunction { _ in
          action()
          return .void
        }
        return style.styledView(for: style.configuration("PrimitiveButtonStyleConfiguration", label, trigger), at: span)
      }
    }
    return .custom { style.styledView(for: style.configuration("ButtonStyleConfiguration", $0, .bool($1)), at: span) }
  }
}

/// For a style of the app's.
extension AppObject {
  fileprivate func configuration(_ typeName: String, _ label: any ViewValue, _ detail: AppValue) -> AppValue {
    runtime.machine.makeStructure(typeName, [runtime.appValue(label), detail, .null])
  }

  fileprivate func styledView(for configuration: AppValue, at span: Span?) -> any ViewValue {
    runtime.computed(typeName ?? "style", from: [value, configuration], at: span) { [value] runtime in
      runtime.object(try runtime.installed(value)).send("makeBody(configuration:)", configuration)?.value ?? .newUnknown
    }
  }
}
