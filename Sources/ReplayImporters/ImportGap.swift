import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// Something that a file does not say about some objects, and the patch that would supply it.
struct ImportGap: Hashable {
  let problem: String
  /// The keys to set, as JSON.
  private let patch: String
  /// The setting whose change shows that a patch has supplied it; nil where a new child does.
  private let key: String?

  init<Held>(_ problem: String, set key: Key<Held>, patch: String) {
    self.problem = problem
    self.patch = patch
    self.key = key.name
  }

  init(_ problem: String, override hook: Hook, patch: String) {
    self.init(problem, set: Key<Code>(hook.name), patch: patch)
  }

  init(_ problem: String, add patch: String) {
    self.problem = problem
    self.patch = patch
    self.key = nil
  }

  static let delegate: ImportGap = ImportGap(
    "a delegate's answers are unknown, and taken as UIKit's defaults", set: .delegate,
    patch: #""delegate": {"shouldBegin": "..."}"#)
  static let contentSize: ImportGap = ImportGap(
    "contentSize is not in the file, and is taken from the subviews", set: .contentSize,
    patch: #""contentSize": [W, H]"#)
  static let designedSize: ImportGap = ImportGap(
    "its class sizes it in code, so the size that the file has for that is used", set: .intrinsicContentSize,
    patch: #""intrinsicContentSize": [W, H]"#)
  static let noFrame: ImportGap = frame("there is no frame")

  static func frame(_ problem: String) -> ImportGap {
    ImportGap(problem, set: .frame, patch: #""frame": [X, Y, W, H]"#)
  }

  static func subviews(_ problem: String) -> ImportGap { ImportGap(problem, add: #""addSubviews": [...]"#) }

  static func recognizers(_ problem: String) -> ImportGap {
    ImportGap(problem, add: #""addGestureRecognizers": [{"class": "UITapGestureRecognizer"}]"#)
  }

  /// Whether it leaves open where a view is.
  var isOfFrame: Bool { key == Key.frame.name || key == Key.intrinsicContentSize.name }
  /// Whether it leaves open what an object does with a touch.
  var isOfConduct: Bool { key != nil && !isOfFrame && key != Key.contentSize.name }

  func isSupplied(for id: ObjectID, from imported: Scene, to finished: Scene) -> Bool {
    func value(in scene: Scene) -> String? {
      guard let key else { return String(scene[id].children.count { !scene[$0].isBuiltIn }) }
      return scene[id][named: key].map { scene.encode($0).compact() }
    }
    return value(in: imported) != value(in: finished)
  }

  /// Nil for no subjects.
  func message(about subjects: [ObjectID], in scene: Scene) -> String? {
    guard let first = subjects.first else { return nil }
    let names = subjects.prefix(3).map { String(scene.label($0).prefix(60)) }.joined(separator: ", ")
    let more = subjects.count > 3 ? " and \(subjects.count - 3) more" : ""
    return "\(names)\(more): \(problem); to supply it: \"patch\": {\(scene.label(first).jsonQuoted()): {\(patch)}}"
  }
}
