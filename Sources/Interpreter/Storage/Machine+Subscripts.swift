import SourceParser

/// Subscripts and key paths.
extension Machine {
  func place(of base: Place, subscriptedBy operands: [Operand], as expected: SwiftType = .open) throws -> Place {
    var operands = operands
    if operands.count == 1, operands[0].label == "keyPath" {
      guard case .keyPath(let path) = try value(of: &operands[0], as: .open).unwrapped else {
        return .temporary(.newUnknown)
      }
      return try place(of: base, along: path)
    }
    let base = try unwrapping(base)
    let value = try read(base)
    if let step = try builtinStep(into: value, &operands) { return .part(base, step) }
    let receiver = receiver(base, holding: value)
    let members = value.isUnknown ? [] : members(named: "subscript", on: receiver)
    let plans = plans(for: members.compactMap(\.routine), on: receiver, operands)
    guard let plan = try choose(among: plans, &operands, expecting: expected) else {
      guard value.isUnknown || callerDialect == .source else {
        throw trap("\(receiver.type.spelling) has no subscript")
      }
      return .temporary(.newUnknown)
    }
    return try place(ofSubscript: plan, operands, as: expected)
  }

  func place(ofInheritedSubscript operands: [Operand]) throws -> Place {
    var operands = operands
    guard case .members(let members, let receiver) = try meaning(ofInherited: "subscript").0,
      let plan = try choose(
        among: plans(for: members.compactMap(\.routine), on: receiver, operands), &operands, expecting: .open)
    else { return .temporary(.newUnknown) }
    return try place(ofSubscript: plan, operands, as: .open)
  }

  /// An array's element and a dictionary's value are changed where they are.
  private func builtinStep(into value: Value, _ operands: inout [Operand]) throws -> Place.Step? {
    guard let first = operands.first, first.label == nil else { return nil }
    switch value {
    case .list(let list) where operands.count == 1:
      guard first.expression?.isImplicitMember != true else { return nil }
      let index = try self.value(of: &operands[0], as: .open).unwrapped
      if index.isUnknown { throw Interruption.unknownOperand }
      // A handler's number may be whole without being an Int.
      if case .real(let number, _) = index { return .element(IntegerKind.int.whole(number) ?? -1) }
      guard case .integer(let number, _) = index else { return nil }
      return .element(number &- list.startIndex)
    case .table(let table) where !table.isSet && (operands.count == 1 || operands[1].label == "default"):
      let keyType = keyType(of: table)
      guard first.expression?.isImplicitMember != true || !keyType.isVague else { return nil }
      let key = try convert(try self.value(of: &operands[0], as: keyType), to: keyType)
      guard table.declaredKey.isVague || cost(of: type(of: key), as: keyType) != nil else { return nil }
      guard operands.count > 1 else { return .entry(key: key, default: nil) }
      let present = try position(of: key, in: table).map { table[valueAt: $0] }
      let valueType = valueType(of: table)
      guard present == nil else { return .entry(key: key, default: .void) }
      return .entry(key: key, default: try convert(try self.value(of: &operands[1], as: valueType), to: valueType))
    default: return nil
    }
  }

  private func place(ofSubscript plan: Plan, _ operands: [Operand], as expected: SwiftType) throws -> Place {
    var plan = plan
    let arguments = try self.arguments(for: &plan, operands, expecting: expected).values
    let access = Access { [self, plan] in
      catalog.resolve(plan.routine.signature.result, in: plan.context)
    } get: { [self, plan] in
      var arguments = arguments
      return try run(plan, &arguments)
    } set: { [self, plan] value in
      try runSetter(of: plan, arguments, newValue: value)
    }
    return .access(access)
  }

  private func runSetter(of plan: Plan, _ arguments: [Value], newValue: Value) throws {
    if let setter = plan.routine.native?.set {
      try runNative(setter: setter, on: plan.receiver, in: plan.context, arguments: arguments + [newValue])
    }
    guard let setter = plan.routine.setter, let body = setter.body else { return }
    _ = try withSelf(plan.receiver, mutating: !setter.modifiers.contains(.isNonmutating), in: plan.context) { frame in
      frame.result = .void
      _ = declareParameters(of: plan, arguments, in: frame)
      frame.declare(setter.parameter ?? "newValue", Variable(newValue))
      return try runBody(body.code)
    }
  }

  // MARK: Key paths

  func components(of path: Expression) throws -> [KeyPathComponent] {
    switch path.kind {
    case .keyPathRoot: return []
    case .member(let base, let name): return try components(of: base) + (name == "self" ? [] : [.member(name)])
    case .optionalChain(let inner): return try components(of: inner)
    case .optionalLink(let base): return try components(of: base) + [.optionalLink]
    case .forced(let base): return try components(of: base) + [.forced]
    case .subscripted(let base, let arguments):
      let values = try arguments.map { try evaluate($0.value) }
      return try components(of: base) + [.subscripted(values, labels: arguments.map(\.label))]
    default: throw unrunnable("this is no part of a key path", at: path.span)
    }
  }

  func place(of root: Place, along path: [KeyPathComponent]) throws -> Place {
    let isChain = path.contains { if case .optionalLink = $0 { true } else { false } }
    guard isChain else { return try path.reduce(root, follow) }
    return .temporary(try endingChain { try read(try path.reduce(root, follow)) })
  }

  private func follow(from place: Place, _ component: KeyPathComponent) throws -> Place {
    switch component {
    case .member(let name): try self.place(ofMember: name, of: place)
    case .optionalLink: try unwrap(place, orThrow: Interruption.chainBroken)
    case .forced: try unwrap(place, orThrow: foundNil())
    case .subscripted(let values, let labels):
      try self.place(of: place, subscriptedBy: zip(values, labels).map(Operand.init))
    }
  }

  /// Nil if the type has no `subscript(dynamicMember:)`.
  func dynamicPlace(ofMember name: String, on receiver: Receiver, as expected: SwiftType) throws -> Place? {
    let routines = members(named: "subscript", on: receiver).compactMap(\.routine).filter {
      $0.labels == ["dynamicMember"]
    }
    guard let first = routines.first else { return nil }
    let takesKeyPath = catalog.resolve(first.parameters[0].type, in: first.context).builtin == .keyPath
    var operands = [Operand(takesKeyPath ? .keyPath([.member(name)]) : .string(name), label: "dynamicMember")]
    // Of a read-only and a writable one, the writable does both jobs.
    let ordered = routines.filter { $0.setter != nil } + routines.filter { $0.setter == nil }
    let chosen = try choose(among: plans(for: ordered, on: receiver, operands), &operands, expecting: expected)
    return try chosen.map { try place(ofSubscript: $0, operands, as: expected) }
  }
}
