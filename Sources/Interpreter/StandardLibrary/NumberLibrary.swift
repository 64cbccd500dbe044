import Foundation

/// Integers, fractions and the functions of mathematics.
enum NumberLibrary {
  static let units: [LibraryUnit] = declarations.map(LibraryUnit.line) + extensions

  private static let declarations: [String] =
    [
      "protocol AdditiveArithmetic: Equatable {}", "protocol Numeric: AdditiveArithmetic {}",
      "protocol SignedNumeric: Numeric {}", "protocol Strideable: Comparable {}",
      "protocol BinaryInteger: Numeric, Strideable, Hashable, Codable, LosslessStringConvertible {}",
      "protocol FixedWidthInteger: BinaryInteger {}", "protocol SignedInteger: BinaryInteger, SignedNumeric {}",
      "protocol UnsignedInteger: BinaryInteger {}", "protocol FloatingPoint: SignedNumeric, Strideable, Hashable {}",
      "protocol BinaryFloatingPoint: FloatingPoint, Codable, LosslessStringConvertible {}",
      "enum FloatingPointSign { case plus, minus }",
      "enum FloatingPointRoundingRule { case toNearestOrAwayFromZero, toNearestOrEven, up, down, towardZero, "
        + "awayFromZero }",
      "typealias TimeInterval = Double", "typealias CFTimeInterval = Double", "typealias Float64 = Double",
      "typealias Float32 = Float", "typealias NSInteger = Int",
      "struct _Number: FixedWidthInteger, SignedInteger, BinaryFloatingPoint {}",
    ]
    + IntegerKind.allCases.filter { $0 != .untyped }.map {
      "struct \($0.rawValue): FixedWidthInteger, \($0.isSigned ? "SignedInteger" : "UnsignedInteger") {}"
    }
    + RealKind.allCases.map { "struct \($0.rawValue): BinaryFloatingPoint {}" }

  private static let extensions: [LibraryUnit] = [
    LibraryUnit(
      "extension Numeric",
      [
        Native("init(_ number: some Numeric)") { try convert($0[0].unwrapped, in: $0) },
        Native("init?(exactly number: some Numeric)") { call in
          let converted = try? convert(call[0].unwrapped, in: call)
          return .optional(try converted.flatMap { try call.machine.areEqual($0, call[0]) ? $0 : nil })
        },
        Native("var magnitude: _") { try magnitude($0.receiver, in: $0) },
        Native("var description: String") { .string(try $0.machine.describe($0.receiver)) },
      ],
      code: """
        static var zero: Self { 0 }
        init() { self = 0 }
        init(integerLiteral number: Int) { self = Self(number) }
        mutating func negate() { self = -self }
        func advanced(by amount: Self) -> Self { self + amount }
        func distance(to other: Self) -> Self { other - self }
        """),
    LibraryUnit("extension Strideable", code: "static func < (a: Self, b: Self) -> Bool { a.distance(to: b) > 0 }"),
    LibraryUnit(
      "extension BinaryInteger", integerMembers,
      code: """
        func signum() -> Self { self < 0 ? -1 : self > 0 ? 1 : 0 }
        func isMultiple(of other: Self) -> Bool { other == 0 ? self == 0 : self % other == 0 }
        func quotientAndRemainder(dividingBy other: Self) -> (quotient: Self, remainder: Self) {
          (self / other, self % other)
        }
        init(clamping number: some BinaryInteger) { self = Self(exactly: number) ?? (number < 0 ? .min : .max) }
        """),
    LibraryUnit(
      "extension FloatingPoint", realMembers,
      code: """
        mutating func round(_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) { self = rounded(rule) }
        var sign: FloatingPointSign { self < 0 || 1 / self < 0 ? .minus : .plus }
        init(floatLiteral number: Double) { self = Self(number) }
        var isZero: Bool { self == 0 }
        var isNaN: Bool { self != self }
        var isInfinite: Bool { magnitude == Double.infinity }
        var isFinite: Bool { magnitude < Double.infinity }
        var isNormal: Bool { isFinite && magnitude >= Self.leastNormalMagnitude }
        func isEqual(to other: Self) -> Bool { self == other }
        func isLess(than other: Self) -> Bool { self < other }
        """),
  ]

