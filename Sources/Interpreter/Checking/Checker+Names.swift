import SourceParser

/// A name that means nothing, with what it might have been meant for.
package struct MissingName: Sendable {
  package enum Kind: Sendable {
    case value, function, type
    /// A class's, or another type's.
    case member(ofClass: Bool)
    case method
    /// An initializer of one of the host's classes.
    case creation
  }

  package let kind: Kind
  /// A function's or a method's includes its labels.
  package let name: String
  package let known: [String]
  /// The classes of `self`, from its own upwards.
  package let selfClasses: [String]
}

/// Names, members, calls and types.
extension Checker {
  private var scope: (any HandlerScope)? { machine.catalog.program.handlers }

  /// Optionals are left out, since a handler need not unwrap them.
  func name(of type: SwiftType) -> String { type.unwrapped.spelling.replacing("_Number", with: "CGFloat") }

  private func addMissing(_ statement: String, _ kind: MissingName.Kind, _ name: String, known: [String], at span: Span)
  {
    let classes = machine.frame.context.selfType?.nominal.map(machine.catalog.classes(from:)) ?? []
    let visible = known.filter { !$0.hasPrefix("_") }
    let missing = MissingName(kind: kind, name: name, known: visible, selfClasses: classes.map(\.name))
    add(statement + (scope?.advice(about: missing) ?? ""), at: span)
  }

  private func members(of type: SwiftType) -> [Member] {
    if case .metatype(let instance) = type { return members(of: instance).filter(\.isStatic) }
    let nominals = ([type] + machine.subclasses(of: type)).compactMap(\.nominal)
    return nominals.flatMap(machine.catalog.allMembers(of:))
  }

  // MARK: Values

  func checkName(_ name: String, at span: Span) {
    let isKnown = (try? machine.lookUp(name) { _ in true }) == true
    if !isKnown, !name.isOperator, !Catalog.moduleNames.contains(name) { addMissing(name: name, at: span) }
  }

  func addMissing(name: String, at span: Span) {
    if name == "self" || name == "super" {
      return add("there is no '\(name)' here; name an object by its id", at: span)
    }
    let known = machine.frame.context.locals.map(\.name) + (machine.frame.site.ownNames ?? []).sorted()
    addMissing("unknown name '\(name)'", .value, name, known: known, at: span)
  }

  func checkImplicit(_ name: String, as expected: SwiftType, at span: Span) {
    let type = expected.unwrapped
    guard !type.isUnknown, machine.meaning(ofImplicit: name, as: expected) == nil else { return }
    // The labels of what an app's code makes have no type until it has run.
    if type.isVague, !machine.catalog.program.module.files.isEmpty { return }
    if type.isVague, name == "zero" { return add("say which zero this is, as in 'CGPoint.zero'", at: span) }
    let known = (type.isVague ? machine.typesOfBareMembers : [type]).flatMap { members(of: .metatype($0)) }.compactMap(
      \.valueName)
    let statement =
      type.isVague ? "no known type has a member '\(name)'" : "\(self.name(of: type)) has no member '\(name)'"
    addMissing(statement, .member(ofClass: false), name, known: known, at: span)
  }

  /// Open after a mistake.
  private func checkBase(_ base: Expression, as expected: SwiftType) -> SwiftType {
    let faultCount = faults.count
    if machine.spelledType(base) != nil {
      _ = base.asType.map(check)
    } else {
      check(base, as: base.isImplicitMember || expected.isUnknown ? expected : .open)
    }
    return faults.count == faultCount ? machine.staticType(ofBase: base, as: expected) : .open
  }

  func checkMember(_ name: String, of base: Expression, as expected: SwiftType, in expression: Expression) {
    let type = checkBase(base, as: expected)
    guard isClosed(type), machine.referent(ofMember: name, of: type) == nil else { return }
    var owner = type.unwrapped
    if case .metatype(let instance) = owner { owner = instance }
    let kind = MissingName.Kind.member(ofClass: type.unwrapped.nominal?.kind == .class)
    let known = members(of: type.unwrapped).compactMap(\.valueName)
    addMissing(
      "\(self.name(of: owner)) has no member '\(name)'", kind, name, known: known, at: expression.span.tail(name))
  }

  /// Whether all its members can be seen.
  private func isClosed(_ type: SwiftType) -> Bool {
    if case .metatype(let instance) = type.unwrapped { return isClosed(instance) }
    guard let nominal = type.unwrapped.nominal else { return !type.unwrapped.isVague }
    guard !nominal.hasAttribute("dynamicMemberLookup"), nominal.kind != .protocol else { return false }
    return nominal.isInLibrary || !machine.catalog.inheritsFromOutside(nominal)
  }

  func checkSubscript(_ base: Expression, _ arguments: [Argument]) {
    let type = checkBase(base, as: .open).unwrapped
    if let plan = machine.staticSubscript(of: type, arguments) { return check(arguments, for: plan) }
    if isClosed(type), arguments.first?.label != "keyPath" { add("\(name(of: type)) has no subscript", at: base.span) }
    for argument in arguments { check(argument.value, as: .outside) }
  }

  // MARK: Calls

