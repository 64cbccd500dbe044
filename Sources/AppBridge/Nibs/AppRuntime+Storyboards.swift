import Interpreter
import SceneModel
import TouchEngine
import UIKitModel

/// Controllers from storyboards, and their segues.
extension AppRuntime {
  /// The file of the code that is running, near which a nib's name is looked for.
  var currentPath: String { machine.location?.source.name ?? "" }

  func nib(named name: String, near path: String) -> Nib? { findInNibs { try $0.nib(named: name, near: path) } }

  /// A file that cannot be read is a gap, and counts as missing.
  func findInNibs<Found>(_ find: (any NibLibrary) throws -> Found?) -> Found? {
    do {
      return try code.nibs.flatMap(find)
    } catch {
      guard let file = error as? UnreadableNib else { return nil }
      let name = String(file.path.split(separator: "/").last ?? "")
      var gap = AppGap(kind: "syntax", text: name, detail: file.reason, place: .file(file.path, line: file.line))
      gap.trial = .reachAny([.view])
      world.noteOnce(gap)
      return nil
    }
  }

  /// Its view is loaded later. Unknown if the sources have no such scene.
  /// - Parameters:
  ///   - key: Which controller.
  ///   - path: The file that asks.
  ///   - creator: A closure that makes the controller from a coder, in place of `init(coder:)`.
  /// - Returns: The controller.
  func instantiate(_ key: StoryboardKey, near path: String, by creator: AppObject? = nil) throws -> AppValue {
    try machine.spend(Self.stepsToMake)
    guard let scene = findInNibs({ try $0.scene(key, near: path) }) else {
      machine.guess(Guess("assumed to be a screen that the sources do not have"), at: nil)
      return .newUnknown
    }
    var value = creator?.call(.newUnknown).value ?? .null
    if value.peer == nil {
      let (entity, type) = make(scene.controller, in: scene.nib.path, line: scene.line)
      value = type.map { pair(entity, as: $0) } ?? pairedValue(of: entity)
      (entity as? NavigationController)?.viewControllerCount = 0
      storyboardScenes[entity.id] = scene
      try machine.initializeFromCoder(value)
    }
    guard let controller = value.peer as? ViewController else { return value }
    storyboardScenes[controller.id] = scene
    try setUp(object(value), from: scene)
    return value
  }

  private func setUp(_ controller: AppObject, from scene: StoryboardScene) throws {
    for setting in scene.controller.settings {
      guard case .literal(let literal) = setting.value else { continue }
      controller.set(setting.property.name, to: appValue(literal.value, of: setting.property.type))
    }
    if let title = scene.title { controller.set("title", to: .string(title)) }
    let related = scene.ownSegues.filter { $0.kind == "relationship" }
    // A container could hold itself.
    if !related.isEmpty, storyboardDepth < 16 {
      storyboardDepth += 1
      defer { storyboardDepth -= 1 }
      controller.set(
        "viewControllers", to: .array(try related.map { try instantiate($0.destination, near: scene.nib.path) }))
    }
    controller.send("awakeFromNib()")
  }

  /// - Parameters:
  ///   - segue: Where to go, and how.
  ///   - path: Its storyboard's.
  ///   - source: The controller that it starts from.
  ///   - sender: What set it off.
  ///   - asking: Whether the controller may refuse, as it may where no code has asked for the segue.
  func perform(_ segue: Segue, near path: String, from source: AppObject, sender: AppObject, asking: Bool) {
    let identifier = AppValue.optional(segue.identifier.map(AppValue.string))
    let question = "shouldPerformSegue(withIdentifier:sender:)"
    if asking, source.send(question, .string(segue.identifier ?? ""), sender.value)?.answer(usually: true) == false {
      return
    }
    let destination = run { segue.kind == "unwind" ? .null : try instantiate(segue.destination, near: path) }
    if let style = segue.style {
      destination.set("modalPresentationStyle", to: appValue(style.value, of: PresentationStyle.valueType))
    }
    source.send("_follow(_:identifier:to:sender:)", .string(segue.kind), identifier, destination.value, sender.value)
  }
}

extension StoryboardScene {
  /// Those that start from the controller itself.
  var ownSegues: [Segue] { segues(from: { $0 == .owner }) }

  func segues(from isMeant: (Nib.End) -> Bool = { _ in true }) -> [Segue] { nib.segues(from: isMeant) }
}

extension Nib {
  fileprivate func segues(from isMeant: (End) -> Bool) -> [Segue] {
    connections.filter { isMeant($0.from) }.flatMap { _, connection -> [Segue] in
      switch connection {
      case .segue(let segue): [segue]
      case .prototype(_, let inner): inner.segues(from: isMeant)
      default: []
      }
    }
  }
}
