import Interpreter
import TouchEngine

/// A handler's code behind one of the engine's hooks.
struct SnippetHandler: Handler {
  let code: SceneCode
  let snippet: Snippet
  let hook: Hook
  let owner: ObjectID?

  func call(_ arguments: [ModelValue], in world: World) -> ModelValue {
    let runtime = AppRuntime.of(world, running: code)
    if hook == .run { runtime.stepCount += 1 }
    let occasion = hook == .timer ? Occasion.timer(eventCount: runtime.eventCount) : .call
    let values = zip(arguments, hook.parameters).map { runtime.appValue($0, of: $1.type) }
    let object = owner.flatMap { world[$0] }
    let receiver = owner.map { _ in runtime.appValue(ModelValue(object)) }
    guard let result = runtime.machine.run(snippet, on: receiver, with: values, as: occasion), hook.result != .void
    else {
      return .none
    }
    guard let answer = runtime.modelValue(result) else {
      runtime.machine.noteUnknownAnswer(of: snippet)
      // The engine takes no answer to a question for a missing method, but to a hit test for a miss.
      return hook == .hitTest ? object?.callSuper(hook, arguments) ?? .none : .none
    }
    if hook.result == .bool, Bool(value: answer) == nil {
      let message = answer.isNone ? "found nil where Bool is needed" : "this code must return Bool"
      runtime.stop(Fault(message, at: snippet.resultSpan))
    }
    return answer
  }
}

/// Runs before anything else, and gives the scene's variables and properties their first values.
struct SetUp: Handler {
  struct FirstValue {
    enum Destination {
      case variable(String)
      case property(String, ObjectID)
      case stock(Property, ObjectID)
    }

    let snippet: Snippet
    let destination: Destination

    var owner: ObjectID? {
      switch destination {
      case .variable: nil
      case .property(_, let id), .stock(_, let id): id
      }
    }
  }

  let code: SceneCode
  let firstValues: [FirstValue]

  func call(_ arguments: [ModelValue], in world: World) -> ModelValue {
    let runtime = AppRuntime.of(world, running: code)
    for first in firstValues {
      let receiver = first.owner.map { runtime.appValue(ModelValue(world[$0])) }
      guard let value = runtime.machine.run(first.snippet, on: receiver, with: [], as: .call) else { break }
      switch first.destination {
      case .variable(let name): runtime.variables[name] = value
      case .property(let name, let id): runtime.properties[id, default: [:]][name] = value
      case .stock(let property, let id):
        if let object = world[id], let converted = runtime.modelValue(value) { property.set(object, converted) }
      }
    }
    return .none
  }
}
