/// What an `expect` step says has fired, and has not, since the script began or the last such step.
package struct Expectation: Sendable {
  package var fires: [Reference] = []
  package var silent: [Reference] = []

  package init() {}

  func check(in world: World) throws(Diagnostic) {
    let fired = world.trace.takeFirings()
    for (references, isWanted) in [(fires, true), (silent, false)] {
      for reference in references where fired.contains(try world.resolve(reference, includingGone: true).id) != isWanted
      {
        let fact = isWanted ? "to fire, and it has not" : "to be silent, and it has fired"
        throw Diagnostic(unmet: "expected \(reference.label) \(fact)", at: reference.position)
      }
    }
  }
}
