extension Array {
  /// Empties the array and keeps its storage. For the one or two elements of an event this costs a fraction of what
  /// `removeAll(keepingCapacity:)` does.
  @inline(__always)
  mutating func clear() { while !isEmpty { removeLast() } }
}
