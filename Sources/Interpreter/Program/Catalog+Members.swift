import SourceParser

/// What a type holds, what it inherits, and which of all that a name means.
extension Catalog {
  // MARK: Contents

  func contents(of nominal: Nominal) -> Nominal.Contents {
    if let contents = nominal.contents { return contents }
    // Finding its extensions can lead back here, and then its own declaration is enough.
    var contents = Nominal.Contents()
    add(nominal.declaration, of: nominal, to: &contents)
    addImplicitInitializer(of: nominal, to: &contents)
    nominal.contents = contents
    for declaration in extensions(of: nominal) { add(declaration, of: nominal, to: &contents) }
    nominal.contents = contents
    nominal.forgetLookups()
    return contents
  }

  private func extensions(of nominal: Nominal) -> [TypeDeclaration] {
    let names = [nominal.name] + program.module.aliases(of: nominal.name).filter { $0 != nominal.name }
    let libraries = Layer.allCases.compactMap(program.library)
    return libraries.flatMap { names.flatMap($0.declarations(named:)) }.compactMap { declaration in
      guard case .type(let type) = declaration, type.kind == .extension else { return nil }
      let extended = resolve(.named(type.header.name), in: Context(site: site(of: type.span.source)))
      return (extended.wrapped == nil ? extended.nominal === nominal : nominal.builtin == .optional) ? type : nil
    }
  }

  private func add(_ declaration: TypeDeclaration, of nominal: Nominal, to contents: inout Nominal.Contents) {
    let requirements = declaration.kind == .extension ? Self.requirements(of: declaration, on: nominal) : []
    var context = nominal.context
    context.selfType = nil
    context.site = makeSite(in: declaration.span.source, owner: nominal, requirements: requirements)
    context.site.isPrivate = declaration.kind == .extension && declaration.header.prelude.modifiers.contains(.isPrivate)
    context.site.isForHandlers = declaration.header.prelude.hasAttribute("forHandlers")
    contents.inherited += declaration.header.inherited.map { ($0, context) }
    for inner in declaration.members {
      if case .enumCase(let element) = inner { addCase(element, in: context, to: &contents) }
      for (name, member) in members(of: inner, in: context) {
        let isRequirement = declaration.kind == .protocol && (member.field != nil || member.routine != nil)
        if isRequirement {
          contents.requirements[name, default: []].append(member)
          continue
        }
        contents.members[name, default: []].append(member)
        if let field = member.field, field.needsSlot, declaration.kind != .extension {
          contents.ownStoredFields.append(field)
        }
      }
    }
  }

  /// `extension Array<Int>` requires what `where Element == Int` does.
  private static func requirements(of declaration: TypeDeclaration, on nominal: Nominal) -> [Generics.Requirement] {
    let name = declaration.header.name
    let implied = zip(nominal.genericParameters, name.arguments).map { parameter, argument in
      Generics.Requirement(subject: .named(TypeName(parameter, at: name.span)), bound: argument, isSameType: true)
    }
    return declaration.header.generics.requirements + implied
  }

  private func addCase(_ declaration: CaseDeclaration, in context: Context, to contents: inout Nominal.Contents) {
    let element = EnumCase(declaration, index: contents.cases.count, in: context)
    contents.cases.append(element)
    guard let parameters = declaration.parameters else {
      return contents.members[element.name, default: []].append(.enumCase(element))
    }
    var prelude = Prelude()
    prelude.modifiers = .isStatic
    let signature = FunctionDeclaration.Signature(parameters: parameters)
    let routine = Routine(element.name, signature, .enumCase(element), prelude: prelude, in: context)
    contents.members[element.name, default: []].append(.routine(routine))
  }

  private func addImplicitInitializer(of nominal: Nominal, to contents: inout Nominal.Contents) {
    guard nominal.kind == .struct, nominal.builtin?.hasNativeValues != true, contents.members["init"] == nil else {
      return
    }
    let fields = contents.ownStoredFields.filter { $0.declaration.isMutable || $0.declaration.initializer == nil }
    for field in fields { field.isFilledByWrapper = field.declaration.prelude.attributes.contains { fills(field, $0) } }
    let parameters = fields.map { field in
      Parameter(
        attributes: field.declaration.prelude.attributes, label: field.name, name: field.name,
        type: field.declaration.type ?? .placeholder)
    }
    var context = nominal.context
    context.site = makeSite(in: nominal.declaration.span.source, owner: nominal)
    let routine = Routine("init", .init(parameters: parameters), .memberwise(fields), in: context)
    contents.members["init"] = [.routine(routine)]
  }

  private func fills(_ field: Field, _ attribute: Attribute) -> Bool {
    let name = attribute.type.name
    guard name.first?.isUppercase == true, name != "MainActor", !name.hasSuffix("Builder") else { return false }
    let declared = globals(named: name, from: field.context.site).lazy.compactMap { member -> Nominal? in
      if case .type(let nominal) = member { nominal } else { nil }
    }
    guard let wrapper = declared.first else { return true }
    return wrapper.declaration.members.contains { member in
      guard case .function(let function) = member else { return false }
      return function.name == "init" && function.signature.parameters.allSatisfy { $0.defaultValue != nil }
    }
  }

  // MARK: Inheritance

