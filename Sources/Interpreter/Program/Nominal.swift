import SourceParser

/// A class, a struct, an enumeration or a protocol in one machine. Its members are gathered when first needed.
package final class Nominal: Equatable {
  /// What its declaration and its extensions hold.
  struct Contents {
    var members: [String: [Member]] = [:]
    /// A protocol's.
    var requirements: [String: [Member]] = [:]
    var ownStoredFields: [Field] = []
    var cases: [EnumCase] = []
    /// Each inherited type, with the context of the declaration or extension that names it.
    var inherited: [(type: TypeSyntax, context: Context)] = []
  }

  struct Conformance {
    let nominal: Nominal
    /// Of the declaration or the extension that states it.
    let context: Context
  }

  struct Ancestry {
    var superclass: Nominal?
    var superclassSyntax: TypeSyntax?
    /// Those that it states itself, and all that they refine.
    var conformances: [Conformance] = []
    /// The classes and protocols that it names, and that are declared nowhere.
    var outsideNames: [String] = []
    var rawType: SwiftType?
    /// With the inherited ones first.
    var storedFields: [Field] = []
  }

  let declaration: TypeDeclaration
  /// The one around its declaration.
  var context: Context
  let builtin: Builtin?
  var contents: Contents?
  var ancestry: Ancestry?
  /// For each associated type, the requirements that mention it, each with what fulfils it.
  var witnesses: [String: [Witness]] = [:]
  /// The members that each name has been found to have, inherited ones included.
  var lookups: NameTable<[Member]> = NameTable()
  /// The types in which a member is looked for, once one has been.
  var searchOrder: [Nominal]?

  init(_ declaration: TypeDeclaration, in context: Context) {
    self.declaration = declaration
    self.context = context
    let isTopLevelInLibrary = context.site.dialect == .library && context.site.owner == nil
    self.builtin = isTopLevelInLibrary ? Builtin(name: declaration.name) : nil
  }

  /// For when more of its members or ancestors have become known.
  func forgetLookups() {
    lookups = NameTable()
    searchOrder = nil
  }

  package static func == (a: Nominal, b: Nominal) -> Bool { a === b }

  package var name: String { declaration.name }
  var kind: TypeDeclaration.Kind { declaration.kind }
  var genericParameters: [String] { declaration.header.generics.parameters }
  var enclosing: Nominal? { context.site.owner }
  package var isInLibrary: Bool { context.site.dialect == .library }
  package var type: SwiftType { .nominal(self, []) }

  /// Its name, after those of the types around it.
  package var path: String { enclosing.map { "\($0.path).\(name)" } ?? name }

  package var text: String { declaration.span.text }
  package var span: Span { declaration.header.name.span }

  /// Whether its objects are the host's, or have peers that are.
  var isForeign: Bool { hasAttribute("foreign") }
  var isPeered: Bool { hasAttribute("peered") }
  /// Whether code can neither make nor subclass one.
  var isSealed: Bool { isForeign && !isPeered }

  package func hasAttribute(_ name: String) -> Bool { declaration.header.prelude.hasAttribute(name) }
}
