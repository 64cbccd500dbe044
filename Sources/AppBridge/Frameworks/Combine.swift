import Interpreter

/// Combine's basics. Every publisher is one class, which sends values and never completes.
enum Combine {
  static let units: [LibraryUnit] = [
    .line("typealias AnyPublisher = Publisher"), .line("typealias Cancellable = AnyCancellable"),
    .line("protocol ObservableObject: AnyObject {}"), LibraryUnit("extension ObservableObject", [objectWillChange]),
    .line("typealias ObservableObjectPublisher = PassthroughSubject"),
    LibraryUnit("extension Timer", code: timerPublisher),
    LibraryUnit("class Publisher<Output, Failure>: NSObject", code: publisher + operators + joining),
    LibraryUnit(
      "final class AnyCancellable: NSObject",
      code: """
        static var _kept: [AnyCancellable] = []
        var _end: (() -> Void)?
        init(_ end: @escaping () -> Void) { _end = end }
        deinit { cancel() }
        func cancel() {
          _end?()
          _end = nil
        }
        func store(in collection: inout Any) {
          if _isUnknown(collection) {
            Self._kept.append(self)
          } else if collection is Set<AnyCancellable> {
            collection.insert(self)
          } else {
            collection.append(self)
          }
        }
        """),
    LibraryUnit(
      "class PassthroughSubject<Output, Failure>: Publisher<Output, Failure>",
      code: """
        var _receivers: [(number: Int, receive: (Output) -> Void)] = [], _count = 0
        init() {}
        override func _subscribe(_ receive: @escaping (Output) -> Void) -> () -> Void {
          _count += 1
          _receivers.append((_count, receive))
          return { [number = _count] in self._receivers.removeAll { $0.number == number } }
        }
        /// The views that observe an object read this, in its `objectWillChange`.
        let _changes = _Cell(0)
        func send(_ value: Output) {
          _changes.value += 1
          for receiver in _receivers { receiver.receive(value) }
        }
        func send() { send(()) }
        func send(completion: _Outside) { _receivers = [] }
        """),
    LibraryUnit(
      "final class CurrentValueSubject<Output, Failure>: PassthroughSubject<Output, Failure>",
      code: """
        var _value: Output
        /// That of the `@Published` property whose publisher it is.
        var _setProperty: ((Output) -> Void)?
        var _assignments: [AnyCancellable] = []
        init(_ value: Output) { _value = value }
        var value: Output { get { _value } set { send(newValue) } }
        override func _subscribe(_ receive: @escaping (Output) -> Void) -> () -> Void {
          let end = super._subscribe(receive)
          receive(_value)
          return end
        }
        override func send(_ value: Output) {
          _value = value
          super.send(value)
        }
        """),
    .line("typealias Just = CurrentValueSubject"), .line("struct ImmediateScheduler { static let shared = Self() }"),
    LibraryUnit(
      "@partial enum Publishers",
      code: """
        static func CombineLatest(_ a: Publisher, _ b: Publisher) -> Publisher { a.combineLatest(b) }
        static func CombineLatest3(_ a: Publisher, _ b: Publisher, _ c: Publisher) -> Publisher { a.combineLatest(b, c) }
        static func CombineLatest4(_ a: Publisher, _ b: Publisher, _ c: Publisher, _ d: Publisher) -> Publisher {
          a.combineLatest(b, c, d)
        }
        static func Merge(_ a: Publisher, _ b: Publisher) -> Publisher { a.merge(with: b) }
        static func Merge3(_ a: Publisher, _ b: Publisher, _ c: Publisher) -> Publisher { a.merge(with: b, c) }
        """),
    // As in Combine, subscribers hear of a value before the property has it.
    LibraryUnit(
      "@propertyWrapper final class Published<Value>",
      code: """
        typealias Publisher = CurrentValueSubject
        var _stored: Value, _objectWillChange: PassthroughSubject<Void, Never>?
        var projectedValue: CurrentValueSubject<Value, Never>
        init(wrappedValue: Value) {
          _stored = wrappedValue
          projectedValue = CurrentValueSubject(wrappedValue)
          projectedValue._setProperty = { [weak self] in self?.wrappedValue = $0 }
        }
        var wrappedValue: Value {
          get { _stored }
          set {
            _objectWillChange?.send()
            projectedValue.send(newValue)
            _stored = newValue
          }
        }
        """),
    LibraryUnit(
      "extension NotificationCenter",
      code: """
        func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
          Publisher { receive in
            let token = self.addObserver(forName: name, object: object, queue: nil, using: receive)
            return { self.removeObserver(token) }
          }
        }
        """),
    LibraryUnit(
      "extension NSObject",
      code: """
        func publisher(for path: Any, options: NSKeyValueObservingOptions = [.initial, .new]) -> Publisher {
          Publisher { receive in
            if options.contains(.initial) { receive(self._value(for: path)) }
            return self._observe(path) { _, new in receive(new) }
          }
        }
        """),
  ]

  /// It is made when it is first asked for, and each `@Published` property then gets it.
  private static var objectWillChange: Native {
    Native("var objectWillChange: PassthroughSubject<Void, Never>") { call in
      guard let object = call.receiver.instance else { return .newUnknown }
      if let known = call.runtime.changePublishers[object.serial] { return known }
      let publisher = try call.machine.call(.type(call.machine.libraryType("PassthroughSubject")), with: [])
      call.runtime.changePublishers[object.serial] = publisher
      for field in object.fields where field.instance?.nominal == call.machine.libraryType("Published").nominal {
        try call.machine.setValue(publisher, of: "_objectWillChange", in: field)
      }
      return publisher
    }
  }

