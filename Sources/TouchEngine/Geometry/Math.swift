#if canImport(Darwin)
  import Darwin
#elseif canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#endif

/// The C library's functions, so that no other file needs a platform import.
package enum Math {
  package static func sine(_ radians: Double) -> Double { sin(radians) }
  package static func cosine(_ radians: Double) -> Double { cos(radians) }
  package static func angle(y: Double, x: Double) -> Double { atan2(y, x) }
  package static func power(_ base: Double, _ exponent: Double) -> Double { pow(base, exponent) }
  package static func logarithm(_ value: Double) -> Double { log(value) }
  package static func exponential(_ value: Double) -> Double { exp(value) }
}

extension Double {
  /// The nearest value in the range. NaN gives the lower limit.
  package func clamped(_ lower: Double, _ upper: Double) -> Double {
    self > lower ? Swift.min(self, Swift.max(lower, upper)) : lower
  }

  /// What output shows for a result that has overflowed or is no number.
  package var finite: Double { isNaN ? 0 : clamped(-.greatestFiniteMagnitude, .greatestFiniteMagnitude) }

  /// The whole part, saturating where `Int.init` would trap.
  package var saturatedInt: Int { isNaN ? 0 : Int(clamped(-9e18, 9e18)) }
}
