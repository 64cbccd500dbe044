import ReplayFormats
import SceneModel
import SourceParser
import TouchEngine

/// Some edits, written down as Swift, and the scene in which that text runs.
struct Trial: Sendable {
  enum Form: Sendable {
    case listing([String])
    /// The files that differ from the app's, as they are now.
    case source([SourceText])
  }

  let edits: [Edit]
  let form: Form
  let scene: Scene

  /// Nil where the edits cannot be written, or their text makes no valid scene.
  init?(listing edits: [Edit], in situation: Situation) {
    guard let listing = Listing(edits, in: situation), let scene = try? listing.scene(from: situation.scene) else {
      return nil
    }
    self.edits = edits
    self.form = .listing(listing.lines)
    self.scene = scene
  }

  /// - Parameters:
  ///   - edit: What the splices do.
  ///   - splices: They refer to the sources of the scene.
  ///   - scene: That of the earlier trial, or with none the original.
  ///   - earlier: The trial that this one adds an edit to.
  init?(_ edit: Edit, splicing splices: [Splice], into scene: Scene, after earlier: Trial?) {
    let touched = scene.parsedSources.filter { file in splices.contains { $0.path == file.source.name } }
    let changed = touched.compactMap { $0.source.applying(splices) }
    guard changed.count == touched.count, !changed.contains(where: { Path.isVendored($0.name) }),
      zip(touched, changed).allSatisfy({ ParsedFile($1).allErrors().count <= $0.allErrors().count }),
      var patched = try? scene.replacingSources(changed)
    else { return nil }
    patched.app.renamings += splices.compactMap(\.renaming)
    let others = earlier?.changedFiles.filter { old in !changed.contains { $0.name == old.name } } ?? []
    self.edits = (earlier?.edits ?? []) + [edit]
    self.form = .source(others + changed)
    self.scene = patched
  }

  var changedFiles: [SourceText] { if case .source(let files) = form { files } else { [] } }
}
