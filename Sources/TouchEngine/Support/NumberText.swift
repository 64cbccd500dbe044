extension Double {
  /// From here up, a count of thousandths no longer fits a `Double` exactly.
  private static var largestPlain: Double { 1e15 }

  /// As output shows it: at most three decimals, never `-0`, and always a finite number.
  package var short: String {
    thousandths?.decimal(places: 3, trimming: true) ?? String(finite)
  }

  /// Nil for a number so large that output shows it with an exponent.
  package var thousandths: Int? {
    if isNaN { return 0 }
    return abs(self) < Self.largestPlain ? Int((self * 1000).rounded()) : nil
  }

  /// The shortest text that reads back as the same number.
  package var exact: String {
    guard isFinite else { return short }
    let isWhole = self == rounded() && abs(self) < Self.largestPlain
    return isWhole ? String(Int(self)) : String(self)
  }
}

extension Int {
  /// Self over ten to the power of `places`.
  package func decimal(places: Int, trimming: Bool) -> String {
    withDecimalText(places: places, trimming: trimming) { String(decoding: $0, as: UTF8.self) }
  }

  /// The same as UTF-8, which lasts as long as the call.
  @inlinable
  package func withDecimalText<Result>(places: Int, trimming: Bool, _ body: (UnsafeBufferPointer<UInt8>) -> Result)
    -> Result
  {
    var rest = magnitude
    var places = places
    while trimming, places > 0, rest.isMultiple(of: 10) {
      rest /= 10
      places -= 1
    }
    return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 32) { text in
      var start = text.count
      func prepend(_ byte: UInt8) {
        start -= 1
        text[start] = byte
      }
      repeat {
        prepend(UInt8(ascii: "0") + UInt8(rest % 10))
        rest /= 10
        places -= 1
        if places == 0 { prepend(UInt8(ascii: ".")) }
      } while rest > 0 || places >= 0
      if self < 0 { prepend(UInt8(ascii: "-")) }
      return body(UnsafeBufferPointer(rebasing: text[start...]))
    }
  }
}

extension Point {
  package var short: String { "(\(x.short), \(y.short))" }
}
