import SceneModel
import TouchEngine
import UIKitModel

/// The names that a scene's handlers share. It checks each handler against them, and binds it to the engine.
package final class Program {
  struct Slot {
    let index: Int
    let type: ValueType
  }

  struct Function {
    let index: Int
    let parameters: [ValueType]
    let result: ValueType
  }

  let scene: Scene
  private(set) var variables: [String: Slot] = [:]
  /// One slot for each name, whichever objects declare it.
  private(set) var appProperties: [String: Slot] = [:]
  private(set) var declaredProperties: [ObjectID: [String]] = [:]
  /// By selector.
  private(set) var functions: [String: Function] = [:]
  private var routines: [Routine] = []
  private var initializers: [(routine: Routine, store: Checked.Assign)] = []
  /// The app's class names, with and without a module, and what each inherits from.
  private(set) lazy var appClasses: [String: UIClass] = Dictionary(
    scene.order.flatMap { id in
      let name = scene[id].className
      return [(name, scene[id].type), (String(name.split(separator: ".").last ?? ""), scene[id].type)]
    }
  ) { first, _ in first }

  /// Checks the scene's variables, properties and functions.
  package init(_ scene: Scene) throws {
    self.scene = scene
    let signatures = try scene.functions.map(Parser.signature)
    for (declaration, signature) in zip(scene.functions, signatures) {
      let function = Function(
        index: functions.count, parameters: try signature.parameters.map { try resolve($0.type) },
        result: try signature.result.map(resolve) ?? .void)
      let name = selector(signature.name, signature.parameters.map(\.label))
      guard functions.updateValue(function, forKey: name) == nil else {
        throw Diagnostic("the function '\(name)' is declared twice", at: declaration.position)
      }
    }
    for variable in scene.variables { try declare(variable, on: nil) }
    for id in scene.order {
      for property in scene[id][.properties] { try declare(property, on: id) }
    }
    for (declaration, signature) in zip(scene.functions, signatures) {
      let parameters = try signature.parameters.map { ([$0.name], try resolve($0.type)) }
      let checker = Checker(self, owner: nil, result: try signature.result.map(resolve) ?? .void)
      routines.append(try checker.routine(declaration.code, parameters: parameters))
    }
  }

  /// Gives variables and properties their first values.
  package var setUp: any Handler {
    let (initializers, count) = (initializers, variables.count)
    let routine = Routine(slotCount: 0, position: nil) { frame in
      frame.state.variables = Array(repeating: .none, count: count)
      for (routine, store) in initializers {
        frame.state.steps = 0
        try store(frame, try routine.run([], in: frame.world, functions: frame.functions))
      }
      return .next
    }
    return CompiledHandler(routine: routine, functions: routines)
  }

  /// - Parameters:
  ///   - code: The body.
  ///   - hook: What it is the body of.
  ///   - owner: What `self` means.
  ///   - subject: The recognizer or control that it is written on, whose class its first parameter then has.
  package func compile(_ code: Code, as hook: Hook, owner: ObjectID?, subject: ObjectID? = nil) throws -> any Handler {
    var parameters = hook.parameters
    if let subject, hook == .action || hook == .controlAction { parameters[0].type = .object(scene[subject].type.name) }
    let checker = Checker(self, owner: owner, result: hook.result)
    return CompiledHandler(routine: try checker.routine(code, parameters: parameters), functions: routines)
  }

  private func declare(_ declaration: Declaration, on owner: ObjectID?) throws {
    let name = declaration.name
    let (routine, inferred) = try Checker(self, owner: owner, result: .any).initializer(declaration.code)
    // JSON does not tell 0 from 0.0, so a bare number may come to hold a fraction.
    let type = declaration.code.isBare && inferred == .int ? .number : inferred
    guard let owner else {
      let slot = variables.count
      variables[name] = Slot(index: slot, type: type)
      return initializers.append((routine, { $0.state.variables[slot] = $1 }))
    }
    // A name that UIKit has too, such as 'isEditing', gives UIKit's property its first value.
    if let property = scene[owner].type.property(name), property.access.contains(.read) {
      guard property.access.contains(.write), property.type.accepts(type) else {
        throw Diagnostic("'\(name)' is already a property of \(scene[owner].type.name)", at: declaration.position)
      }
      return initializers.append((routine, { if let object = $0.world[owner] { property.set(object, $1) } }))
    }
    let slot = appProperties[name]?.index ?? appProperties.count
    appProperties[name] = Slot(index: slot, type: (appProperties[name]?.type ?? type).unified(with: type) ?? .any)
    declaredProperties[owner, default: []].append(name)
    initializers.append((routine, { $0.state.properties[owner, default: [:]][slot] = $1 }))
  }

  func resolve(_ type: TypeName) throws -> ValueType {
    guard let element = self.type(named: type.name) else {
      let known = (Array(ValueType.named.keys) + appClasses.keys).sorted() + UIClass.all.map(\.name)
      let hint = Spelling.hint(for: type.name, in: known)
      throw Diagnostic(
        "unknown type '\(type.name)'\(hint.isEmpty ? "; an app's class must be some object's 'class'" : hint)",
        at: type.position)
    }
    return type.isArray ? .array(element) : element
  }

  func type(named name: String) -> ValueType? {
    if let type = ValueType.named[name] { return type }
    if let known = UIClass.named(name) ?? appClasses[name] { return .object(known.name) }
    // Any other class of Apple's is fine to test for, unless it looks like a slip.
    let isApples = ["UI", "_UI", "WK", "MK", "PK"].contains(where: name.hasPrefix) && !name.contains(".")
    let isSlip =
      name.utf8.count > 200
      || UIClass.all.contains { Spelling.editDistance(Array(name.utf8), Array($0.name.utf8)) <= 2 }
    return isApples && !isSlip && name != "UIScreen" ? .object("NSObject") : nil
  }
}
