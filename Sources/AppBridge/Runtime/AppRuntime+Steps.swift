import Interpreter
import SourceParser
import TouchEngine

/// Tells a sink that explains which line of the app's code did what.
extension AppRuntime {
  func noteStep(setting name: String, to value: @autoclosure () -> ModelValue, on entity: Entity) {
    func step() -> CodeStep {
      let value = value()
      let place = machine.location?.place ?? .scene(nil)
      return CodeStep(
        .set(property: name, value: Literal(value)), on: entity, other: value.object as? Entity, at: place)
    }
    world.trace.emit(.code, about: nil, .code(step()))
  }
}

extension AppObject {
  /// Called when one of its methods has just given the model an answer about the entity.
  func noteAnswer(_ result: Bool?, of selector: String, to hook: Hook, for entity: Entity, about other: Entity? = nil) {
    func step() -> CodeStep {
      let place = placeOfAnswer(in: selector) ?? .scene(nil)
      return CodeStep(.answered(hook, result: result), on: entity, other: other, at: place)
    }
    runtime.world.trace.emit(.code, about: nil, .code(step()))
  }

  /// The last statement that ran, unless that is in something which the method called.
  private func placeOfAnswer(in selector: String) -> AppGap.Place? {
    guard let last = runtime.machine.fallbackLocation else { return nil }
    guard let method = ownMethod(selector)?.span else { return last.place }
    let isInside = last.source === method.source && method.range.contains(last.start)
    return (isInside ? last : method).place
  }
}
