import SourceParser

/// Finding what a call expression calls.
extension Machine {
  private enum Callee {
    case routines([Plan])
    /// Methods, and a closure property of the same name for arguments that fit none of them.
    case routinesOrProperty([Plan], Place)
    case type(SwiftType)
    case value(Value)
  }

  func call(_ callee: Expression, _ arguments: [Argument], as expected: SwiftType) throws -> Value {
    let operands = arguments.map(Operand.init)
    if let assumed = try assumedValue(of: callee, as: .open) {
      return assumed.isCallable ? try call(assumed, operands, as: expected) : assumed
    }
    switch callee.kind {
    case .name(let name):
      guard let found = try lookUp(name, { try self.callee(for: $0, operands) }) else {
        return try callMissing(name, on: nil, operands)
      }
      return try call(found, operands, as: expected)
    case .implicitMember(let name):
      guard let found = try meaning(ofImplicit: name, as: expected).flatMap({ try self.callee(for: $0, operands) })
      else {
        return try callUnknown(operands)
      }
      return try call(found, operands, as: expected)
    case .member(let base, "init") where base.isSuper || (base.name == "self" && frame.isInitializer):
      return try base.isSuper ? callSuperInitializer(operands) : delegateInitialization(operands)
    case .member(let base, let name): return try call(member: name, of: base, operands, as: expected, isOptional: false)
    case .optionalLink(let inner):
      guard case .member(let base, let name) = inner.kind else { fallthrough }
      return try call(member: name, of: base, operands, as: expected, isOptional: true)
    default:
      if let type = spelledType(callee) { return try construct(type, with: operands, as: expected) }
      let hint: SwiftType = callee.closure == nil ? .open : .function([], result: expected)
      return try call(try evaluate(callee, as: hint), operands, as: expected)
    }
  }

  /// - Parameters:
  ///   - name: The member's.
  ///   - base: What stands before the period.
  ///   - operands: The arguments.
  ///   - expected: The type of the result.
  ///   - isOptional: Whether it is written `name?(…)`, as an optional requirement is.
  private func call(
    member name: String, of base: Expression, _ operands: [Operand], as expected: SwiftType, isOptional: Bool
  )
    throws -> Value
  {
    let written = base.isSuper ? nil : try place(ofReceiver: base, of: name, operands, as: expected)
    let place = try written.map { try startOfChain(for: $0, calling: name, operands) ?? $0 }
    if name.isSame(as: "append"), let place, try appendDirectly(operands, to: place) { return .void }
    let (meaning, owner) =
      try place.map { try self.meaning(ofMember: name, of: $0, from: base) } ?? self.meaning(ofInherited: name)
    if let found = try meaning.flatMap({ try callee(for: $0, operands, isCertain: true) }) {
      if isOptional, case .value(.none) = found { throw Interruption.chainBroken }
      return try call(found, operands, as: expected)
    }
    let receiver = try read(owner)
    // An optional requirement is met where the conformance is, which is never in a class of the host's.
    if isOptional, let nominal = receiver.instance?.nominal, hasPeers(nominal) || !catalog.inheritsFromOutside(nominal)
    {
      throw Interruption.chainBroken
    }
    // A handler reaches the scene's functions through `self` too.
    if frame.dialect == .handler, base.name == "self", let found = try lookUp(name, { try callee(for: $0, operands) }) {
      return try call(found, operands, as: expected)
    }
    return try callMissing(name, on: receiver, operands)
  }

  /// An array's `append(_:)` is the commonest call of all, so it skips the search for overloads, and is one step.
  /// - Returns: Whether it was that.
  private func appendDirectly(_ operands: [Operand], to place: Place) throws -> Bool {
    guard operands.count == 1, operands[0].label == nil, let expression = operands[0].expression,
      let element = try elementType(ofListAt: place), !declares("append", catalog.libraryType("Array"))
    else { return false }
    let value = try evaluate(expression, into: element)
    try modify(place) { list in try changeList(&list) { $0.items.append(value) } }
    return true
  }

  private func elementType(ofListAt place: Place) throws -> SwiftType? {
    if case .list(let list) = try contents(of: place) { elementType(of: list) } else { nil }
  }

