import Interpreter
import SourceParser
import SwiftUIModel
import TouchEngine

/// Text, images and colours.
enum DrawnViews {
  static var units: [LibraryUnit] {
    [
      .view("Text", ofText), .line("typealias LocalizedStringKey = String"), .view("Image", ofImage),
      LibraryUnit("@chaining @dynamicMemberLookup struct Color: View, Hashable", code: color),
      .view("Divider", [.view("init()") { Leaf("Divider", .divider, at: $0.origin) }]),
      .view(
        "ProgressView<Label, ValueLabel>", [leaf("ProgressView", "init(_ title: String = \"\")", .symbol)],
        code: progress),
      .view("Canvas<Symbols>", [leaf("Canvas", "init(opaque: _Outside = nil, renderer: () -> Void)", .flexible)]),
      .view("AsyncImage<Content>", code: asyncImage),
      LibraryUnit("extension View", foreground),
    ] + gradients
  }

  private static func leaf(
    _ name: String, _ signature: String, _ sizing: @autoclosure @escaping @Sendable () -> Leaf.Sizing
  ) -> Native {
    .view(signature) { Leaf(name, sizing(), at: $0.origin) }
  }

  private static var ofText: [Native] {
    let forms = [
      "init(_ content: Any, tableName: _Outside = nil, bundle: _Outside = nil, comment: _Outside = nil)",
      "init(verbatim content: String)", "init(_ content: Any, style: _Outside)",
      "init(_ content: Any, format: _Outside)",
      "init(_ content: Any, formatter: _Outside)",
    ]
    let joined = Native("static func + (a: Text, b: Text) -> Text") { call in
      let parts = call.arguments.compactMap { ($0.peer as? ViewBox)?.text }
      return call.text(parts.count == 2 ? parts.joined() : nil)
    }
    return forms.map { Native($0) { $0.text($0.app(0).string) } } + [joined]
  }

  private static var ofImage: [Native] {
    let forms = ["_ name: Any, bundle: _Outside = nil", "decorative name: Any, bundle: _Outside = nil", "uiImage: Any"]
    return forms.map { leaf("Image", "init(\($0))", .image) } + [
      leaf("Image", "init(systemName: String, variableValue: _Outside = nil)", .symbol),
      .view("func resizable(capInsets: _Outside = nil, resizingMode: _Outside = nil) -> Self") { call in
        guard var image = call.view() as? Leaf else { return call.view() }
        image.sizing = .flexible
        return image
      },
    ]
  }

  private static let progress: String = """
    init(_ title: String = "", value: Any?, total: Any = 1) { self.init(_as: Color.gray.frame(height: 4)) }
    """

  /// The picture never arrives.
  private static let asyncImage: String = """
    init(url: Any?, scale: _Outside = nil) { self.init(_as: Color.gray) }
    init(url: Any?, scale: _Outside = nil, content: (Image) -> View, @ViewBuilder placeholder: () -> View) { self.init(_as: placeholder()) }
    init(url: Any?, scale: _Outside = nil, transaction: _Outside = nil, @ViewBuilder content: (_Outside) -> View) {
      self.init(_as: content(_Outside.phase))
    }
    """

  /// Only whether it is clear matters. Any that is not declared here, such as one of the app's assets, is opaque.
  private static var color: String {
    let names = [
      "black", "blue", "brown", "cyan", "gray", "green", "indigo", "mint", "orange", "pink", "primary", "purple", "red",
      "secondary", "teal", "white", "yellow", "accentColor",
    ]
    return """
      var _name: Any = "", _alpha: Double = 1
      init(_name: Any, _alpha: Double = 1) {
        self._name = _name
        self._alpha = _alpha
      }
      static let clear = Color(_name: "clear", _alpha: 0), \(names.map { "\($0) = Color(_name: \"\($0)\")" }.joined(separator: ", "))
      static subscript(dynamicMember name: String) -> Color { Color(_name: name) }
      init(_ source: Color, bundle: _Outside = nil) { self = !_isUnknown(source) && source is Color ? source : Color(_name: source) }
      init(uiColor: Color) { self.init(uiColor) }
      init(cgColor: Color) { self.init(cgColor) }
      init(_ space: _Outside = nil, red: Double, green: Double, blue: Double, opacity: Double = 1) {
        self.init(_name: [red, green, blue], _alpha: opacity)
      }
      init(_ space: _Outside = nil, white: Double, opacity: Double = 1) { self.init(_name: white, _alpha: opacity) }
      init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
        self.init(_name: [hue, saturation, brightness], _alpha: opacity)
      }
      var gradient: Color { self }
      func opacity(_ opacity: Double) -> Color { Color(_name: _name, _alpha: _alpha * opacity) }
      """
  }

  private static var gradients: [LibraryUnit] {
    let extents: KeyValuePairs<String, [String]> = [
      "LinearGradient": ["startPoint", "endPoint"], "RadialGradient": ["center", "startRadius", "endRadius"],
      "AngularGradient": ["center", "startAngle", "endAngle", "angle"],
    ]
    return extents.map { name, extent in
      let parameters = (["gradient", "colors", "stops"] + extent).map { "\($0): _Outside = nil" }
      return .view(name, [leaf(name, "init(\(parameters.joined(separator: ", ")))", .flexible)])
    }
  }

  private static var foreground: [Native] {
    ["foregroundColor(_ color: Color?)", "foregroundStyle(_ style: Color)", "foregroundStyle(_ style: View)"].map {
      .setting($0, \.isForegroundClear) { $0.app(0).isClear }
    }
  }
}

extension Call {
  fileprivate func text(_ text: String?) -> AppValue {
    let box = ViewBox(Leaf("Text", .text(text), at: Origin(machine.location)), text: text)
    return machine.libraryType("Text").nominal.map { .foreign(box, $0) } ?? .newUnknown
  }
}

extension AppObject {
  /// For a style.
  var isClear: Bool { typeName == "Color" && value.instance?.fields.last?.number.map { $0 <= 0 } == true }

  func colourView(at span: Span?) -> any ViewValue {
    var leaf = Leaf("Color", .flexible, at: Origin(span))
    if isClear { leaf.surface = .clear }
    return leaf
  }
}