  private static let timerPublisher: String = """
    static func publish(every interval: Double, tolerance: _Outside = nil, on: _Outside, in: _Outside) -> Publisher {
      Publisher { receive in
        let timer = Timer.scheduledTimer(withTimeInterval: interval, repeats: true) { _ in receive(Date()) }
        return { timer.invalidate() }
      }
    }
    """

  private static let publisher: String = """
    var _start: ((@escaping (Any) -> Void) -> () -> Void)?
    init() {}
    init(_ start: @escaping (@escaping (Any) -> Void) -> () -> Void) { _start = start }
    func _subscribe(_ receive: @escaping (Output) -> Void) -> () -> Void { _start?(receive) ?? {} }
    func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { AnyCancellable(_subscribe(receiveValue)) }
    func sink(receiveCompletion: @escaping (_Outside) -> Void, receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
      sink(receiveValue: receiveValue)
    }
    func assign(to path: Any, on object: AnyObject) -> AnyCancellable { sink { object[keyPath: path] = $0 } }
    func assign(to published: inout Any) {
      let target = published
      target._assignments.append(sink { [weak target] in target?._setProperty?($0) })
    }
    func replaceError(with output: Any) -> Publisher { self }
    func eraseToAnyPublisher() -> Publisher { self }
    func share() -> Publisher { self }
    func autoconnect() -> Publisher { self }

    """

  /// Each subscriber gets a step of its own, since a step can have state.
  private static let operators: String = """
    func _each(_ makeStep: @escaping () -> (Any, @escaping (Any) -> Void) -> Void) -> Publisher<Any, Failure> {
      Publisher<Any, Failure> { receive in
        let step = makeStep()
        return self._subscribe { step($0, receive) }
      }
    }
    func map(_ transform: @escaping (Output) -> Any) -> Publisher<Any, Failure> { _each { { value, pass in pass(transform(value)) } } }
    func compactMap(_ transform: @escaping (Output) -> Any?) -> Publisher<Any, Failure> {
      _each { { value, pass in if let result = transform(value) { pass(result) } } }
    }
    func filter(_ isWanted: @escaping (Output) -> Bool) -> Publisher<Any, Failure> {
      _each { { value, pass in if isWanted(value) { pass(value) } } }
    }
    func _counting(_ isWanted: @escaping (Int) -> Bool) -> Publisher<Any, Failure> {
      _each {
        var count = 0
        return { value, pass in
          count += 1
          if isWanted(count) { pass(value) }
        }
      }
    }
    func dropFirst(_ count: Int = 1) -> Publisher<Any, Failure> { _counting { $0 > count } }
    func prefix(_ count: Int) -> Publisher<Any, Failure> { _counting { $0 <= count } }
    func first() -> Publisher<Any, Failure> { prefix(1) }
    func removeDuplicates() -> Publisher<Any, Failure> {
      _each {
        var seen: [Any] = []
        return { value, pass in
          guard seen.isEmpty || seen[0] != value else { return }
          seen = [value]
          pass(value)
        }
      }
    }
    func delay(for interval: Duration, scheduler: Any) -> Publisher<Any, Failure> {
      _each { { value, pass in _schedule(after: interval.seconds) { pass(value) } } }
    }
    func receive(on scheduler: Any) -> Publisher<Any, Failure> {
      !_isUnknown(scheduler) && scheduler is ImmediateScheduler ? self : delay(for: .zero, scheduler: scheduler)
    }
    func handleEvents(receiveOutput: @escaping (Output) -> Void) -> Publisher<Any, Failure> {
      filter {
        receiveOutput($0)
        return true
      }
    }
    func prepend(_ first: Any) -> Publisher<Any, Failure> { Just(first).merge(with: self) }
    func subscribe(on scheduler: Any) -> Publisher { self }
    func debounce(for interval: Duration, scheduler: Any) -> Publisher<Any, Failure> {
      _each {
        var cancel: () -> Void = {}
        return { value, pass in
          cancel()
          cancel = _schedule(after: interval.seconds) { pass(value) }
        }
      }
    }

    """

  /// The operators that take several publishers. One that is unknown never sends.
  private static let joining: String = """
    func merge(with others: Publisher...) -> Publisher<Any, Failure> {
      Publisher<Any, Failure> { receive in
        let ends = ([self] + others).map { $0._subscribe(receive) }
        return { for end in ends { end() } }
      }
    }
    func combineLatest(_ other: Publisher) -> Publisher<Any, Failure> {
      map { (0, $0) }.merge(with: other.map { (1, $0) })._each {
        var latest: [[Any]] = [[], []]
        return { entry, pass in
          latest[entry.0] = [entry.1]
          if !latest[0].isEmpty, !latest[1].isEmpty { pass((latest[0][0], latest[1][0])) }
        }
      }
    }
    func combineLatest(_ b: Publisher, _ c: Publisher) -> Publisher<Any, Failure> {
      combineLatest(b).combineLatest(c).map { ($0.0.0, $0.0.1, $0.1) }
    }
    func combineLatest(_ b: Publisher, _ c: Publisher, _ d: Publisher) -> Publisher<Any, Failure> {
      combineLatest(b, c).combineLatest(d).map { ($0.0.0, $0.0.1, $0.0.2, $0.1) }
    }
    func combineLatest(_ b: Publisher, _ transform: @escaping (Any, Any) -> Any) -> Publisher<Any, Failure> {
      combineLatest(b).map { transform($0.0, $0.1) }
    }
    func flatMap(_ transform: @escaping (Output) -> Publisher) -> Publisher<Any, Failure> {
      Publisher<Any, Failure> { receive in
        var ends: [() -> Void] = []
        let ownEnd = self._subscribe { ends.append(transform($0)._subscribe(receive)) }
        return { for end in [ownEnd] + ends { end() } }
      }
    }
    """
}
