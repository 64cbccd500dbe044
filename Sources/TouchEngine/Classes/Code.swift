/// The app's code behind a hook, an action or a step. One that fails calls `World.stop` and returns nil.
///
/// Call it through `World.run`. It holds no object of any world, so that many replays can share it.
package protocol Handler: Sendable {
  func call(_ arguments: [Value], in world: World) -> Value
}

/// A handler as written and, once linked, as it runs.
package struct Code: Sendable {
  package struct Line: Sendable {
    package let text: String
    package let position: SourcePosition?

    package init(_ text: String, at position: SourcePosition? = nil) {
      self.text = text
      self.position = position
    }
  }

  package var lines: [Line]
  /// Set where the handler is written as a bare `true` or `false`.
  package var constant: Bool?
  /// Set where a variable's first value is written as a JSON number or null.
  package var isBare: Bool = false
  package var handler: (any Handler)?

  package init(lines: [Line]) { self.lines = lines }

  package init(constant: Bool) {
    self.lines = [Line(String(constant))]
    self.constant = constant
    self.handler = ConstantHandler(answer: constant)
  }
}

/// A handler that always gives one answer.
private struct ConstantHandler: Handler {
  let answer: Bool

  func call(_ arguments: [Value], in world: World) -> Value { .bool(answer) }
}