  /// In `[.began, .changed].contains(state)` it is the argument that gives the literal its type.
  /// In `pairs.sorted { $0.height < $1.height }` it can be the result that gives the tuples their labels.
  private func place(ofReceiver base: Expression, of method: String, _ operands: [Operand], as expected: SwiftType)
    throws -> Place
  {
    if expected.builtin == .array, case .tuple = expected.argument(0), method == "sorted" || method == "filter",
      case .call = base.kind
    {
      return .temporary(try convertIfList(try evaluate(base, as: .open), to: expected))
    }
    guard let hint = receiverHint(for: base, operands) else { return try place(ofBase: base, as: expected) }
    return .temporary(try evaluate(base, as: hint))
  }

  private func convertIfList(_ value: Value, to type: SwiftType) throws -> Value {
    if case .list = value { try convert(value, to: type) } else { value }
  }

  func receiverHint(for base: Expression, _ operands: [Operand]) -> SwiftType? {
    guard case .array(let items) = base.kind, items.contains(where: \.isImplicitMember), base.needsContext,
      operands.count == 1, let argument = operands[0].expression, !argument.needsContext
    else { return nil }
    let type = staticType(of: argument).unwrapped
    guard case .function(let parameters, _) = type else { return libraryType("Array", [type.or(.outside)]) }
    return libraryType("Array", [parameters.first ?? .open])
  }

  /// Calls a method on the machine's own behalf, as `for` calls `next()`.
  package func call(method name: String, on receiver: Value, with values: [Value] = []) throws -> Value {
    try call(method: name, on: .temporary(receiver), values.map { Operand($0) })
  }

  func call(method name: String, on receiver: Place, _ operands: [Operand], as expected: SwiftType = .open) throws
    -> Value
  {
    let (meaning, owner) = try meaning(ofMember: name, of: receiver)
    guard let found = try meaning.flatMap({ try callee(for: $0, operands, isCertain: true) }) else {
      return try callMissing(name, on: try read(owner), operands)
    }
    return try call(found, operands, as: expected)
  }

  /// - Parameters:
  ///   - meaning: One meaning of the name.
  ///   - operands: The arguments.
  ///   - isCertain: Whether the name has no other meaning to try.
  /// - Returns: Nil if that cannot be called with these labels.
  private func callee(for meaning: Meaning, _ operands: [Operand], isCertain: Bool = false) throws -> Callee? {
    switch meaning {
    case .type(let type): return .type(type)
    case .place(let place): return callee(for: try read(place), operands, isCertain: isCertain)
    case .members(let members, let receiver):
      let routines = members.compactMap(\.routine)
      if receiver?.isStatic == true, !members.contains(where: \.isStatic) {
        return .value(try function(among: routines, on: receiver))
      }
      let plans = plans(for: routines, on: receiver, operands)
      if let first = members.first, first.isType || plans.isEmpty,
        let type = catalog.type(among: members, arguments: [], of: receiver?.type)
      {
        let isCallable = plans.isEmpty || !initializers(of: type, for: operands).isEmpty
        if isCallable { return .type(type) }
      }
      guard let field = members.compactMap(\.field).first else { return plans.isEmpty ? nil : .routines(plans) }
      if !plans.isEmpty {
        let isRival =
          operands.allSatisfy { $0.label == nil } && type(of: field, in: receiver?.type).unwrapped.isFunction
        return isRival ? .routinesOrProperty(plans, try place(of: field, on: receiver)) : .routines(plans)
      }
      // Such a property is not read for a missing method of its name, as `presentationController(forPresented:…)` is.
      if let held = type(of: field, in: receiver?.type).unwrapped.nominal, held.kind == .class, held.isInLibrary {
        return nil
      }
      return callee(
        for: try read(try place(of: field, on: receiver)), operands, isCertain: isCertain && routines.isEmpty)
    }
  }

