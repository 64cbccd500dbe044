/// Lets a byte be compared with, and matched against, the character that it stands for.
struct Byte: Equatable, ExpressibleByUnicodeScalarLiteral {
  let value: UInt8

  /// What a lexer reads past either end of its text.
  static var outside: Byte { Byte(0) }

  init(_ value: UInt8) { self.value = value }
  init(unicodeScalarLiteral scalar: Unicode.Scalar) { value = UInt8(ascii: scalar) }

  var isASCII: Bool { value < 0x80 }
  var isDigit: Bool { isBetween("0", "9") }
  var isHexDigit: Bool { isDigit || isBetween("a", "f") || isBetween("A", "F") }
  var isLowercase: Bool { isBetween("a", "z") }
  var startsName: Bool { isLowercase || isBetween("A", "Z") || self == "_" || self == "$" }
  var continuesName: Bool { startsName || isDigit }
  var isLineBreak: Bool { self == "\n" || self == "\r" }
  var isBlank: Bool { self == " " || self == "\t" || self == "\u{B}" || self == "\u{C}" }

  var isOperator: Bool {
    switch self {
    case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": true
    default: false
    }
  }

  private func isBetween(_ first: Byte, _ last: Byte) -> Bool { value >= first.value && value <= last.value }
}

extension Unicode.Scalar {
  /// Those beyond ASCII, from "Lexical Structure" in The Swift Programming Language.
  private static let operatorRanges: [ClosedRange<UInt32>] = [
    0xA1...0xA7, 0xA9...0xA9, 0xAB...0xAC, 0xAE...0xAE, 0xB0...0xB1, 0xB6...0xB6, 0xBB...0xBB, 0xBF...0xBF,
    0xD7...0xD7, 0xF7...0xF7, 0x2016...0x2017, 0x2020...0x2027, 0x2030...0x203E, 0x2041...0x2053, 0x2055...0x205E,
    0x2190...0x23FF, 0x2500...0x2775, 0x2794...0x2BFF, 0x2E00...0x2E7F, 0x3001...0x3003, 0x3008...0x3020,
    0x3030...0x3030,
  ]

  var isOperator: Bool { Self.operatorRanges.contains { $0.contains(value) } }
  var isVariationSelector: Bool { properties.isVariationSelector }
  var isCurlyQuote: Bool { ("\u{2018}"..."\u{201F}").contains(self) }
  var isSpace: Bool { self == "\u{A0}" || self == "\u{FEFF}" }
  var isNameCharacter: Bool { !isOperator && !isCurlyQuote && !isSpace }
}
