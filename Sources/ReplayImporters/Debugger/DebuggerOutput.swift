import ReplayFormats
import TouchEngine

/// What one file of text from the debugger holds.
struct DebuggerOutput {
  let file: SourceFile
  let trees: [DumpLine]
  private let recognizers: [RecognizerPrintout]
  let controllers: [ControllerPrintout]

  init(_ pasted: SourceFile) throws {
    file = WrappedLines.joined(in: pasted.asPrinted)
    trees = try DumpLine.roots(in: file)
    recognizers = RecognizerPrintout.all(in: [file])
    controllers = ControllerPrintout.all(in: file)
  }

  /// For a first file that has no view.
  var refusal: Diagnostic {
    let printout = !recognizers.isEmpty ? "recognizer" : !controllers.isEmpty ? "controller" : nil
    let message = printout.map {
      "this is a \($0) printout, which has no geometry; give it with a view dump of the same run: "
        + "replay import DUMP PRINTOUT"
    }
    let noViews = "no line here describes a view; expected '<Class: 0x...; frame = ...>'"
    return Diagnostic(message ?? noViews, at: file.position(0))
  }

  /// Nil if it adds something to a scene that is made of those trees.
  func remark(ifUnusedBy used: [DumpLine]) -> String? {
    let usedTrees = Set(used.map(ObjectIdentifier.init))
    guard recognizers.isEmpty, controllers.isEmpty, usedTrees.isDisjoint(with: trees.map(ObjectIdentifier.init)) else {
      return nil
    }
    let hasRecognizers = file.bytes.find("GestureRecognizer") != nil
    let reason =
      if !trees.isEmpty { "its views are no part of the tree that is used" } else if hasRecognizers {
        "its recognizers name no view; print them with 'po [view gestureRecognizers]'"
      } else { "it describes no view, recognizer or controller" }
    return "left out: all of '\(file.name)', since \(reason)"
  }
}
