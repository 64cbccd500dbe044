package final class Statement: Sendable {
  package enum Kind: Sendable {
    case expression(Expression)
    indirect case declaration(Declaration)
    /// An `else if` is an `else` that holds one `if`.
    case `if`([Condition], then: [Statement], otherwise: [Statement]?)
    case `guard`([Condition], otherwise: [Statement])
    case `switch`(Expression, [Clause])
    indirect case `for`(ForLoop)
    case `while`([Condition], [Statement])
    case `repeat`([Statement], while: Expression)
    case `do`([Statement], catches: [Clause])
    case `defer`([Statement])
    /// Also the `yield` of a `_read` accessor.
    case `return`(Expression?)
    case `throw`(Expression)
    case `break`(label: String?)
    case `continue`(label: String?)
    case `fallthrough`
    /// What the parser passed over to recover from an error.
    indirect case invalid(SyntaxError)
  }

  package let kind: Kind
  package let label: String?
  package let span: Span

  init(_ kind: Kind, label: String? = nil, at span: Span) {
    self.kind = kind
    self.label = label
    self.span = span
  }
}

package enum Condition: Sendable {
  case test(Expression)
  /// `case pattern = value`. An `if let` is one whose pattern is optional.
  case match(Pattern, TypeSyntax?, Expression)
  /// `#available` or, negated, `#unavailable`. The version is nil where iOS is not named.
  case availability(iOS: Int?, isNegated: Bool)
}

/// A `case` or a `catch`. One with no alternatives, such as `default`, takes anything.
package struct Clause: Sendable {
  package struct Alternative: Sendable {
    package let pattern: Pattern
    package let condition: Expression?
  }

  package let alternatives: [Alternative]
  package let body: [Statement]
}

package struct ForLoop: Sendable {
  package let pattern: Pattern
  package let type: TypeSyntax?
  package let sequence: Expression
  package let isAsync: Bool
  package let filter: Expression?
  package let body: [Statement]
}

package indirect enum Pattern: Sendable {
  case wildcard
  case binding(String, isMutable: Bool)
  case tuple([Pattern])
  /// Reads as an enum's case. If the value that it meets has no such case, it is the expression.
  case enumCase(String, payload: [Pattern]?, Expression)
  /// `pattern?`.
  case optional(Pattern)
  /// `pattern as T`, and `is T`.
  case cast(Pattern, TypeSyntax)
  case expression(Expression)

  /// The names that it declares.
  package var names: [String] {
    switch self {
    case .wildcard, .expression: []
    case .binding(let name, _): [name]
    case .tuple(let elements): elements.flatMap(\.names)
    case .enumCase(_, let payload, _): payload?.flatMap(\.names) ?? []
    case .optional(let inner), .cast(let inner, _): inner.names
    }
  }
}
