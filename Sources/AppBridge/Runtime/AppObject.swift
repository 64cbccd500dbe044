import Interpreter
import SourceParser
import TouchEngine
import UIKitModel

/// One of the app's values, as the model talks to it. Whatever goes wrong in its code is a gap, and gives an unknown.
struct AppObject {
  /// With no optional around it.
  let value: AppValue
  unowned let runtime: AppRuntime

  init(_ value: AppValue, in runtime: AppRuntime) {
    self.value = value.unwrapped
    self.runtime = runtime
  }

  private var machine: Machine { runtime.machine }

  // MARK: Members

  subscript(property: String) -> AppObject { runtime.run { try machine.value(of: property, in: value) } }

  func set(_ property: String, to newValue: AppValue) {
    runtime.run {
      try machine.setValue(newValue, of: property, in: value)
      return .void
    }
  }

  func has(_ selector: String) -> Bool { machine.method(selector, of: receiver(of: selector).value) != nil }

  /// Itself or, for a method that it lacks, whom its `forwardingTarget(for:)` names.
  func receiver(of selector: String) -> AppObject {
    var current = self
    // Proxies could name one another.
    for _ in 0..<8 {
      guard let forwarding = current.ownMethod("forwardingTarget(for:)"),
        machine.method(selector, of: current.value) == nil
      else { break }
      current = current.invoke(
        forwarding, with: [machine.makeStructure("Selector", [.string(selector)])], isRecorded: false)
    }
    return current
  }

  /// Where the sources declare that method; nil if they do not.
  func ownMethod(_ selector: String) -> Interpreter.Method? {
    machine.method(selector, of: value).flatMap { $0.isInSources ? $0 : nil }
  }

  /// Nil if it has no such method.
  @discardableResult
  func send(_ selector: String, _ arguments: AppValue...) -> AppObject? { send(selector, with: arguments) }

  @discardableResult
  func send(_ selector: String, with arguments: [AppValue], isRecorded: Bool = false) -> AppObject? {
    let receiver = receiver(of: selector)
    let method = machine.method(selector, of: receiver.value, fitting: arguments)
    if method == nil { receiver.noteUnseenMethods() }
    return method.map { receiver.invoke($0, with: arguments, isRecorded: isRecorded) }
  }

  /// For a delegate whose superclass, such as a proxy in Objective-C, might have answered.
  private func noteUnseenMethods() {
    guard let instance = value.instance, instance.peer == nil, machine.lacksSuperclass(instance.nominal) else {
      return
    }
    let detail = "\(instance.nominal.name) is a delegate, and its superclass is not in the sources to answer for it"
    machine.note(.superclass, at: instance.nominal.span, detail, about: [UIClass.view])
  }

  @discardableResult
  func invoke(_ method: Interpreter.Method, with arguments: [AppValue], isRecorded: Bool) -> AppObject {
    if isRecorded, method.isInSources, let span = method.span { runtime.recordCall(method.title, at: span) }
    return runtime.run { try machine.invoke(method, on: value, with: arguments) }
  }

  /// For a closure.
  @discardableResult
  func call(_ arguments: AppValue..., isRecorded: Bool = false) -> AppObject {
    call(with: arguments, isRecorded: isRecorded)
  }

  @discardableResult
  func call(with arguments: [AppValue], isRecorded: Bool) -> AppObject {
    guard !isNil else { return self }
    if isRecorded, let origin = machine.origin(of: value) { runtime.recordCall(origin.title, at: origin.span) }
    return runtime.run { try machine.call(value, with: arguments) }
  }

  func isKind(of className: String) -> Bool {
    value.instance.map { machine.classes(from: $0.nominal).contains { $0.name == className } } ?? false
  }

  // MARK: As the model's values. Each is nil for any other value.

  var isNil: Bool { value.isNil }
  var isUnknown: Bool { value.isUnknown }
  var number: Double? { value.number.map { $0.finite.clamped(-Limits.points, Limits.points) } }
  var string: String? { value.text.map(String.init) }
  var view: View? { value.peer as? View }
  var caseName: String? { if case .variant(let variant) = value { variant.name } else { nil } }

