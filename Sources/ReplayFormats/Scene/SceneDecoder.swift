import SceneModel
import TouchEngine
import UIKitModel

/// The top level of a scene file, and its patch.
extension ObjectDecoder {
  static let topKeys: [String] = [
    "version", "root", "windows", "screen", "ios", "observe", "variables", "functions", "timers", "constants",
    "extends", "scene", "patch", "appDelegate", "sources", "defines", "assume", "device", "safeArea", "app", "sdk",
  ]

  /// Reads everything but `extends`, which has already been followed to give `scene`.
  mutating func decodeTop(_ json: JSON) throws {
    let members = try json.object()
    let objectCount = json.parser.nodes.count { $0.kind == .object }
    scene.reserveRoom(for: min(objectCount + 1, Limits.views))
    if let stray = members.first(where: { !Self.topKeys.contains($0.name) }) {
      let isViewKey = ["frame", "subviews", "class", "id"].contains(stray.name)
      throw isViewKey
        ? stray.key.error("'\(stray.name)' is a view's key; put the view under 'root'")
        : stray.unknown(in: "a scene", Self.topKeys)
    }
    let sources = members.filter { ["root", "windows", "extends"].contains($0.name) && $0.value.kind != .null }
    guard sources.count == 1 || (sources.isEmpty && json["app"] != nil) else {
      throw sources.last?.key.error("a scene has only one of 'root', 'windows' and 'extends'")
        ?? json.error(SceneFile.noScreenMessage)
    }
    for member in members where member.value.kind != .null {
      let value = member.value
      switch member.name {
      case "root": scene.setRoot(try add(value, as: .view, to: nil))
      case "windows": for window in try value.list() { try addWindow(window) }
      case "screen": scene.statedScreen = try value.size()
      case "device": try setDevice(value, in: json)
      case "safeArea": scene.statedSafeArea = try value.safeArea()
      case "ios": scene.ios = try value.number(in: 1...1000).saturatedInt
      case "sdk": scene.sdk = try value.number(in: 1...1000).saturatedInt
      case "observe": scene.observe = try value.oneOrMore.map { try $0.reference() }
      case "variables": scene.variables = scene.variables.merging(try value.variables())
      case "functions": scene.functions = scene.functions.merging(try value.routines())
      case "timers": scene.timers = scene.timers.merging(try value.routines())
      case "sources": scene.app.sources += try value.oneOrMore.map { try $0.sourcePath() }
      case "app": scene.app.entry = .code(try value.code())
      case "defines": scene.app.defines = try value.oneOrMore.map { try $0.string() }
      case "assume": scene.app.assumptions = scene.app.assumptions.merging(try value.variables())
      case "constants": try setConstants(value)
      case "appDelegate": try set(try value.object(), on: .appDelegate, isPatch: true)
      case "scene" where sources.first?.name != "extends":
        throw member.key.error("'scene' picks a scene of the storyboard that 'extends' names")
      default: continue
      }
    }
    if let app = json["app"], !scene.windows.isEmpty {
      throw app.error("'app' builds the screen, so the scene cannot also have its views written out")
    }
    // The views that code builds do not exist yet.
    if let patch = json["patch"], scene.app.entry == nil { try apply(patch) }
  }

  private mutating func setDevice(_ name: JSON, in top: JSON) throws {
    scene.device = try top.device()
    guard Device.named(try name.string()) == nil else { return }
    notes.append(Note("this device is not known, so it is taken as an iPhone 14 of the stated size", at: name.position))
  }

  private mutating func addWindow(_ json: JSON) throws {
    let id = try add(json, as: .window, to: nil)
    guard scene[id].isKind(of: .window) else { throw json.error("each of 'windows' must be a UIWindow") }
    scene.windows.append(id)
  }

  private mutating func setConstants(_ json: JSON) throws {
    for member in try json.object() {
      guard let rule = Rule.named(member.name) else {
        throw member.unknown(in: "'constants'", Constant.allConstants.map(\.id))
      }
      guard let constant = rule as? Constant else {
        throw member.key.error("the rule '\(member.name)' has no value to set")
      }
      scene.constants[constant] = try member.value.number(in: 0...1e9)
    }
  }

  // MARK: Patches

  mutating func apply(_ patch: JSON) throws {
    // Labels can shift as objects come and go, so whatever can be is resolved before anything changes.
    scene.index()
    scene.addNamedGuides()
    scene.pinReferences()
    let entries = try patch.object().map {
      (member: $0, id: try? scene.resolve(Reference($0.name), allowingText: true))
    }
    for (member, known) in entries {
      if known == nil { scene.index() }
      let id = try known ?? scene.resolve(Reference(member.name, at: member.key.position), allowingText: true)
      try set(try member.value.object().filter { $0.name != "remove" && $0.name != "moveTo" }, on: id, isPatch: true)
      if let destination = member.value["moveTo"] { try move(id, to: destination) }
      if let remove = member.value["remove"], try remove.bool() {
        guard !scene[id].isBuiltIn, scene[id].kind != .other, id != scene.implicitWindow else {
          throw remove.error("a built-in object cannot be removed; set 'isEnabled' to false")
        }
        scene.remove(id)
      }
    }
    scene.index()
    scene.dropReferencesToRemovedObjects()
  }

  private mutating func move(_ id: ObjectID, to json: JSON) throws {
    scene.index()
    let destination = try scene.resolve(try json.reference(), as: .view, allowingText: true)
    guard !scene[id].isBuiltIn, scene[id].kind == .view || scene[id].kind == .recognizer,
      !scene[id].isKind(of: .window)
    else {
      throw json.error("only the scene's own views and recognizers can move; a built-in recognizer takes 'view'")
    }
    guard !scene.ancestry(of: destination).contains(id) else { throw json.error("a view cannot move into itself") }
    scene.move(id, to: destination)
  }
}
