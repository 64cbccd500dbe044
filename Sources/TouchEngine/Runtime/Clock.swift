/// Anything that can have one timer pending.
package class Timed {
  /// Names the pending timer, or is 0. Entries in the clock that bear another number are stale.
  fileprivate final var timerSerial: Int = 0

  func timerFired() {}

  package final func cancelTimer() { timerSerial = 0 }
}

/// Virtual time. Timers fire by deadline, then in the order in which they were set.
package final class Clock {
  private struct Entry {
    let deadline: Time
    let serial: Int
    let target: Timed

    func precedes(_ other: Entry) -> Bool { (deadline, serial) < (other.deadline, other.serial) }
  }

  package internal(set) var now: Time = 0
  private var heap: [Entry] = []
  private var lastSerial: Int = 0

  /// Starts the target's timer, replacing one that is pending.
  package func schedule(_ target: Timed, after seconds: Double) {
    lastSerial += 1
    target.timerSerial = lastSerial
    let deadline = min(now + Time(seconds: seconds), .max / 2)
    heap.append(Entry(deadline: deadline, serial: lastSerial, target: target))
    var child = heap.count - 1
    while child > 0, heap[child].precedes(heap[(child - 1) / 2]) {
      heap.swapAt(child, (child - 1) / 2)
      child = (child - 1) / 2
    }
  }

  /// Moves to the next deadline up to the limit, and fires the timers that were already set for that instant.
  /// - Returns: How many fired, which is 0 if all had been cancelled; nil if nothing is due.
  func fireNext(until limit: Time) -> Int? {
    guard !heap.isEmpty, heap[0].deadline <= limit else { return nil }
    let (deadline, newest) = (heap[0].deadline, lastSerial)
    var count = 0
    while !heap.isEmpty, heap[0].deadline == deadline, heap[0].serial <= newest {
      let entry = removeFirst()
      guard entry.target.timerSerial == entry.serial else { continue }
      now = deadline
      entry.target.timerSerial = 0
      entry.target.timerFired()
      count += 1
    }
    return count
  }

  func removeAll() { heap = [] }

  private func removeFirst() -> Entry {
    heap.swapAt(0, heap.count - 1)
    let first = heap.removeLast()
    var parent = 0
    while true {
      var child = 2 * parent + 1
      if child + 1 < heap.count, heap[child + 1].precedes(heap[child]) { child += 1 }
      guard child < heap.count, heap[child].precedes(heap[parent]) else { return first }
      heap.swapAt(child, parent)
      parent = child
    }
  }
}
