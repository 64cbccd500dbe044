import SceneModel
import TouchEngine
import UIKitModel

/// Says which findings rest on something that the screen's files leave open.
struct Judge {
  /// The kinds of gap after which the rest of a statement was not run, so that the screen may be half built.
  private static let breakdowns: [String] = ["trap", "syntax", "limit"]

  private let scene: Scene
  private let world: World
  private let changes: ChangesInSource

  init(_ scene: Scene, in world: World) {
    self.scene = scene
    self.world = world
    changes = ChangesInSource(scene)
  }

  func judged(_ finding: Finding) -> Finding {
    guard finding.doubt == nil, let subject = world[finding.subject.id] else { return finding }
    let suspects = suspects(in: finding, on: subject)
    var judged = finding
    judged.doubt =
      doubtOfImport(finding, on: subject, suspects) ?? doubtOfCode(subject, suspects)
      ?? doubtOfReuse(subject, suspects) ?? decidingGap(of: finding, on: subject, suspects).map(Finding.Doubt.gap)
    return judged
  }

  /// The culprits and, for a view that lies over the subject, all that holds that view and not the subject.
  private func suspects(in finding: Finding, on subject: Entity) -> [Entity] {
    finding.culprits.compactMap { world[$0.id] }.flatMap { culprit -> [Entity] in
      guard let view = culprit as? View, let seat = subject.seat else { return [culprit] }
      return [view] + view.ancestry.dropFirst().prefix { !seat.isDescendant(of: $0) && !$0.isDescendant(of: seat) }
    }
  }

  private func doubtOfImport(_ finding: Finding, on subject: Entity, _ suspects: [Entity]) -> Finding.Doubt? {
    let unknowns = scene.unknowns
    if let problem = unknowns.whole { return .open(problem, at: nil) }
    let restsOnFrames = !finding.culprits.contains { $0.kind == .recognizer }
    if restsOnFrames, !suspects.isEmpty, let problem = unknowns.layout { return .open(problem, at: nil) }
    let placed = restsOnFrames ? suspects + (subject.seat.map { Array($0.ancestry) } ?? []) : []
    let ofFrames = placed.map { ($0, unknowns.frames[$0.id]) }
    let acting = suspects + (subject is Recognizer ? [subject] : [])
    for case (let object, let problem?) in ofFrames + acting.map({ ($0, unknowns.conduct[$0.id]) }) {
      return .open("\(object.label): \(problem)", at: object.place)
    }
    return nil
  }

  private func doubtOfCode(_ subject: Entity, _ suspects: [Entity]) -> Finding.Doubt? {
    for suspect in suspects {
      let holdsSubject = (suspect as? View).flatMap { subject.seat?.isDescendant(of: $0) } == true
      guard let place = changes.place(thatMayClear: suspect, holdingSubject: holdsSubject) else { continue }
      return .open("code may change \(suspect.label)", at: place)
    }
    return nil
  }

  /// A screen often shows one of the app's own views just for its looks.
  private func doubtOfReuse(_ subject: Entity, _ suspects: [Entity]) -> Finding.Doubt? {
    let turnedOff = suspects.compactMap { $0 as? View }.first { view in
      !view.isUserInteractionEnabled && !view.type.isInert && !view.identity.hasStockClass
        && view.place.path != subject.place.path
    }
    return turnedOff.map { .open("\($0.label) may have been turned off on purpose", at: $0.place) }
  }

  /// Guesses that can go another way are tried later.
  private func decidingGap(of finding: Finding, on subject: Entity, _ suspects: [Entity]) -> AppGap? {
    let around = subject.seat.map { Array($0.ancestry) } ?? []
    let involved = ([subject] + suspects + around + finding.reached.compactMap { world[$0.id] })
    let ids = Set(involved.map(\.id) + involved.compactMap { ($0 as? View)?.controller?.id })
    return finding.gaps.first { gap in
      switch gap.trial {
      case .replay: false
      case .reach(let objects): objects.contains(where: ids.contains)
      case .reachAny(let classes): involved.contains { $0.type.isKind(ofAny: classes) }
      case .whileTouched: gap.wasMetInScript ? gap.kind == "assumed" : Self.breakdowns.contains(gap.kind)
      }
    }
  }
}