  func ancestry(of nominal: Nominal) -> Nominal.Ancestry {
    if let ancestry = nominal.ancestry { return ancestry }
    let contents = contents(of: nominal)
    // A type that inherits from itself meets this empty one.
    var ancestry = Nominal.Ancestry()
    nominal.ancestry = ancestry
    for (syntax, context) in contents.inherited + implicitProtocols(of: nominal) {
      var outer = context
      if context.site.source === nominal.context.site.source { outer.site = nominal.context.site }
      inherit(resolve(syntax, in: outer), as: syntax, in: context, by: nominal, into: &ancestry)
    }
    if ancestry.rawType != nil { conform(to: libraryType("_RawEnum"), in: nominal.context, into: &ancestry) }
    for field in contents.ownStoredFields {
      field.slot = ancestry.storedFields.count
      ancestry.storedFields.append(field)
    }
    nominal.ancestry = ancestry
    nominal.forgetLookups()
    return ancestry
  }

  private func implicitProtocols(of nominal: Nominal) -> [(type: TypeSyntax, context: Context)] {
    guard nominal.kind == .enum, !contents(of: nominal).cases.contains(where: \.hasPayload) else { return [] }
    return [(.named(TypeName("Hashable", at: nominal.declaration.span)), nominal.context)]
  }

  private func inherit(
    _ type: SwiftType, as syntax: TypeSyntax, in context: Context, by nominal: Nominal,
    into ancestry: inout Nominal.Ancestry
  ) {
    switch type {
    case .composition(let parts):
      for part in parts { inherit(part, as: syntax, in: context, by: nominal, into: &ancestry) }
    case .unknown(let name): ancestry.outsideNames.append(name)
    case .nominal(let parent, _) where parent.kind == .protocol: conform(to: parent, in: context, into: &ancestry)
    case .nominal(let parent, _) where parent.kind == .class && nominal.kind == .class:
      guard ancestry.superclass == nil, !classes(from: parent).contains(nominal) else { return }
      ancestry.superclass = parent
      ancestry.superclassSyntax = syntax
      ancestry.storedFields = self.ancestry(of: parent).storedFields
    case .nominal where nominal.kind == .enum: ancestry.rawType = type
    default: return
    }
  }

  /// A protocol goes before those that it refines, so that its extensions win over theirs.
  private func conform(to parent: Nominal, in context: Context, into ancestry: inout Nominal.Ancestry) {
    let refined = self.ancestry(of: parent)
    ancestry.outsideNames += refined.outsideNames.filter { !ancestry.outsideNames.contains($0) }
    for nominal in [parent] + refined.conformances.map(\.nominal) {
      let earlier = ancestry.conformances.firstIndex { $0.nominal === nominal }
      let conformance = earlier.map { ancestry.conformances.remove(at: $0) }
      ancestry.conformances.append(conformance ?? Nominal.Conformance(nominal: nominal, context: context))
    }
  }

  /// The type and its superclasses.
  func classes(from nominal: Nominal) -> [Nominal] {
    Array(sequence(first: nominal) { self.ancestry(of: $0).superclass })
  }

  /// Whether some of its members may be declared where they cannot be seen.
  func inheritsFromOutside(_ nominal: Nominal) -> Bool {
    classes(from: nominal).contains {
      $0.isForeign || $0.hasAttribute("partial") || !ancestry(of: $0).outsideNames.isEmpty
    }
  }

  // MARK: Lookup

  /// Its own, then its superclasses', then those of its protocols' extensions.
  func members(named name: String, of nominal: Nominal) -> [Member] {
    if let known = nominal.lookups[name] { return known }
    var found: [Member] = []
    for owner in searchOrder(of: nominal) {
      guard let own = contents(of: owner).members[name] else { continue }
      var usable = owner.isSealed && !nominal.isInLibrary ? own.filter { !$0.isNative } : own
      // The sources' extensions of a class of the host's go before its own members.
      if owner.isPeered { usable = own.filter(\.isInSources) + own.filter { !$0.isInSources } }
      let visible = usable.filter { member in !found.contains { $0.replaces(member) } }
      found += visible.filter { !$0.site.requirements.isEmpty } + visible.filter(\.site.requirements.isEmpty)
    }
    nominal.lookups.set(name, to: found)
    return found
  }

  /// The type, its superclasses and their protocols. A protocol that several of them state stands at its last place.
  private func searchOrder(of nominal: Nominal) -> [Nominal] {
    if let known = nominal.searchOrder { return known }
    let classes = classes(from: nominal)
    var protocols: [Nominal] = []
    for conformance in classes.flatMap({ ancestry(of: $0).conformances }) {
      protocols.removeAll { $0 === conformance.nominal }
      protocols.append(conformance.nominal)
    }
    let order = classes + protocols
    nominal.searchOrder = order
    return order
  }

  /// What a protocol, or one that it refines, requires by that name.
  func requirements(named name: String, of nominal: Nominal) -> [Member] {
    let protocols = [nominal] + ancestry(of: nominal).conformances.map(\.nominal)
    return protocols.flatMap { contents(of: $0).requirements[name] ?? [] }
  }

  /// Every member that a value of the type has, for hints.
  func allMembers(of nominal: Nominal) -> [Member] {
    searchOrder(of: nominal).flatMap { contents(of: $0).members.sorted { $0.key < $1.key }.flatMap(\.value) }
  }
}

extension Member {
  /// Whether it makes a library's more general member needless, which spares each call a choice between the two.
  fileprivate func replaces(_ other: Member) -> Bool {
    guard site.dialect == .library, other.site.dialect == .library, site.requirements.isEmpty,
      isStatic == other.isStatic
    else { return false }
    guard let own = routine, let general = other.routine else { return field != nil && other.field != nil }
    let types = [own, general].map { $0.parameters.map { $0.type.typeName?.name ?? "" } }
    return own.labels == general.labels && types[0] == types[1] && !types[0].contains("")
  }
}

extension Builtin {
  /// Whether `Value` has a case of its own for it, so that it has no stored properties.
  var hasNativeValues: Bool { self != .range && self != .closedRange }
}
