import Interpreter
import TouchEngine

/// A recognizer's delegate that is an object of the app's. As in UIKit, it does not keep that alive.
final class SourceDelegate: RecognizerDelegate {
  private static let shouldReceive: String = "gestureRecognizer(_:shouldReceive:)"
  private static let shouldBegin: String = "gestureRecognizerShouldBegin(_:)"

  private weak var instance: Instance?
  private unowned let runtime: AppRuntime

  init(_ object: AppObject) {
    instance = object.value.instance
    runtime = object.runtime
  }

  /// Whether it has any method that only a delegate has.
  static func isOne(_ object: AppObject) -> Bool {
    let questions: [PairQuestion] = [
      .shouldRecognizeSimultaneously, .shouldRequireFailureOf, .shouldBeRequiredToFailBy,
    ]
    return (questions.map(selector) + [shouldReceive]).contains(where: object.has)
  }

  private static func selector(of question: PairQuestion) -> String {
    let label = question == .shouldRecognizeSimultaneously ? "shouldRecognizeSimultaneouslyWith" : question.hook.name
    return "gestureRecognizer(_:\(label):)"
  }

  var object: AppObject? { instance.map { runtime.object(.object($0)) } }
  var isInSources: Bool { true }
  var classInSources: String? { instance?.nominal.name }

  var answersFailureQuestions: Bool {
    [PairQuestion.shouldRequireFailureOf, .shouldBeRequiredToFailBy].contains {
      object?.has(Self.selector(of: $0)) == true
    }
  }

  func recognizer(_ recognizer: Recognizer, shouldReceive touch: Touch) -> Answer? {
    // One overload takes the touch, and another the event.
    let answers = [touch, recognizer.world.event].compactMap {
      ask(Self.shouldReceive, as: .shouldReceiveTouch, for: recognizer, about: $0, usually: true)
    }
    return answers.isEmpty ? nil : Answer(shouldReceive: !answers.contains(false))
  }

  func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer? {
    guard !recognizer.hasAskedWhetherToBegin(instance?.peer as? Entity) else { return nil }
    return ask(Self.shouldBegin, as: .shouldBegin, for: recognizer, about: nil, usually: true).map(
      Answer.init(shouldBegin:))
  }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    ask(Self.selector(of: question), as: question.hook, for: recognizer, about: other, usually: false)
  }

  private func ask(
    _ selector: String, as hook: Hook, for recognizer: Recognizer, about other: Object?, usually usual: Bool
  ) -> Bool? {
    let arguments = [recognizer, other].compactMap { $0 }.map { runtime.appValue(.object($0)) }
    guard let object, let answer = object.send(selector, with: arguments)?.answer(usually: usual) else { return nil }
    object.noteAnswer(answer, of: selector, to: hook, for: recognizer, about: other as? Entity)
    return answer
  }
}
