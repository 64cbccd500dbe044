extension [UInt8] {
  /// Up to this many digits, both operands of the division that makes a number are exact, so it rounds correctly.
  private static var mostExactDigits: Int { 15 }

  /// Nil outside the array. As unsigned numbers, one comparison checks both ends.
  @inline(__always)
  package func byte(at index: Int) -> UInt8? {
    withUnsafeBufferPointer { UInt(bitPattern: index) < UInt(bitPattern: $0.count) ? $0[index] : nil }
  }

  /// Reads a decimal number and moves past it; nil if there is none here, or it is not finite.
  @inline(__always)
  func number(at index: inout Int) -> Double? {
    var cursor = index
    let isNegative = byte(at: cursor) == .minus
    if isNegative || byte(at: cursor) == .plus { cursor += 1 }
    var mantissa = 0
    var digitCount = readDigits(at: &cursor, into: &mantissa)
    var divisor = 1.0
    if byte(at: cursor) == .period {
      cursor &+= 1
      let places = readDigits(at: &cursor, into: &mantissa)
      for _ in 0..<places { divisor *= 10 }
      digitCount &+= places
    }
    guard digitCount > 0 else { return nil }
    if digitCount > Self.mostExactDigits || startsExponent(at: cursor) {
      return longNumber(at: &index, digitsEnd: cursor)
    }
    index = cursor
    return Double(isNegative ? -mantissa : mantissa) / divisor
  }

  /// The mantissa can overflow only in a number that is then read again.
  /// - Returns: How many there were.
  @inline(__always)
  private func readDigits(at cursor: inout Int, into mantissa: inout Int) -> Int {
    let start = cursor
    while let byte = byte(at: cursor), byte.isDigit {
      mantissa = mantissa &* 10 &+ Int(byte &- UInt8(ascii: "0"))
      cursor &+= 1
    }
    return cursor &- start
  }

  @inline(__always)
  private func startsExponent(at index: Int) -> Bool {
    byte(at: index) == UInt8(ascii: "e") || byte(at: index) == UInt8(ascii: "E")
  }

  private func longNumber(at index: inout Int, digitsEnd: Int) -> Double? {
    var end = digitsEnd
    if startsExponent(at: end) {
      let hasSign = byte(at: end + 1)?.isOne(of: "+-") == true
      let exponent = dropFirst(end + (hasSign ? 2 : 1)).prefix(while: \.isDigit)
      if !exponent.isEmpty { end = exponent.endIndex }
    }
    guard let number = Double(String(decoding: self[index..<end], as: UTF8.self)), number.isFinite else { return nil }
    index = end
    return number
  }

  package func has(_ text: String, at index: Int) -> Bool {
    index >= 0 && index <= count && self[index...].starts(with: text.utf8)
  }

  /// The offset of the first match that starts in the range.
  package func find(_ text: String, from start: Int = 0, before end: Int = .max) -> Int? {
    let pattern = [UInt8](text.utf8)
    var index = start
    while index <= count - pattern.count, index < end {
      if self[index] == pattern[0], self[index...].starts(with: pattern) { return index }
      index += 1
    }
    return nil
  }
}

extension StringProtocol {
  /// Every number in the text, whatever stands between them.
  package var numbers: [Double] {
    let bytes = [UInt8](utf8)
    var found: [Double] = []
    var index = 0
    while index < bytes.count {
      if let number = bytes.number(at: &index) {
        found.append(number)
      } else {
        // This passes over all the digits of a number that is too large.
        index = Swift.max(index + 1, bytes[index...].prefix(while: \.isDigit).endIndex)
      }
    }
    return found
  }

  /// The text as one finite decimal number.
  package var number: Double? {
    let minusSign = "\u{2212}"
    let text = trimmed
    let bytes = [UInt8]((text.hasPrefix(minusSign) ? "-" + text.dropFirst() : text).utf8)
    var index = 0
    guard let number = bytes.number(at: &index), index == bytes.count else { return nil }
    return number
  }
}
