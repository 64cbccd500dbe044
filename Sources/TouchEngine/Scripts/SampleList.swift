/// The samples of a recording, in order. A long one is most of a replay's memory, so each is kept in 24 bytes.
package struct SampleList: Sequence, Equatable, Sendable {
  fileprivate struct Packed: Equatable {
    let point: Point
    /// Since the sample before.
    var delay: UInt32 = 0
    var finger: UInt16 = 0
    let phase: TouchPhase
    /// Whether the rest of it is the next of `extras`.
    var hasExtra: Bool = false
  }

  /// For a sample that has a force, or a time or a finger that does not fit.
  fileprivate struct Extra: Equatable {
    let time: Time
    let force: Double
    let finger: Int32
  }

  package struct Iterator: IteratorProtocol {
    fileprivate var packed: IndexingIterator<[Packed]>
    fileprivate var extras: IndexingIterator<[Extra]>
    fileprivate var time: Time = 0

    package mutating func next() -> Sample? {
      guard let next = packed.next() else { return nil }
      guard next.hasExtra, let extra = extras.next() else {
        time += Time(next.delay)
        return Sample(time: time, finger: Int32(next.finger), phase: next.phase, point: next.point)
      }
      time = extra.time
      return Sample(time: time, finger: extra.finger, phase: next.phase, point: next.point, force: extra.force)
    }
  }

  private var packed: [Packed] = []
  private var extras: [Extra] = []
  private var lastTime: Time = 0

  package init(_ samples: some Sequence<Sample> = []) {
    for sample in samples { append(sample) }
  }

  package var count: Int { packed.count }
  package var isEmpty: Bool { packed.isEmpty }

  package func makeIterator() -> Iterator { Iterator(packed: packed.makeIterator(), extras: extras.makeIterator()) }

  package mutating func reserveCapacity(_ count: Int) { packed.reserveCapacity(count) }

  package mutating func append(_ sample: Sample) {
    if sample.force == 0, let delay = UInt32(exactly: sample.time - lastTime),
      let finger = UInt16(exactly: sample.finger)
    {
      packed.append(Packed(point: sample.point, delay: delay, finger: finger, phase: sample.phase))
    } else {
      packed.append(Packed(point: sample.point, phase: sample.phase, hasExtra: true))
      extras.append(Extra(time: sample.time, force: sample.force, finger: sample.finger))
    }
    lastTime = sample.time
  }

  /// A copy in which each sample has been changed.
  package func changingEach(_ change: (inout Sample) -> Void) -> SampleList {
    var changed = SampleList()
    changed.reserveCapacity(count)
    for var sample in self {
      change(&sample)
      changed.append(sample)
    }
    return changed
  }
}
