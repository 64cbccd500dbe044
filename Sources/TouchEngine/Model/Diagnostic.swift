/// Something wrong with the input, found on loading or while replaying, and where it is.
package struct Diagnostic: Error, Sendable {
  package let message: String
  package let position: SourcePosition?

  package init(_ message: String, at position: SourcePosition? = nil) {
    (self.message, self.position) = (message, position)
  }
}
