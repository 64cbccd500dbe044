import SceneModel
import TouchEngine
import UIKitModel

/// A replay that does not give the wanted result, and the objects that have a part in that.
struct Situation: Sendable {
  private static var mostRecognizers: Int { 8 }
  private static var mostViews: Int { 4 }

  let scene: Scene
  let goal: Goal
  let history: CodeHistory
  /// Those in the chain of causes come first.
  let recognizers: [Identity]
  let views: [Identity]
  /// For each of the first few views that were hit: that view, and then its ancestors.
  let hitPaths: [[Identity]]
  /// For each subject that should fire: the touch that was meant for it.
  let landings: [Landing]
  let causes: [Set<Cause.Signature>]
  private let settings: [ObjectID: Settings]

  init(_ script: Script, on scene: Scene, goal: Goal) throws {
    let run = try Run(script, on: scene, watching: goal.subjects, followsCode: true)
    let watched = goal.subjects.compactMap(run.watched)
    let explanations = goal.subjects.map { Explanation($0, in: run) }
    let subjects = watched.flatMap { [$0.subject] + [$0.firesThrough].compactMap { $0 } }
    let chain = (subjects + explanations.flatMap(\.objects)).uniqued
    let joined = run.participants.filter {
      !run.records(about: $0.id, .joined).isEmpty && ($0.isSignificant || $0.isWithinReach)
    }
    let touched = run.firstHitPaths.flatMap { $0 }
    let nearest = chain.filter { $0.kind == .view } + touched.filter(\.isSignificant) + touched.prefix(1)
    self.scene = scene
    self.goal = goal
    history = run.history
    recognizers = Array((chain + joined).uniqued.filter { $0.kind == .recognizer }.prefix(Self.mostRecognizers))
    views = Array(nearest.uniqued.prefix(Self.mostViews))
    hitPaths = run.firstHitPaths
    landings = goal.fire.compactMap { run.landings(for: $0).nearest }
    causes = explanations.map(\.signature)
    let aimed = landings.flatMap { $0.aim.path.map(\.placement.view) + $0.hit.path.map(\.view) }
    settings = try Settings.of((recognizers + views + touched + aimed).uniqued, in: scene, playing: script)
  }

  subscript(object: Identity) -> Settings { settings[object.id] ?? Settings() }

  /// What the scene's own file says of it; nil for what code has made.
  func declared(_ object: Identity) -> SceneObject? {
    scene.declares(object.id) && !scene.isMirrored(object.id) ? scene[object.id] : nil
  }

  /// Those that the scene lists as recognizing together with it.
  func partners(of recognizer: Identity) -> [Identity] {
    guard scene.declares(recognizer.id) else { return [] }
    return scene[recognizer.id][.simultaneousWith].compactMap(\.object).map(scene.identity)
  }

  func hasAppDelegate(_ recognizer: Identity) -> Bool {
    self[recognizer].delegateClass != nil || declared(recognizer)?[.delegate] == true
      || !partners(of: recognizer).isEmpty
  }
}

extension Scene {
  /// For an object that a setting names, and that perhaps no record does.
  func identity(of id: ObjectID) -> Identity {
    let owner = self[id].isBuiltIn ? self[id].parent.map(identity) : nil
    return Identity(id: id, naming: naming(of: id), type: self[id].type, role: self[id].role, owner: owner)
  }
}
