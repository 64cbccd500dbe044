/// Something wrong with the input, found on loading or while replaying, and where it is.
package struct Diagnostic: Error, Sendable {
  package let message: String
  package let position: SourcePosition?

  package init(_ message: String, at position: SourcePosition? = nil) {
    self.message = message
    self.position = position
  }
}

/// A byte in one of the files that were read.
package struct SourcePosition: Hashable, Sendable {
  package var file: Int32
  package var offset: Int32
  /// For a place inside a string: `offset` is the opening quote, and this counts bytes of the decoded text.
  package var offsetInString: Int32?

  package init(file: Int32, offset: Int32) {
    self.file = file
    self.offset = offset
  }
}
