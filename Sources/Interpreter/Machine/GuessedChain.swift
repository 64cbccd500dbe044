/// Work that schedules more work for the same instant, each time after a guess. A screen that logs in again whenever it
/// appears does so, and the same guess each time would never end it.
struct GuessedChain {
  private static let longest: Int = 30
  /// A round can render a whole screen, so a chain that has cost this many steps ends after a few.
  private static let mostSteps: Int = 200_000
  private static let few: Int = 3

  private var time: Double = 0
  /// The machine's, when the last link was scheduled.
  private var guessCount: Int = 0
  private var length: Int = 0
  private var stepsAtStart: Int = 0
  private var cost: Int = 0

  var isEndless: Bool { length > (cost > Self.mostSteps ? Self.few : Self.longest) }

  /// A link for a later time, or with no new guess before it, starts a new chain.
  func continued(at time: Double, guessCount: Int, stepsSpent: Int) -> GuessedChain {
    guard time == self.time, guessCount > self.guessCount else {
      return GuessedChain(time: time, guessCount: guessCount, stepsAtStart: stepsSpent)
    }
    return GuessedChain(
      time: time, guessCount: guessCount, length: length + 1, stepsAtStart: stepsAtStart,
      cost: stepsSpent - stepsAtStart)
  }
}
