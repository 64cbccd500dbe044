import Interpreter
import SceneModel
import SourceParser
import TouchEngine
import UIKitModel

/// Something in the sources that can be shown on its own.
package struct Screen: Sendable {
  package enum Kind: Sendable {
    case preview, controller
    /// Whether its code has to do with touches.
    case view(takesTouches: Bool)
  }

  package let name: String
  package let kind: Kind
  package let file: String
  package let line: Int
  let origin: Launcher.Origin
}

/// Finds the screens in an app's sources.
struct ScreenFinder {
  private static let touchWords: [String] = [
    "GestureRecognizer", "touchesBegan", "touchesEnded", "hitTest", "point(inside", "addTarget", "addAction",
    "beginTracking", "IBAction",
  ]

  private let module: Module
  private let machine: Machine

  init(_ code: SceneCode, in module: Module) {
    self.module = module
    self.machine = Machine(code.program)
  }

  func finish() { machine.shutDown() }

  /// In the order of the file.
  func screens(in file: ParsedFile) -> [Screen] { screens(among: file.declarations, inside: []) }

  private func screens(among declarations: [SwiftDeclaration], inside outer: [String]) -> [Screen] {
    declarations.flatMap { declaration -> [Screen] in
      if case .macro(let macro) = declaration { return [preview(macro)].compactMap { $0 } }
      guard case .type(let type) = declaration else { return [] }
      let path = type.kind == .extension ? [type.header.name.span.text] : outer + [type.name]
      return [screen(type, path: path.joined(separator: "."))].compactMap { $0 }
        + screens(among: type.members, inside: path)
    }
  }

  private func preview(_ macro: Interpreter.Expression) -> Screen? {
    guard case .macro("Preview", let arguments) = macro.kind, let body = arguments.last?.value else { return nil }
    let span = macro.span
    let name = arguments.first?.value.literalText ?? "#Preview"
    return Screen(name: name, kind: .preview, file: span.source.name, line: span.line, origin: .expression(body))
  }

  private func screen(_ declaration: TypeDeclaration, path: String) -> Screen? {
    let span = declaration.header.name.span
    func screen(_ kind: Screen.Kind, _ origin: Launcher.Origin) -> Screen {
      Screen(name: path, kind: kind, file: span.source.name, line: span.line, origin: origin)
    }
    if declaration.header.inherited.contains(where: { $0.typeName?.name == "PreviewProvider" }) {
      return screen(.preview, .previews(of: path, in: span.source))
    }
    guard declaration.kind == .class || declaration.kind == .struct,
      let nominal = machine.type(spelled: path, in: span.source).nominal
    else { return nil }
    if machine.conforms(nominal.type, to: "View") {
      return screen(.view(takesTouches: true), .type(path, in: span.source))
    }
    guard let stock = machine.stockClass(of: nominal), stock.kind == .controller || stock.kind == .view
    else { return nil }
    return screen(
      stock.kind == .view ? .view(takesTouches: hasTouchCode(nominal)) : .controller, .type(path, in: span.source))
  }

  /// Its superclasses and its extensions count.
  private func hasTouchCode(_ nominal: Nominal) -> Bool {
    let own = machine.classes(from: nominal).filter { !$0.isInLibrary }
    let texts =
      own.map(\.text)
      + own.flatMap { module.declarations(named: $0.name) }.compactMap { declaration in
        if case .type(let type) = declaration, type.kind == .extension { type.span.text } else { nil }
      }
    return texts.contains { text in Self.touchWords.contains { text.utf8.firstRange(of: $0.utf8) != nil } }
  }
}
