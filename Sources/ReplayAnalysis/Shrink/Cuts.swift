import SceneModel
import TouchEngine
import UIKitModel

/// A script's items are its samples or, if it has none, its steps. Each is named by its index.
extension Script {
  /// The finger and the phase of each item; nil for a step that is whole in itself.
  private var phases: [(finger: Int32, phase: TouchPhase)?] {
    samples.map { ($0.finger, $0.phase) } + steps.map { step in step.kind.phase.map { (step.finger, $0) } }
  }

  /// Groups that can each go and leave a valid script.
  var itemsByTouch: [[Int]] {
    var groups: [[Int]] = []
    var groupOfFinger: [Int32: Int] = [:]
    for (index, item) in phases.enumerated() {
      if let item, item.phase != .began, let group = groupOfFinger[item.finger] {
        groups[group].append(index)
      } else {
        if let item { groupOfFinger[item.finger] = groups.count }
        groups.append([index])
      }
    }
    return groups
  }

  var moves: [Int] { phases.enumerated().filter { $0.element?.phase == .moved }.map(\.offset) }

  /// What is left starts at time 0.
  func without(_ items: Set<Int>) -> Script {
    var script = self
    script.steps = steps.indices.filter { !items.contains($0) }.map { steps[$0] }
    let kept = samples.enumerated().filter { !items.contains($0.offset) }.map(\.element)
    let start = kept.first?.time ?? 0
    script.samples = SampleList(kept).changingEach { $0.time -= start }
    return script
  }
}

extension Scene {
  /// How many things it has that can be cut.
  var size: Int { order.count + timers.count + functions.count + variables.count }

  mutating func removeAll(_ ids: Set<ObjectID>) {
    // The windows may be what gave the screen its size.
    if windows.contains(where: ids.contains) { statedScreen = screen }
    windows.removeAll(where: ids.contains)
    for parent in Set(ids.compactMap { self[$0].parent }) { self[parent].children.removeAll(where: ids.contains) }
  }

  /// A plain view that does nothing but hold others.
  func isMereWrapper(_ id: ObjectID) -> Bool {
    let view = self[id]
    guard view.type === UIClass.view, view.parent != implicitWindow, !view.children.isEmpty else { return false }
    let isBare = view.settings.allSatisfy { [Key.frame.name, Key.clipsToBounds.name].contains($0.property.name) }
    return isBare && view.children.allSatisfy { self[$0][.frame] != nil && self[$0][.center] == nil }
  }

  /// Puts each wrapper's subviews in its place.
  mutating func unwrap(_ wrappers: some Sequence<ObjectID>) {
    for id in wrappers {
      guard let parent = self[id].parent, let place = self[parent].children.firstIndex(of: id) else { continue }
      let shift = self[id][.frame]?.standardized.origin ?? .zero
      let children = self[id].children
      for child in children {
        self[child][.frame]?.origin += shift
        self[child].parent = parent
      }
      self[parent].children.replaceSubrange(place...place, with: children)
    }
  }
}
