import TouchEngine

/// Reads an event in its clean form straight from the bytes, which loads a long recording several times as fast as
/// making a node for each value would. Anything else is left to the general reader.
struct EventScanner {
  private let bytes: [UInt8]
  private(set) var index: Int

  init(_ bytes: [UInt8], at index: Int) {
    self.bytes = bytes
    self.index = index
  }

  /// Nil unless the event is clean: it has a time and a phase, and no key that is unknown or repeated.
  @inline(__always)
  mutating func entry() -> EventLog.Entry? {
    var entry = EventLog.Entry()
    guard take(.openBrace) else { return nil }
    repeat {
      guard let key = word(), take(.colon), readValue(of: key, into: &entry) else { return nil }
    } while take(.comma)
    return take(.closeBrace) && entry.time != nil && entry.phase != nil ? entry : nil
  }

  @inline(__always)
  private mutating func readValue(of key: Word, into entry: inout EventLog.Entry) -> Bool {
    if key == Word("phase") { return entry.phase.fill(with: phase()) }
    skipSpace()
    guard let number = bytes.number(at: &index) else { return false }
    switch key {
    case Word("t"): return entry.time.fill(with: number)
    case Word("x"): return entry.x.fill(with: number)
    case Word("y"): return entry.y.fill(with: number)
    case Word("force"): return number >= 0 && entry.force.fill(with: number)
    case Word("finger"): return number >= 0 && entry.finger.fill(with: Int32(exactly: number))
    default: return false
    }
  }

  @inline(__always)
  private mutating func phase() -> TouchPhase? {
    switch word() {
    case Word("moved"): .moved
    case Word("began"): .began
    case Word("ended"): .ended
    default: nil
    }
  }

  @inline(__always)
  private mutating func word() -> Word? {
    guard take(.quote) else { return nil }
    var word = Word()
    let limit = min(bytes.count, index + Word.capacity)
    while index < limit, bytes[index] > .quote {
      word.append(bytes[index])
      index &+= 1
    }
    guard bytes.byte(at: index) == .quote else { return nil }
    index &+= 1
    return word
  }

  @inline(__always)
  private mutating func skipSpace() {
    while let byte = bytes.byte(at: index), byte.isWhitespace { index &+= 1 }
  }

  @inline(__always)
  private mutating func take(_ byte: UInt8) -> Bool {
    if bytes.byte(at: index) != byte { skipSpace() }
    guard bytes.byte(at: index) == byte else { return false }
    index &+= 1
    return true
  }
}

/// A short string packed into a number, so that comparing two is one instruction.
private struct Word: Equatable {
  static var capacity: Int { MemoryLayout<UInt64>.size }

  private var packed: UInt64 = 0

  init() {}

  @inline(__always)
  init(_ text: StaticString) {
    for offset in 0..<text.utf8CodeUnitCount { append(text.utf8Start[offset]) }
  }

  @inline(__always)
  mutating func append(_ byte: UInt8) { packed = packed << 8 | UInt64(byte) }
}

extension Optional {
  /// - Returns: Whether it was empty, and now is not.
  @inline(__always)
  fileprivate mutating func fill(with value: Wrapped?) -> Bool {
    guard self == nil else { return false }
    self = value
    return value != nil
  }
}
