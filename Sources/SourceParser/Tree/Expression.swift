/// An expression. It is an object, so that whoever runs it can remember things about it by its identity.
package final class Expression: Sendable {
  package enum Kind: Sendable {
    case integer(UInt64)
    case float(Double)
    case boolean(Bool)
    case nilLiteral
    case string([StringSegment])
    /// The pattern between the delimiters.
    case regex(String)
    case array([Expression])
    case dictionary([(key: Expression, value: Expression)])
    case tuple([Argument])
    case parenthesized(Expression)
    case closure(Closure)
    /// The path is a chain of members and subscripts that starts at `keyPathRoot`.
    case keyPath(root: TypeSyntax?, path: Expression)
    case keyPathRoot

    /// Also `self`, `$0`, and an operator that is passed as a function.
    case name(String)
    case superclass
    case wildcard
    case implicitMember(String)
    case member(Expression, String)
    /// A function named with its labels, such as `move(to:)`. Nil stands for `_`.
    case labelled(Expression, [String?])
    case specialized(Expression, [TypeSyntax])
    /// A type that cannot be read as an expression, such as `() -> Void`.
    case type(TypeSyntax)
    case call(Expression, [Argument])
    case subscripted(Expression, [Argument])
    /// The `?` in an optional chain.
    case optionalLink(Expression)
    /// Encloses all that a link which meets nil skips.
    case optionalChain(Expression)
    case forced(Expression)

    case prefix(String, Expression)
    case postfix(String, Expression)
    case binary(String, Expression, Expression)
    case assignment(Expression, Expression)
    case ternary(Expression, then: Expression, otherwise: Expression)
    case cast(CastKind, Expression, TypeSyntax)
    /// Operators whose order depends on one that the app declares, perhaps in another file.
    case sequence(OperatorSequence)

    case tried(TryKind, Expression)
    case awaited(Expression)
    case inOut(Expression)
    case packExpansion(Expression)
    case macro(String, [Argument])
    /// An `if` or a `switch` that gives a value.
    case statement(Statement)
    /// `let x` or `is T`, which the parser meets while it reads a pattern as an expression.
    case pattern(Pattern)
  }

  package let kind: Kind
  package let span: Span

  package init(_ kind: Kind, at span: Span) {
    self.kind = kind
    self.span = span
  }

  package var name: String? { if case .name(let name) = kind { name } else { nil } }
}

package enum CastKind: Sendable {
  /// `is`, `as`, `as?` and `as!`.
  case test, coercion, conditional, forced
}

package enum TryKind: Sendable {
  /// `try`, `try?` and `try!`.
  case plain, optional, forced
}

package enum StringSegment: Sendable {
  case text(String)
  case interpolation([Argument])
}

/// An argument of a call or a subscript, or an element of a tuple.
package struct Argument: Sendable {
  package let label: String?
  package let value: Expression
  package var isTrailing: Bool = false
}

package final class Closure: Sendable {
  package struct Capture: Sendable {
    package let name: String
    package let value: Expression
    package let modifiers: Modifiers
  }

  package struct Parameter: Sendable {
    package let name: String
    package let type: TypeSyntax?
  }

  /// All that stands before `in`.
  package struct Signature: Sendable {
    package var captures: [Capture] = []
    /// Nil where the body uses `$0` and its kin, or nothing.
    package var parameters: [Parameter]?
    package var result: TypeSyntax?
  }

  package let signature: Signature
  package let code: Block

  init(signature: Signature, code: Block) {
    self.signature = signature
    self.code = code
  }

  package var parameterCount: Int { signature.parameters?.count ?? code.anonymousParameterCount }
}
