import TouchEngine

/// Calls that take closures. A closure never escapes, so it shares the frame of the code around it.
extension Checker {
  private typealias Apply = @Sendable (Frame, Value) throws -> Value

  static let closureMethods: [String] = [
    "first", "last", "contains", "allSatisfy", "filter", "forEach", "map", "compactMap", "flatMap",
  ]

  private func closure(_ expression: Expression, taking type: ValueType, giving wanted: ValueType) throws -> (
    apply: Apply, result: ValueType
  )? {
    guard case .closure(let parameters, let statements) = expression.kind else { return nil }
    let outer = (result, returnedType, canBreak, canContinue)
    defer { (result, returnedType, canBreak, canContinue) = outer }
    (result, canBreak, canContinue) = (wanted, false, false)
    let (slot, run) = try inScope {
      (declare(parameters.first ?? "$0", type), try body(statements, at: expression.position))
    }
    let apply: Apply = { frame, value in
      frame.slots[slot] = value
      if case .exit(let result) = try run(frame) { return result }
      return .none
    }
    return (apply, returnedType)
  }

  /// There is no animation here, so the changes and then the completion run at once.
  func animation(_ arguments: [Argument]) throws -> Checked {
    let blocks = try arguments.compactMap { try closure($0.value, taking: .bool, giving: .void)?.apply }
    return Checked(.void) { frame in
      for block in blocks { _ = try block(frame, .bool(true)) }
      return .none
    }
  }

  /// Methods whose types follow from the array's; nil for any other.
  func arrayMethod(_ name: String, _ arguments: [Argument], on base: Expression, _ receiver: Checked) throws -> Checked?
  {
    let (position, run) = (base.position, receiver.run)
    if name == "toggle", arguments.isEmpty, let assign = receiver.assign {
      return Self.mutation(assign) { .bool(try !run($0).require(Bool.self, at: position)) }
    }
    guard let element = receiver.type.element else { return nil }
    let items: @Sendable (Frame) throws -> [Value] = { frame in
      let items = try run(frame).items(at: position)
      try frame.spend(items.count, at: position)
      return items
    }
    guard let argument = arguments.first?.value, arguments.count == 1 else {
      if name == "removeAll", let assign = receiver.assign { return Self.mutation(assign) { _ in .array([]) } }
      return name == "reversed" ? Checked(.array(element)) { .array(try items($0).reversed()) } : nil
    }
    let isMap = name.lowercased().hasSuffix("map")
    if Self.closureMethods.contains(name),
      let (apply, result) = try closure(
        argument, taking: element, giving: name == "forEach" ? .void : isMap ? .any : .bool)
    {
      let test: @Sendable (Frame, Value) throws -> Bool = { try apply($0, $1).require(at: position) }
      switch name {
      case "first": return Checked(element) { frame in try items(frame).first { try test(frame, $0) } ?? .none }
      case "last": return Checked(element) { frame in try items(frame).last { try test(frame, $0) } ?? .none }
      case "contains": return Checked(.bool) { frame in .bool(try items(frame).contains { try test(frame, $0) }) }
      case "allSatisfy": return Checked(.bool) { frame in .bool(try items(frame).allSatisfy { try test(frame, $0) }) }
      case "filter":
        return Checked(.array(element)) { frame in .array(try items(frame).filter { try test(frame, $0) }) }
      default:
        let type = name == "flatMap" ? result.element ?? result : result
        return Checked(isMap ? .array(type) : .void) { frame in
          let results = try items(frame).flatMap { item -> [Value] in
            let result = try apply(frame, item)
            try frame.spend(result.weight, at: position)
            if name == "flatMap", case .array(let inner) = result { return inner }
            return name != "map" && result.isNone ? [] : [result]
          }
          return try .flatArray(results, at: position)
        }
      }
    }
    guard receiver.type != .any, ["contains", "firstIndex", "append"].contains(name) else { return nil }
    let value = try check(argument, as: element).run
    if name == "append" {
      return receiver.assign.map { Self.mutation($0) { try .flatArray(try items($0) + [try value($0)], at: position) } }
    }
    return Checked(name == "contains" ? .bool : .int) { frame in
      let index = try items(frame).firstIndex(where: try value(frame).equals)
      return name == "contains" ? .bool(index != nil) : index.value
    }
  }

  private static func mutation(_ assign: @escaping Checked.Assign, to value: @escaping Evaluate) -> Checked {
    Checked(.void) { frame in
      try assign(frame, try value(frame))
      return .none
    }
  }
}
