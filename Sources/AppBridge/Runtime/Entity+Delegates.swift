import Interpreter
import TouchEngine

extension Entity {
  /// Passes a hook on to whichever object is the entity's delegate at the time, with the entity as first argument.
  /// - Parameters:
  ///   - hook: What the model calls. Its result is none where the delegate lacks the method.
  ///   - selector: The delegate's method. By default it has the hook's name, and takes nothing else.
  ///   - holder: The property that holds the delegate.
  ///   - isRecorded: Whether the call is one of the app's answers to a touch.
  func forward(_ hook: Hook, as selector: String? = nil, to holder: String = "delegate", isRecorded: Bool = false) {
    answer(hook) { own, arguments in
      let values = [own.value] + arguments.map { own.runtime.appValue($0) }
      guard let result = own[holder].send(selector ?? hook.name + "(_:)", with: values, isRecorded: isRecorded),
        hook.result != .void
      else { return .none }
      if hook.result == .bool { return .bool(result.answer(usually: true)) }
      if let known = own.runtime.modelValue(result.value) { return known }
      own.runtime.machine.guess(
        .defaultAnswer, at: own.runtime.machine.unknownResult, about: [own.value.peer].compactMap { $0 })
      return .none
    }
  }
}
