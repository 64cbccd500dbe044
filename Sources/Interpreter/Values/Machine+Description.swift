/// How values print.
///
/// The sources print as Swift does. A handler's output is part of a stable log: it shows no `Optional`, no quotes, and
/// fractions to three places.
extension Machine {
  enum Style {
    /// `description`, `debugDescription`, and a handler's.
    case plain, debug, log

    /// For what a value holds.
    var inner: Style { self == .log ? .log : .debug }
  }

  /// The name that `swiftc` gives to a module that is given none.
  private static let moduleName: String = "main"

  package func describe(_ value: Value) throws -> String {
    try describe(value, callerDialect == .handler ? .log : .plain)
  }

  func describe(_ value: Value, _ style: Style) throws -> String {
    try checkStack()
    try spend(1)
    if let own = try host?.describe(value) ?? declaredDescription(of: value, style) { return own }
    switch value {
    case .void: return "()"
    case .bool(let flag): return String(flag)
    case .integer(let bits, let kind): return kind.text(bits)
    case .real(let number, let kind): return style == .log ? Self.logged(number) : kind.text(number)
    case .string, .substring, .character:
      let text = String(value.text ?? "")
      try reserve(text.utf8.count, bytesEach: 1)
      return style == .debug ? text.debugDescription : text
    case .none: return "nil"
    case .some(let inner): return style == .log ? try describe(inner, .log) : "Optional(\(try describe(inner, .debug)))"
    case .tuple(let elements, let labels): return "(\(try list(elements, labels: labels, style)))"
    case .list(let list):
      let text = "[\(try self.list(list.items, style))]"
      return style == .debug && list.sliceStart != nil ? "ArraySlice(\(text))" : text
    case .table(let table): return try describe(table, style)
    case .structure(let instance):
      let labels = catalog.ancestry(of: instance.nominal).storedFields.map {
        (wrappers(of: $0).isEmpty ? "" : "_") + $0.name
      }
      return
        "\(name(of: instance.type, isQualified: style == .debug))(\(try list(instance.fields, labels: labels, style)))"
    case .object(let instance): return name(of: instance.type, isQualified: style != .log)
    case .variant(let variant): return try describe(variant, style)
    case .function: return "(Function)"
    case .type(let type): return name(of: type, isQualified: style == .debug)
    case .keyPath(let path):
      return try "\\." + path.flatMap(\.parts).map { try describe($0, .plain) }.joined(separator: ".")
    case .stringIndex: return "Index"
    case .foreign(_, let nominal): return nominal.name
    case .weak: return try describe(try retained(value), style)
    case .unknown(let unknown): return unknown.printed
    case .unset: return Unknown().printed
    }
  }

  private static func logged(_ number: Double) -> String {
    guard !number.isNaN else { return "0.0" }
    let finite = min(max(number, -.greatestFiniteMagnitude), .greatestFiniteMagnitude)
    return String(abs(finite) < 1e12 ? (finite * 1000).rounded() / 1000 + 0 : finite)
  }

  private func list(_ values: [Value], labels: [String?] = [], _ style: Style) throws -> String {
    try values.map { try describe($0, style.inner) }.labelled(labels).listed
  }

  private func describe(_ table: Table, _ style: Style) throws -> String {
    if table.isSet {
      let text = "[\(try list(table.entries.map(\.key), style))]"
      return style == .debug ? "Set(\(text))" : text
    }
    let pairs = try table.entries.map { "\(try describe($0.key, style.inner)): \(try describe($0.value, style.inner))" }
    return pairs.isEmpty ? "[:]" : "[\(pairs.listed)]"
  }

  private func describe(_ variant: Variant, _ style: Style) throws -> String {
    let head = style == .debug ? "\(name(of: variant.type, isQualified: true)).\(variant.name)" : variant.name
    guard let parameters = variant.element.declaration.parameters else { return head }
    return "\(head)(\(try list(variant.payload, labels: parameters.map(\.label), style)))"
  }

  private func name(of type: SwiftType, isQualified: Bool) -> String {
    guard isQualified, let nominal = type.nominal else { return type.printed }
    let path = "\(nominal.isInLibrary ? "Swift" : Self.moduleName).\(nominal.path)"
    return type.arguments.isEmpty ? path : "\(path)<\(type.arguments.map { name(of: $0, isQualified: true) }.listed)>"
  }

  /// A type's own `description` or `debugDescription`, whichever the style prefers.
  private func declaredDescription(of value: Value, _ style: Style) throws -> String? {
    guard !value.isBuiltin, let nominal = type(of: value).nominal else { return nil }
    if nominal.hasAttribute("printedAsNumbers"), let fields = value.instance?.fields {
      return "(\(try list(fields.flatMap { $0.instance?.fields ?? [$0] }, style)))"
    }
    let choices = [("CustomStringConvertible", "description"), ("CustomDebugStringConvertible", "debugDescription")]
    for (name, property) in style == .debug ? choices.reversed() : choices {
      guard catalog.conforms(type(of: value), to: catalog.libraryType(name)),
        let member = catalog.members(named: property, of: nominal).first, member.field != nil
      else { continue }
      return try describe(try read(try place(ofMember: property, of: .temporary(value))), .plain)
    }
    return nil
  }
}