  private func callee(for value: Value, _ operands: [Operand], isCertain: Bool) -> Callee? {
    let hasLabels = operands.contains { $0.label != nil }
    switch value.unwrapped {
    case .function, .keyPath, .unknown, .none: return isCertain || !hasLabels ? .value(value.unwrapped) : nil
    case .type(let type): return .type(type)
    default:
      let receiver = Receiver(.temporary(value.unwrapped), of: type(of: value.unwrapped))
      return members(named: "callAsFunction", on: receiver).isEmpty ? nil : .value(value.unwrapped)
    }
  }

  private func call(_ callee: Callee, _ operands: [Operand], as expected: SwiftType) throws -> Value {
    switch callee {
    case .routines(let plans): return try call(oneOf: plans, operands, as: expected)
    case .routinesOrProperty(let plans, let property):
      var operands = operands
      let plan = try choose(among: plans, &operands, expecting: expected, mustFit: true)
      return try plan.map { try invoke($0, operands, as: expected) }
        ?? call(try read(property).unwrapped, operands, as: expected)
    case .type(let type): return try construct(type, with: operands, as: expected)
    case .value(let value): return try call(value, operands, as: expected)
    }
  }

  func call(oneOf plans: [Plan], _ operands: [Operand], as expected: SwiftType) throws -> Value {
    var operands = operands
    guard let plan = try choose(among: plans, &operands, expecting: expected) else { return try callUnknown(operands) }
    return try invoke(plan, operands, as: expected)
  }

  // MARK: What is not there

  /// A library's value may have been meant to change, so a method that it lacks is a gap. A type that is marked
  /// `@partial` has all the members that could matter.
  func callMissing(_ name: String, on receiver: Value?, _ operands: [Operand]) throws -> Value {
    if let link = try callMissingLink(name, on: receiver, operands) { return link }
    let selector = Routine.selector(name, labels: operands.map(\.label))
    if let peer = (receiver ?? frame.context.local("self")?.value)?.unwrapped.instance?.peer {
      // A bare name with arguments may as well be a function from outside.
      let isMethod = receiver != nil || (operands.isEmpty && name.first?.isLowercase == true)
      host?.didMiss(name, on: peer, isCalled: isMethod)
      return try callUnknown(operands)
    }
    let nominal = receiver.flatMap { catalog.nominal(of: type(of: $0)) }
    let isOutside =
      nominal.map { $0.isInLibrary ? $0.hasAttribute("partial") : catalog.inheritsFromOutside($0) } ?? false
    guard frame.dialect != .handler || isOutside else {
      throw receiver.map { mismatch($0, wanted: "something with '\(selector)'") }
        ?? trap("unknown function '\(selector)'")
    }
    if let nominal, nominal.isInLibrary, !isOutside {
      note(.unmodelled, at: nil, "\(nominal.path).\(selector) is not modelled")
    }
    return try callUnknown(operands)
  }

  /// Does nothing but evaluate the arguments. A closure among them is not run.
  func callUnknown(_ operands: [Operand]) throws -> Value {
    try spend(Budget.stepsOfCall)
    for var operand in operands where operand.expression?.needsContext == false {
      _ = try value(of: &operand, as: .outside)
    }
    return .newUnknown
  }

  /// A function named with its labels, such as `move(to:)`.
  func function(_ base: Expression, labelled labels: [String?], as expected: SwiftType) throws -> Value {
    func narrow(_ meaning: Meaning?) throws -> Value? {
      guard case .members(let members, let receiver) = meaning else { return nil }
      let routines = members.compactMap(\.routine).filter { $0.labels == labels }
      return routines.isEmpty ? nil : try function(among: routines, on: receiver)
    }
    switch base.kind {
    case .name(let name): return try lookUp(name, narrow) ?? .newUnknown
    case .member(let owner, "init"):
      guard case .type(let type) = try read(try place(ofBase: owner, as: .open)) else { return .newUnknown }
      return .function(Callable(.initializer(type, labels: labels)))
    case .member(let owner, let name):
      return try narrow(try meaning(ofMember: name, of: try place(ofBase: owner, as: .open)).0) ?? .newUnknown
    default: return try evaluate(base, as: expected)
    }
  }
}

extension Value {
  fileprivate var isCallable: Bool { if case .function = unwrapped { true } else { false } }
}
