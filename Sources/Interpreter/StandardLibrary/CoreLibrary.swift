/// Global functions, the basic protocols, optionals, results, key paths and what enumerations get for nothing.
enum CoreLibrary {
  static let units: [LibraryUnit] = declarations.map(LibraryUnit.line) + types + [LibraryUnit(functions, code: globals)]

  private static let declarations: [String] = [
    "protocol AnyObject {}", "protocol Sendable {}", "protocol Equatable {}", "protocol Hashable: Equatable {}",
    "protocol Comparable: Equatable {}", "protocol Identifiable { associatedtype ID }", "protocol Error {}",
    "protocol Encodable {}", "protocol Decodable {}", "protocol Codable: Encodable, Decodable {}",
    "protocol CustomStringConvertible {}", "protocol CustomDebugStringConvertible {}",
    "protocol LosslessStringConvertible: CustomStringConvertible {}", "protocol CaseIterable {}",
    "protocol RawRepresentable { associatedtype RawValue }", "protocol _RawEnum: RawRepresentable {}",
    "protocol ExpressibleByNilLiteral {}", "protocol ExpressibleByBooleanLiteral {}",
    "protocol ExpressibleByIntegerLiteral {}", "protocol ExpressibleByFloatLiteral {}",
    "protocol ExpressibleByStringLiteral {}", "protocol ExpressibleByStringInterpolation {}",
    "protocol ExpressibleByArrayLiteral {}", "protocol ExpressibleByDictionaryLiteral {}", "enum Never {}",
    "typealias Void = ()", "typealias AnyHashable = Any", "typealias AnyClass = AnyObject.Type",
    "typealias WritableKeyPath = KeyPath", "typealias ReferenceWritableKeyPath = KeyPath",
    "typealias PartialKeyPath = KeyPath", "typealias AnyKeyPath = KeyPath",
  ]

  private static var functions: [Native] {
    [
      .action(#"func print(_ items: Any..., separator: String = " ", terminator: String = "\n")"#) {
        try write($0, nil)
      },
      .action(#"func debugPrint(_ items: Any..., separator: String = " ", terminator: String = "\n")"#) {
        try write($0, .debug)
      },
      Native("func type<T>(of value: T) -> T.Type") { call in
        let value = call.machine.callerDialect == .handler ? call[0].unwrapped : call[0]
        return value.isUnknown ? value : .type(call.machine.type(of: value))
      },
      Native("func min<T: Comparable>(_ x: T, _ y: T, _ rest: T...) -> T") { try extreme($0, replacingIf: .less) },
      Native("func max<T: Comparable>(_ x: T, _ y: T, _ rest: T...) -> T") {
        try extreme($0, replacingIf: .greaterOrEqual)
      },
      Native(#"func fatalError(_ message: String = "", file: String = "", line: Int = 0) -> _"#) { call in
        let message = try call.machine.describe(call[0])
        throw call.machine.trap(message.isEmpty ? "fatal error" : "fatal error: \(message.prefix(200))")
      },
      .action("func _require(_ holds: Bool, _ message: String)") { call in
        if try !call.bool(0) { throw call.machine.trap(try call.string(1)) }
      },
      Native("func _isFalse(_ value: Bool) -> Bool") {
        if case .bool(false) = $0[0] { .bool(true) } else { .bool(false) }
      },
    ] + NumberLibrary.functions + TimeLibrary.functions + TaskLibrary.functions
  }

  private static let globals: String = """
    func swap<T>(_ a: inout T, _ b: inout T) { (a, b) = (b, a) }
    func precondition(_ holds: Bool, _ message: @autoclosure () -> String = "", file: String = "", line: Int = 0) {
      if _isFalse(holds) { fatalError(message()) }
    }
    func assert(_ holds: Bool, _ message: @autoclosure () -> String = "", file: String = "", line: Int = 0) {
      if _isFalse(holds) { fatalError(message()) }
    }
    func preconditionFailure(_ message: String = "", file: String = "", line: Int = 0) -> _ { fatalError(message) }
    func assertionFailure(_ message: String = "", file: String = "", line: Int = 0) { fatalError(message) }
    func withExtendedLifetime<T, R>(_ value: T, _ body: () -> R) -> R { body() }
    func withoutActuallyEscaping<F, R>(_ closure: F, do body: (F) -> R) -> R { body(closure) }
    func autoreleasepool<R>(invoking body: () -> R) -> R { body() }
    \(SequenceLibrary.globals)
    \(TaskLibrary.globals)
    \(FoundationLibrary.globals)
    """

  private static func write(_ call: Call, _ style: Machine.Style?) throws {
    let machine = call.machine
    let texts = try call.elements(call[0]).map { item in
      try style.map { try machine.describe(item, $0) } ?? machine.describe(item)
    }
    let text = texts.joined(separator: try call.string(1)) + (try call.string(2))
    // What is printed stays in the log.
    try machine.spend(text.utf8.count)
    machine.write(text)
  }

  private static func extreme(_ call: Call, replacingIf comparison: Operators.Comparison) throws -> Value {
    try ([call[1]] + call.elements(call[2])).reduce(call[0]) { best, next in
      try call.machine.compare(comparison, next.unwrapped, best.unwrapped) ? next : best
    }
  }

