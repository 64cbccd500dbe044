import Foundation

/// Work on an app's sources that the scenes of one command share, such as parsing them. Any thread may use it.
package final class SourceCache: @unchecked Sendable {
  /// It has a lock of its own, so that a second thread waits for the work and does not repeat it.
  private final class Entry {
    let lock: NSLock = NSLock()
    var value: Any?
  }

  private let lock: NSLock = NSLock()
  private var entries: [AnyHashable: Entry] = [:]
  private var knownPaths: [String] = []

  package init() {}

  /// Every source file that has been found.
  package var paths: [String] { lock.withLock { knownPaths } }

  func add(paths: [String]) { lock.withLock { knownPaths += paths } }

  /// A failure is not kept, since its message points into the scene that asked.
  package func value<Value>(for key: some Hashable, making make: () throws -> Value) rethrows -> Value {
    let entry = entry(for: key)
    entry.lock.lock()
    defer { entry.lock.unlock() }
    if let stored = entry.value, let known = stored as? Value { return known }
    let value = try make()
    entry.value = value
    return value
  }

  private func entry(for key: AnyHashable) -> Entry {
    lock.withLock {
      let entry = entries[key] ?? Entry()
      entries[key] = entry
      return entry
    }
  }
}
