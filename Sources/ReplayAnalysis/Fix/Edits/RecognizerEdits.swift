import SceneModel
import TouchEngine
import UIKitModel

/// The edits that settle a conflict among recognizers.
struct RecognizerEdits {
  private static var mostFlags: Int { 4 }

  let situation: Situation

  var all: [Edit] {
    situation.recognizers.filter(\.isWithinReach).flatMap { recognizer in
      var edits = situation.recognizers.filter { $0 != recognizer }.flatMap { pairEdits(recognizer, $0) }
      if situation[recognizer][.isEnabled] == false {
        edits.append(Edit(recognizer, set: .isEnabled, to: true, cost: 2))
      }
      if !recognizer.isBuiltIn {
        edits += flagEdits(recognizer) + refusals(recognizer) + modes(recognizer) + moves(recognizer)
      }
      return edits + conditionsToBegin(recognizer) + removals(recognizer)
    }
  }

  /// The app can answer for its own recognizers and, in a subclass, for a scroll view's pan.
  private func canAnswer(for recognizer: Identity) -> Bool {
    guard recognizer.isWithinReach else { return false }
    return !recognizer.isBuiltIn || recognizer.isKind(of: .scrollPan)
      || (recognizer.isKind(of: .edgePop) && situation.hasAppDelegate(recognizer))
  }

  private func pairEdits(_ recognizer: Identity, _ other: Identity) -> [Edit] {
    var edits: [Edit] = []
    if !other.isWithinReach, canAnswer(for: recognizer) {
      edits += [Answer.waits(for: other), .goesBefore(other)].map { Edit(recognizer, .answer($0), cost: 3) }
    } else if other.isWithinReach, !situation[other].requirements.contains(recognizer) {
      edits.append(Edit(recognizer, .wait(for: other), cost: 1))
    }
    guard canAnswer(for: recognizer) else { return edits }
    if allowsTogether(recognizer, other) { return edits + [Edit(recognizer, .answer(.apart(from: other)), cost: 2)] }
    // One yes is enough, so of two that can answer only one is tried: the app's own, or else the first.
    let isBetterAsked = recognizer.isBuiltIn == other.isBuiltIn ? recognizer.id < other.id : other.isBuiltIn
    guard isBetterAsked || !canAnswer(for: other) else { return edits }
    return edits + [Edit(recognizer, .answer(.together(with: other)), cost: 3)]
  }

  private func allowsTogether(_ recognizer: Identity, _ other: Identity) -> Bool {
    let saidYes = situation.history.steps(on: recognizer.id).contains { step in
      if case .answered(.shouldRecognizeSimultaneously, true) = step.deed { step.other == other.id } else { false }
    }
    let alwaysSaysYes = situation.declared(recognizer)?[Hook.shouldRecognizeSimultaneously]?.constant == true
    return saidYes || alwaysSaysYes || situation.partners(of: recognizer).contains(other)
  }

  private func flagEdits(_ recognizer: Identity) -> [Edit] {
    let costs: [(key: Key<Bool>, cost: Int)] = [
      (.cancelsTouchesInView, 1), (.delaysTouchesEnded, 3), (.delaysTouchesBegan, 4),
    ]
    return costs.map { Edit(recognizer, set: $0.key, to: situation[recognizer][$0.key] == false, cost: $0.cost) }
  }

  private func refusals(_ recognizer: Identity) -> [Edit] {
    guard let home = situation[recognizer].home else { return [] }
    let inside = situation.views.filter { situation[$0].holders.dropFirst().contains(home) }
    guard !inside.isEmpty else { return [] }
    return inside.map { Edit(recognizer, .answer(.avoids($0)), cost: 2) } + [
      Edit(recognizer, .answer(.onlyOnOwnView), cost: 3)
    ]
  }

  /// Ties a recognizer to a flag that its own action reads or sets. Any other would hold only by accident.
  private func modes(_ recognizer: Identity) -> [Edit] {
    let action = situation.declared(recognizer)?[Hook.action]?.lines.map(\.text).joined(separator: " ") ?? ""
    let words = Set(action.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init))
    let flags = situation.scene.variables.filter { $0.code.constant != nil && words.contains($0.name) }
    return flags.prefix(Self.mostFlags).flatMap { flag in
      [true, false].map { Edit(recognizer, .answer(.onlyWhile(flag.name, is: $0)), cost: 3) }
    }
  }

  /// To where the touch went, for one that should fire; and to a view behind that, for one that should keep out.
  private func moves(_ recognizer: Identity) -> [Edit] {
    let settings = situation[recognizer]
    let path = situation.hitPaths.first?.filter { !$0.isKind(of: .window) } ?? []
    let wanted = situation.goal.fire.contains(recognizer.id)
    let rivals = situation.recognizers.filter { $0 != recognizer }.compactMap { situation[$0].home }.filter(
      path.contains)
    let shared = path.first(where: settings.holders.contains)
    let destinations =
      wanted ? rivals + [shared, path.first].compactMap { $0 } : settings.neighbours.filter { !path.contains($0) }
    return destinations.uniqued.filter { $0 != settings.home && $0.isWithinReach && !$0.isKind(of: .control) }.map {
      Edit(recognizer, .attach(to: $0), cost: wanted ? 4 : 3)
    }
  }

  private func conditionsToBegin(_ recognizer: Identity) -> [Edit] {
    // A delegate of the app's own also takes the place of the one that refuses under a hidden bar.
    if recognizer.isKind(of: .edgePop), let stack = recognizer.owner {
      return [Edit(recognizer, .answer(.onlyWithScreenBehind(in: stack)), cost: 2)]
    }
    guard canAnswer(for: recognizer), recognizer.isKind(of: .pan) else { return [] }
    return Axis.allCases.map { Edit(recognizer, .answer(.onlyAlong($0)), cost: recognizer.isBuiltIn ? 5 : 2) }
  }

  /// Takes away a requirement or an answer that the app has now.
  private func removals(_ recognizer: Identity) -> [Edit] {
    let steps = situation.history.steps(on: recognizer.id)
    let declared = situation.declared(recognizer)
    let waits = situation[recognizer].requirements.filter { other in
      declared?[.requireToFail].contains { $0.object == other.id } == true || steps.contains { $0.other == other.id }
    }
    let methods = Method.ofDelegate.map(\.hook).filter { hook in
      declared?[hook] != nil || steps.contains { $0.name == hook.name }
    }
    let isReplaced =
      recognizer.isKind(of: .edgePop)
      && (situation.hasAppDelegate(recognizer) || steps.contains { $0.name == Key<Bool>.delegate.name })
    return waits.map { Edit(recognizer, .stopWaiting(for: $0), cost: 2) }
      + methods.map { Edit(recognizer, .removeAnswer($0.name), cost: 3) }
      + (isReplaced ? [Edit(recognizer, .restoreDelegate, cost: 4)] : [])
  }
}
