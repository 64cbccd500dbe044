/// Tasks, continuations, groups and streams. A task runs until it waits, and then the next in line does.
enum TaskLibrary {
  static var functions: [Native] {
    [
      .action("func _start(_ task: Any, _ work: () -> Void)") { $0.machine.startTask($0[1], handle: $0[0]) },
      .action("func _suspend(_ start: (_ wake: () -> Void) -> Void)") { try $0.machine.suspend($0[0]) },
      Native("func _currentTask() -> _") { .optional($0.machine.tasks.current?.handle) },
    ]
  }

  static let globals: String =
    [
      "withCheckedContinuation", "withCheckedThrowingContinuation", "withUnsafeContinuation",
      "withUnsafeThrowingContinuation",
    ]
    .map {
      """
      func \($0)<T>(_ body: (CheckedContinuation<T, Error>) -> Void) -> T {
        CheckedContinuation<T, Error>()._run(body)
      }

      """
    }
    .joined()
    + ["withTaskGroup", "withThrowingTaskGroup", "withDiscardingTaskGroup"].map { name in
      """
      func \(name)<T, R>(of type: T.Type = Any.self, returning: R.Type? = nil, body: (inout TaskGroup<T>) -> R) -> R {
        var group = TaskGroup<T>()
        defer { group._finish() }
        return body(&group)
      }

      """
    }.joined()

  static let units: [LibraryUnit] =
    [
      "struct CancellationError: Error {}", "protocol AsyncSequence {}", "protocol AsyncIteratorProtocol {}",
      "protocol Actor: AnyObject {}", "typealias UnsafeContinuation = CheckedContinuation",
      "typealias ThrowingTaskGroup = TaskGroup", "typealias AsyncThrowingStream = AsyncStream",
      "enum TaskPriority { case high, medium, low, userInitiated, utility, background }",
    ].map(LibraryUnit.line) + [
      LibraryUnit("final class Task<Success, Failure>: Hashable", code: task),
      LibraryUnit("final class CheckedContinuation<Value, Failure>", code: continuation),
      LibraryUnit("final class TaskGroup<Element>: AsyncSequence", code: group),
      LibraryUnit("final class AsyncStream<Element>: AsyncSequence", code: stream),
      LibraryUnit(
        "enum MainActor",
        code: """
          static func run<T>(body: () -> T) -> T { body() }
          static func assumeIsolated<T>(_ body: () -> T) -> T { body() }
          """),
      LibraryUnit(
        "final class _Waiters",
        code: """
          var wakers: [() -> Void] = []
          func wait(until isReady: () -> Bool) { while !isReady() { _suspend { self.wakers.append($0) } } }
          func wake() { while !wakers.isEmpty { wakers.removeFirst()() } }
          """),
    ]

  private static let task: String = """
    var isCancelled = false
    var _outcome: Result<Success, Error>?
    var _interrupt: (() -> Void)?
    let _waiters = _Waiters()
    init(priority: TaskPriority? = nil, operation: @escaping () -> Success) {
      _start(self) {
        self._outcome = Result(catching: operation)
        self._waiters.wake()
      }
    }
    static func detached(priority: TaskPriority? = nil, operation: @escaping () -> Success) -> Task {
      Task(operation: operation)
    }
    var result: Result<Success, Error> {
      _waiters.wait { self._outcome != nil }
      return _outcome!
    }
    var value: Success { result.get() }
    func cancel() {
      isCancelled = true
      _interrupt?()
    }
    static var isCancelled: Bool { _currentTask()?.isCancelled ?? false }
    static func checkCancellation() { if isCancelled { throw CancellationError() } }
    static func yield() { _suspend { wake in wake() } }
    static func sleep(nanoseconds: Double) { sleep(for: .nanoseconds(nanoseconds)) }
    static func sleep(for duration: Duration, tolerance: Duration? = nil) {
      checkCancellation()
      var cancel = {}
      _suspend { wake in
        cancel = _schedule(after: duration.seconds, wake)
        _currentTask()?._interrupt = wake
      }
      cancel()
      checkCancellation()
    }
    """

  private static let continuation: String = """
    var _outcome: Result<Value, Error>?
    let _waiters = _Waiters()
    func _run(_ body: (CheckedContinuation) -> Void) -> Value {
      body(self)
      _waiters.wait { self._outcome != nil }
      return _outcome!.get()
    }
    func resume(with result: Result<Value, Error>) {
      _require(_outcome == nil, "a continuation is resumed twice")
      _outcome = result
      _waiters.wake()
    }
    func resume(returning value: Value) { resume(with: .success(value)) }
    func resume(throwing error: Error) { resume(with: .failure(error)) }
    func resume() { resume(returning: ()) }
    """

  private static let group: String = """
    var _tasks: [Task] = []
    var _results: [Result<Element, Error>] = []
    var _unread = 0
    let _waiters = _Waiters()
    var isEmpty: Bool { _unread == 0 }
    func addTask(priority: TaskPriority? = nil, operation: @escaping () -> Element) {
      _unread += 1
      _tasks.append(Task {
        let result = Result(catching: operation)
        self._results.append(result)
        self._waiters.wake()
      })
    }
    func next() -> Element? {
      guard _unread > 0 else { return nil }
      _waiters.wait { !self._results.isEmpty }
      _unread -= 1
      return .some(_results.removeFirst().get())
    }
    func reduce<T>(_ initial: T, _ combine: (T, Element) -> T) -> T { Array(self).reduce(initial, combine) }
    func reduce<T>(into initial: T, _ update: (inout T, Element) -> Void) -> T {
      Array(self).reduce(into: initial, update)
    }
    func waitForAll() { while next() != nil {} }
    func cancelAll() { for task in _tasks { task.cancel() } }
    func _finish() { _waiters.wait { self._results.count == self._unread } }
    """

  private static let stream: String = """
    typealias Continuation = AsyncStream
    var onTermination: ((_Outside) -> Void)?
    var _buffer: [Element] = []
    var _isFinished = false
    var _error: Error?
    let _waiters = _Waiters()
    init(_ type: Element.Type? = nil, bufferingPolicy: _Outside = nil, _ build: (AsyncStream) -> Void) { build(self) }
    static func makeStream(of type: Element.Type? = nil, bufferingPolicy: _Outside = nil)
      -> (stream: AsyncStream, continuation: AsyncStream)
    {
      let stream = Self { _ in }
      return (stream, stream)
    }
    func yield(_ element: Element = ()) {
      if !_isFinished { _buffer.append(element) }
      _waiters.wake()
    }
    func finish(throwing error: Error? = nil) {
      _isFinished = true
      _error = error
      _waiters.wake()
    }
    func makeAsyncIterator() -> AsyncStream { self }
    func next() -> Element? {
      _waiters.wait { self._isFinished || !self._buffer.isEmpty }
      if !_buffer.isEmpty { return .some(_buffer.removeFirst()) }
      if let error = _error { throw error }
      return nil
    }
    """
}
