import SceneModel
import TouchEngine

/// A checked expression.
struct Checked {
  typealias Assign = @Sendable (Frame, Value) throws -> Void

  let type: ValueType
  /// Nil where the expression cannot be assigned to.
  var assign: Assign?
  let run: Evaluate

  init(_ type: ValueType, assign: Assign? = nil, _ run: @escaping Evaluate) {
    (self.type, self.assign, self.run) = (type, assign, run)
  }
}

/// Checks one body, and turns it into closures. This file has scopes and names; extensions have the rest.
final class Checker {
  struct Local {
    let slot: Int
    let type: ValueType
    let isVariable: Bool
  }

  let program: Program
  let owner: ObjectID?
  /// What `return` must give in the innermost body or closure.
  var result: ValueType
  /// The type of the last value returned, from which a closure's is inferred.
  var returnedType: ValueType = .any
  var canBreak: Bool = false
  var canContinue: Bool = false
  private var scopes: [[String: Local]] = [[:]]
  private var slotCount: Int = 0

  init(_ program: Program, owner: ObjectID?, result: ValueType) {
    (self.program, self.owner, self.result) = (program, owner, result)
  }

  func routine(_ code: Code, parameters: [(names: [String], type: ValueType)]) throws -> Routine {
    for parameter in parameters {
      let local = Local(slot: newSlot(), type: parameter.type, isVariable: false)
      for name in parameter.names { scopes[0][name] = local }
    }
    let position = code.lines.first?.position
    let body = try body(try Parser.body(of: code), at: position)
    return Routine(slotCount: slotCount, position: position, body: body)
  }

  func initializer(_ code: Code) throws -> (Routine, ValueType) {
    do {
      return (try routine(code, parameters: []), returnedType)
    } catch let fault as Diagnostic {
      throw Diagnostic("\(fault.message) (a string here holds a Swift expression)", at: fault.position)
    }
  }

  // MARK: Scopes

  func inScope<Result>(_ work: () throws -> Result) rethrows -> Result {
    scopes.append([:])
    defer { scopes.removeLast() }
    return try work()
  }

  func declare(_ name: String, _ type: ValueType, isVariable: Bool = false) -> Int {
    let slot = newSlot()
    scopes[scopes.count - 1][name] = Local(slot: slot, type: type, isVariable: isVariable)
    return slot
  }

  private func newSlot() -> Int {
    slotCount += 1
    return slotCount - 1
  }

  // MARK: Names

  var selfValue: Checked? { owner.map(object) }

  private func object(_ id: ObjectID) -> Checked {
    Checked(.object(program.scene[id].type.name)) { Value($0.world[id]) }
  }

  /// Locals and parameters, members of `self`, variables, then ids.
  func lookUp(_ name: String, at position: SourcePosition?) throws -> Checked? {
    if let local = scopes.reversed().lazy.compactMap({ $0[name] }).first {
      let slot = local.slot
      var checked = Checked(local.type) { $0.slots[slot] }
      if local.isVariable { checked.assign = { $0.slots[slot] = $1 } }
      return checked
    }
    if name == "nil" { return Checked(.any) { _ in .none } }
    if let flag = Bool(name) { return Checked(.bool) { _ in .bool(flag) } }
    if name == "self" { return selfValue }
    if let selfValue, ownMembers.contains(name) { return try member(name, of: selfValue, at: position) }
    if let variable = program.variables[name] {
      let slot = variable.index
      let assign: Checked.Assign = { frame, value in
        frame.state.variables[slot] = value
        frame.noteSet(name, to: value, on: nil)
      }
      return Checked(variable.type, assign: assign) { $0.state.variables[slot] }
    }
    return program.scene.labels.object(withID: name).map(object)
  }

  private lazy var ownMembers: [String] =
    owner.map { owner in
      program.scene[owner].type.properties.filter { $0.access.contains(.read) }.map(\.name)
        + (program.declaredProperties[owner] ?? [])
    } ?? []

  func unknown(_ name: String, at position: SourcePosition?) -> Diagnostic {
    if name == "self" || name == "super" {
      return Diagnostic("there is no '\(name)' here; name an object by its id", at: position)
    }
    if name == "view" || name == "navigationController", let owner, program.scene[owner].kind == .view {
      return Diagnostic(
        "unknown name '\(name)': 'self' is a view here; for a controller's code, make that controller the delegate's 'owner'",
        at: position)
    }
    if ["DispatchQueue", "Timer", "Task"].contains(name) {
      return .outsideSubset(
        "'\(name)'", "put the code under 'timers', and call schedule(\"name\", after: seconds)", at: position)
    }
    let scene = program.scene
    let known =
      scopes.flatMap { $0.keys.sorted() } + ownMembers + program.variables.keys.sorted()
      + scene.order.compactMap { scene[$0].id }
    let hint = Spelling.hint(for: name, in: known)
    if hint.isEmpty, name.first?.isUppercase == true { return .outsideSubset("'\(name)'", at: position) }
    return Diagnostic(
      "unknown name '\(name)'\(hint.isEmpty ? "; declare it under 'variables', or make it an object's id" : hint)",
      at: position)
  }
}
