import SceneModel
import TouchEngine
import UIKitModel

extension Scene {
  /// One scene file that replays as this scene does, and needs no other but its `sources`.
  /// - Parameter folder: Where it will be; empty for the working folder.
  package func json(in folder: String = "") -> JSONValue {
    let isWindowImplied = implicitWindow.map { members(of: $0).map(\.key) == ["subviews"] && roots.count == 1 } ?? false
    // A window that has to be written out would no longer take its size from the root.
    let size = statedScreen ?? (implicitWindow != nil && !isWindowImplied && device == nil ? screen : nil)
    let changed = Constant.allConstants.filter { constants[$0] != $0.defaultValue }
    let patched = [ObjectID.windowScene, .application].filter { !self[$0].settings.isEmpty }
    let hasOneRoot = isWindowImplied || windows.count == 1
    return .object(omittingNil: [
      "version": 1,
      "ios": ios == Self.defaultIOS ? nil : .number(Double(ios)),
      "sdk": sdk.map { .number(Double($0)) },
      "device": device.map { .string($0.id) },
      "safeArea": statedSafeArea.map { JSONValue(.insets($0)) },
      "screen": size.map { JSONValue(.size($0)) },
      "observe": observe.map { encode(.references($0)) },
      "constants": JSONValue.object(changed.map { ($0.id, .number(constants[$0])) }).nilIfEmpty,
      "sources": app.sources.isEmpty ? nil : .strings(app.sources.map { Path.relative($0.path, from: folder) }),
      "defines": app.defines.map { .strings($0) },
      "assume": encode(.variables(app.assumptions)).nilIfEmpty,
      "variables": encode(.variables(variables)).nilIfEmpty,
      "functions": encode(.variables(functions)).nilIfEmpty,
      "timers": encode(.variables(timers)).nilIfEmpty,
      "appDelegate": self[.appDelegate].settings.isEmpty ? nil : encode(.appDelegate),
      "root": hasOneRoot ? (isWindowImplied ? encode(roots[0]) : encodeOnlyWindow()) : nil,
      "windows": hasOneRoot ? nil : .array(windows.map(encode)),
      "patch": JSONValue.object(patched.map { (label($0), encode($0)) }).nilIfEmpty,
    ])
  }

  private func encodeOnlyWindow() -> JSONValue {
    var members = members(of: windows[0])
    // A root with no frame fills the screen, which it would then no longer define.
    if statedScreen == nil, implicitWindow == nil, self[windows[0]][.frame] == nil, screen != Self.defaultScreen {
      members.append((Key.frame.name, JSONValue(.rect(Rect(size: screen)))))
    }
    if !members.contains(where: { $0.key == "class" }) { members.insert(("class", "UIWindow"), at: 0) }
    return .object(members)
  }

  private func encode(_ id: ObjectID) -> JSONValue { .object(members(of: id)) }

  private func members(of id: ObjectID) -> JSONValue.Members {
    var members = namingMembers(of: id)
    let settings = self[id].settings
    for setting in settings where !setting.property.isInDelegate {
      if setting.property.name == Key<Bool>.delegate.name {
        let methods = settings.filter(\.property.isInDelegate)
        members.append((setting.property.name, .object(methods.map { ($0.property.name, encode($0.value)) })))
      } else {
        members.append((setting.property.name, encode(setting.value)))
      }
    }
    for part in self[id].type.parts {
      if let configured = self.part(part, of: id).map(encode)?.nilIfEmpty { members.append((part.name, configured)) }
    }
    if let controller = children(of: id, .controller).first { members.append(("controller", encode(controller))) }
    let lists: KeyValuePairs<String, UIClass.Kind> = [
      "gestureRecognizers": .recognizer, "subviews": .view, "layoutGuides": .guide, "constraints": .constraint,
    ]
    for (key, kind) in lists {
      let list = children(of: id, kind)
      if !list.isEmpty { members.append((key, .array(list.map(encode)))) }
    }
    return members
  }

  private func namingMembers(of id: ObjectID) -> JSONValue.Members {
    let object = self[id]
    var members: JSONValue.Members = object.id.map { [("id", .string($0))] } ?? []
    guard !object.isBuiltIn, object.kind != .other, id != implicitWindow else { return members }
    let isImplied = [UIClass.view, .constraint, .layoutGuide].contains { $0.name == object.className }
    if !isImplied { members.append(("class", .string(object.className))) }
    if object.className != object.type.name, object.type !== UIClass.view {
      members.append(("baseClass", .string(object.type.name)))
    }
    return members
  }

  package func encode(_ value: SettingValue) -> JSONValue {
    switch value {
    case .literal(let literal): JSONValue(literal)
    case .reference(let reference): .string(label(of: reference))
    case .references(let references): .strings(references.map(label(of:)))
    case .code(let code): code.json
    case .variables(let declarations): .object(declarations.map { ($0.name, $0.code.json) })
    case .actions(let actions): .array(actions.map(encode))
    }
  }

  /// The label that its object has now.
  func label(of reference: Reference) -> String { reference.object.map(label) ?? reference.label }

  private func encode(_ action: ActionDeclaration) -> JSONValue {
    let events = action.events.map(\.rawValue)
    return .object(omittingNil: [
      "event": events.count == 1 ? .string(events[0]) : .strings(events),
      "selector": action.selector.map(JSONValue.string),
      "target": action.target.map { .string(label(of: $0)) },
      "body": action.body?.json,
    ])
  }
}

extension Code {
  package var json: JSONValue {
    if let constant { return .bool(constant) }
    if isBare { return lines[0].text.number.map(JSONValue.number) ?? .null }
    return lines.count == 1 ? .string(lines[0].text) : .strings(lines.map(\.text))
  }
}
