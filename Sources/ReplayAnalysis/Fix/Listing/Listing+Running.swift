import ReplayFormats
import SceneModel
import SourceParser
import TouchEngine

/// Running a listing's own text, so that what is printed is what is proved.
extension Listing {
  /// The scene with the text in it. The statements run once it is set up, and each method becomes a handler.
  func scene(from base: Scene) throws -> Scene {
    var named = base
    named.aliases = Dictionary(uniqueKeysWithValues: names.given.map { ($0.name, $0.object.id) })
    var patch = ScenePatch(on: base)
    for removal in removals { patch.addRemoval(removal) }
    for section in sections { try install(section, in: &patch) }
    var scene = try named.patched(with: patch.json)
    var step = Step(.run)
    step.code = Code(lines: statements.map { Code.Line($0) })
    let handlers = [scene.propertySetUp, try Script(steps: [step]).linked(to: scene).steps[0].code?.handler]
    scene.propertySetUp = HandlerSequence(handlers: handlers.compactMap { $0 })
    return scene
  }

  private func install(_ section: Section, in patch: inout ScenePatch) throws {
    let file = ParsedFile(SourceText(section.text.joined(separator: "\n")))
    guard file.allErrors().isEmpty, case .type(let type)? = file.declarations.first else {
      throw Diagnostic("the listing does not parse")
    }
    let isDelegate = type.header.inherited.contains { $0.typeName?.name == "UIGestureRecognizerDelegate" }
    for case .function(let function) in type.members {
      let body = function.body?.span.text ?? ""
      if function.prelude.modifiers.contains(.isOverride) {
        guard let view = section.view, let method = Method.ofView.first(where: { $0.isDeclared(by: function) }) else {
          continue
        }
        patch.set(method.hook.name, to: .string(body), on: view)
      } else if isDelegate, let method = Method.ofDelegate.first(where: { $0.isDeclared(by: function) }) {
        for recognizer in section.recognizers { patch.replaceAnswer(method, with: .string(body), of: recognizer) }
      }
    }
  }
}

private struct HandlerSequence: Handler {
  let handlers: [any Handler]

  func call(_ arguments: [Value], in world: World) -> Value {
    for handler in handlers { world.run(handler, arguments) }
    return .none
  }
}
