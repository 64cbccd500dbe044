import TouchEngine

/// What the files that a scene comes from cannot tell of the running app. Each entry says what, in words.
package struct Unknowns: Sendable {
  /// What holds for the whole screen.
  package var whole: String?
  /// What holds for every frame.
  package var layout: String?
  /// The views that may be elsewhere.
  package var frames: [ObjectID: String] = [:]
  /// The objects that may treat touches in another way, or be out of the way.
  package var conduct: [ObjectID: String] = [:]

  package init() {}
}
