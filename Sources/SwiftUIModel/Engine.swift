import TouchEngine

/// Which of SwiftUI's three ways with gestures an app gets.
package enum Engine: Int, Comparable {
  /// A hosting view's gestures are one tree, which UIKit sees as one recognizer.
  case ios17 = 17
  /// Each gesture is a recognizer of its own.
  case ios18 = 18
  case ios26 = 26

  package static func < (a: Engine, b: Engine) -> Bool { a.rawValue < b.rawValue }
}

extension World {
  /// An engine needs both its system and its SDK.
  package var engine: Engine {
    let version = min(ios, sdk)
    return version >= 26 ? .ios26 : version >= 18 ? .ios18 : .ios17
  }
}
