import TouchEngine

/// What a scene's handlers keep for the length of a replay.
final class HandlerState: WorldState {
  var variables: [Value] = []
  /// The app's own properties of each object, by the slot that the checker gave each name.
  var properties: [ObjectID: [Int: Value]] = [:]
  /// How many calls are running, and the work that the outermost has done.
  var depth: Int = 0
  var steps: Int = 0
}
