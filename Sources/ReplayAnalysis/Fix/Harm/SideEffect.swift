import TouchEngine
import UIKitModel

/// A change in what one gesture does, other than the one that is wanted.
struct SideEffect: Hashable {
  enum Change: Hashable {
    /// It fires on no gesture that was tried.
    case dies
    /// Nothing that is wanted takes its place.
    case stopsFiring
    /// Something that is wanted fires in its place.
    case givesWay
    case nowFires
    /// The gesture did nothing before.
    case comesAlive
    case firesWith(String, areBothDrags: Bool)
    case firesMoreOften
    case firesLater
    case touchComesLater
    case losesTouch
  }

  let label: String
  let change: Change

  /// How much it weighs against an edit. A loss outweighs a doubling, and that a delay.
  var harm: Int {
    switch change {
    case .dies: 12
    case .stopsFiring: 5
    case .nowFires, .firesMoreOften: 4
    case .losesTouch, .touchComesLater, .firesWith(_, areBothDrags: true): 3
    case .firesLater, .givesWay: 2
    case .firesWith(_, areBothDrags: false): 1
    case .comesAlive: 0
    }
  }

  func text(delay: Time) -> String {
    switch change {
    case .dies: "\(label) no longer fires at all"
    case .stopsFiring, .givesWay: "\(label) no longer fires"
    case .nowFires, .comesAlive: "\(label) now fires"
    case .firesWith(let other, _): "one touch now fires both \(label) and \(other)"
    case .firesMoreOften: "\(label) fires more than once"
    case .firesLater: "\(label) fires \(delay.seconds.short) s later"
    case .touchComesLater: "touches reach \(label) \(delay.seconds.short) s later"
    case .losesTouch: "\(label) no longer gets the touch"
    }
  }
}

/// One gesture's outcome before an edit and after it.
struct OutcomeChange {
  /// In seconds: a view that follows a finger shows a shorter delay than a tap's action does.
  private static var noticeableLag: Double { 0.05 }

  let before: Outcome
  let after: Outcome
  let wanted: [Identity]
  /// The labels of what the script should no longer fire.
  let silenced: [String]
  /// Whether this gesture did what the script does, at the same place.
  let isLikeScript: Bool
  /// Whether it was made on a control that should fire, whose touches are its own.
  let isOnWanted: Bool

  /// Each with its delay, if it has one.
  var sideEffects: [(effect: SideEffect, delay: Time)] {
    let labels = Set(before.firings.keys).union(after.firings.keys).sorted()
    let ofFirings = labels.flatMap { label in
      changes(inFiringOf: label).map {
        (SideEffect(label: shownLabel(for: label), change: $0.change), $0.delay)
      }
    }
    let untouched = before.deliveries.keys.sorted().filter { changes(inFiringOf: $0).isEmpty }
    return ofFirings
      + untouched.compactMap { label in
        change(inTouchesOf: label).map { (SideEffect(label: label, change: $0.change), $0.delay) }
      }
  }

  private var bringsWanted: Bool { after.firings.keys.contains { before.firings[$0] == nil && isWanted($0) } }
  private var unwanted: [String] { isLikeScript || bringsWanted ? silenced : [] }

  private func isWanted(_ label: String) -> Bool { wantedLabel(for: label) != nil }

  /// The wanted thing that it stands for. One row stands for the others of its class.
  private func wantedLabel(for label: String) -> String? {
    let labels = names(of: label)
    let className = after.firings[label]?.subject.className
    let meant = wanted.first { labels.contains($0.label) || $0.owner?.label == label }
    return (meant ?? wanted.first { $0.type.isCell && $0.className == className })?.label
  }

  private func names(of label: String) -> [String] {
    [label] + ((after.firings[label] ?? before.firings[label])?.namesakes ?? [])
  }

  /// What one line of code makes many times is named once.
  private func shownLabel(for label: String) -> String {
    let isFromCode = (after.firings[label] ?? before.firings[label])?.subject.place.isInCode == true
    return wantedLabel(for: label) ?? (isFromCode ? label.withoutRepeat : label)
  }

  private func changes(inFiringOf label: String) -> [(change: SideEffect.Change, delay: Time)] {
    switch (before.firings[label], after.firings[label]) {
    case (nil, nil):
      return []
    case (nil, let new?):
      let isDoubling = before.firings.keys.allSatisfy { after.firings[$0] != nil }
      let sharing = companions(of: new)
      if isWanted(label) || (isDoubling && !sharing.isEmpty) { return sharing.map { ($0, 0) } }
      return [(before.firings.isEmpty ? .comesAlive : .nowFires, 0)]
    case (let old?, let new?) where new.count >= old.count:
      let delay = new.time - old.time
      if delay.seconds > Lint.noticeableDelay { return [(.firesLater, delay)] }
      return new.count > max(old.count, 1) && !isWanted(label) ? [(.firesMoreOften, 0)] : []
    default:
      if names(of: label).contains(where: unwanted.contains) { return [] }
      return [(bringsWanted || (isOnWanted && !isWanted(label)) ? .givesWay : .stopsFiring, 0)]
    }
  }

  /// What had the touch to itself, and now shares it with the subject.
  private func companions(of new: Outcome.Firing) -> [SideEffect.Change] {
    let subject = new.subject
    let atSameTouch = after.firings.values.filter { !$0.touchNumbers.isDisjoint(with: new.touchNumbers) }.map(\.subject)
    let others = atSameTouch.filter {
      before.firings[$0.label] != nil && !(isWanted($0.label) && isWanted(subject.label))
    }
    return others.sorted { $0.label < $1.label }.map {
      .firesWith(shownLabel(for: $0.label), areBothDrags: subject.followsDrags && $0.followsDrags)
    }
  }

  private func change(inTouchesOf label: String) -> (change: SideEffect.Change, delay: Time)? {
    guard let old = before.deliveries[label], let began = old.began, !unwanted.contains(label) else { return nil }
    guard let new = after.deliveries[label], let newBegan = new.began else {
      return bringsWanted || isOnWanted ? nil : (.losesTouch, 0)
    }
    let delay = max(newBegan - began, (new.ended ?? 0) - (old.ended ?? new.ended ?? 0))
    return delay.seconds > Self.noticeableLag ? (.touchComesLater, delay) : nil
  }
}

extension Identity {
  fileprivate var followsDrags: Bool {
    isKind(of: .pan, .scrollView, .slider) || label.firstRange(of: ".DragGesture") != nil
  }
}

extension String {
  /// A label without the `#2` that a repeat gets.
  package var withoutRepeat: String { String(prefix { $0 != "#" }) }
}
