import SceneModel
import TouchEngine

extension Checker {
  private static let overrides: [String: Hook] = [
    "point(inside:with:)": .pointInside, "hitTest(_:with:)": .hitTest, "reset()": .reset,
    "gestureRecognizerShouldBegin(_:)": .gestureRecognizerShouldBegin, "touchesShouldCancel(in:)": .touchesShouldCancel,
    "touchesShouldBegin(_:with:in:)": .touchesShouldBegin, "canPrevent(_:)": .canPrevent,
    "canBePrevented(by:)": .canBePrevented, "touchesBegan(_:with:)": .touchesBegan,
    "touchesMoved(_:with:)": .touchesMoved,
    "touchesEnded(_:with:)": .touchesEnded, "touchesCancelled(_:with:)": .touchesCancelled,
  ]

  func call(_ callee: Expression, _ arguments: [Argument], context: ValueType) throws -> Checked {
    let position = callee.position
    switch callee.kind {
    case .name(let name): return try function(name, arguments, at: position)
    case .implicitMember("init"): return try function(context.name, arguments, at: position)
    case .member(let base, let name):
      let full = selector(name, arguments.map(\.label))
      if base.path == "super" { return try superCall(full, arguments, at: position) }
      if base.path == "UIView", name == "animate" || name == "performWithoutAnimation" {
        return try animation(arguments)
      }
      if full == "contains(_:)", let contains = try rangeTest(base) {
        let value = try check(arguments[0].value, as: .number).run
        return Checked(.bool) { .bool(try contains($0, try value($0))) }
      }
      if full == "classForCoder()", let type = try staticMember("self", of: base, at: position) { return type }
      if let type = try typePath(base) { throw Diagnostic.outsideSubset("'\(type.name).\(name)'", at: position) }
      let receiver = try check(base)
      if let found = try arrayMethod(name, arguments, on: base, receiver)
        ?? method(full, arguments, on: receiver, at: position)
      {
        return found
      }
      if base.path == "self", let found = try declaredFunction(full, arguments) { return found }
      let known = Method.all.filter { $0.receiver?.accepts(receiver.type) == true }.map(\.selector)
      throw Diagnostic("\(receiver.type.name) has no method '\(full)'\(Self.hint(for: full, in: known))", at: position)
    case .array(let items) where items.count == 1 && arguments.isEmpty:
      let name = TypeName(name: items[0].path ?? "", isArray: true, position: position)
      return Checked(try program.resolve(name)) { _ in .array([]) }
    default: throw Diagnostic.outsideSubset("calling this", at: position)
    }
  }

  private static func hint(for full: String, in known: [String]) -> String {
    let stem = full.prefix { $0 != "(" } + "("
    return known.first { $0.hasPrefix(stem) }.map { "; did you mean '\($0)'?" } ?? Spelling.hint(for: full, in: known)
  }

  private func values(_ arguments: [Argument], as types: [ValueType]) throws -> @Sendable (Frame) throws -> [Value] {
    let runs = try zip(arguments, types).map { try check($0.value, as: $1).run }
    return { frame in try runs.map { try $0(frame) } }
  }

  private func function(_ name: String, _ arguments: [Argument], at position: SourcePosition?) throws -> Checked {
    let full = selector(name, arguments.map(\.label))
    if let found = try declaredFunction(full, arguments) { return found }
    if let selfValue, let found = try method(full, arguments, on: selfValue, at: position) { return found }
    if name == "print" { return try printing(arguments, at: position) }
    if ["min", "max", "abs", "fabs"].contains(name), !arguments.isEmpty {
      return try extreme(name, arguments, at: position)
    }
    if full == "schedule(_:after:)" || full == "cancel(_:)" { return try timerCall(arguments, at: position) }
    if let found = try method(full, arguments, on: nil, at: position) { return found }
    if program.type(named: name)?.uiClass != nil {
      throw Diagnostic.outsideSubset("creating an object", "put it in the scene, hidden or disabled", at: position)
    }
    let known = program.functions.keys.sorted() + Method.all.map(\.selector) + ["schedule(_:after:)", "cancel(_:)"]
    let hint = Self.hint(for: full, in: known)
    throw Diagnostic(
      "unknown function '\(full)'\(hint.isEmpty ? "; declare it under 'functions'" : hint)", at: position)
  }

  private func declaredFunction(_ full: String, _ arguments: [Argument]) throws -> Checked? {
    guard let function = program.functions[full] else { return nil }
    let (index, values) = (function.index, try values(arguments, as: function.parameters))
    return Checked(function.result) {
      try $0.functions[index].run(try values($0), in: $0.world, functions: $0.functions)
    }
  }