  func model<Held: ValueConvertible>(_ type: Held.Type = Held.self) -> Held? {
    runtime.modelValue(value).flatMap { $0.isFinite ? Held(value: $0) : nil }
  }

  var items: [AppObject] {
    guard case .list = value else { return [] }
    return ((try? machine.elements(of: value)) ?? []).map { AppObject($0, in: runtime) }
  }

  var path: ItemPath? {
    let numbers = value.instance?.fields.compactMap(\.number) ?? []
    return numbers.count == 2 ? ItemPath(section: numbers[0].saturatedInt, item: numbers[1].saturatedInt) : nil
  }

  // MARK: As answers. An unknown one is a guess.

  func answer(usually usual: Bool) -> Bool {
    if let flag: Bool = model() { return flag }
    let guess = Guess(Guess.defaultAnswer.detail, otherWays: 1, answer: .flag(usual))
    return machine.guess(guess, at: machine.unknownResult) == 0 ? usual : !usual
  }

  /// - Parameters:
  ///   - estimate: What an unknown is taken for.
  ///   - unit: Follows the number in the gap's words.
  /// - Returns: The number.
  func answer(estimating estimate: Double, _ unit: String) -> Double {
    if let number { return number }
    let guess = Guess("assumed to be \(estimate.short) \(unit)", otherWays: 2, answer: .number(estimate))
    return estimate * Guess.factor(ofWay: machine.guess(guess, at: machine.unknownResult))
  }
}

extension AppRuntime {
  /// Every call from the model into the sources passes here.
  @discardableResult
  func run(_ work: () throws -> AppValue) -> AppObject {
    AppObject(world.runAppCode { machine.enter(.call, work) } ?? .newUnknown, in: self)
  }

  func object(_ value: AppValue) -> AppObject { AppObject(value, in: self) }
  func object(_ entity: Entity) -> AppObject { object(appValue(.object(entity))) }

  /// Shows the app an object of the model's that is no entity, as one of a `@foreign` class.
  func handle(_ object: AnyObject?, as className: String) -> AppValue {
    guard let object, let nominal = machine.libraryType(className).nominal else { return .null }
    return .foreign(object, nominal)
  }

  func libraryCase(_ name: String, of typeName: String) -> AppValue {
    machine.makeCase(name, of: type(named: typeName))
  }

  func appValue(_ path: ItemPath) -> AppValue {
    machine.makeStructure("IndexPath", [.int(path.section), .int(path.item)])
  }

  func recordCall(_ title: String, at span: Span) {
    world.trace.emit(.call, about: nil, .call(method: title, file: span.source.name, line: span.line))
  }
}

/// A hook whose work is the bridge's own.
struct RuntimeHandler: Handler {
  private let work: @Sendable (AppRuntime, [ModelValue]) -> ModelValue

  init(_ work: @escaping @Sendable (AppRuntime, [ModelValue]) -> ModelValue) { self.work = work }

  func call(_ arguments: [ModelValue], in world: World) -> ModelValue { work(world.state(AppRuntime.self), arguments) }
}

extension Entity {
  /// - Parameters:
  ///   - hook: One that gives no result.
  ///   - work: Is given this entity as the app has it, and the hook's arguments.
  func on(_ hook: Hook, _ work: @escaping @Sendable (AppObject, [ModelValue]) -> Void) {
    answer(hook) { object, arguments in
      work(object, arguments)
      return .none
    }
  }

  func answer(_ hook: Hook, _ work: @escaping @Sendable (AppObject, [ModelValue]) -> ModelValue) {
    let handler = RuntimeHandler { [id] runtime, arguments in
      runtime.world[id].map { work(runtime.object($0), arguments) } ?? .none
    }
    override(hook, with: handler)
  }
}

extension Call {
  /// The argument, or with no index the receiver.
  func app(_ index: Int? = nil) -> AppObject { runtime.object(index.map { self[$0] } ?? receiver) }

  func result(_ entity: Entity?) -> AppValue { result(ModelValue(entity)) }
  func result(_ entities: [some Entity]) -> AppValue { result(.array(entities.map(ModelValue.object))) }
}
