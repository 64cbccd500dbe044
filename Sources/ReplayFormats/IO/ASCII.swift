/// Names for the bytes that readers look for.
extension UInt8 {
  package static var space: UInt8 { UInt8(ascii: " ") }
  package static var tab: UInt8 { UInt8(ascii: "\t") }
  package static var lineFeed: UInt8 { UInt8(ascii: "\n") }
  package static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
  package static var escape: UInt8 { UInt8(ascii: "\u{1B}") }
  package static var quote: UInt8 { UInt8(ascii: "\"") }

  package static var backslash: UInt8 { UInt8(ascii: "\\") }
  package static var slash: UInt8 { UInt8(ascii: "/") }
  package static var bar: UInt8 { UInt8(ascii: "|") }
  package static var comma: UInt8 { UInt8(ascii: ",") }
  package static var colon: UInt8 { UInt8(ascii: ":") }
  package static var semicolon: UInt8 { UInt8(ascii: ";") }
  package static var period: UInt8 { UInt8(ascii: ".") }
  package static var plus: UInt8 { UInt8(ascii: "+") }
  package static var minus: UInt8 { UInt8(ascii: "-") }
  package static var equals: UInt8 { UInt8(ascii: "=") }
  package static var openBrace: UInt8 { UInt8(ascii: "{") }
  package static var closeBrace: UInt8 { UInt8(ascii: "}") }
  package static var openBracket: UInt8 { UInt8(ascii: "[") }
  package static var closeBracket: UInt8 { UInt8(ascii: "]") }
  package static var openParenthesis: UInt8 { UInt8(ascii: "(") }
  package static var closeParenthesis: UInt8 { UInt8(ascii: ")") }
  package static var openAngle: UInt8 { UInt8(ascii: "<") }
  package static var closeAngle: UInt8 { UInt8(ascii: ">") }

  package var isASCII: Bool { UTF8.isASCII(self) }
  package var isDigit: Bool { self >= UInt8(ascii: "0") && self <= UInt8(ascii: "9") }
  package var isLineBreak: Bool { self == .lineFeed || self == .carriageReturn }
  package var isBlank: Bool { self == .space || self == .tab }
  package var isWhitespace: Bool { isBlank || isLineBreak }
  /// A space, or an ASCII character that leaves a mark.
  package var isPrintable: Bool { self >= .space && self <= UInt8(ascii: "~") }

  package var isLetter: Bool {
    (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self) || (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(self)
  }

  package func isOne(of characters: String) -> Bool { characters.utf8.contains(self) }
}
