/// A declaration that bears on how code runs. Imports and the declarations of macros leave nothing in the tree.
/// Large payloads are boxed, since each run copies its library's declarations many times.
package enum Declaration: Sendable {
  /// One for each pattern of a `let` or a `var`.
  indirect case variable(VariableDeclaration)
  case function(FunctionDeclaration)
  case type(TypeDeclaration)
  indirect case alias(AliasDeclaration)
  indirect case enumCase(CaseDeclaration)
  case infixOperator(String, group: String?)
  indirect case precedenceGroup(PrecedenceGroup)
  /// A freestanding macro, such as `#Preview`.
  case macro(Expression)

  /// The names by which code can refer to it.
  package var names: [String] {
    switch self {
    case .variable(let variable): variable.pattern.names
    case .function(let function): [function.name]
    case .type(let type): type.kind == .extension ? [] : [type.name]
    case .alias(let alias): [alias.name]
    case .enumCase(let element): [element.name]
    case .infixOperator, .precedenceGroup, .macro: []
    }
  }
}

package struct Modifiers: OptionSet, Sendable {
  package let rawValue: Int
  package init(rawValue: Int) { self.rawValue = rawValue }

  package static var isStatic: Modifiers { Modifiers(rawValue: 1 << 0) }
  /// `private` or `fileprivate`.
  package static var isPrivate: Modifiers { Modifiers(rawValue: 1 << 1) }
  package static var isMutating: Modifiers { Modifiers(rawValue: 1 << 2) }
  package static var isNonmutating: Modifiers { Modifiers(rawValue: 1 << 3) }
  package static var isLazy: Modifiers { Modifiers(rawValue: 1 << 4) }
  package static var isWeak: Modifiers { Modifiers(rawValue: 1 << 5) }
  package static var isUnowned: Modifiers { Modifiers(rawValue: 1 << 6) }
  package static var isOverride: Modifiers { Modifiers(rawValue: 1 << 7) }
  package static var isConvenience: Modifiers { Modifiers(rawValue: 1 << 8) }
  package static var isPrefix: Modifiers { Modifiers(rawValue: 1 << 9) }
  package static var isPostfix: Modifiers { Modifiers(rawValue: 1 << 10) }
  /// As in `async let`.
  package static var isAsync: Modifiers { Modifiers(rawValue: 1 << 11) }
}

package struct Attribute: Sendable {
  package let type: TypeName
  /// Nil where it has no parentheses, or they hold no expressions.
  package let arguments: [Argument]?
}

/// What stands before a declaration's keyword.
package struct Prelude: Sendable {
  package var attributes: [Attribute] = []
  package var modifiers: Modifiers = []

  package init() {}

  package func hasAttribute(_ name: String) -> Bool { attributes.contains { $0.type.name == name } }
}

package struct VariableDeclaration: Sendable {
  package let prelude: Prelude
  package let isMutable: Bool
  package let pattern: Pattern
  package internal(set) var type: TypeSyntax?
  package let initializer: Expression?
  package let accessors: Accessors
  package let span: Span
}

package struct Accessor: Sendable {
  package let modifiers: Modifiers
  /// The name that it gives to `newValue` or `oldValue`.
  package let parameter: String?
  /// Nil in a protocol.
  package let body: Body?
}

package struct Accessors: Sendable {
  package var get: Accessor?
  package var set: Accessor?
  package var willSet: Accessor?
  package var didSet: Accessor?

  package init() {}

  package var all: [Accessor] { [get, set, willSet, didSet].compactMap { $0 } }
}

package struct Parameter: Sendable {
  package let attributes: [Attribute]
  package let label: String?
  package let name: String
  package let type: TypeSyntax
  package let isInOut: Bool
  package let isVariadic: Bool
  package let isAutoclosure: Bool
  package let defaultValue: Expression?
}

extension Parameter {
  /// One of a function that is implied, and not written.
  package init(attributes: [Attribute], label: String?, name: String, type: TypeSyntax) {
    self.init(
      attributes: attributes, label: label, name: name, type: type, isInOut: false, isVariadic: false,
      isAutoclosure: false, defaultValue: nil)
  }
}

/// A function, or a member that is called like one: its name is then `init`, `deinit` or `subscript`.
package final class FunctionDeclaration: Sendable {
  package struct Signature: Sendable {
    package var generics: Generics = Generics()
    package var parameters: [Parameter] = []
    package var result: TypeSyntax?
    package var isFailable: Bool = false
    package var isAsync: Bool = false
    /// The type in `throws(E)`.
    package var thrown: TypeSyntax?

    package init(parameters: [Parameter] = []) { self.parameters = parameters }
  }

  package let prelude: Prelude
  package let name: String
  package let signature: Signature
  /// A subscript's is its getter's. Nil in a protocol.
  package let body: Body?
  /// A subscript's; empty for any other.
  package let accessors: Accessors
  package let span: Span

  init(prelude: Prelude, name: String, signature: Signature, body: Body?, accessors: Accessors, at span: Span) {
    self.prelude = prelude
    self.name = name
    self.signature = signature
    self.body = body
    self.accessors = accessors
    self.span = span
  }
}

package final class TypeDeclaration: Sendable {
  package enum Kind: Sendable {
    /// An actor is a class, since all code runs on one thread.
    case `class`, `struct`, `enum`, `protocol`, `extension`
  }

  package struct Header: Sendable {
    package let prelude: Prelude
    package let kind: Kind
    /// An extension's is the type that it extends.
    package let name: TypeName
    package var generics: Generics = Generics()
    package var inherited: [TypeSyntax] = []
  }

  package let header: Header
  package let members: [Declaration]
  package let span: Span

  init(_ header: Header, members: [Declaration], at span: Span) {
    self.header = header
    self.members = members
    self.span = span
  }

  package var kind: Kind { header.kind }
  package var name: String { header.name.name }
}

/// A `typealias`, or an `associatedtype` with its default if it has one.
package struct AliasDeclaration: Sendable {
  package let name: String
  package let generics: Generics
  package let type: TypeSyntax?
  package let isAssociated: Bool
  package let span: Span
}

package struct CaseDeclaration: Sendable {
  package let name: String
  /// Nil for a case with no associated values.
  package let parameters: [Parameter]?
  package let rawValue: Expression?
  package let span: Span
}
