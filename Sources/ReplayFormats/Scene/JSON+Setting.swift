import SceneModel
import TouchEngine
import UIKitModel

extension JSON {
  /// Nil for null, which unsets the key.
  func setting(for property: Property) throws -> SettingValue? {
    guard kind != .null else { return nil }
    return switch property.type {
    case .object: .reference(try reference())
    case .array(.object): .references(try oneOrMore.map { try $0.reference() })
    case .handler: .code(try code())
    case .actions: .actions(try oneOrMore.map { try $0.action() })
    case .variables: .variables(try variables())
    default: .literal(try literal(property.type, range: property.range))
    }
  }

  private func literal(_ type: ValueType, range: ClosedRange<Double>?) throws -> Literal {
    switch type {
    case .bool: .bool(try bool())
    case .int: .number(Double(try int(in: range)))
    case .number: .number(try number(in: range))
    case .string: .string(try string())
    case .point: .point(try point())
    case .size: .size(try size())
    case .rect: .rect(try rect())
    case .insets: .insets(try insets())
    case .transform: .transform(try transform())
    case .choice(let choice): .name(try name(of: choice))
    case .numberOr(let choice):
      kind == .number ? .number(try number(in: 0...Limits.points)) : .name(try name(of: choice))
    case .options(let choice): .list(try oneOrMore.map { .name(try $0.name(of: choice)) })
    case .array(.rect) where items.first?.kind == .number: .list([.rect(try rect())])
    case .array(let element): .list(try oneOrMore.map { try $0.literal(element, range: nil) })
    case .void, .any, .metatype, .object, .handler, .actions, .variables:
      throw error("this key cannot be set in a scene")
    }
  }

  private func action() throws -> ActionDeclaration {
    try object(keys: ["event", "selector", "target", "body"], of: "an action")
    let events = try self["event"]?.oneOrMore.compactMap {
      ControlEvent(rawValue: try $0.name(of: ControlEvent.choice))
    }
    return ActionDeclaration(
      events: events ?? [.touchUpInside], selector: try self["selector"]?.string(),
      target: try self["target"]?.reference(), body: try self["body"]?.code())
  }

  func reference() throws -> Reference { Reference(try string(), at: position) }

  /// It is written relative to its scene.
  func sourcePath() throws -> AppSettings.SourcePath {
    let path = try string()
    guard !path.isEmpty else { throw expected("a path") }
    // Scenes in several folders then spell one app's files alike, and can share them.
    return AppSettings.SourcePath(Path.withoutDetours(Path.join(Path.folder(of: parser.file.name), path)), at: position)
  }

  func code() throws -> Code {
    if kind == .bool { return Code(constant: try bool()) }
    guard oneOrMore.allSatisfy({ $0.kind == .string }) else {
      throw expected("a handler: true, false, a string or a list of lines")
    }
    let lines = try oneOrMore.map { Code.Line(try $0.string(), at: $0.position) }
    return Code(lines: lines.isEmpty ? [Code.Line("", at: position)] : lines)
  }

  /// Names with their first values.
  func variables() throws -> [Declaration] {
    try object().map { Declaration($0.name, try $0.value.firstValue(), at: $0.key.position) }
  }

  private func firstValue() throws -> Code {
    guard kind == .number || kind == .null else { return try code() }
    var code = Code(lines: [Code.Line(kind == .null ? "nil" : try number().exact, at: position)])
    code.isBare = true
    return code
  }

  /// Names or signatures with their bodies.
  func routines() throws -> [Declaration] {
    try object().map { Declaration($0.name, try $0.value.code(), at: $0.key.position) }
  }
}

extension [Declaration] {
  /// A new declaration takes the place of the old one of its name.
  func merging(_ new: [Declaration]) -> [Declaration] {
    let newByName = Dictionary(new.map { ($0.name, $0) }) { _, later in later }
    let oldNames = Set(map(\.name))
    return map { newByName[$0.name] ?? $0 } + new.filter { !oldNames.contains($0.name) }
  }
}
