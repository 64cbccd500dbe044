import Interpreter
import SwiftUIModel
import TouchEngine

/// SwiftUI, as an app's sources see it.
///
/// A stock view or a modifier gives a `ViewBox` around the model's value. The app's own views stay its own structs until
/// something takes them as views. Modifiers that only change looks are not declared: a missing one gives back its view.
enum SwiftUILibrary {
  static var units: [LibraryUnit] {
    let groups: [[LibraryUnit]] = [
      ViewBuilding.units, StateWrappers.units, EnvironmentLibrary.units, LayoutTypes.units, ContainerViews.units,
      LayoutModifiers.units, DrawnViews.units, ShapeLibrary.units, HitModifiers.units, EventModifiers.units,
      GestureLibrary.units, ButtonLibrary.units, ControlLibrary.units, ListLibrary.units, NavigationLibrary.units,
      PresentationLibrary.units, HostingLibrary.units, CustomLayouts.units,
    ]
    return groups.flatMap { $0 }
  }
}

extension LibraryUnit {
  /// One of SwiftUI's own views. An initializer in Swift can make any other view, and end with `self.init(_as:)`.
  static func view(_ name: String, _ natives: [Native] = [], code: String = "") -> LibraryUnit {
    let retyping = Native.view("init(_as view: View)") { $0.view(0) }
    return LibraryUnit("@chaining struct \(name): View", [retyping] + natives, code: code)
  }

  /// A protocol of styles, with SwiftUI's own: each member's name, and its type's.
  static func styles(_ name: String, _ members: KeyValuePairs<String, String>, code: String = "") -> [LibraryUnit] {
    let statics = members.map { "static var \($0.key): \($0.value) { \($0.value)() }" }.joined(separator: "\n")
    let types = members.map(\.value).uniqued.map { LibraryUnit("@partial struct \($0): \(name)", code: "init() {}") }
    return [LibraryUnit("protocol \(name)", code: code), LibraryUnit("extension \(name)", code: statics)] + types
  }
}

extension Native {
  /// An initializer of a view, or a method whose result keeps its receiver's type.
  static func view(_ signature: String, _ make: @escaping @Sendable (Call) throws -> any ViewValue) -> Native {
    Native(signature) { call in
      let text = (call.receiver.peer as? ViewBox)?.text
      let box = ViewBox(try make(call), text: text)
      let isStock = call.receiver.instance == nil
      return .foreign(box, (isStock ? call.selfType.nominal : nil) ?? call.runtime.anyView)
    }
  }

  /// A method of `View`, whose signature is given from its name to its closing parenthesis.
  static func wrapper(_ head: String, _ make: @escaping @Sendable (Call) throws -> any ViewValue) -> Native {
    Native("func \(head) -> View") { $0.runtime.appValue(try make($0)) }
  }

  static func modifier(_ head: String, _ make: @escaping @Sendable (Call) throws -> any Modifier) -> Native {
    wrapper(head) { $0.view().modified(by: try make($0)) }
  }

  static func annotation(_ head: String, _ make: @escaping @Sendable (Call) -> Any) -> Native {
    wrapper(head) { Annotated($0.view(), with: make($0)) }
  }

  /// One that sets a property of the environment. With no value it leaves that as it is.
  static func setting<Setting>(
    _ head: String, _ path: WritableKeyPath<ViewEnvironment, Setting> & Sendable,
    _ make: @escaping @Sendable (Call) -> Setting?
  ) -> Native {
    view("func \(head) -> Self") { call in
      let value = make(call)
      return EnvironmentChange(call.view()) { if let value { $0[keyPath: path] = value } }
    }
  }
}
