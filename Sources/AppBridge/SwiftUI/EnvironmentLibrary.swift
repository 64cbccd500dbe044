import Interpreter
import SwiftUIModel
import TouchEngine

/// `EnvironmentValues`, and what reads and writes them.
enum EnvironmentLibrary {
  static var units: [LibraryUnit] {
    [
      .line("protocol EnvironmentKey {}"),
      LibraryUnit("@dynamicMemberLookup struct EnvironmentValues", natives, code: values),
      LibraryUnit("extension EnvironmentValues", code: entries),
      LibraryUnit("@propertyWrapper struct Environment<Value>: DynamicProperty", code: environment),
      LibraryUnit(
        "@propertyWrapper struct EnvironmentObject<ObjectType>: DynamicProperty",
        code: environmentObject + StateWrappers.ofObject),
      LibraryUnit("extension View", [changing], code: modifiers),
      LibraryUnit("struct DismissAction", code: "let _dismiss: () -> Void\nfunc callAsFunction() { _dismiss() }"),
      LibraryUnit("@partial struct PresentationMode", code: "let dismiss: DismissAction"),
      .line("enum ColorScheme: CaseIterable { case light, dark }"),
      .line("enum UserInterfaceSizeClass { case compact, regular }"),
      .line("enum LayoutDirection { case leftToRight, rightToLeft }"),
      .line("enum ScenePhase { case background, inactive, active }"),
      LibraryUnit(
        "enum DynamicTypeSize: Comparable, CaseIterable",
        code: """
          case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
          case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5
          var isAccessibilitySize: Bool { self >= .accessibility1 }
          """),
    ]
  }

  private static var natives: [Native] {
    [
      Native("static var _current: EnvironmentValues") { call in
        let scope = call.runtime.dependencies.current
        var fields = try call.runtime.environmentValues(in: scope).instance?.fields ?? []
        fields[2] = call.runtime.handle(scope, as: "AnyObject")
        return call.machine.makeStructure("EnvironmentValues", fields)
      },
      Native("var isEnabled: Bool") { .bool($0.scope?.environment.isEnabled ?? true) },
      Native("func _dismiss()") { call in
        call.scope?.graph?.dismiss()
        return .void
      },
      Native("func _read(_ key: Any) -> Any") { call in
        guard case .type(let type) = call[0].unwrapped else {
          return try call.machine.call(call[0], with: [call.receiver])
        }
        let objects = call.app()["_objects"].items.map(\.value)
        return objects.last { call.machine.isInstance($0, of: type) } ?? .newUnknown
      },
    ]
  }

  /// Any other of SwiftUI's own is unknown until the app sets it.
  private static let values: String = """
    var _entries: [String: Any] = [:], _objects: [Any] = [], _scope: Any? = nil
    subscript(key: Any) -> Any {
      get { _entries.keys.contains("\\(key)") ? _entries["\\(key)", default: ()] : key.defaultValue }
      set { _entries["\\(key)", default: ()] = newValue }
    }
    subscript(dynamicMember name: String) -> Any {
      get { _entries[name, default: _Outside.value] }
      set { _entries[name, default: ()] = newValue }
    }
    var dismiss: DismissAction { DismissAction(_dismiss: _dismiss) }
    var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(dismiss: dismiss)) }
    """

  private static let entries: String = """
    @Entry var colorScheme: ColorScheme = .light
    @Entry var horizontalSizeClass: UserInterfaceSizeClass? = .compact
    @Entry var verticalSizeClass: UserInterfaceSizeClass? = .regular
    @Entry var layoutDirection: LayoutDirection = .leftToRight
    @Entry var scenePhase: ScenePhase = .active
    @Entry var dynamicTypeSize: DynamicTypeSize = .large
    @Entry var displayScale: CGFloat = UIScreen.main.scale
    @Entry var accessibilityReduceMotion: Bool = false
    @Entry var accessibilityVoiceOverEnabled: Bool = false
    """

  private static let environment: String = """
    let _key: Any
    var _values: EnvironmentValues? = nil
    init(_ key: Any) { _key = key }
    mutating func update() { _values = ._current }
    var wrappedValue: Value { (_values ?? EnvironmentValues())._read(_key) }
    """

  private static let environmentObject: String = """
    var wrappedValue: ObjectType = _Outside.object
    init() {}
    mutating func update() {
      wrappedValue = EnvironmentValues._current._read(ObjectType.self)
      _observe(wrappedValue)
    }

    """

  /// The closure is given the values from further out, and gives those for the view.
  private static var changing: Native {
    .wrapper("_changingEnvironment(_ change: (EnvironmentValues) -> EnvironmentValues)") { call in
      let change = call.app(0)
      let content = call.view()
      return ComputedView("environment", inputs: Held(change.value), at: call.origin) { scope in
        let runtime = change.runtime
        let changed = change.call(runtime.run { try runtime.environmentValues(in: scope) }.value)
        return EnvironmentChange(content) { if !changed.isUnknown { $0.appValues = Held(changed.value) } }
      }
    }
  }

  private static let modifiers: String = """
    func transformEnvironment(_ path: Any, transform: @escaping (inout Any) -> Void) -> View {
      _changingEnvironment { outer in
        var values = outer
        transform(&values[keyPath: path])
        return values
      }
    }
    func environment<V>(_ path: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> View {
      _changingEnvironment { outer in
        var values = outer
        values[keyPath: path] = value
        return values
      }
    }
    func environment(_ object: Any) -> View { environmentObject(object) }
    func environmentObject(_ object: Any) -> View {
      _changingEnvironment { outer in
        var values = outer
        values._objects.append(object)
        return values
      }
    }
    """
}

extension AppRuntime {
  fileprivate func environmentValues(in scope: Scope?) throws -> AppValue {
    try scope?.environment.appValues?.appValue
      ?? machine.call(.type(machine.libraryType("EnvironmentValues")), with: [])
  }
}

extension Call {
  /// That of the view to which the receiver, an `EnvironmentValues`, was given.
  fileprivate var scope: Scope? { receiver.instance?.fields.last?.peer as? Scope }
}
