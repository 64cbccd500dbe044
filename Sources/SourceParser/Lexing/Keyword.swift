extension String {
  /// In backticks, if a name could not be this word without them.
  package var escapedIfKeyword: String { Keyword.named(self)?.isReserved == true ? "`\(self)`" : self }
}

/// The words that the parser looks for. Only the reserved ones cannot be names.
enum Keyword: String, CaseIterable {
  case `associatedtype`, `class`, `deinit`, `enum`, `extension`, `func`, `import`, `init`, `inout`, `let`, `operator`
  case `precedencegroup`, `protocol`, `struct`, `subscript`, `typealias`, `var`
  case `fileprivate`, `internal`, `private`, `public`, `static`
  case `break`, `case`, `catch`, `continue`, `default`, `defer`, `do`, `else`, `fallthrough`, `for`, `guard`, `if`, `in`
  case `repeat`, `return`, `switch`, `throw`, `where`, `while`
  case `as`, `false`, `is`, `nil`, `rethrows`, `super`, `throws`, `true`, `try`
  case wildcard = "_"

  case actor, any, async, await, borrowing, consume, consuming, convenience, copy, discard, distributed, dynamic, each
  case final, indirect, infix, isolated, lazy, macro, mutating, nonisolated, nonmutating, open, optional, override
  case package, postfix, prefix, reasync, required, sending, some, unowned, unsafe, weak, yield
  case get, set, willSet, didSet, unsafeAddress, unsafeMutableAddress
  case read = "_read"
  case modify = "_modify"
  case owned = "__owned"
  case shared = "__shared"
  case oldConsuming = "__consuming"
  case constant = "_const"

  private static let byText: [String: Keyword] = Dictionary(uniqueKeysWithValues: allCases.map { ($0.rawValue, $0) })

  static func named(_ text: String) -> Keyword? { byText[text] }

  var isReserved: Bool {
    switch self {
    case .associatedtype, .class, .deinit, .enum, .extension, .func, .import, .`init`, .inout, .let, .operator,
      .precedencegroup, .protocol, .struct, .subscript, .typealias, .var, .fileprivate, .internal, .private, .public,
      .static, .break, .case, .catch, .continue, .default, .defer, .do, .else, .fallthrough, .for, .guard, .if, .in,
      .repeat, .return, .switch, .throw, .where, .while, .as, .false, .is, .nil, .rethrows, .super, .throws, .true,
      .try, .wildcard:
      true
    default: false
    }
  }

  var comesBeforeExpression: Bool {
    switch self {
    case .return, .case, .if, .guard, .while, .switch, .where, .in, .try, .await, .throw: true
    default: false
    }
  }

  var introducesDeclaration: Bool {
    switch self {
    case .associatedtype, .class, .deinit, .enum, .extension, .func, .import, .`init`, .let, .operator,
      .precedencegroup, .protocol, .struct, .subscript, .typealias, .var:
      true
    default: false
    }
  }

  /// What it means before a declaration; nil if it is no modifier.
  var modifier: Modifiers? {
    switch self {
    case .static, .class: .isStatic
    case .private, .fileprivate: .isPrivate
    case .mutating: .isMutating
    case .nonmutating: .isNonmutating
    case .lazy: .isLazy
    case .weak: .isWeak
    case .unowned: .isUnowned
    case .override: .isOverride
    case .convenience: .isConvenience
    case .prefix: .isPrefix
    case .postfix: .isPostfix
    case .async: .isAsync
    case .internal, .public, .open, .package, .final, .dynamic, .required, .optional, .indirect, .infix, .nonisolated,
      .isolated, .distributed, .borrowing, .consuming, .oldConsuming, .constant:
      []
    default: nil
    }
  }
}
