import Foundation

/// Loading, replay and teardown recurse once per level of views, which a secondary thread's stack cannot hold.
package enum LargeStack {
  private static var size: Int { 128 << 20 }

  /// Lets a closure cross to a thread that the caller waits for.
  private struct Job: @unchecked Sendable {
    let work: () -> Void
  }

  /// Lets the main thread's stack grow as large, where the system allows that. Work that stays on the main thread
  /// spares glibc's allocator a system call for each page, which is a tenth of the time of a large scene.
  package static func enlargeMainStack() -> Bool {
    #if canImport(Glibc)
      var limit = rlimit()
      let resource = __rlimit_resource_t(RLIMIT_STACK.rawValue)
      guard getrlimit(resource, &limit) == 0 else { return false }
      limit.rlim_cur = max(limit.rlim_cur, rlim_t(size))
      return setrlimit(resource, &limit) == 0
    #else
      return false
    #endif
  }

  package static func run<Value>(_ work: @escaping () throws -> Value) throws -> Value {
    var result: Result<Value, any Error>?
    onThreads(1) { result = Result(catching: work) }
    guard let result else { preconditionFailure("the thread was waited for") }
    return try result.get()
  }

  /// Does the work for each index on all cores. `finished` is called for one result at a time, in no fixed order.
  package static func map<Value>(
    _ count: Int, finished: @escaping (Value) -> Void = { _ in }, _ work: @escaping @Sendable (Int) -> Value
  ) -> [Value] {
    let lock = NSLock()
    var (results, next) = ([Value?](repeating: nil, count: count), 0)
    onThreads(min(count, ProcessInfo.processInfo.activeProcessorCount)) {
      while true {
        let index = lock.withLock {
          next += 1
          return next - 1
        }
        guard index < count else { return }
        let value = work(index)
        lock.withLock {
          results[index] = value
          finished(value)
        }
      }
    }
    return results.compactMap { $0 }
  }

  private static func onThreads(_ count: Int, _ work: @escaping () -> Void) {
    let (job, done) = (Job(work: work), DispatchSemaphore(value: 0))
    for _ in 0..<count {
      let thread = Thread {
        job.work()
        done.signal()
      }
      thread.stackSize = size
      thread.start()
    }
    for _ in 0..<count { done.wait() }
  }
}
