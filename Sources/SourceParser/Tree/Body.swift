import Foundation

/// The statements of a function or a closure, and what the parser learned of them on its way.
package struct Block: Sendable {
  package var statements: [Statement] = []
  /// Each name that it uses without a period before it. A closure captures no others.
  package var mentionedNames: [String] = []
  /// One more than the highest `$n` that it uses itself.
  package var anonymousParameterCount: Int = 0
  /// Whether it calls `self.init`.
  package var delegatesInitialization: Bool = false
  package var errors: [SyntaxError] = []
}

/// The code between a function's braces. It is parsed when it is first needed, on whichever thread needs it.
package final class Body: @unchecked Sendable {
  package let span: Span
  private let lock: NSLock = NSLock()
  private var parsed: Block?

  /// - Parameters:
  ///   - span: Without the braces.
  ///   - parsed: Its code, if that has been read already.
  package init(at span: Span, parsed: Block? = nil) {
    self.span = span
    self.parsed = parsed
  }

  package var code: Block {
    lock.withLock {
      if let parsed { return parsed }
      var parser = Parser(span)
      let block = parser.wholeBody()
      parsed = block
      return block
    }
  }
}
