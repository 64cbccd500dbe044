import SourceParser

/// Objects that have a *peer*: an object of the host's, which the natives of their class act on.
///
/// A library marks such a class `@foreign @peered`. Unlike other foreign classes, code can make and subclass it.
extension Machine {
  /// An object for a peer that exists already. Its properties have their first values, and no initializer has run.
  package func makeObject(of type: SwiftType, around peer: AnyObject) -> Value {
    let object = allocateObject(type)
    object.peer = peer
    try? prepare(object, upTo: nil)
    return .object(object)
  }

  /// The same, for a peer whose parts exist too, so that no property may make an object of its own.
  /// - Parameters:
  ///   - type: The object's class.
  ///   - peer: What it stands for.
  /// - Returns: The object. A property that would hold an object is unknown.
  package func bindObject(of type: SwiftType, to peer: AnyObject?) -> Value {
    let object = allocateObject(type)
    object.peer = peer
    for (field, slot) in objectFields(of: object) where field.hasDefault { object.fields[slot] = .newUnknown }
    try? prepare(object, upTo: nil)
    return .object(object)
  }

  /// Fills the properties of a bound object that are of a class with peers.
  /// - Parameters:
  ///   - value: The object.
  ///   - existing: Gives the value for a property of that class, if it can tell.
  package func fillProperties(of value: Value, with existing: (SwiftType) -> Value?) throws {
    guard let object = value.instance else { return }
    for (field, slot) in objectFields(of: object) {
      let type = type(of: field, in: object.type)
      guard type.unwrapped.nominal.map(hasPeers) == true, let found = existing(type.unwrapped) else { continue }
      object.fields[slot] = try stored(try convert(found, to: type), in: field)
    }
  }

  private func objectFields(of object: Instance) -> [(field: Field, slot: Int)] {
    catalog.ancestry(of: object.nominal).storedFields.compactMap { field in
      let isOfClass =
        field.context.site.dialect == .source && type(of: field, in: object.type).unwrapped.nominal?.kind == .class
      return isOfClass && wrappers(of: field).isEmpty ? field.slot.map { (field, $0) } : nil
    }
  }

  /// Runs `init(coder:)`. Where that only traps, the app has one that takes more, which gets unknowns.
  package func initializeFromCoder(_ value: Value) throws {
    guard let object = value.instance else { return }
    let candidates = catalog.members(named: "init", of: object.nominal).compactMap(\.routine).filter {
      $0.labels.first == "coder" && $0.isDesignated
    }
    let usual = candidates.first { $0.labels.count == 1 }
    let other = candidates.first { $0.labels.count > 1 && $0.context.site.owner === usual?.context.site.owner }
    guard let routine = usual?.onlyTraps == true ? other ?? usual : usual else { return }
    let operands = routine.labels.map { Operand(.newUnknown, label: $0) }
    guard let plan = plans(for: [routine], on: Receiver(static: object.type), operands).first else { return }
    _ = try invoke(plan, operands, as: .open, object: object)
  }

  package func hasPeers(_ nominal: Nominal) -> Bool { catalog.classes(from: nominal).contains(where: \.isPeered) }

  /// Whether its line of superclasses ends at a name that is neither in the sources nor in a library.
  package func lacksSuperclass(_ nominal: Nominal) -> Bool {
    guard let top = classes(from: nominal).last, !top.isInLibrary else { return false }
    return !catalog.ancestry(of: top).outsideNames.isEmpty
  }

  /// The class and its superclasses.
  package func classes(from nominal: Nominal) -> [Nominal] { catalog.classes(from: nominal) }

  package func isInstance(_ value: Value, of type: SwiftType) -> Bool {
    catalog.isSubtype(self.type(of: value), of: type)
  }

  /// Each peer that a global or a stored property of the sources holds, with that name. Older objects come first.
  package var namedPeers: [(name: String, peer: AnyObject)] {
    var found: [(name: String, peer: AnyObject)] = []
    func add(_ value: Value, heldIn field: Field, by holder: Instance?) {
      guard field.context.site.dialect == .source, let held = (try? retained(value))?.unwrapped.instance,
        let peer = held.peer
      else { return }
      // A weak reference to something older, such as a delegate, points back, and says nothing of what that is.
      let pointsBack = field.isUnretained && held.serial < holder?.serial ?? .max
      if !pointsBack || field.declaration.prelude.hasAttribute("IBOutlet") { found.append((field.name, peer)) }
    }
    for field in catalog.fields { add(field.shared.value, heldIn: field, by: nil) }
    for object in lifetimes.objects {
      for (field, value) in zip(object.nominal.ancestry?.storedFields ?? [], object.fields) {
        add(value, heldIn: field, by: object)
      }
    }
    return found
  }

  // MARK: Without the arguments

  /// Makes a value of the type by the initializer that is likeliest to be the usual one.
  /// - Parameters:
  ///   - type: What to make.
  ///   - known: The arguments for some labels. Any other that has no default is unknown.
  /// - Returns: The value.
  package func makeWithUnknownArguments(_ type: SwiftType, known: [String: Value]) throws -> Value {
    guard let nominal = type.nominal else { return .newUnknown }
    let all = catalog.members(named: "init", of: nominal).compactMap(\.routine)
    let own = all.filter { $0.context.site.dialect == .source && !$0.onlyTraps }
    let usual = own.filter { $0.labels != ["coder"] }
    let nearest = usual.filter { $0.context.site.owner === usual.first?.context.site.owner }
    guard let routine = nearest.first(where: \.isDesignated) ?? nearest.first ?? own.first else {
      return try construct(type, with: [])
    }
    let operands = routine.parameters.indices.compactMap { index -> Operand? in
      let label = routine.parameters[index].label
      if let value = label.flatMap({ known[$0] }) { return Operand(value, label: label) }
      return routine.hasDefault(at: index) ? nil : Operand(.newUnknown, label: label)
    }
    return try call(oneOf: plans(for: [routine], on: Receiver(static: type), operands), operands, as: .open)
  }
}

extension Routine {
  var isDesignated: Bool { body?.code.delegatesInitialization == false }

  /// As in `init(coder:) { fatalError() }`.
  fileprivate var onlyTraps: Bool {
    guard let text = body?.code.statements.first?.span.text else { return false }
    return ["fatalError", "preconditionFailure", "return nil", "nil"].contains(where: text.hasPrefix)
  }
}
