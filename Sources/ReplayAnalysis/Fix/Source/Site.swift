import SourceParser
import TouchEngine

/// A place where the app sets an object up, and where a statement about it can be added.
struct Site {
  enum Position {
    /// After the statement.
    case after(Span)
    /// At the end of the method.
    case end(of: Span)
  }

  let position: Position
  let type: TypeDeclaration?
  /// The body that it is in, whose local names it shares.
  let member: Span?
  let isStatic: Bool
  /// What the object is called there; nil where only the type's properties can name it.
  var name: Name?
  /// What gives it that name, for an object that is made in an argument.
  var preparation: [Splice] = []

  var source: SourceText { anchor.source }
  var offset: Int { anchor.end }

  private var anchor: Span {
    switch position {
    case .after(let span), .end(let span): span
    }
  }

  func splices(adding lines: [String]) -> [Splice]? {
    switch position {
    case .after(let statement): preparation + [Splice(inserting: lines, after: statement)]
    case .end(let method): Splice(appending: lines, to: method).map { [$0] }
    }
  }
}

extension Site {
  /// Nil unless the scope's statement has its lines to itself, and leaves something to run after it.
  fileprivate init?(after scope: FileOutline.Scope, naming name: Name?) {
    guard let statement = scope.statement, statement.span.isAloneOnItsLines else { return nil }
    switch statement.kind {
    case .expression, .declaration: break
    default: return nil
    }
    self.init(
      position: .after(statement.span), type: scope.type, member: scope.member, isStatic: scope.isStatic, name: name)
  }
}

/// Finds the sites of a replay's objects, from the lines that have made and changed them.
struct SiteFinder {
  private static let additions: [String] = [
    "addGestureRecognizer", "addSubview", "insertSubview", "addArrangedSubview",
  ]
  private static let setUpMethods: [String] = ["viewDidLoad", "awakeFromNib", "viewDidAppear"]

  let situation: Situation
  let index: SourceIndex

  /// The likeliest first. A built-in part is set up where its owner is.
  func sites(of object: Identity) -> [Site] {
    let owners = object.owner.map(sites) ?? []
    return namingSites(of: object)
      + owners.map { site in
        var unnamed = site
        unnamed.name = nil
        return unnamed
      } + lifeCycleSites(around: object)
  }

  /// Those whose own text names the object.
  func namingSites(of object: Identity) -> [Site] {
    let steps = situation.history.steps(on: object.id).filter { $0.value != nil }
    let settings = steps.filter(\.isSetUp).reversed() + steps.filter { !$0.isSetUp }.prefix(4)
    let found = settings.compactMap { site(of: $0, on: object) }.filter { !isSharedHelper($0) }
    return found + [declarationSite(of: object)].compactMap { $0 }
  }

  /// An extension of a protocol, or of one of UIKit's classes, runs for objects on screens that were not replayed.
  private func isSharedHelper(_ site: Site) -> Bool {
    site.type.map { $0.kind == .extension && index.declaration(ofClass: $0.name) == nil } == true
  }

  private func site(of step: CodeStep, on object: Identity) -> Site? {
    for (expression, scope) in index.expressions(at: step.place) {
      if let (property, receiver, _) = expression.assignment, property == step.name {
        guard let name = receiver == nil ? Name(text: "self") : receiver?.asName else { continue }
        return Site(after: scope, naming: name)
      }
      guard ["view", "superview"].contains(step.name), let (method, _, arguments) = expression.call,
        Self.additions.contains(method), let argument = arguments.first?.value
      else { continue }
      if let name = argument.asName { return Site(after: scope, naming: name) }
      return argument.call == nil ? nil : hoisting(argument, as: object, in: scope)
    }
    return nil
  }

  /// For an object that is made in the very call that adds it.
  private func hoisting(_ maker: SourceParser.Expression, as object: Identity, in scope: FileOutline.Scope) -> Site? {
    let stem = object.variableName
    let text = maker.span.source.text(maker.span.source.bytes.indices)
    guard let name = [stem, stem + "2", stem + "3"].first(where: { text.firstRange(of: $0) == nil }),
      var site = Site(after: scope, naming: Name(text: name)), let statement = scope.statement
    else { return nil }
    site.preparation = [
      Splice(inserting: ["let \(name) = \(maker.span.text)"], before: statement.span),
      Splice(replacing: maker.span, withName: name, for: object),
    ]
    return site
  }

  private func declarationSite(of object: Identity) -> Site? {
    for (_, scope) in index.expressions(at: object.place) {
      guard case .declaration(.variable(let variable))? = scope.statement?.kind, variable.pattern.names.count == 1,
        variable.initializer?.call?.name == object.shortClassName
      else { continue }
      return Site(after: scope, naming: Name(text: variable.pattern.names[0].escapedIfKeyword))
    }
    return nil
  }

  /// For what a storyboard makes: the set-up methods of the app's views and controllers around it.
  private func lifeCycleSites(around object: Identity) -> [Site] {
    let holders = (situation[object].holders + situation.hitPaths.prefix(1).flatMap { situation[$0[0]].holders })
      .uniqued
    return holders.filter { !$0.hasStockClass }.flatMap { holder in
      Self.setUpMethods.compactMap { name in
        guard let (function, type) = index.method(of: holder.shortClassName, where: { $0.name == name }) else {
          return nil
        }
        return Site(position: .end(of: function.span), type: type, member: function.body?.span, isStatic: false)
      }
    }
  }
}

/// What the objects are called inside one of the app's types and, with a site, among its local variables too.
struct SourceNames: Names {
  /// Those of UIKit's own properties whose names are also the labels of what they hold.
  private static let inheritedNames: [String] = ["view", "tableView", "collectionView", "contentView"]

  let finder: SiteFinder
  let typeName: String?
  var site: Site?
  /// The object that the site itself names.
  var subject: Identity?

  func ownName(of object: Identity) -> Name? {
    if object == subject, let name = site?.name { return name }
    let sites = finder.namingSites(of: object).filter(\.preparation.isEmpty)
    return sites.first(where: isInScope)?.name ?? member(for: object, calledOneOf: sites.compactMap(\.name?.text))
  }

  private func isInScope(_ other: Site) -> Bool {
    guard let site else { return false }
    return other.source === site.source && other.member?.range == site.member?.range && other.offset <= site.offset
  }

  private func member(for object: Identity, calledOneOf spellings: [String]) -> Name? {
    guard let typeName, site?.isStatic != true else { return nil }
    let index = finder.index
    if index.lineage(of: object.shortClassName).contains(typeName) { return Name(text: "self") }
    let candidates = spellings.map { String($0.trimmingPrefix("self.")) } + [object.identifier].compactMap { $0 }
    for name in candidates {
      guard let property = index.property(name, of: typeName) else { continue }
      if case .optional = property.type { return Name(text: name.escapedIfKeyword, isOptional: true) }
      return Name(text: name.escapedIfKeyword)
    }
    let isController = index.lineage(of: typeName).last?.hasSuffix("Controller") == true
    if isController, object.isKind(of: .navigationController) {
      return Name(text: "navigationController", isOptional: true)
    }
    let holders = finder.situation[object].holders.dropFirst()
    let isOwn = holders.first.map { index.lineage(of: $0.shortClassName).contains(typeName) } == true
    return object.identifier.flatMap { isOwn && Self.inheritedNames.contains($0) ? Name(text: $0) : nil }
  }
}
