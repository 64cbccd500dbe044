extension [UInt8] {
  /// Reads a decimal number and moves past it; nil if there is none here, or it is not finite.
  @inline(__always)
  func number(at index: inout Int) -> Double? {
    var (cursor, mantissa, digits, divisor) = (index, 0, 0, 1.0)
    let isNegative = cursor < count && self[cursor] == 45
    if isNegative || (cursor < count && self[cursor] == 43) { cursor += 1 }
    while cursor < count, self[cursor] &- 48 < 10 {
      (mantissa, digits, cursor) = (mantissa &* 10 &+ Int(self[cursor] &- 48), digits &+ 1, cursor &+ 1)
    }
    if cursor < count, self[cursor] == 46 {
      cursor += 1
      while cursor < count, self[cursor] &- 48 < 10 {
        (mantissa, digits, cursor) = (mantissa &* 10 &+ Int(self[cursor] &- 48), digits &+ 1, cursor &+ 1)
        divisor *= 10
      }
    }
    guard digits > 0 else { return nil }
    // Up to 15 digits both operands are exact, so one division rounds correctly.
    guard digits <= 15, cursor == count || self[cursor] | 32 != 101 else {
      return longNumber(at: &index, digitsEnd: cursor)
    }
    index = cursor
    return Double(isNegative ? -mantissa : mantissa) / divisor
  }

  private func longNumber(at index: inout Int, digitsEnd: Int) -> Double? {
    var end = digitsEnd
    if end + 1 < count, self[end] | 32 == 101 {
      var cursor = end + (self[end + 1] == 45 || self[end + 1] == 43 ? 2 : 1)
      while cursor < count, self[cursor] &- 48 < 10 { (cursor, end) = (cursor + 1, cursor + 1) }
    }
    guard let number = Double(String(decoding: self[index..<end], as: UTF8.self)), number.isFinite else { return nil }
    index = end
    return number
  }

  func has(_ text: String, at index: Int) -> Bool {
    index >= 0 && index <= count && self[index...].starts(with: text.utf8)
  }

  /// The offset of the first match that starts in the range.
  func find(_ text: String, from start: Int = 0, before end: Int = .max) -> Int? {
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
  var numbers: [Double] {
    let bytes = [UInt8](utf8)
    var (index, found) = (0, [Double]())
    while index < bytes.count {
      if let number = bytes.number(at: &index) {
        found.append(number)
      } else {
        // Passes over all of a number that is too large.
        repeat { index += 1 } while index < bytes.count && bytes[index] &- 48 < 10 && bytes[index - 1] &- 48 < 10
      }
    }
    return found
  }

  /// The text as one finite decimal number.
  package var number: Double? {
    var (bytes, index) = ([UInt8](trimmed.utf8), 0)
    if bytes.starts(with: "\u{2212}".utf8) { bytes.replaceSubrange(0..<3, with: [45]) }
    return bytes.number(at: &index).flatMap { index == bytes.count ? $0 : nil }
  }
}
