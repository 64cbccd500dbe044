import Interpreter
import SourceParser
import SwiftUIModel
import TouchEngine

/// One of the model's views, as the app holds it.
final class ViewBox {
  let value: any ViewValue
  /// For a `Text` that is known.
  let text: String?

  init(_ value: any ViewValue, text: String? = nil) {
    self.value = value
    self.text = text
  }
}

/// Values of the app's, as the model holds them.
struct Held: Opaque {
  let values: [AppValue]

  init(_ values: [AppValue]) { self.values = values }
  init(_ value: AppValue) { self.init([value]) }

  func isSame(as other: any Opaque) -> Bool {
    (other as? Held).map { values.elementsEqual($0.values) { $0.isSame(as: $1) } } ?? false
  }
}

extension Opaque {
  var appValue: AppValue { (self as? Held)?.values.first ?? .newUnknown }
}

extension Origin {
  init(_ span: Span?) { self.init { span?.place ?? .scene(nil) } }
}

/// The app's values as views, and back.
extension AppRuntime {
  var anyView: Nominal {
    guard let nominal = machine.libraryType("AnyView").nominal else {
      preconditionFailure("a library's type is nominal")
    }
    return nominal
  }

  func appValue(_ view: any ViewValue) -> AppValue { .foreign(ViewBox(view), anyView) }

  /// - Parameters:
  ///   - given: Anything that the app uses as a view.
  ///   - span: Where it does so.
  /// - Returns: For what is no view that the model knows, a leaf of estimated size.
  func view(_ given: AppValue, at span: Span?) -> any ViewValue {
    let value = given.unwrapped
    if let box = value.peer as? ViewBox { return box.value }
    if case .void = value { return GroupValue() }
    if value.isNil { return GroupValue() }
    guard let nominal = machine.type(of: value).nominal, machine.conforms(value, to: "View") else {
      return Leaf("View", .unknown, at: Origin(span))
    }
    let own = object(value)
    if nominal.isInLibrary, nominal.name == "Color" { return own.colourView(at: span) }
    if machine.conforms(value, to: "Shape") { return own.shapeView(at: span) }
    if let representable = AppRepresentable(own, at: span) { return RepresentedView(representable, at: Origin(span)) }
    return computed(nominal.path, from: [value], at: nominal.isInLibrary ? span : nominal.span) { runtime in
      try runtime.machine.value(of: "body", in: try runtime.installed(value))
    }
  }

  /// A view that the app's code gives when it is needed, and again when the state that it has read changes.
  func computed(
    _ identity: String, from inputs: [AppValue], at span: Span?, _ body: @escaping (AppRuntime) throws -> AppValue
  ) -> any ViewValue {
    let origin = Origin(span)
    return ComputedView(identity, inputs: Held(inputs), at: origin) { [unowned self] _ in
      stateCursor = 0
      machine.fallbackLocation = span ?? machine.fallbackLocation
      guard bodyCosts.allows(origin.place) else { return nil }
      let spentBefore = machine.budgetsSpent
      let content = buildingViews { run { try body(self) } }
      bodyCosts.add(machine.budgetsSpent - spentBefore, at: origin.place, in: world)
      return view(content.value, at: span)
    }
  }

  func buildingViews<Result>(_ work: () -> Result) -> Result {
    let outer = exchange(&isBuildingChains, with: true)
    defer { isBuildingChains = outer }
    return work()
  }

  /// The view, with its state and its environment in its property wrappers.
  func installed(_ view: AppValue) throws -> AppValue {
    try machine.updatingProperties(of: view, conformingTo: "DynamicProperty")
  }

  // MARK: Host

  func startOfChain() -> AppValue { appValue(view(.newUnknown, at: machine.location)) }

  func result(ofMissing method: String, chainedTo receiver: AppValue) -> AppValue {
    guard UnmodelledModifiers.bearsOnTouches(method), machine.conforms(receiver, to: "View") else { return receiver }
    let mark = RegionModifier(.unmodelled(method), at: Origin(machine.calledName))
    return appValue(view(receiver, at: machine.location).modified(by: mark))
  }

  func didRead(_ property: String, ofSerial serial: Int) {
    dependencies.didRead(Dependencies.Key(object: serial, property: property))
  }

  func didWrite(_ property: String, ofSerial serial: Int) {
    dependencies.didChange(Dependencies.Key(object: serial, property: property))
  }

}

/// Closures and bindings of SwiftUI's.
extension AppObject {
  /// For a closure that takes any number of these, from the first on.
  @discardableResult
  func call(withAnyOf arguments: [AppValue], isRecorded: Bool = false) -> AppObject {
    let count = runtime.machine.parameterCount(of: value) ?? arguments.count
    return call(with: Array(arguments.prefix(count)), isRecorded: isRecorded)
  }

  /// For a closure that gives a view. It is run when that is first needed.
  func view(with arguments: [AppValue] = [], at span: Span?) -> any ViewValue {
    runtime.computed("content", from: [value] + arguments, at: span) { [value] in
      value.isNil ? .void : try $0.machine.call(value, with: arguments)
    }
  }

  /// For a binding.
  var bound: AppObject { self["wrappedValue"] }

  func setBound(_ newValue: AppValue) { set("wrappedValue", to: newValue) }

  /// Its type's name; nil for an unknown.
  var typeName: String? { runtime.machine.type(of: value).nominal?.name }
}
