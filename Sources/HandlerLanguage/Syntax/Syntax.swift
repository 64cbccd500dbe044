import TouchEngine

struct Expression {
  indirect enum Kind {
    case int(Int)
    case number(Double)
    case string(texts: [String], insertions: [Expression])
    case name(String)
    /// `.ended`
    case implicitMember(String)
    case member(Expression, String)
    /// The `?` of `a?.b`, which cuts short the enclosing `chain`.
    case unwrapOrSkip(Expression)
    case chain(Expression)
    case force(Expression)
    case call(Expression, [Argument])
    case index(Expression, Expression)
    case prefix(String, Expression)
    case binary(String, Expression, Expression)
    case ternary(Expression, Expression, Expression)
    /// `is`, `as`, `as?` or `as!`.
    case cast(String, Expression, TypeName)
    case array([Expression])
    case closure(parameters: [String], body: [Statement])
    /// `#available(iOS N, *)`
    case available(Int)
  }

  let kind: Kind
  let position: SourcePosition?

  init(_ kind: Kind, at position: SourcePosition?) { (self.kind, self.position) = (kind, position) }

  /// `A.b.c`, where the expression is nothing but names.
  var path: String? {
    switch kind {
    case .name(let name): name
    case .member(let base, let name): base.path.map { "\($0).\(name)" }
    default: nil
    }
  }

  /// Whether its type comes from where it stands, as for `1 / 3` and `.zero`.
  var needsContext: Bool {
    switch kind {
    case .int, .implicitMember: true
    case .prefix(_, let operand): operand.needsContext
    case .binary(_, let left, let right): left.needsContext && right.needsContext
    case .array(let items): items.allSatisfy(\.needsContext)
    default: false
    }
  }
}

struct Argument {
  let label: String?
  let value: Expression
}

struct TypeName {
  let name: String
  let isArray: Bool
  let position: SourcePosition?
}

enum Pattern {
  case wildcard
  /// `is T`, `let x as T`, or `let x`.
  case binding(name: String?, type: TypeName?)
  case value(Expression)
}

enum Condition {
  case test(Expression)
  case unwrap(name: String, isVariable: Bool, Expression)
  case match(Pattern, Expression)
}

struct SwitchCase {
  let patterns: [Pattern]
  let condition: Expression?
  var body: [Statement]
}

struct Statement {
  enum Kind {
    case declare(name: String, isVariable: Bool, type: TypeName?, value: Expression?)
    /// The operator is empty for `=`, and `+` for `+=`.
    case assign(Expression, operator: String, Expression)
    case evaluate(Expression)
    case branch([Condition], then: [Statement], else: [Statement])
    case guarded([Condition], else: [Statement])
    case select(Expression, [SwitchCase])
    case each(Pattern, in: Expression, where: Expression?, body: [Statement])
    case loop([Condition], body: [Statement])
    case exit(Expression?)
    case breakOut, skip
  }

  let kind: Kind
  let position: SourcePosition?
}

struct Signature {
  var name: String = ""
  var parameters: [(label: String?, name: String, type: TypeName)] = []
  var result: TypeName?
}

/// A method's full name, such as `convert(_:to:)`.
func selector(_ name: String, _ labels: [String?]) -> String { "\(name)(\(labels.map { "\($0 ?? "_"):" }.joined()))" }
