import TouchEngine

extension Checker {
  /// Checks an expression that must have the type.
  func check(_ expression: Expression, as type: ValueType) throws -> Checked {
    let checked = try check(expression, context: type)
    guard type.accepts(checked.type) else {
      throw Diagnostic(
        "expected \(type == .any ? "a value" : type.name), not \(checked.type.name)", at: expression.position)
    }
    return checked
  }

  func boolean(_ expression: Expression) throws -> @Sendable (Frame) throws -> Bool {
    let (run, position) = (try check(expression, as: .bool).run, expression.position)
    return { try run($0).require(at: position) }
  }

  /// - Parameters:
  ///   - expression: What to check.
  ///   - context: The type that its place suggests, which settles `.zero` and `1 / 2`.
  func check(_ expression: Expression, context: ValueType = .any) throws -> Checked {
    let position = expression.position
    switch expression.kind {
    case .int(let int):
      // It stays whole until a fraction meets it, so that a counter in 'variables' prints as one.
      return Checked(context == .number ? .number : .int) { _ in .int(int) }
    case .number(let number): return Checked(.number) { _ in .number(number) }
    case .available(let major): return Checked(.bool) { .bool($0.world.ios >= major) }
    case .string(let texts, let insertions):
      let values = try insertions.map { try check($0, as: .any).run }
      return Checked(.string) { frame in
        var text = texts[0]
        for (value, rest) in zip(values, texts.dropFirst()) {
          let value = try value(frame)
          try frame.spend(value.weight, at: position)
          text += value.text + rest
        }
        return .string(text)
      }
    case .name(let name):
      guard let found = try lookUp(name, at: position) else { throw unknown(name, at: position) }
      return found
    case .implicitMember(let name): return try constant(name, of: context, at: position)
    case .member(let base, let name):
      return try staticMember(name, of: base, at: position) ?? member(name, of: try check(base), at: position)
    case .unwrapOrSkip(let operand): return try unwrapping(operand, orThrow: SkippedChain())
    case .force(let operand):
      return try unwrapping(operand, orThrow: Diagnostic("found nil while unwrapping with '!'", at: position))
    case .chain(let inner):
      let checked = try check(inner)
      let run = checked.run
      return Checked(checked.type) { frame in
        do { return try run(frame) } catch is SkippedChain { return .none }
      }
    case .call(let callee, let arguments): return try call(callee, arguments, context: context)
    case .index(let base, let index): return try element(of: base, index: index, at: position)
    case .prefix("!", let operand):
      let test = try boolean(operand)
      return Checked(.bool) { .bool(try !test($0)) }
    case .prefix(let sign, let operand):
      return try binary(sign, Expression(.int(0), at: position), operand, context: context, at: position)
    case .binary(let symbol, let left, let right):
      return try binary(symbol, left, right, context: context, at: position)
    case .ternary(let condition, let then, let other):
      let (test, (then, other, type)) = (try boolean(condition), try pair(then, other, context: context, at: position))
      return Checked(type) { try test($0) ? then($0) : other($0) }
    case .cast(let keyword, let operand, let typeName): return try cast(keyword, operand, to: typeName, at: position)
    case .array(let items):
      let checked = try items.map { try check($0, context: context.element ?? .any) }
      let runs = checked.map(\.run)
      let type = checked.reduce(ValueType.any) { $0.unified(with: $1.type) ?? .any }
      return Checked(.array(type)) { frame in try .flatArray(try runs.map { try $0(frame) }, at: position) }
    case .closure: throw Diagnostic.outsideSubset("a closure that is not an argument", "use 'functions'", at: position)
    }
  }

  private func unwrapping(_ operand: Expression, orThrow error: any Error) throws -> Checked {
    let checked = try check(operand)
    let run = checked.run
    return Checked(checked.type, assign: checked.assign) { frame in
      let value = try run(frame)
      if value.isNone { throw error }
      return value
    }
  }

  private func element(of base: Expression, index: Expression, at position: SourcePosition?) throws -> Checked {
    let array = try check(base)
    guard let type = array.type.element else { throw Diagnostic("\(array.type.name) has no subscript", at: position) }
    let (items, index) = (array.run, try check(index, as: .int).run)
    return Checked(type) { frame in
      let (items, index) = (try items(frame).items(at: position), try index(frame).require(Int.self, at: position))
      guard items.indices.contains(index) else {
        throw Diagnostic("index \(index) is outside an array of \(items.count)", at: position)
      }
      return items[index]
    }
  }

  // MARK: Operators

