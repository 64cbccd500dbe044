/// Something in the app's code that a replay had to guess, or could not run.
package struct AppGap: Sendable {
  package enum Place: Sendable {
    case file(String, line: Int)
    /// In one of a scene's handlers.
    case scene(SourcePosition?)
  }

  package let kind: String
  /// The code, as it is written.
  package let text: String
  /// What was done instead, or why.
  package let detail: String
  package let place: Place

  package init(kind: String, text: String, detail: String, place: Place) {
    self.kind = kind
    self.text = text
    self.detail = detail
    self.place = place
  }
}
