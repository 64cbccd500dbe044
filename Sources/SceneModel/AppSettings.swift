import TouchEngine
import UIKitModel

/// What a scene says about the app's source code.
package struct AppSettings: Sendable {
  package struct SourcePath: Sendable {
    /// From the working folder.
    package let path: String
    package let position: SourcePosition?

    package init(_ path: String, at position: SourcePosition?) {
      self.path = path
      self.position = position
    }
  }

  /// A recognizer's target and action, as the debugger prints them.
  package struct PrintedTarget: Sendable {
    package let recognizer: ObjectID
    package let className: String
    package let selector: String

    package init(of recognizer: ObjectID, className: String, selector: String) {
      self.recognizer = recognizer
      self.className = className
      self.selector = selector
    }
  }

  /// A name that a patch to a file has brought in. What has that name keeps the label that it had before.
  package struct Renaming: Hashable, Sendable {
    let path: String
    let name: String
    let formerName: String

    package init(_ object: Identity, to name: String, in path: String) {
      self.path = path
      self.name = name
      self.formerName = object.identifier ?? object.className
    }
  }

  /// Scenes with equal keys have the same parsed files.
  package struct SourceKey: Hashable {
    fileprivate let paths: [String]
    fileprivate let defines: [String]?
  }

  package var sources: [SourcePath] = [] { didSet { loaded = nil } }
  /// Nil for the default.
  package var defines: [String]? { didSet { loaded = nil } }
  package var assumptions: [Declaration] = [] { didSet { loaded = nil } }
  /// Nil where the scene writes its views out.
  package var entry: AppEntry?
  package var printedTargets: [PrintedTarget] = []
  package var renamings: [Renaming] = []

  /// These are set when the scene is loaded and linked.
  package var loaded: (any LoadedSources)?
  package var nibs: (any NibLibrary)?
  package var launcher: (any Handler)?

  package var sourceKey: SourceKey { SourceKey(paths: sources.map(\.path), defines: defines) }
}

/// What builds a scene's first screen.
package enum AppEntry: Sendable {
  /// The key `app`.
  case code(Code)
  /// One of the sources, and which of its screens.
  case swiftFile(String, screen: String?)
  /// With the stack that it is pushed on, whose count includes it, and the style in which it is presented.
  case storyboard(StoryboardKey, stack: (navigation: StoryboardKey, count: Int)?, sheet: PresentationStyle?)
  /// One of a xib's top-level views.
  case xib(String, index: Int)
}

/// The sources, once they have been read. Only the module that runs them looks inside.
package protocol LoadedSources: Sendable {

  /// The xibs and storyboards among them.
  var nibPaths: [String] { get }
}