  private static var integerMembers: [Native] {
    [
      Native("static var max: Self") { .integer(integerKind($0).max, integerKind($0)) },
      Native("static var min: Self") { .integer(integerKind($0).min, integerKind($0)) },
      Native("static var bitWidth: Int") { .int(integerKind($0).bitWidth) },
      Native("var bitWidth: Int") { .int(integerKind($0).bitWidth) },
      Native("var nonzeroBitCount: Int") { .int(try unsignedBits($0).nonzeroBitCount) },
      Native("var trailingZeroBitCount: Int") {
        .int(min(try unsignedBits($0).trailingZeroBitCount, integerKind($0).bitWidth))
      },
      Native("var leadingZeroBitCount: Int") {
        .int(try unsignedBits($0).leadingZeroBitCount - (Int.bitWidth - integerKind($0).bitWidth))
      },
      Native("init(truncatingIfNeeded number: some BinaryInteger)", truncate),
      Native("init(bitPattern number: some BinaryInteger)", truncate),
      Native("init?(_ text: some StringProtocol, radix: Int = 10)") { call in
        let kind = integerKind(call)
        let text = try call.string(0)
        let radix = try call.radix(1)
        let bits = kind.fillsAllBits ? UInt(text, radix: radix).map(Int.init(bitPattern:)) : Int(text, radix: radix)
        return .optional(bits.flatMap { kind.exactly($0, from: kind) }.map { .integer($0, kind) })
      },
      reportingOverflow("addingReportingOverflow", .add, wrapping: .wrappingAdd),
      reportingOverflow("subtractingReportingOverflow", .subtract, wrapping: .wrappingSubtract),
      reportingOverflow("multipliedReportingOverflow", label: "by", .multiply, wrapping: .wrappingMultiply),
    ]
  }

  private static var realMembers: [Native] {
    [
      constant("pi", .pi, Float.pi), constant("infinity", .infinity, .infinity), constant("nan", .nan, .nan),
      constant("ulpOfOne", .ulpOfOne, .ulpOfOne),
      constant("greatestFiniteMagnitude", .greatestFiniteMagnitude, .greatestFiniteMagnitude),
      constant("leastNormalMagnitude", .leastNormalMagnitude, .leastNormalMagnitude),
      constant("leastNonzeroMagnitude", .leastNonzeroMagnitude, .leastNonzeroMagnitude),
      Native("init?(_ text: some StringProtocol)") { .optional(Double(try $0.string(0)).map(Value.double)) },
      Native("var ulp: Self") { call in
        let number = try call.double(call.receiver)
        return .double(call.selfType.builtin == .real(.float) ? Double(Float(number).ulp) : number.ulp)
      },
      Native("var nextUp: Double") { .double(try $0.double($0.receiver).nextUp) },
      Native("var nextDown: Double") { .double(try $0.double($0.receiver).nextDown) },
      Native("func squareRoot() -> Self") { .double(try $0.double($0.receiver).squareRoot()) },
      Native("func truncatingRemainder(dividingBy other: Self) -> Self") {
        .double(try $0.double($0.receiver).truncatingRemainder(dividingBy: try $0.double(0)))
      },
      Native("func remainder(dividingBy other: Self) -> Self") {
        .double(try $0.double($0.receiver).remainder(dividingBy: try $0.double(0)))
      },
      Native("func rounded(_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> Self") { call in
        let rules: [String: FloatingPointRoundingRule] = [
          "toNearestOrEven": .toNearestOrEven, "up": .up, "down": .down, "towardZero": .towardZero,
          "awayFromZero": .awayFromZero,
        ]
        return .double(
          try call.double(call.receiver).rounded(rules[try call.caseName(call[0])] ?? .toNearestOrAwayFromZero))
      },
    ]
  }

