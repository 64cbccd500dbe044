import Foundation
import SourceParser

/// A task's own stack. It is a thread that runs only while the one that resumed it waits, so nothing is concurrent.
final class Coroutine: @unchecked Sendable {
  #if DEBUG
    static let stackBytes: Int = 64 << 20
  #else
    static let stackBytes: Int = 4 << 20
  #endif

  /// The `Task` value that it runs for.
  var handle: Value = .void
  var isHalted: Bool = false
  private(set) var isFinished: Bool = false
  private var work: (() -> Void)?
  private let turn: DispatchSemaphore = DispatchSemaphore(value: 0)
  private let pause: DispatchSemaphore = DispatchSemaphore(value: 0)

  /// Nil if the system has no room for another thread.
  init?(_ work: @escaping () -> Void) {
    self.work = work
    let thread = Foundation.Thread { self.main() }
    thread.stackSize = Self.stackBytes
    thread.start()
    guard pause.wait(timeout: .now() + 10) == .success else { return nil }
  }

  private func main() {
    suspend()
    work?()
    work = nil
    handle = .void
    isFinished = true
    pause.signal()
  }

  /// Returns when it has suspended or finished.
  func resume() {
    turn.signal()
    pause.wait()
  }

  /// On its own thread.
  func suspend() {
    pause.signal()
    turn.wait()
  }
}

/// The tasks that have started and not finished.
final class Tasks {
  /// Each holds a stack while it waits.
  static let limit: Int = 200

  fileprivate var live: [Coroutine] = []
  fileprivate(set) var current: Coroutine?

  func haltAll(in machine: Machine) {
    while let coroutine = live.last {
      coroutine.isHalted = true
      machine.resume(coroutine)
    }
  }
}

/// Work that runs later, on the virtual clock.
extension Machine {
  /// - Returns: What cancels it.
  @discardableResult
  func schedule(after seconds: Double, _ work: @escaping (Machine) throws -> Void) -> () -> Void {
    let location = thread.location
    let chain = guessedChain.continued(at: (host?.now ?? 0) + seconds, guessCount: guessCount, stepsSpent: budget.spent)
    guard !chain.isEndless else {
      guess(.chainEnds, at: nil)
      return {}
    }
    let cancel = host?.schedule(after: seconds.isNaN ? 0 : seconds) { [weak self] in
      guard let self, let host else { return }
      guessedChain = chain
      enter(.timer(eventCount: host.eventCount)) {
        self.thread.location = location
        defer { self.thread.location = nil }
        try self.spend(Budget.stepsOfFiring)
        try work(self)
        return .void
      }
    }
    return cancel ?? {}
  }

  func startTask(_ work: Value, handle: Value) {
    schedule(after: 0) { machine in
      guard machine.tasks.live.count < Tasks.limit, let coroutine = Coroutine({ machine.runTask(work) }) else {
        throw machine.limit("tasks are waiting past the limit of 200")
      }
      coroutine.handle = handle
      machine.tasks.live.append(coroutine)
      machine.resume(coroutine)
    }
  }

  private func runTask(_ work: Value) {
    thread.stackFloor = Budget.stackFloor(leaving: UInt(Coroutine.stackBytes / 4 * 3))
    do {
      try call(work, with: [])
    } catch {
      report(error)
    }
  }

  fileprivate func resume(_ coroutine: Coroutine) {
    guard !coroutine.isFinished else { return }
    let outer = (thread: thread, task: tasks.current)
    tasks.current = coroutine
    coroutine.resume()
    thread = outer.thread
    tasks.current = outer.task
    if coroutine.isFinished { tasks.live.removeAll { $0 === coroutine } }
  }

  /// Suspends the current task, until code calls the function that `start` is given.
  func suspend(_ start: Value) throws {
    guard let coroutine = tasks.current else { throw trap("'await' cannot wait here; put the code in a Task") }
    var isAwake = false
    let wake = Callable(
      .native { [weak self] _ in
        if !isAwake { self?.schedule(after: 0) { $0.resume(coroutine) } }
        isAwake = true
        return .void
      })
    try call(start, with: [.function(wake)])
    let own = thread
    coroutine.suspend()
    thread = own
    if coroutine.isHalted { throw Interruption.halted }
  }

  /// `async let`: the value is computed in a task, and reading it waits for that.
  func declareChildTask(_ name: String, _ declaration: VariableDeclaration) throws {
    guard let initializer = declaration.initializer else { return }
    let work = Callable(.autoclosure(initializer, frame.context), result: resolve(declaration.type))
    let task = try construct(libraryType("Task"), with: [Operand(.function(work), label: "operation")])
    frame.declare(name, Variable(task).forwarding(to: "value"))
  }
}
