/// Virtual time in whole microseconds.
package typealias Time = Int

extension Time {
  package init(seconds: Double) { self = Int(seconds.clamped(0, Limits.seconds) * 1e6 + 0.5) }

  package var seconds: Double { Double(self) / 1e6 }
}

/// Runs closures in virtual time: by deadline, and then in the order in which they were scheduled.
///
/// Only the world holds its clock, so a closure can capture any object but the world itself.
package final class Clock {
  /// Names one scheduled closure, so that it can be cancelled.
  package struct Timer: Comparable {
    fileprivate let deadline: Time
    fileprivate let serial: Int
    fileprivate let slot: Int

    package static func < (a: Timer, b: Timer) -> Bool { (a.deadline, a.serial) < (b.deadline, b.serial) }
  }

  private struct Work {
    let serial: Int
    let run: () -> Void
  }

  /// Keeps any sum of a deadline and a delay inside an `Int`.
  private static var latestDeadline: Time { .max / 2 }

  package internal(set) var now: Time = 0
  /// What had passed before the last `restart`.
  private var timeBeforeStart: Time = 0
  /// Holds cancelled timers too, until their deadlines come.
  private var queue: Heap<Timer> = Heap()
  /// The closure of each pending timer. Slots are used again, so a timer's is the one that bears its serial.
  private var slots: [Work?] = []
  private var freeSlots: [Int] = []
  private var lastSerial: Int = 0

  package init() {}

  @discardableResult
  package func schedule(after seconds: Double, _ run: @escaping () -> Void) -> Timer {
    lastSerial += 1
    if freeSlots.isEmpty {
      freeSlots.append(slots.count)
      slots.append(nil)
    }
    let deadline = min(now + Time(seconds: seconds), Self.latestDeadline)
    let timer = Timer(deadline: deadline, serial: lastSerial, slot: freeSlots.removeLast())
    slots[timer.slot] = Work(serial: timer.serial, run: run)
    queue.insert(timer)
    return timer
  }

  /// Does nothing to a timer that has fired, or was cancelled before.
  package func cancel(_ timer: Timer?) {
    if let timer { _ = takeWork(of: timer) }
  }

  /// Makes the present time 0. Each timer keeps the wait that it has left.
  func restart() {
    var shifted: Heap<Timer> = Heap()
    while let timer = queue.least {
      queue.removeLeast()
      shifted.insert(Timer(deadline: max(0, timer.deadline - now), serial: timer.serial, slot: timer.slot))
    }
    queue = shifted
    timeBeforeStart += now
    now = 0
  }

  /// Unlike `now`, it does not start again with the script.
  package var secondsSinceLaunch: Double { (timeBeforeStart + now).seconds }

  /// That of the first timer that has not been cancelled.
  func nextDeadline() -> Time? {
    while let first = queue.least, slots[first.slot]?.serial != first.serial { queue.removeLeast() }
    return queue.least?.deadline
  }

  /// Moves to the next deadline up to the limit, and fires the timers that were already set for that instant.
  /// - Returns: Whether any fired.
  package func fireNext(until limit: Time) -> Bool {
    while let first = queue.least, first.deadline <= limit {
      if fireTimers(at: first.deadline) { return true }
    }
    return false
  }

  private func fireTimers(at deadline: Time) -> Bool {
    let newestSerial = lastSerial
    var didFire = false
    while let timer = queue.least, timer.deadline == deadline, timer.serial <= newestSerial {
      queue.removeLeast()
      guard let work = takeWork(of: timer) else { continue }
      now = deadline
      work.run()
      didFire = true
    }
    return didFire
  }

  private func takeWork(of timer: Timer) -> Work? {
    guard let work = slots[timer.slot], work.serial == timer.serial else { return nil }
    slots[timer.slot] = nil
    freeSlots.append(timer.slot)
    return work
  }
}