  func checkCall(_ callee: Expression, _ arguments: [Argument], as expected: SwiftType) {
    let faultCount = faults.count
    checkCallee(callee, arguments, as: expected)
    var found = machine.staticCallee(callee, arguments, as: expected)
    if case .missing = found, case .member(let base, let name) = callee.kind, base.name == "self" {
      found = machine.staticCallee(Expression(.name(name), at: callee.span), arguments, as: expected)
    }
    switch found {
    case .routine(let plan):
      check(arguments, for: plan)
      if plan.routine.modifiers.contains(.isMutating), case .member(let base, _) = callee.kind, !canChange(base) {
        checkAssignable(base)
      }
      if let fault = scope?.fault(inCallOf: plan.routine.selector, arguments.map(\.value)), let span = fault.span {
        add(fault.message, at: span)
      }
    case .opaque(let parameters, _):
      for (index, argument) in arguments.enumerated() {
        check(argument.value, as: parameters[safe: index] ?? .outside)
      }
    case .missing:
      if faults.count == faultCount { addMissing(callee: callee, arguments, as: expected) }
      for argument in arguments { check(argument.value, as: .outside) }
    }
  }

  private func checkCallee(_ callee: Expression, _ arguments: [Argument], as expected: SwiftType) {
    switch callee.kind {
    case .name, .implicitMember: return
    case .member(let base, _):
      guard let hint = machine.receiverHint(for: base, arguments.map(Operand.init)) else {
        _ = checkBase(base, as: expected)
        return
      }
      check(base, as: hint)
    default: _ = checkBase(callee, as: .open)
    }
  }

  private func check(_ arguments: [Argument], for plan: Plan) {
    for (index, slot) in plan.slots.enumerated() {
      let type = machine.parameterType(index, of: plan)
      // What only looks different is not looked at.
      guard !type.isUnknown || !plan.routine.parameters[index].isAutoclosure else { continue }
      for argument in arguments[slot] {
        if plan.isInDoubt { check(argument.value, as: type) } else { require(argument.value, toBe: type) }
      }
    }
  }

  private func addMissing(callee: Expression, _ arguments: [Argument], as expected: SwiftType) {
    let labels = arguments.map(\.label)
    switch callee.kind {
    case .name(let name):
      let selector = Routine.selector(name, labels: labels)
      let made = machine.catalog.type(named: name, in: machine.frame.context)?.nominal
      if let made, made.isSealed,
        machine.catalog.contents(of: made).members["init"]?.contains(where: \.isNative) != true
      {
        return addMissing("a handler cannot make a \(name)", .creation, name, known: [], at: callee.span)
      }
      let own = machine.frame.context.selfType.map(members(of:)) ?? []
      let names = [name] + (scope?.functionNames ?? [])
      let globals = names.flatMap { machine.catalog.globals(named: $0, from: machine.frame.site) }
      let initializers = machine.catalog.type(named: name, in: machine.frame.context).map(members(of:)) ?? []
      let known =
        (globals + own).compactMap(\.routine?.selector)
        + initializers.compactMap(\.routine).filter(\.isInitializer).map { Routine.selector(name, labels: $0.labels) }
      addMissing("unknown function '\(selector)'", .function, selector, known: known, at: callee.span)
    case .member(let base, let name):
      let type = machine.staticType(ofBase: base, as: expected)
      guard isClosed(type) else { return }
      let selector = Routine.selector(name, labels: labels)
      let owner = base.isSuper ? "'super'" : self.name(of: type)
      let known = members(of: type.unwrapped).compactMap(\.routine?.selector)
      addMissing("\(owner) has no method '\(selector)'", .method, selector, known: known, at: callee.span.tail(name))
    case .implicitMember(let name): checkImplicit(name, as: expected, at: callee.span)
    default: add("this cannot be called", at: callee.span)
    }
  }

  // MARK: Types

  @discardableResult
  func check(_ syntax: TypeSyntax) -> SwiftType {
    switch syntax {
    case .named(let name):
      for argument in name.arguments { check(argument) }
      let isDeclared = name.base == nil && machine.catalog.type(named: name.name, in: machine.frame.context) != nil
      if !isDeclared, machine.resolve(syntax).isUnknown, name.base.map({ !check($0).isUnknown }) ?? true {
        addMissing("unknown type '\(name.name)'", .type, name.name, known: [], at: name.span)
      }
    case .optional(let inner), .implicitlyUnwrapped(let inner), .array(let inner), .metatype(let inner),
      .opaque(let inner):
      check(inner)
    case .dictionary(let key, let value): for part in [key, value] { check(part) }
    case .tuple(let elements): for element in elements { check(element.type) }
    case .function(let parameters, let result): for part in parameters + [result] { check(part) }
    case .composition(let parts): for part in parts { check(part) }
    case .placeholder: break
    }
    return machine.resolve(syntax)
  }
}

extension Member {
  /// Nil for a routine or a type.
  fileprivate var valueName: String? { if case .enumCase(let element) = self { element.name } else { field?.name } }
}

extension Span {
  /// The name at its end.
  func tail(_ name: String) -> Span { Span(max(start, end - name.utf8.count)..<end, in: source) }
}
