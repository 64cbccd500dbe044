import TouchEngine
import UIKitModel

/// Says where each object in a chain of causes was made, and which lines have changed it or answered for it.
struct Origins {
  /// The settings of a view that can keep a touch from it, or give it one.
  private static let settingsOfViews: Set<String> = [
    "isUserInteractionEnabled", "isHidden", "alpha", "isEnabled", "isScrollEnabled", "isExclusiveTouch",
    "isMultipleTouchEnabled", "delaysContentTouches", "canCancelContentTouches", "allowsSelection",
  ]
  /// What a recognizer is set to all the time, or that has no bearing.
  private static let routineOfRecognizers: Set<String> = ["view", "name", "translation", "scale", "rotation"]

  private let run: Run
  private let chain: Set<ObjectID>
  private var told: Set<Cause.Note> = []

  /// Each note stands once, under the first cause that it bears on.
  static func annotate(_ causes: [Cause], from run: Run) -> [Cause] {
    var origins = Origins(run: run, chain: Set(causes.flatMap(\.objects).map(\.id)))
    return causes.map { origins.annotate($0) }
  }

  private init(run: Run, chain: Set<ObjectID>) {
    self.run = run
    self.chain = chain
  }

  private mutating func annotate(_ cause: Cause) -> Cause {
    let notes = cause.objects.flatMap { inertness(of: $0, in: cause) + birth(of: $0) + changes(to: $0, before: cause) }
    var annotated = cause
    annotated.notes += notes.filter { told.insert($0).inserted }
    return annotated
  }

  // MARK: Where it comes from

  private func birth(of object: Identity) -> [Cause.Note] {
    let origin = object.isBuiltIn ? [] : [made(object)].compactMap { $0 }
    guard object.kind == .recognizer else { return origin + [addition(of: object)].compactMap { $0 } }
    let added = run.history.last(Key.view.name, on: object.id)
    guard let (home, hit) = run.firstTouch(of: object.id) else {
      let deed = added?.other == nil ? "was removed from its view" : "was added to its view"
      return earlierSeats(of: object) + (added.map { [Cause.Note("\(object.label) \(deed)", at: $0.place)] } ?? origin)
    }
    let seat = added.map { Cause.Note("\(object.label) was added to \(home.label)", at: $0.place) }
    let reach =
      "\(object.label) is on \(home.label), and its touch hit " + (hit == home ? "that" : "\(hit.label), inside that")
    let isPlain = object.isBuiltIn || (hit == home && seat != nil)
    return (seat.map { [$0] } ?? origin) + (isPlain ? [] : [Cause.Note(reach)])
  }

  /// Code that adds one recognizer to several views seldom means to move it.
  private func earlierSeats(of recognizer: Identity) -> [Cause.Note] {
    let additions = run.history.steps(on: recognizer.id).filter { $0.name == Key.view.name }
    let moves = zip(additions, additions.dropFirst()).filter {
      $0.other != nil && $1.other != nil && $0.other != $1.other
    }
    return moves.prefix(1).map { earlier, _ in
      Cause.Note(
        "a recognizer has only one view, so \(recognizer.label) has left the one that it was added to",
        at: earlier.place)
    }
  }

  /// For a label or an image view that nothing has turned on or off.
  private func inertness(of object: Identity, in cause: Cause) -> [Cause.Note] {
    guard cause.rule == HitVerdict.interactionDisabled.rule, object == cause.objects.last, object.type.isInert,
      object.place.isInCode, run.history.last(Key.isUserInteractionEnabled.name, on: object.id) == nil
    else { return [] }
    return [Cause.Note("that is the default of a \(object.type.name)")]
  }

  private func made(_ object: Identity) -> Cause.Note? {
    switch object.place {
    case .file: Cause.Note("\(object.label) was made", at: object.place)
    case .scene(nil): nil
    case .scene: Cause.Note("\(object.label) is declared", at: object.place)
    }
  }

  private func addition(of view: Identity) -> Cause.Note? {
    guard let step = run.history.last("superview", on: view.id), step.place != view.place else { return nil }
    return Cause.Note(
      "\(view.label) was \(step.other == nil ? "removed from" : "put in") its superview", at: step.place)
  }

  // MARK: What was done to it

  private func changes(to object: Identity, before cause: Cause) -> [Cause.Note] {
    let steps = run.history.steps(on: object.id, until: cause.time ?? .max)
    var seen: Set<String> = []
    let latest = steps.reversed().filter { seen.insert("\($0.name) \($0.other?.index ?? -1)").inserted }.reversed()
    return latest.compactMap { step in
      words(for: step, on: object, in: cause).map { Cause.Note($0, at: step.place) }
    }
  }

  /// Nil for a step that has no bearing on the cause.
  private func words(for step: CodeStep, on object: Identity, in cause: Cause) -> String? {
    let label = object.label
    let isAboutChain = step.other.map(chain.contains) ?? true
    switch step.deed {
    case .set(Key.requireToFail.name, let other):
      return isAboutChain ? "\(label) was made to wait for \(other.text)" : nil
    case .set(let property, let value):
      let isGeometry = property == Key.frame.name && [.hitPrune, .hitBounds].contains(cause.rule)
      let bears =
        object.kind == .recognizer
        ? !Self.routineOfRecognizers.contains(property) : Self.settingsOfViews.contains(property) || isGeometry
      return bears ? "\(label).\(property) was set to \(value.text)" : nil
    case .answered(let hook, let result?):
      return isAboutChain && result != hook.answerThatChangesNothing
        ? "\(hook.name) for \(label) returned \(result)" : nil
    case .answered(let hook, nil):
      let isForwarding = [.forwardOverride, .forwardDefault].contains(cause.rule)
      let bears = hook == .hitTest || (hook == .touchesBegan && isForwarding)
      return bears ? "\(hook.name) of \(label) returned" : nil
    }
  }
}

extension Hook {
  /// Nil where either answer can be a cause.
  fileprivate var answerThatChangesNothing: Bool? {
    switch self {
    case .shouldRecognizeSimultaneously, .pointInside: nil
    case .shouldRequireFailureOf, .shouldBeRequiredToFailBy: false
    default: true
    }
  }
}