  static var functions: [Native] {
    let ofOne: KeyValuePairs<String, @Sendable (Double) -> Double> = [
      "sqrt": { $0.squareRoot() }, "floor": { $0.rounded(.down) }, "ceil": { $0.rounded(.up) },
      "round": { $0.rounded() },
      "trunc": { $0.rounded(.towardZero) }, "fabs": { $0.magnitude }, "sin": { sin($0) },
      "cos": { cos($0) }, "tan": { tan($0) }, "asin": { asin($0) }, "acos": { acos($0) }, "atan": { atan($0) },
      "tanh": { tanh($0) }, "exp": { exp($0) }, "log": { log($0) }, "log2": { log2($0) }, "log10": { log10($0) },
      "sinh": { sinh($0) }, "cosh": { cosh($0) }, "cbrt": { cbrt($0) }, "exp2": { exp2($0) },
      "rint": { $0.rounded(.toNearestOrEven) },
    ]
    let ofTwo: KeyValuePairs<String, @Sendable (Double, Double) -> Double> = [
      "pow": { pow($0, $1) }, "hypot": { hypot($0, $1) }, "atan2": { atan2($0, $1) }, "fmod": { fmod($0, $1) },
      "fmin": { Double.minimum($0, $1) }, "fmax": { Double.maximum($0, $1) },
      "copysign": { Double(signOf: $1, magnitudeOf: $0) },
    ]
    // C names the `Float` form of each with an `f`.
    func names(_ name: String) -> [String] { [name, name + "f"] }
    let unary = ofOne.flatMap { name, function in
      names(name).map { Native("func \($0)<T: FloatingPoint>(_ x: T) -> T") { .double(function(try $0.double(0))) } }
    }
    let binary = ofTwo.flatMap { name, function in
      names(name).map {
        Native("func \($0)<T: FloatingPoint>(_ x: T, _ y: T) -> T") {
          .double(function(try $0.double(0), try $0.double(1)))
        }
      }
    }
    let toInteger = names("lround").map {
      Native("func \($0)<T: FloatingPoint>(_ x: T) -> Int") { .int(try $0.int(.double(try $0.double(0).rounded()))) }
    }
    return unary + binary + toInteger + [
      Native("func abs<T: SignedNumeric>(_ x: T) -> T") { try magnitude($0[0].unwrapped, in: $0) }
    ]
  }

  private static func integerKind(_ call: Call) -> IntegerKind {
    if case .integer(let kind) = call.selfType.builtin { kind } else { .int }
  }

  private static func unsignedBits(_ call: Call) throws -> UInt {
    let unused = Int.bitWidth - integerKind(call).bitWidth
    return (UInt(bitPattern: try call.int(call.receiver)) << unused) >> unused
  }

  @Sendable private static func truncate(_ call: Call) throws -> Value {
    .integer(integerKind(call).truncating(try call.int(0)), integerKind(call))
  }

  private static func constant(_ name: String, _ double: Double, _ float: Float) -> Native {
    Native("static var \(name): Self") { .double($0.selfType.builtin == .real(.float) ? Double(float) : double) }
  }

  private static func reportingOverflow(
    _ name: String, label: String = "_", _ operation: Operators.Arithmetic, wrapping: Operators.Arithmetic
  ) -> Native {
    Native("func \(name)(\(label) other: Self) -> (partialValue: Self, overflow: Bool)") { call in
      let fits = integerKind(call).checked(operation, try call.int(call.receiver), try call.int(0)) != nil
      return .tuple(
        [try call.machine.apply(wrapping.rawValue, call.receiver, call[0]), .bool(!fits)], labels: [nil, nil])
    }
  }

  private static func magnitude(_ value: Value, in call: Call) throws -> Value {
    if case .real(let number, let kind) = value { return .real(number.magnitude, kind) }
    return try call.double(value) < 0 ? try call.machine.applyPrefix("-", to: value) : value
  }

  private static func convert(_ value: Value, in call: Call) throws -> Value {
    let number = try call.double(value)
    if case .real(let kind) = call.selfType.builtin { return kind.value(number) }
    let kind = integerKind(call)
    var bits = kind.whole(number)
    if case .integer(let own, let ownKind) = value { bits = kind.exactly(own, from: ownKind) }
    if let bits { return .integer(bits, kind) }
    // A handler's `Int(_:)` saturates.
    if kind == .int, call.machine.callerDialect == .handler { return .int(number.isNaN ? 0 : number < 0 ? .min : .max) }
    throw call.machine.trap("\(number) does not fit in \(kind.rawValue)")
  }
}

extension Call {
  func radix(_ index: Int) throws -> Int {
    let radix = try int(index)
    guard (2...36).contains(radix) else { throw machine.trap("a radix is from 2 to 36") }
    return radix
  }
}
