import TouchEngine

/// Reads an event in its clean form straight from the bytes, so that a long recording needs no node for each
/// value. Anything else is left to the general reader.
struct EventScanner {
  private enum EventKey {
    case time, x, y, phase, finger, force
  }

  /// In bytes. Few events are written in less.
  static var shortEventLength: Int { 48 }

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
      guard take(.quote), readMember(into: &entry) else { return nil }
    } while take(.comma)
    return take(.closeBrace) && entry.time != nil && entry.phase != nil ? entry : nil
  }

  /// Moves past a comma, to the start of what follows it.
  mutating func takeSeparator() -> Bool {
    guard take(.comma) else { return false }
    skipSpace()
    return true
  }

  /// Starts inside the key's opening quote.
  @inline(__always)
  private mutating func readMember(into entry: inout EventLog.Entry) -> Bool {
    guard let key = key(), take(.colon) else { return false }
    if key == .phase { return entry.phase.fill(with: phase()) }
    skipSpace()
    guard let number = bytes.number(at: &index) else { return false }
    return switch key {
    case .time: entry.time.fill(with: number)
    case .x: entry.x.fill(with: number)
    case .y: entry.y.fill(with: number)
    case .finger: number >= 0 && entry.finger.fill(with: Int32(exactly: number))
    case .force: number >= 0 && entry.force.fill(with: number)
    case .phase: false
    }
  }

  @inline(__always)
  private mutating func key() -> EventKey? {
    switch bytes.byte(at: index) {
    case UInt8(ascii: "t"): takeRest(of: "t") ? .time : nil
    case UInt8(ascii: "x"): takeRest(of: "x") ? .x : nil
    case UInt8(ascii: "y"): takeRest(of: "y") ? .y : nil
    case UInt8(ascii: "p"): takeRest(of: "phase") ? .phase : nil
    default: takeRest(of: "finger") ? .finger : (takeRest(of: "force") ? .force : nil)
    }
  }

  @inline(__always)
  private mutating func phase() -> TouchPhase? {
    guard take(.quote) else { return nil }
    if takeRest(of: "moved") { return .moved }
    if takeRest(of: "began") { return .began }
    return takeRest(of: "ended") ? .ended : nil
  }

  /// Moves past the word and a closing quote, if they come next.
  @inline(__always)
  private mutating func takeRest(of word: StaticString) -> Bool {
    let length = word.utf8CodeUnitCount
    guard bytes.byte(at: index &+ length) == .quote else { return false }
    for offset in 0..<length where bytes.byte(at: index &+ offset) != word.utf8Start[offset] { return false }
    index &+= length &+ 1
    return true
  }

  @inline(__always)
  private mutating func skipSpace() {
    var cursor = index
    while let byte = bytes.byte(at: cursor), byte <= .space, byte.isWhitespace { cursor &+= 1 }
    index = cursor
  }

  @inline(__always)
  private mutating func take(_ byte: UInt8) -> Bool {
    if bytes.byte(at: index) != byte { skipSpace() }
    guard bytes.byte(at: index) == byte else { return false }
    index &+= 1
    return true
  }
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
