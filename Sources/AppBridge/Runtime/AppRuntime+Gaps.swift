import Interpreter
import SourceParser
import TouchEngine
import UIKitModel

/// What the app's code leaves open, in the model's terms.
extension AppRuntime {
  func note(_ gap: Interpreter.Gap) {
    let kind = gap.guess?.isEstimate == true ? AppGap.LayoutKind.estimate.rawValue : gap.kind.rawValue
    var noted = AppGap(kind: kind, text: gap.span.text, detail: gap.detail, place: gap.span.place)
    let entities = gap.peers.compactMap { ($0 as? Entity)?.id }
    let classes = gap.peers.compactMap { $0 as? UIClass }
    if let guess = gap.guess, guess.otherWays > 0, gap.span.isInFile {
      let span = gap.span
      noted.trial = .replay((1...guess.otherWays).map { .guess(file: span.source.name, range: span.range, way: $0) })
    } else if !entities.isEmpty || !classes.isEmpty {
      noted.trial = classes.isEmpty ? .reach(entities) : .reachAny(classes)
    }
    if gap.span.isInFile { noted.assumption = gap.guess?.answer.assumption }
    world.note(noted)
  }

  func way(ofGuessAt span: Span) -> Int {
    guard case .guess(span.source.name, span.range, let way) = world.variation else { return 0 }
    return way
  }

  func whereabouts(ofClass name: String) -> String {
    if code.sources?.objectiveCSuperclasses[name] != nil { return "is Objective-C, which is not run" }
    let isApples = ["UI", "WK", "MK", "AV", "PK", "SF", "MF"].contains(where: name.hasPrefix)
    return isApples ? "is a class of Apple's that is not modelled" : "comes from a framework that is not in the sources"
  }

  func didMiss(_ name: String, on peer: AnyObject, isCalled: Bool) {
    guard let entity = peer as? Entity else { return }
    // A view's unknown method may be a framework's way of laying it out.
    let mayMatter = Unmodelled.members.contains(name) || (isCalled && !(entity is Controller) && !Looks.isLook(name))
    guard mayMatter else { return }
    noteUnmodelled("'\(name)' of \(entity.className)", on: entity)
  }

  func noteUnmodelled(_ what: String, on subject: AnyObject, at span: Span? = nil) {
    machine.note(.unmodelled, at: span, "\(what) is not modelled", about: [subject])
  }

  /// Notes each of these methods that the object has, since the model will never call it.
  func noteUncalled(_ selectors: [String], of object: AppObject, on subject: Entity) {
    for selector in selectors {
      guard let span = object.ownMethod(selector)?.span else { continue }
      machine.note(.unmodelled, at: span, "the model never calls \(selector)", about: [subject])
    }
  }

  /// For a value that a view needs, and that is unknown.
  func noteLeftOut(_ what: String, of entity: Entity) {
    machine.guess(Guess("assumed to do without \(what), which is unknown"), at: nil, about: [entity])
  }
}

extension Span {
  fileprivate var isInFile: Bool { source.origin == nil }
  var place: AppGap.Place { isInFile ? .file(source.name, line: line) : .scene(HandlerText.position(of: self)) }
}

extension Guess.Answer {
  init(_ value: ModelValue) {
    switch value {
    case .bool(let flag): self = .flag(flag)
    case .number(let number): self = .number(number)
    default: self = .other
    }
  }

  fileprivate var assumption: AppGap.Assumption? {
    switch self {
    case .flag(let flag): AppGap.Assumption(String(flag), or: String(!flag))
    case .optional: AppGap.Assumption("null", or: "its value, as a string of Swift")
    case .number(let number): AppGap.Assumption(number.short, or: "another number")
    case .other: AppGap.Assumption(#""...""#, or: "")
    case .none: nil
    }
  }
}
