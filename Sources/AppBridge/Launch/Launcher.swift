import Interpreter
import SceneModel
import SourceParser
import TouchEngine
import UIKitModel

/// Builds the first screen of a scene that code makes, and puts it in a window.
struct Launcher: Handler {
  enum Origin: Sendable {
    case handler(Snippet)
    /// Made with unknown arguments, unless a storyboard or a xib has it.
    case type(String, in: SourceText)
    case expression(Interpreter.Expression)
    case previews(of: String, in: SourceText)
    case file(AppEntry)
  }

  let code: SceneCode
  let origin: Origin
  /// For the error if it gives nothing that a window can show.
  let title: String
  let position: SourcePosition?

  func call(_ arguments: [ModelValue], in world: World) -> ModelValue {
    let runtime = AppRuntime.of(world, running: code)
    let content = hosted(
      origin.isInSwiftUIFile ? runtime.buildingViews { self.content(in: runtime) } : self.content(in: runtime))
    guard world.fault == nil else { return .none }
    guard let entity = content.value.peer as? Entity, entity is View || entity is Controller else {
      world.stop(Diagnostic("\(title) gives \(shortfall(of: content, in: world))", at: position))
      return .none
    }
    show(entity, in: runtime)
    return .none
  }

  /// A SwiftUI view gets a hosting controller.
  private func hosted(_ content: AppObject) -> AppObject {
    let runtime = content.runtime
    guard runtime.machine.conforms(content.value, to: "View") else { return content }
    var root = content.value
    if case .expression(let preview) = origin, preview.span.text.contains("@Previewable") {
      // Its variables are the state of a view whose body it is.
      root = runtime.appValue(
        runtime.computed("Preview", from: [], at: preview.span) { try $0.machine.result(of: preview) })
    }
    let type = runtime.machine.libraryType("UIHostingController")
    return runtime.run { try runtime.machine.make(type, with: root, labelled: "rootView") }
  }

  private func shortfall(of content: AppObject, in world: World) -> String {
    let reason = world.gaps.last.map { "; at '\($0.text.prefix { !$0.isNewline }.prefix(80))', \($0.detail)" } ?? ""
    let what = content.isUnknown ? "something unknown" : "no view or controller"
    return "\(what), so there is no screen to show\(reason)"
  }

  private func show(_ entity: Entity, in runtime: AppRuntime) {
    let world = runtime.world
    let window: Window = entity as? Window ?? world.make(.window)
    if window.bounds.isEmpty { window.frame = Rect(size: world.screen) }
    world.addWindow(window)
    window.hasSystemGates = true
    runtime.firstWindow = window.id
    if let controller = entity as? ViewController { window.show(controller) }
    if let view = entity as? View, view !== window { window.fill(with: view) }
    if case .file(.storyboard(let key, _, sheet: let style?)) = origin {
      let sheet = runtime.run { try screen(key, in: runtime) }
      (sheet.value.peer as? ViewController).map { (entity as? ViewController)?.present($0, as: style, animated: false) }
    }
  }

  private func content(in runtime: AppRuntime) -> AppObject {
    let machine = runtime.machine
    switch origin {
    case .handler(let snippet): return runtime.object(machine.run(snippet, on: nil, with: [], as: .call) ?? .newUnknown)
    case .type(let name, let source):
      return runtime.run { try make(machine.type(spelled: name, in: source), in: runtime) }
    case .expression(let expression): return runtime.run { try machine.result(of: expression) }
    case .previews(let name, let source):
      return runtime.object(.type(machine.type(spelled: name, in: source)))["previews"]
    case .file(.storyboard(_, _, sheet: .some)):
      return runtime.object(runtime.world.make(.controller) as ViewController)
    case .file(let entry): return runtime.run { try load(entry, in: runtime) }
    }
  }

  private func make(_ type: SwiftType, in runtime: AppRuntime) throws -> AppValue {
    guard let nominal = type.nominal else { return .newUnknown }
    runtime.machine.fallbackLocation = nominal.span
    if let entry = runtime.findInNibs({ try $0.entry(ofClass: nominal.name, near: nominal.span.source.name) }) {
      let loaded = try load(entry, in: runtime)
      // A file that the app no longer uses may still name the class.
      if runtime.machine.isInstance(loaded, of: type) { return loaded }
    }
    if nominal.isMadeForNibs,
      let nib = runtime.findInNibs({ try $0.nib(ofInnerView: nominal.name, near: nominal.span.source.name) })
    {
      return try NibLoader.load(nib, owner: runtime.object(.newUnknown)).first ?? .newUnknown
    }
    let known: [String: AppValue] = [
      "frame": runtime.appValue(.rect(Rect(size: runtime.world.screen))), "nibName": .null, "bundle": .null,
    ]
    return try runtime.machine.makeWithUnknownArguments(type, known: known)
  }

  // MARK: From Interface Builder's files

  private func load(_ entry: AppEntry, in runtime: AppRuntime) throws -> AppValue {
    switch entry {
    case .storyboard(let key, _, _): return try screen(key, in: runtime)
    case .xib(let path, let index): return try view(at: index, ofXib: path, in: runtime)
    case .code, .swiftFile: return .newUnknown
    }
  }

  /// One that is pushed comes on its stack, above blank screens.
  private func screen(_ key: StoryboardKey, in runtime: AppRuntime) throws -> AppValue {
    guard case .file(.storyboard(_, let stack?, _)) = origin else {
      return try runtime.instantiate(key, near: key.storyboard)
    }
    let navigation = try runtime.instantiate(stack.navigation, near: key.storyboard)
    guard stack.count > 1, let controller = navigation.peer as? NavigationController,
      let top = try runtime.instantiate(key, near: key.storyboard).peer as? Controller
    else { return navigation }
    controller.setViewControllers((1..<stack.count).map { _ in runtime.world.make(.controller) } + [top])
    return navigation
  }

  /// Where the file's owner is a class of the app's, that is what is shown, and it loads the file itself.
  private func view(at index: Int, ofXib path: String, in runtime: AppRuntime) throws -> AppValue {
    guard let nib = runtime.nib(named: path, near: path) else { return .newUnknown }
    if index == 0, let owner = nib.ownerClass.flatMap({ runtime.appClass(named: $0, near: path) }), case .file = origin
    {
      let made = try runtime.machine.makeWithUnknownArguments(owner, known: ["nibName": .string(path)])
      if made.peer is Controller { runtime.object(made).set("nibName", to: .string(path)) }
      if (made.peer as? View)?.subviews.isEmpty != true { return made }
    }
    return try NibLoader.load(nib, owner: runtime.object(.newUnknown)).dropFirst(index).first ?? .newUnknown
  }
}

extension Nominal {
  /// Whether it sets itself up on being loaded, or has outlets and no initializer that could load them.
  fileprivate var isMadeForNibs: Bool { says("awakeFromNib") || (says("@IBOutlet") && !says(" init(")) }

  private func says(_ words: String) -> Bool { text.utf8.firstRange(of: words.utf8) != nil }
}

extension Launcher.Origin {
  /// Whether it is likely to build SwiftUI's views. A file whose previews are all of UIKit's need not import SwiftUI.
  fileprivate var isInSwiftUIFile: Bool {
    switch self {
    case .previews: true
    case .expression(let body): body.span.source.bytes.firstRange(of: "import SwiftUI".utf8) != nil
    case .handler, .type, .file: false
    }
  }
}
