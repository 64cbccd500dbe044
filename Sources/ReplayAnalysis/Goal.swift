import TouchEngine

/// What should and should not fire.
package struct Goal: Sendable {
  package let fire: [ObjectID]
  package let silence: [ObjectID]

  package init(fire: [ObjectID], silence: [ObjectID]) {
    self.fire = fire
    self.silence = silence
  }

  var subjects: [ObjectID] { fire + silence }

  func unmet(in run: Run) -> [ObjectID] { fire.filter { !run.fires($0) } + silence.filter(run.fires) }
}
