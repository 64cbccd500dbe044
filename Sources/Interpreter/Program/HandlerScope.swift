import SourceParser

/// The names that handlers have beside the sources' and the libraries', and the leniency that they get.
///
/// A handler is code that the host holds outside any source file. It is checked before it runs, and a trap in it is an
/// error.
package protocol HandlerScope: Library {
  /// The types in which `.name` is looked for, where nothing says which is meant.
  var typesOfBareMembers: [String] { get }

  /// For hints.
  var functionNames: [String] { get }

  /// A handler may use a member of any of these without a cast.
  func subclasses(of className: String) -> [String]

  /// What follows the error's message: a likely spelling, or what to do.
  func advice(about missing: MissingName) -> String

  /// A mistake in a call of one of its own functions that no type shows.
  func fault(inCallOf selector: String, _ arguments: [Expression]) -> Fault?
}

/// Marks a text as a handler's.
package protocol HandlerOrigin: SourceOrigin {}

extension SourceText {
  private struct Nowhere: HandlerOrigin {}

  /// Stands for any handler, where only the meaning of a name matters.
  static let emptyHandler: SourceText = SourceText(name: "", bytes: [], origin: Nowhere())
}

/// A body of statements with what it is given. Its last expression is its result.
package struct Snippet: Sendable {
  package struct Parameter: Sendable {
    let names: [String]
    let type: TypeSyntax

    package init(names: [String], type: String) {
      self.names = names
      self.type = TypeSyntax(spelled: type)
    }
  }

  let body: Body
  let parameters: [Parameter]
  let result: TypeSyntax
  let selfType: TypeSyntax?
  /// The members of `self` that are nearer than any global. The others are further.
  let ownNames: Set<String>

  package init(
    _ source: SourceText, parameters: [Parameter] = [], result: String, selfType: String? = nil,
    ownNames: Set<String> = []
  ) {
    self.body = Body(at: Span(source.bytes.indices, in: source))
    self.parameters = parameters
    self.result = TypeSyntax(spelled: result)
    self.selfType = selfType.map(TypeSyntax.init(spelled:))
    self.ownNames = ownNames
  }

  /// Where its last statement is.
  package var resultSpan: Span { body.code.statements.last?.span ?? body.span }
}

extension TypeSyntax {
  init(spelled text: String) { self = (try? SourceText(text).expression())?.asType ?? .placeholder }
}

/// The rules by which a piece of code runs.
enum Dialect {
  /// An app's file: a missing name is unknown, and a trap is a gap.
  case source
  case handler
  /// A library's own Swift. What goes wrong in it is put down to its caller.
  case library

  init(of source: SourceText) {
    switch source.origin {
    case is LibraryOrigin: self = .library
    case is any HandlerOrigin: self = .handler
    default: self = .source
    }
  }
}