  private func method(_ full: String, _ arguments: [Argument], on receiver: Checked?, at position: SourcePosition?)
    throws -> Checked?
  {
    let rows = Method.all.filter { row in
      row.selector == full && (receiver.map { row.receiver?.accepts($0.type) == true } ?? (row.receiver == nil))
    }
    guard let first = rows.first else { return nil }
    // Overloads differ in their first parameter only.
    let leading = try arguments.first.map { try check($0.value, context: first.parameters[0]) }
    guard let row = rows.first(where: { row in leading.map { row.parameters[0].accepts($0.type) } ?? true }) else {
      throw Diagnostic(
        "expected \(first.parameters[0].name), not \(leading?.type.name ?? "")", at: arguments[0].value.position)
    }
    let rest = try values(Array(arguments.dropFirst()), as: Array(row.parameters.dropFirst()))
    let (target, head) = (receiver?.run, leading?.run)
    return Checked(row.result) { frame in
      let receiver = try target?(frame) ?? .none
      let arguments = try (head.map { [try $0(frame)] } ?? []) + rest(frame)
      return try row.run(Call(frame: frame, receiver: receiver, arguments: arguments, position: position))
    }
  }

  private func superCall(_ full: String, _ arguments: [Argument], at position: SourcePosition?) throws -> Checked {
    guard let owner else { throw unknown("super", at: position) }
    guard let hook = Self.overrides[full] else {
      throw Diagnostic(
        "'super' has no method '\(full)'\(Self.hint(for: full, in: Self.overrides.keys.sorted()))", at: position)
    }
    let values = try values(arguments, as: hook.parameters.map(\.type))
    return Checked(hook.result) { frame in
      let result = frame.world[owner]?.callSuper(hook, try values(frame)) ?? .none
      return hook.result == .bool && result.isNone ? .bool(true) : result
    }
  }

  private func printing(_ arguments: [Argument], at position: SourcePosition?) throws -> Checked {
    if let labelled = arguments.first(where: { $0.label != nil }) {
      throw Diagnostic.outsideSubset("'\(labelled.label ?? ""):' in 'print'", at: labelled.value.position)
    }
    let values = try values(arguments, as: arguments.map { _ in .any })
    return Checked(.void) { frame in
      let values = try values(frame)
      try frame.spend(Value.array(values).weight, at: position)
      frame.world.trace.emit(.print, about: nil, .print(values.map(\.text).joined(separator: " ")))
      return .none
    }
  }

  /// `min`, `max` and `abs`, which keep an Int an Int.
  private func extreme(_ name: String, _ arguments: [Argument], at position: SourcePosition?) throws -> Checked {
    let operands = try arguments.map { try check($0.value) }
    guard operands.allSatisfy(\.type.isNumeric), name.hasSuffix("abs") == (operands.count == 1) else {
      throw Diagnostic("'\(name)' takes \(name.hasSuffix("abs") ? "one number" : "two or more numbers")", at: position)
    }
    let runs = operands.map(\.run)
    return Checked(operands.allSatisfy { $0.type == .int } ? .int : .number) { frame in
      var values = try runs.map { try $0(frame) }
      if values.count == 1 {
        values.append(try Arithmetic.subtract.apply(.int(0), values[0], isWhole: false, in: frame, at: position))
      }
      let sorted = try values.sorted {
        try $0.require(Double.self, at: position) < $1.require(Double.self, at: position)
      }
      return sorted[name == "min" ? 0 : sorted.count - 1]
    }
  }

  private func timerCall(_ arguments: [Argument], at position: SourcePosition?) throws -> Checked {
    let names = program.scene.timers.map(\.name)
    guard case .string(let texts, _) = arguments[0].value.kind, texts.count == 1 else {
      throw Diagnostic("name the timer with a plain string", at: arguments[0].value.position)
    }
    guard let index = names.firstIndex(of: texts[0]) else {
      throw Diagnostic(
        "'timers' has no '\(texts[0])'\(Spelling.hint(for: texts[0], in: names))", at: arguments[0].value.position)
    }
    let delay = try arguments.dropFirst().first.map { try check($0.value, as: .number).run }
    return Checked(.void) { frame in
      let timers = frame.world.state(NamedTimers.self)
      if let delay {
        timers.schedule(index, after: try delay(frame).require(at: position), in: frame.world)
      } else {
        timers.cancel(index, in: frame.world)
      }
      return .none
    }
  }
}
