extension Double {
  /// From here up, a count of thousandths no longer fits a `Double` exactly.
  private static var largestPlain: Double { 1e15 }

  /// As output shows it: at most three decimals, never `-0`, and always a finite number.
  package var short: String {
    if isNaN { return "0" }
    guard abs(self) < Self.largestPlain else { return String(finite) }
    return Int((self * 1000).rounded()).decimal(places: 3, trimming: true)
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
    let unit = (0..<places).reduce(UInt(1)) { power, _ in power * 10 }
    let whole = (self < 0 ? "-" : "") + String(magnitude / unit)
    // The leading 1 keeps the fraction's leading zeros.
    var fraction = unit + magnitude % unit
    while trimming, fraction % 10 == 0 { fraction /= 10 }
    return fraction == 1 ? whole : whole + "." + String(fraction).dropFirst()
  }
}

extension Point {
  package var short: String { "(\(x.short), \(y.short))" }
}
