import Interpreter

/// All the code that a scene's handlers can reach.
struct SceneCode: Sendable {
  let program: Program
  let scope: SceneScope
}
