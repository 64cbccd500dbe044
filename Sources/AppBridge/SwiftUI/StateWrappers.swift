import Interpreter
import SwiftUIModel
import TouchEngine

/// The property wrappers in which a view keeps its state. Each takes up what it had last time in `update()`.
enum StateWrappers {
  static var units: [LibraryUnit] {
    [
      .line("protocol DynamicProperty {}"), LibraryUnit("extension DynamicProperty", code: "mutating func update() {}"),
      LibraryUnit("@Observable final class _Cell", code: "var value: Any\ninit(_ value: Any) { self.value = value }"),
      LibraryUnit(declaring: ["_kept"], [kept]),
      wrapper("State<Value>", stored + projectedAsBinding + "init(initialValue: Value) { _first = initialValue }"),
      wrapper("FocusState<Value>", stored + projectedAsBinding + focus),
      wrapper("GestureState<Value>", stored + gestureState),
      wrapper("AppStorage<Value>", appStorage + projectedAsBinding), .line("typealias SceneStorage = AppStorage"),
      wrapper("StateObject<ObjectType>", stateObject + ofObject),
      wrapper("ObservedObject<ObjectType>", observedObject + ofObject),
      LibraryUnit("@propertyWrapper @dynamicMemberLookup struct Binding<Value>", code: binding),
      LibraryUnit("@propertyWrapper @dynamicMemberLookup struct Bindable<Value>", code: bindable),
      LibraryUnit("enum _Defaults", code: "static var cells: [String: _Cell] = [:]"),
    ]
  }

  private static func wrapper(_ name: String, _ code: String) -> LibraryUnit {
    LibraryUnit("@propertyWrapper struct \(name): DynamicProperty", code: code)
  }

  /// The next piece of the state of the view that is being computed. The closure makes it the first time.
  private static var kept: Native {
    Native("func _kept(_ make: () -> Any) -> Any") { call in
      let runtime = call.runtime
      guard let scope = runtime.dependencies.current else { return try call.machine.call(call[0], with: []) }
      let index = runtime.stateCursor
      if scope.state.count <= index { scope.state.append(try call.machine.call(call[0], with: [])) }
      runtime.stateCursor = index + 1
      return scope.state.dropFirst(index).first as? AppValue ?? .newUnknown
    }
  }

  /// As in SwiftUI, a view that is not installed yet ignores what is set.
  private static let stored: String = """
    var _first: Value, _cell: _Cell? = nil
    init(wrappedValue: Value) { _first = wrappedValue }
    mutating func update() { _cell = _kept { [_first] in _Cell(_first) } }
    var wrappedValue: Value {
      get { _cell == nil ? _first : _cell!.value }
      nonmutating set { _cell?.value = newValue }
    }

    """

  private static let projectedAsBinding: String = """
    var projectedValue: SwiftUI.Binding<Value> { SwiftUI.Binding<Value>(get: { wrappedValue }, set: { wrappedValue = $0 }) }

    """

  private static let focus: String = """
    typealias Binding = SwiftUI.Binding
    init() { _first = Value.self == Bool.self ? false : nil }
    """

  private static let gestureState: String = """
    init(initialValue: Value, resetTransaction: _Outside = nil) { _first = initialValue }
    init(wrappedValue: Value, resetTransaction: _Outside) { _first = wrappedValue }
    var projectedValue: Self { self }
    """

  private static let appStorage: String = """
    let _cell: _Cell
    init(wrappedValue: Value, _ key: String, store: _Outside = nil) {
      let name = _isUnknown(key) ? "" : key
      if _Defaults.cells[name] == nil || name.isEmpty { _Defaults.cells[name] = _Cell(wrappedValue) }
      _cell = _Defaults.cells[name]!
    }
    init(_ key: String, store: _Outside = nil) { self.init(wrappedValue: nil, key) }
    var wrappedValue: Value {
      get { _cell.value }
      nonmutating set { _cell.value = newValue }
    }

    """

  private static let stateObject: String = """
    let _make: () -> ObjectType
    var _object: [ObjectType] = []
    init(wrappedValue: @autoclosure @escaping () -> ObjectType) { _make = wrappedValue }
    mutating func update() {
      _object = [_kept(_make)]
      _observe(wrappedValue)
    }
    var wrappedValue: ObjectType { _object.isEmpty ? _make() : _object[0] }

    """

  private static let observedObject: String = """
    var wrappedValue: ObjectType
    init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }
    init(initialValue: ObjectType) { wrappedValue = initialValue }
    mutating func update() { _observe(wrappedValue) }

    """

  static let ofObject: String = """
    var projectedValue: Binding<ObjectType> { .constant(wrappedValue) }
    func _observe(_ object: Any) { _ = object.objectWillChange._changes.value }
    """

  private static let binding: String = """
    let _get: () -> Value, _set: (Value) -> Void
    init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
      _get = get
      _set = set
    }
    init(projectedValue: Binding<Value>) { self = projectedValue }
    init?(_ base: Binding<Any>) {
      guard let first = base.wrappedValue else { return nil }
      self.init(get: { base.wrappedValue ?? first }, set: { base.wrappedValue = $0 })
    }
    static func constant(_ value: Value) -> Binding<Value> { Binding(get: { value }, set: { _ in }) }
    var wrappedValue: Value {
      get { _get() }
      nonmutating set { _set(newValue) }
    }
    var projectedValue: Binding<Value> { self }
    func animation(_ animation: _Outside = nil) -> Binding<Value> { self }
    func transaction(_ transaction: _Outside) -> Binding<Value> { self }
    subscript(dynamicMember path: KeyPath<Value, Any>) -> Binding<_> {
      Binding<_>(get: { wrappedValue[keyPath: path] }, set: { wrappedValue[keyPath: path] = $0 })
    }
    subscript(index: Any) -> Binding<_> { Binding<_>(get: { wrappedValue[index] }, set: { wrappedValue[index] = $0 }) }
    """

  private static let bindable: String = """
    var wrappedValue: Value
    init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
    init(_ object: Value) { wrappedValue = object }
    var projectedValue: Binding<Value> { .constant(wrappedValue) }
    subscript(dynamicMember path: KeyPath<Value, Any>) -> Binding<_> { projectedValue[dynamicMember: path] }
    """
}
