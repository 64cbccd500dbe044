import TouchEngine

extension JSON {
  /// Nil for null, which unsets the key.
  func literal(for property: Property) throws -> Literal? {
    kind == .null ? nil : try literal(property.type, range: property.range)
  }

  private func literal(_ type: ValueType, range: ClosedRange<Double>?) throws -> Literal {
    switch type {
    case .bool: return .bool(try bool())
    case .int: return .number(Double(try int(in: range)))
    case .number: return .number(try number(in: range))
    case .string: return .string(try string())
    case .point: return .point(try point())
    case .size: return .size(try size())
    case .rect: return .rect(try rect())
    case .insets: return .insets(try insets())
    case .transform: return .transform(try transform())
    case .choice(let choice): return .name(try name(of: choice))
    case .options(let choice): return .list(try oneOrMore.map { .name(try $0.name(of: choice)) })
    case .object: return .reference(try reference())
    case .array(.rect) where items.first?.kind == .number: return .list([.rect(try rect())])
    case .array(let element): return .list(try oneOrMore.map { try $0.literal(element, range: nil) })
    case .handler: return .code(try code())
    case .actions: return .actions(try oneOrMore.map { try $0.controlAction() })
    case .variables: return .variables(try variables())
    case .void, .any, .metatype: throw error("this key cannot be set in a scene")
    }
  }

  private func controlAction() throws -> ControlAction {
    try object(keys: ["event", "selector", "target", "body"], of: "an action")
    let names = try self["event"]?.oneOrMore.map { try $0.name(of: ControlEvent.choice) } ?? ["touchUpInside"]
    return ControlAction(
      events: names.compactMap(ControlEvent.init), selector: try self["selector"]?.string(),
      target: try self["target"]?.reference(), body: try self["body"]?.code())
  }

  /// Names with their first values.
  func variables() throws -> [Declaration] {
    try object().map { member in
      let value = member.value
      guard value.kind == .number || value.kind == .null else {
        return Declaration(member.name, try value.code(), at: member.key.position)
      }
      var code = Code(lines: [Code.Line(value.kind == .null ? "nil" : try value.number().exact, at: value.position)])
      code.isBare = true
      return Declaration(member.name, code, at: member.key.position)
    }
  }

  /// Names or signatures with their bodies.
  func routines() throws -> [Declaration] {
    try object().map { Declaration($0.name, try $0.value.code(), at: $0.key.position) }
  }
}

extension [Declaration] {
  /// A new declaration takes the place of the old one of its name.
  func merging(_ new: [Declaration]) -> [Declaration] {
    let (byName, oldNames) = (Dictionary(new.map { ($0.name, $0) }) { $1 }, Set(map(\.name)))
    return map { byName[$0.name] ?? $0 } + new.filter { !oldNames.contains($0.name) }
  }
}