  /// Two expressions of one type, each of which is the other's context.
  private func pair(_ left: Expression, _ right: Expression, context: ValueType, at position: SourcePosition?) throws
    -> (Evaluate, Evaluate, ValueType)
  {
    let isSwapped = left.needsContext && !right.needsContext
    let first = try check(isSwapped ? right : left, context: context)
    let second = try check(isSwapped ? left : right, context: first.type == .any ? context : first.type)
    let (a, b) = isSwapped ? (second, first) : (first, second)
    guard let type = a.type.unified(with: b.type), type != .void else {
      throw Diagnostic("cannot combine \(a.type.name) with \(b.type.name)", at: position)
    }
    return (a.run, b.run, type)
  }

  private func binary(
    _ symbol: String, _ left: Expression, _ right: Expression, context: ValueType, at position: SourcePosition?
  ) throws -> Checked {
    if symbol == "&&" || symbol == "||" {
      let (a, b, isAnd) = (try boolean(left), try boolean(right), symbol == "&&")
      return Checked(.bool) { .bool(try isAnd ? a($0) && b($0) : a($0) || b($0)) }
    }
    if symbol == "~=", let contains = try rangeTest(left) {
      let value = try check(right, as: .number).run
      return Checked(.bool) { .bool(try contains($0, try value($0))) }
    }
    let arithmetic = Arithmetic(rawValue: symbol)
    let (a, b, type) = try pair(
      left, right, context: arithmetic != nil || symbol == "??" ? context : .any, at: position)
    switch symbol {
    case "??":
      return Checked(type) { frame in
        let value = try a(frame)
        return value.isNone ? try b(frame) : value
      }
    case "==", "===", "~=", "!=", "!==":
      let wanted = !symbol.hasPrefix("!")
      return Checked(.bool) { frame in
        let (a, b) = (try a(frame), try b(frame))
        try frame.spend(a.weight, at: position)
        return .bool(a.equals(b) == wanted)
      }
    default: break
    }
    guard type.isNumeric || (arithmetic == .add && (type == .string || type.element != nil)) else {
      throw Diagnostic("'\(symbol)' does not apply to \(type.name)", at: position)
    }
    if let arithmetic {
      return Checked(type) { try arithmetic.apply(try a($0), try b($0), isWhole: type == .int, in: $0, at: position) }
    }
    if symbol.hasPrefix("..") {
      return Checked(.array(.int)) { frame in
        let (low, high) = (try a(frame).require(Int.self, at: position), try b(frame).require(Int.self, at: position))
        guard low <= high else { throw Diagnostic("a range cannot run backwards", at: position) }
        try frame.spend((Double(high) - Double(low)).saturatedInt, at: position)
        return .array(symbol == "..." ? (low...high).map(Value.int) : (low..<high).map(Value.int))
      }
    }
    let (wantsLess, allowsEqual) = (symbol.hasPrefix("<"), symbol.hasSuffix("="))
    return Checked(.bool) { frame in
      let (a, b) = (try a(frame).require(Double.self, at: position), try b(frame).require(Double.self, at: position))
      return .bool((wantsLess ? a < b : a > b) || (allowsEqual && a == b))
    }
  }

  /// Membership in `a...b` or `a..<b`; nil for any other expression.
  func rangeTest(_ expression: Expression) throws -> (@Sendable (Frame, Value) throws -> Bool)? {
    guard case .binary(let symbol, let low, let high) = expression.kind, symbol.hasPrefix("..") else { return nil }
    let (lower, upper, position) = (
      try check(low, as: .number).run, try check(high, as: .number).run, expression.position
    )
    return { frame, value in
      let (number, end) = (
        try value.require(Double.self, at: position), try upper(frame).require(Double.self, at: position)
      )
      return try number >= lower(frame).require(Double.self, at: position)
        && (number < end || (symbol == "..." && number == end))
    }
  }

  // MARK: Casts

  func typeTest(_ typeName: TypeName) throws -> @Sendable (Value) -> Bool {
    let (type, name) = (try program.resolve(typeName), typeName.name)
    guard (typeName.isArray ? type.element : type)?.uiClass != nil, name != "AnyObject" else { return { !$0.isNone } }
    guard typeName.isArray else { return { $0.isKind(of: name) } }
    return { if case .array(let items) = $0 { items.allSatisfy { $0.isKind(of: name) } } else { false } }
  }

  private func cast(_ keyword: String, _ operand: Expression, to typeName: TypeName, at position: SourcePosition?)
    throws -> Checked
  {
    let (type, test, name) = (try program.resolve(typeName), try typeTest(typeName), typeName.name)
    let run = try check(operand, context: type).run
    if keyword == "is" { return Checked(.bool) { .bool(test(try run($0))) } }
    return Checked(type) { frame in
      let value = try run(frame)
      if keyword == "as" || test(value) { return value }
      guard keyword == "as?" else { throw value.mismatch(name, at: position) }
      return .none
    }
  }
}