  private static let types: [LibraryUnit] = [
    LibraryUnit(
      "struct Bool: Hashable, Codable, LosslessStringConvertible",
      [Native("var description: String") { .string(try $0.machine.describe($0.receiver)) }],
      code: """
        init() { self = false }
        init(_ value: Bool) { self = value }
        init?(_ text: String) {
          if text == "true" { self = true } else if text == "false" { self = false } else { return nil }
        }
        mutating func toggle() { self = !self }
        """),
    LibraryUnit(
      "enum Optional<Wrapped>",
      code: """
        func map<U>(_ transform: (Wrapped) -> U) -> U? { if let value = self { .some(transform(value)) } else { nil } }
        func flatMap<U>(_ transform: (Wrapped) -> U?) -> U? { if let value = self { transform(value) } else { nil } }
        """),
    LibraryUnit(
      "enum Result<Success, Failure>",
      code: """
        case success(Success), failure(Failure)
        init(catching body: () -> Success) { do { self = .success(body()) } catch { self = .failure(error) } }
        func get() -> Success {
          switch self {
          case .success(let value): return value
          case .failure(let error): throw error
          }
        }
        func map<T>(_ transform: (Success) -> T) -> Result<T, Failure> { flatMap { .success(transform($0)) } }
        func flatMap<T>(_ transform: (Success) -> Result<T, Failure>) -> Result<T, Failure> {
          switch self {
          case .success(let value): transform(value)
          case .failure(let error): .failure(error)
          }
        }
        func mapError<E>(_ transform: (Failure) -> E) -> Result<Success, E> {
          switch self {
          case .success(let value): .success(value)
          case .failure(let error): .failure(transform(error))
          }
        }
        """),
    LibraryUnit(
      "class KeyPath<Root, Value>: Hashable",
      [
        Native("func appending(path: _) -> _") { call in
          guard case .keyPath(let head) = call.receiver, case .keyPath(let tail) = call[0] else { return .newUnknown }
          try call.machine.reserve(head.count + tail.count)
          return .keyPath(head + tail)
        }
      ]),
    LibraryUnit(
      "extension Hashable", [Native("var hashValue: Int") { .int(try $0.machine.hash($0.receiver)) }],
      code: "func hash(into hasher: inout Hasher) { hasher.combine(self) }"),
    LibraryUnit(
      "struct Hasher",
      [
        .action("mutating func combine(_ value: Any)") { call in
          let state = try call.int(call.receiver.instance?.fields.first ?? .unset)
          call.receiver = call.machine.makeStructure(
            "Hasher", [.int(Machine.mix(state, try call.machine.hash(call[0])))])
        }
      ],
      code: """
        var state = 0
        func finalize() -> Int { state }
        """),
    LibraryUnit(
      "struct Mirror", [Native("init(reflecting subject: Any)", mirror)],
      code: "let children: [(label: String?, value: Any)], subjectType: Any.Type"),
    LibraryUnit(
      "struct ObjectIdentifier: Hashable",
      [
        Native("init(_ object: Any)") { call in
          guard let object = call[0].unwrapped.identity else {
            throw call.machine.mismatch(call[0], wanted: "an object")
          }
          let number = (object as? Instance)?.serial ?? Int(bitPattern: ObjectIdentifier(object))
          return call.machine.makeStructure("ObjectIdentifier", [.int(number)])
        }
      ],
      code: """
        let number: Int
        """),
    LibraryUnit(
      "extension CaseIterable", [Native("static var allCases: [Self]") { .array(cases(of: $0), of: $0.selfType) }]),
    LibraryUnit(
      "extension _RawEnum",
      [
        Native("var rawValue: RawValue") { try rawValue(of: $0.receiver, in: $0) },
        Native("init?(rawValue: RawValue)") { call in
          .optional(try cases(of: call).first { try call.machine.areEqual(try rawValue(of: $0, in: call), call[0]) })
        },
      ]),
  ]

  /// It shows a struct's or an object's own stored properties.
  @Sendable private static func mirror(_ call: Call) throws -> Value {
    guard let instance = call[0].instance else { return .newUnknown }
    let machine = call.machine
    let children = try machine.catalog.contents(of: instance.nominal).ownStoredFields.map { field in
      let value = try machine.retained(field.slot.flatMap { instance.fields[safe: $0] } ?? .unset)
      return Value.tuple(
        [.some(.string(field.name)), value.isUnset ? .newUnknown : value], labels: ["label", "value"])
    }
    return machine.makeStructure("Mirror", [.array(children), .type(instance.type)])
  }

  private static func cases(of call: Call) -> [Value] {
    let elements = call.selfType.nominal.map { call.machine.catalog.contents(of: $0).cases } ?? []
    return elements.map { .variant(Variant($0, of: call.selfType)) }
  }

  /// A case that states none has its name, or one more than the case before it.
  private static func rawValue(of value: Value, in call: Call) throws -> Value {
    guard case .variant(let variant) = value, let nominal = variant.type.nominal else { return .newUnknown }
    let machine = call.machine
    let type = call.type("RawValue")
    let element = variant.element
    guard type.isNumber || element.declaration.rawValue != nil else { return .string(element.name) }
    let stating = machine.catalog.contents(of: nominal).cases[...element.index].last { $0.declaration.rawValue != nil }
    guard let stating, let literal = stating.declaration.rawValue else {
      return try machine.convert(.int(element.index), to: type)
    }
    let stated = try machine.inContext(stating.context) { try machine.evaluate(literal, into: type) }
    return stating === element ? stated : try machine.apply("+", stated, .int(element.index - stating.index))
  }
}
