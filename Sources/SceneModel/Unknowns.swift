import TouchEngine

/// What the file that a scene was imported from cannot tell of the running app. Each entry says what, in words.
package struct Unknowns: Sendable {
  /// What holds for the whole screen.
  package var whole: String?
  /// The views that may be elsewhere.
  package var frames: [ObjectID: String] = [:]
  /// The objects that may treat touches in another way, or be out of the way.
  package var conduct: [ObjectID: String] = [:]

  package init() {}
}
