package struct PrecedenceGroup: Sendable {
  package let name: String
  package var isRightAssociative: Bool = false
  package var higherThan: [String] = []
  package var lowerThan: [String] = []
}

/// Operands with the operators between them, before precedence has made a tree of them.
package struct OperatorSequence: Sendable {
  package enum Step: Sendable {
    case binary(String, Expression)
    case assignment(Expression)
    case ternary(then: Expression, otherwise: Expression)
    case cast(CastKind, TypeSyntax, Span)
  }

  package let first: Expression
  package let steps: [Step]
}

/// Knows how tightly each infix operator binds, and makes trees of sequences.
package struct OperatorTable: Sendable {
  private struct Precedence {
    let level: Double
    let isRightAssociative: Bool
  }

  /// From the loosest to the tightest.
  private static let standardGroups: [(name: String, isRight: Bool, operators: [String])] = [
    ("Assignment", true, ["*=", "/=", "%=", "+=", "-=", "<<=", ">>=", "&=", "|=", "^=", "&+=", "&-=", "&*="]),
    ("Ternary", true, []),
    ("Default", false, []),
    ("LogicalDisjunction", false, ["||"]),
    ("LogicalConjunction", false, ["&&"]),
    ("Comparison", false, ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "~="]),
    ("NilCoalescing", true, ["??"]),
    ("Casting", false, []),
    ("RangeFormation", false, ["...", "..<"]),
    ("Addition", false, ["+", "-", "&+", "&-", "|", "^"]),
    ("Multiplication", false, ["*", "/", "%", "&*", "&"]),
    ("BitwiseShift", false, ["<<", ">>", "&<<", "&>>"]),
  ]

  package static let standard: OperatorTable = OperatorTable()

  private var groups: [String: Precedence] = [:]
  private var operators: [String: Precedence] = [:]

  private init() {
    for (level, group) in Self.standardGroups.enumerated() {
      let precedence = Precedence(level: Double(level), isRightAssociative: group.isRight)
      groups[group.name + "Precedence"] = precedence
      for symbol in group.operators { operators[symbol] = precedence }
    }
  }

  /// The standard operators and the declared ones. Swift orders groups only in part; each new one is given a level
  /// between those that it names.
  package init(declaring declarations: [Declaration]) {
    self = .standard
    var pending = declarations.compactMap { if case .precedenceGroup(let group) = $0 { group } else { nil } }
    while !pending.isEmpty {
      let ready = pending.firstIndex { ($0.higherThan + $0.lowerThan).allSatisfy { groups[$0] != nil } }
      place(pending.remove(at: ready ?? 0))
    }
    for case .infixOperator(let symbol, let group) in declarations where operators[symbol] == nil {
      operators[symbol] = group.flatMap { groups[$0] }
    }
  }

  private mutating func place(_ group: PrecedenceGroup) {
    let floor = group.higherThan.compactMap { groups[$0]?.level }.max()
    let ceiling = group.lowerThan.compactMap { groups[$0]?.level }.min()
    let low = floor ?? ceiling.map { $0 - 1 } ?? precedence(ofGroup: "Default").level
    let high = min(ceiling ?? .infinity, low.rounded(.down) + 1)
    groups[group.name] = Precedence(level: (low + high) / 2, isRightAssociative: group.isRightAssociative)
  }

  package func knows(_ symbol: String) -> Bool { operators[symbol] != nil }

  package func fold(_ sequence: OperatorSequence) -> Expression {
    var steps = sequence.steps[...]
    return fold(sequence.first, with: &steps, atLeast: -.infinity)
  }

  private func fold(_ first: Expression, with steps: inout ArraySlice<OperatorSequence.Step>, atLeast floor: Double)
    -> Expression
  {
    var left = first
    while let step = steps.first {
      let precedence = precedence(of: step)
      guard precedence.level >= floor else { break }
      steps.removeFirst()
      let rightFloor = precedence.isRightAssociative ? precedence.level : precedence.level.nextUp
      left = Self.join(left, step) { fold($0, with: &steps, atLeast: rightFloor) }
    }
    return left
  }

  /// - Parameters:
  ///   - left: The left operand.
  ///   - step: The operator, with the start of its right operand.
  ///   - complete: Gives the whole right operand.
  static func join(_ left: Expression, _ step: OperatorSequence.Step, complete: (Expression) -> Expression)
    -> Expression
  {
    switch step {
    case .binary(let symbol, let operand):
      let right = complete(operand)
      return Expression(.binary(symbol, left, right), at: left.span.through(right.span))
    case .assignment(let operand):
      let right = complete(operand)
      return Expression(.assignment(left, right), at: left.span.through(right.span))
    case .ternary(let then, let operand):
      let right = complete(operand)
      return Expression(.ternary(left, then: then, otherwise: right), at: left.span.through(right.span))
    case .cast(let kind, let type, let span):
      return Expression(.cast(kind, left, type), at: left.span.through(span))
    }
  }

  private func precedence(of step: OperatorSequence.Step) -> Precedence {
    switch step {
    case .binary(let symbol, _): operators[symbol] ?? precedence(ofGroup: "Default")
    case .assignment: precedence(ofGroup: "Assignment")
    case .ternary: precedence(ofGroup: "Ternary")
    case .cast: precedence(ofGroup: "Casting")
    }
  }

  private func precedence(ofGroup name: String) -> Precedence {
    groups[name + "Precedence"] ?? Precedence(level: 0, isRightAssociative: false)
  }
}
