/// One call of a native, with typed access to what it was given.
///
/// An accessor that meets an unknown ends the call, and its result is then an unknown.
package final class Call {
  package let machine: Machine
  /// A mutating member changes it.
  package var receiver: Value = .void
  /// One for each parameter. What is put in an `inout` one goes back to the caller.
  package var arguments: [Value]
  var context: Context
  var result: Value = .void

  init(machine: Machine, context: Context, arguments: [Value]) {
    self.machine = machine
    self.context = context
    self.arguments = arguments
  }

  package subscript(index: Int) -> Value { arguments[index] }

  package var selfType: SwiftType { context.selfType ?? .open }

  /// What a generic parameter or a type's name means in the native's declaration.
  func type(_ name: String) -> SwiftType { machine.catalog.type(named: name, in: context) ?? .open }

  package func double(_ value: Value) throws -> Double {
    guard let number = value.unwrapped.number else { throw machine.mismatch(value, wanted: "a number") }
    return number
  }

  package func int(_ value: Value) throws -> Int {
    if case .integer(let number, _) = value.unwrapped { return number }
    guard let whole = IntegerKind.int.whole(try double(value)) else { throw machine.mismatch(value, wanted: "an Int") }
    return whole
  }

  package func text(_ value: Value) throws -> Substring {
    guard let text = value.unwrapped.text else { throw machine.mismatch(value, wanted: "a string") }
    try machine.spend(bulk: text.utf8.count)
    return text
  }

  package func double(_ index: Int) throws -> Double { try double(arguments[index]) }
  package func int(_ index: Int) throws -> Int { try int(arguments[index]) }
  package func string(_ index: Int) throws -> String { String(try text(arguments[index])) }
  package func bool(_ index: Int) throws -> Bool { try machine.isTrue(arguments[index]) }

  /// The elements of any sequence.
  package func elements(_ value: Value) throws -> [Value] { try machine.elements(of: value) }

  /// The name of an enumeration's case.
  package func caseName(_ value: Value) throws -> String {
    guard case .variant(let variant) = value.unwrapped else { throw machine.mismatch(value, wanted: "a case") }
    return variant.name
  }

  /// The numbers that a struct such as `CGRect` holds, in the order of its properties.
  package func numbers(_ value: Value, of typeName: String) throws -> [Double] {
    guard case .structure(let instance) = value.unwrapped, instance.nominal.name == typeName else {
      throw machine.mismatch(value, wanted: typeName)
    }
    return try instance.fields.flatMap { try ($0.instance?.fields ?? [$0]).map(double) }
  }
}
