import TouchEngine
import UIKitModel

extension Checker {
  func constant(_ name: String, of type: ValueType, at position: SourcePosition?) throws -> Checked {
    let types = type == .any ? ValueType.choices.map(ValueType.choice) + [.number, .transform] : [type]
    for candidate in types {
      guard let value = candidate.constants.first(where: { $0.name == name })?.value else { continue }
      if type == .any, name == "zero" { throw Diagnostic("say which zero this is, as in 'CGPoint.zero'", at: position) }
      if case .options(let choice) = candidate { return Checked(.choice(choice)) { _ in value() } }
      return Checked(candidate) { _ in value() }
    }
    let hint = Spelling.hint(for: name, in: types.flatMap(\.constants).map(\.name))
    throw Diagnostic(
      "\(type == .any ? "no known type" : type.name) has \(type == .any ? "a" : "no") member '\(name)'\(hint)",
      at: position)
  }

  /// The type that a path such as `UITouch.Phase` names, unless something nearer goes by its first name.
  func typePath(_ expression: Expression) throws -> (name: String, type: ValueType)? {
    guard let path = expression.path, path.first?.isLowercase == false,
      try lookUp(String(path.prefix { $0 != "." }), at: nil) == nil
    else { return nil }
    return program.type(named: path).map { (path, $0) }
  }

  /// `CGPoint.zero`, `UIButton.self` and `UIScreen.main.bounds`; nil for a member of a value.
  func staticMember(_ name: String, of base: Expression, at position: SourcePosition?) throws -> Checked? {
    if base.path == "UIScreen.main", name == "bounds" { return Checked(.rect) { .rect(Rect(size: $0.world.screen)) } }
    guard let (typeName, type) = try typePath(base) else { return nil }
    return name == "self" ? Checked(.metatype) { _ in .type(typeName) } : try constant(name, of: type, at: position)
  }

  func member(_ name: String, of base: Checked, at position: SourcePosition?) throws -> Checked {
    if let type = base.type.uiClass ?? (base.type == .any ? UIClass.object : nil) {
      if let found = try property(name, of: base, type, at: position) ?? appProperty(name, of: base, at: position) {
        return found
      }
    }
    if let found = field(name, of: base, at: position) { return found }
    let known =
      (base.type.uiClass.map(Self.relatedProperties) ?? []).map(\.property.name)
      + (base.type.uiClass == nil
        ? Field.all.filter { $0.applies(to: base.type) }.map(\.name) : program.appProperties.keys.sorted())
    let hint = Spelling.hint(for: name, in: known)
    let advice = base.type.uiClass == nil ? "" : " that bears on touches; declare an app's own under 'properties'"
    throw Diagnostic("\(base.type.name) has no member '\(name)'\(hint.isEmpty ? advice : hint)", at: position)
  }

  /// The class's own properties first, then those that a subclass would have.
  private static func relatedProperties(of type: UIClass) -> [(owner: UIClass, property: Property)] {
    (Array(type.ancestry) + UIClass.all.filter { $0 !== type && $0.isKind(of: type) }).flatMap { owner in
      owner.ownProperties.filter { $0.access.contains(.read) }.map { (owner, $0) }
    }
  }

  private func property(_ name: String, of base: Checked, _ type: UIClass, at position: SourcePosition?) throws
    -> Checked?
  {
    let rows = Self.relatedProperties(of: type).filter { $0.property.name == name }
    // An app's own 'value' or 'text' is nearer than one that only a subclass would have.
    guard let first = rows.first, type.isKind(of: first.owner) || program.appProperties[name] == nil else { return nil }
    let run = base.run
    let find: @Sendable (Frame) throws -> (Object, Property) = { frame in
      let value = try run(frame)
      guard let object = value.object, let row = rows.first(where: { object.type.isKind(of: $0.owner) }) else {
        throw value.mismatch("a \(first.owner.name) with '\(name)'", at: position)
      }
      return (object, row.property)
    }
    var checked = Checked(first.property.type) { frame in
      let (object, property) = try find(frame)
      let value = property.get(object)
      if case .array(let items) = value { try frame.spend(items.count / 64, at: position) }
      return value
    }
    guard first.property.access.contains(.write) else { return checked }
    checked.assign = { frame, value in
      let (object, property) = try find(frame)
      try frame.set(property, of: object, to: value, at: position)
    }
    return checked
  }

  private func appProperty(_ name: String, of base: Checked, at position: SourcePosition?) -> Checked? {
    guard let declared = program.appProperties[name] else { return nil }
    let (slot, run) = (declared.index, base.run)
    let find: @Sendable (Frame) throws -> Entity = { frame in
      let value = try run(frame)
      guard let object = value.object as? Entity, frame.state.properties[object.id]?[slot] != nil else {
        throw value.mismatch("an object whose 'properties' have '\(name)'", at: position)
      }
      return object
    }
    let assign: Checked.Assign = { frame, value in
      let object = try find(frame)
      frame.state.properties[object.id]?[slot] = value
      frame.noteSet(name, to: value, on: object)
    }
    return Checked(declared.type, assign: assign) { $0.state.properties[try find($0).id]?[slot] ?? .none }
  }

  private func field(_ name: String, of base: Checked, at position: SourcePosition?) -> Checked? {
    let rows = Field.all.filter { $0.name == name && $0.applies(to: base.type) }
    guard let first = rows.first else { return nil }
    let run = base.run
    var checked = Checked(first.type ?? base.type.element ?? .any) { frame in
      let value = try run(frame)
      for row in rows { if let result = row.get(value) { return result } }
      throw value.mismatch("a \(first.receiver.name) with '\(name)'", at: position)
    }
    guard first.set != nil, let store = base.assign else { return checked }
    checked.assign = { frame, part in
      let whole = try run(frame)
      guard let changed = rows.lazy.compactMap({ $0.set?(whole, part) }).first else {
        throw (whole.isNone ? whole : part).mismatch("a value for '\(name)'", at: position)
      }
      try store(frame, changed)
    }
    return checked
  }
}

extension Frame {
  func set(_ property: Property, of object: Object, to value: Value, at position: SourcePosition?) throws {
    guard value.isFinite else {
      throw Diagnostic("cannot set '\(property.name)' to a number that is not finite", at: position)
    }
    guard !value.isNone || property.type == .string else { throw value.mismatch(property.type.name, at: position) }
    noteSet(property.name, to: value, on: object)
    property.set(object, value)
  }
}
