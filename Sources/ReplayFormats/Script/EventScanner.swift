import TouchEngine

/// Reads an event in its clean form straight from the bytes. Anything else is left to the general reader.
struct EventScanner {
  private let bytes: [UInt8]
  private(set) var index: Int

  init(_ bytes: [UInt8], at index: Int) { (self.bytes, self.index) = (bytes, index) }

  @inline(__always)
  mutating func entry() -> EventLog.Entry? {
    var (entry, seen) = (EventLog.Entry(), 0)
    guard take(123) else { return nil }
    repeat {
      guard let key = word(), take(58) else { return nil }
      let bit: Int
      if key == 0x70_6861_7365 {  // phase
        guard let phase = word().flatMap(Self.phase) else { return nil }
        (entry.phase, bit) = (phase, 1)
      } else {
        skipSpace()
        guard let number = bytes.number(at: &index) else { return nil }
        switch key {
        case 0x74: (entry.time, bit) = (number, 2)  // t
        case 0x78: (entry.x, bit) = (number, 4)  // x
        case 0x79: (entry.y, bit) = (number, 8)  // y
        case 0x66_6F72_6365 where number >= 0: (entry.force, bit) = (number, 16)  // force
        case 0x6669_6E67_6572:  // finger
          guard let finger = Int32(exactly: number), finger >= 0 else { return nil }
          (entry.finger, bit) = (finger, 32)
        default: return nil
        }
      }
      guard seen & bit == 0 else { return nil }
      seen |= bit
    } while take(44)
    return take(125) && seen & 3 == 3 ? entry : nil
  }

  private static func phase(_ word: UInt64) -> TouchPhase? {
    switch word {
    case 0x6D_6F76_6564: .moved
    case 0x62_6567_616E: .began
    case 0x65_6E64_6564: .ended
    default: nil
    }
  }

  /// A string of up to eight bytes, packed into a number.
  @inline(__always)
  private mutating func word() -> UInt64? {
    guard take(34) else { return nil }
    var packed: UInt64 = 0
    let limit = min(bytes.count, index + 8)
    while index < limit, bytes[index] > 34 { (packed, index) = (packed << 8 | UInt64(bytes[index]), index &+ 1) }
    guard index < bytes.count, bytes[index] == 34 else { return nil }
    index &+= 1
    return packed
  }

  @inline(__always)
  private mutating func skipSpace() {
    while index < bytes.count, bytes[index] <= 32,
      bytes[index] == 32 || bytes[index] == 10 || bytes[index] == 13 || bytes[index] == 9
    {
      index &+= 1
    }
  }

  @inline(__always)
  private mutating func take(_ byte: UInt8) -> Bool {
    if index < bytes.count, bytes[index] != byte { skipSpace() }
    guard index < bytes.count, bytes[index] == byte else { return false }
    index &+= 1
    return true
  }
}
