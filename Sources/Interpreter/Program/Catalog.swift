import SourceParser

/// Makes a machine's types and globals from the program's declarations, each when it is first named.
final class Catalog {
  let program: Program
  /// Counts the aliases that are being followed, since they can lead in a circle.
  var aliasDepth: Int = 0
  /// Counts the lookups of types whose answer may differ from one call to the next.
  var dependentLookupCount: Int = 0
  /// Told of each declaration that does not parse, in a file that code has reached.
  var didMeetUnparsed: ((SyntaxError) -> Void)?
  private(set) var fields: [Field] = []
  private var nominals: [Nominal] = []
  private var sites: [Site] = []
  private var fileSites: [ObjectIdentifier: Site] = [:]
  private var localTypes: [ObjectIdentifier: Nominal] = [:]
  private var globals: [[String: [Member]]] = Layer.allCases.map { _ in [:] }
  private var libraryTypes: NameTable<Nominal> = NameTable()

  init(_ program: Program) { self.program = program }

  /// Types, their members and their sites refer to one another.
  func releaseAll() {
    for field in fields { field.shared.value = .unset }
    for nominal in nominals {
      nominal.contents = nil
      nominal.ancestry = nil
      nominal.forgetLookups()
      nominal.witnesses = [:]
      nominal.context.types = []
      nominal.context.locals = []
    }
    for site in sites {
      site.globals = NameTable()
      site.types = NameTable()
    }
  }

  // MARK: Sites

  func site(of source: SourceText) -> Site {
    if let site = fileSites[ObjectIdentifier(source)] { return site }
    let site = makeSite(in: source)
    fileSites[ObjectIdentifier(source)] = site
    for error in program.module.errors(in: source) { didMeetUnparsed?(error) }
    return site
  }

  /// For an assumed value, which sees what the expression that it replaces would.
  func site(of source: SourceText, standingIn site: Site) -> Site {
    let known = sites.last { $0.source === source && $0.owner === site.owner }
    return known ?? makeSite(in: source, owner: site.owner)
  }

  func makeSite(in source: SourceText, owner: Nominal? = nil, requirements: [Generics.Requirement] = []) -> Site {
    let replacements = program.assumptions.replacements(in: source)
    let site = Site(source, owner: owner, requirements: requirements, replacements: replacements)
    sites.append(site)
    return site
  }

  // MARK: Globals

  /// With the nearest first.
  func globals(named name: String, from site: Site) -> [Member] {
    if let known = site.globals[name] { return known }
    let layers: [Layer] =
      switch site.dialect {
      case .handler: Layer.allCases
      case .source: [.sources, .host, .standard]
      case .library: [.host, .standard, .handlers, .sources]
      }
    var found = layers.flatMap { Self.nearestFirst(globals(named: name, in: $0), from: site) }
    // In a handler a name that means nothing is an error, however much it looks like a class's.
    if site.dialect == .handler {
      found.removeAll { if case .type(let nominal) = $0 { nominal.hasAttribute("standIn") } else { false } }
    }
    site.globals.set(name, to: found)
    return found
  }

  /// A top-level type of the host's or of the standard library.
  func libraryType(_ name: String) -> Nominal {
    if let known = libraryTypes[name] { return known }
    for case .type(let nominal) in globals(named: name, in: .standard) + globals(named: name, in: .host) {
      libraryTypes.set(name, to: nominal)
      return nominal
    }
    preconditionFailure("no library declares \(name)")
  }

  func globals(named name: String, in layer: Layer) -> [Member] {
    if let known = globals[layer.rawValue][name] { return known }
    let declarations = program.library(layer)?.declarations(named: name) ?? []
    let found = declarations.flatMap { declaration -> [Member] in
      guard let source = declaration.span?.source else { return [] }
      return members(of: declaration, in: Context(site: site(of: source))).filter { $0.name == name }.map(\.member)
    }
    globals[layer.rawValue][name] = found
    return found
  }

  /// Another file's private declarations come last: a handler may still call them.
  static func nearestFirst(_ members: [Member], from site: Site) -> [Member] {
    guard members.count > 1 else { return members }
    let path = site.source.name.split(separator: "/")
    func nearness(_ member: Member) -> Int {
      if member.site.source === site.source { return .max }
      if member.isPrivate { return -1 }
      return zip(path, member.site.source.name.split(separator: "/")).prefix { $0 == $1 }.count
    }
    return members.map { ($0, nearness($0)) }.sorted { $0.1 > $1.1 }.map(\.0)
  }

  // MARK: Declarations

  func members(of declaration: Declaration, in context: Context) -> [(name: String, member: Member)] {
    switch declaration {
    case .variable(let variable):
      let made = variable.pattern.names.map { Field($0, variable, in: context) }
      fields += made
      return made.map { ($0.name, .field($0)) }
    case .function(let function): return [(function.name, .routine(Routine(function, in: context)))]
    case .type(let type) where type.kind != .extension: return [(type.name, .type(makeType(type, in: context)))]
    case .alias(let alias): return [(alias.name, .alias(alias, context))]
    case .type, .enumCase, .infixOperator, .precedenceGroup, .macro: return []
    }
  }

  /// A type that is declared in a function is the same type in every call.
  func localType(_ declaration: TypeDeclaration, in context: Context) -> Nominal {
    let nominal = localTypes[ObjectIdentifier(declaration)] ?? makeType(declaration, in: context)
    localTypes[ObjectIdentifier(declaration)] = nominal
    return nominal
  }

  private func makeType(_ declaration: TypeDeclaration, in context: Context) -> Nominal {
    let nominal = Nominal(declaration, in: context)
    nominals.append(nominal)
    return nominal
  }
}

extension Declaration {
  var span: Span? {
    switch self {
    case .variable(let variable): variable.span
    case .function(let function): function.span
    case .type(let type): type.span
    case .alias(let alias): alias.span
    case .enumCase, .infixOperator, .precedenceGroup, .macro: nil
    }
  }
}
