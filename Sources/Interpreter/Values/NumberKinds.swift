package enum IntegerKind: String, CaseIterable, Sendable {
  case int = "Int"
  case int8 = "Int8"
  case int16 = "Int16"
  case int32 = "Int32"
  case int64 = "Int64"
  case uint = "UInt"
  case uint8 = "UInt8"
  case uint16 = "UInt16"
  case uint32 = "UInt32"
  case uint64 = "UInt64"
  /// A whole number from JSON, which does not tell 1 from 1.0. It prints as an integer, and divides as a fraction.
  case untyped = "_Number"

  var isSigned: Bool {
    switch self {
    case .int, .int8, .int16, .int32, .int64, .untyped: true
    case .uint, .uint8, .uint16, .uint32, .uint64: false
    }
  }

  var bitWidth: Int {
    switch self {
    case .int8, .uint8: 8
    case .int16, .uint16: 16
    case .int32, .uint32: 32
    case .int, .int64, .uint, .uint64, .untyped: 64
    }
  }

  /// Whether the sign bit of the `Int` that holds it is one of its digits.
  var fillsAllBits: Bool { self == .uint || self == .uint64 }

  var min: Int { isSigned ? -1 << (bitWidth - 1) : 0 }
  var max: Int { isSigned ? ~min : truncating(-1) }

  /// Keeps the bits that fit.
  func truncating(_ bits: Int) -> Int {
    let unused = Int.bitWidth - bitWidth
    return isSigned ? (bits << unused) >> unused : Int(bitPattern: UInt(bitPattern: bits << unused) >> unused)
  }

  /// Nil if the number, which is of the other kind, does not fit.
  func exactly(_ bits: Int, from other: IntegerKind) -> Int? {
    if bits < 0, fillsAllBits != other.fillsAllBits { return nil }
    return truncating(bits) == bits ? bits : nil
  }

  /// Drops the fraction. Nil if the rest does not fit.
  func whole(_ number: Double) -> Int? {
    let whole = number.rounded(.towardZero)
    if fillsAllBits { return UInt(exactly: whole).map { Int(bitPattern: $0) } }
    return Int(exactly: whole).flatMap { exactly($0, from: .int) }
  }

  func text(_ bits: Int, radix: Int = 10) -> String {
    fillsAllBits ? String(UInt(bitPattern: bits), radix: radix) : String(bits, radix: radix)
  }
}

package enum RealKind: String, CaseIterable, Sendable {
  case double = "Double"
  case cgFloat = "CGFloat"
  case float = "Float"

  /// The number, rounded to this kind's precision.
  func value(_ number: Double) -> Value { .real(self == .float ? Double(Float(number)) : number, self) }

  func text(_ number: Double) -> String { self == .float ? String(Float(number)) : String(number) }
}
