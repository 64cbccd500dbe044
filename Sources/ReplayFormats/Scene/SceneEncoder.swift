import TouchEngine

extension Scene {
  /// One self-contained scene file that replays as this scene does.
  package var json: JSONValue {
    var top: [(key: String, value: JSONValue)] = [("version", 1)]
    if ios != Self.defaultIOS { top.append(("ios", .number(Double(ios)))) }
    let window = implicitWindow.map { encodedKeys(of: $0) }
    let isBareWindow = window?.map(\.key) == ["subviews"] && roots.count == 1
    if let size = statedScreen ?? (window != nil && !isBareWindow ? screen : nil) {
      top.append(("screen", .numbers(size.width, size.height)))
    }
    if let observe { top.append(("observe", .array(observe.map { encode(.reference($0)) }))) }
    let changed = Rule.all.compactMap { rule in rule.constant.map { (rule, constants[keyPath: $0]) } }.filter {
      $1 != $0.defaultValue
    }
    if !changed.isEmpty { top.append(("constants", .object(changed.map { ($0.id, .number($1)) }))) }
    for (key, declarations) in [("variables", variables), ("functions", functions), ("timers", timers)]
    where !declarations.isEmpty {
      top.append((key, encode(.variables(declarations))))
    }
    if !self[appDelegate].settings.isEmpty { top.append(("appDelegate", .object(encodedKeys(of: appDelegate)))) }
    if isBareWindow || windows.count == 1 {
      let root = isBareWindow ? roots[0] : windows[0]
      var keys = encodedKeys(of: root)
      // A root with no frame fills the screen, which it would then no longer define.
      if statedScreen == nil, window == nil, self[root].frame == nil, screen != Self.defaultScreen {
        keys.append(("frame", encode(.rect(Rect(size: screen)))))
      }
      top.append(
        ("root", .object(isBareWindow || keys.contains { $0.key == "class" } ? keys : [("class", "UIWindow")] + keys)))
    } else {
      top.append(("windows", .array(windows.map { .object(encodedKeys(of: $0)) })))
    }
    let hidden = [windowScene, application].filter { !self[$0].settings.isEmpty }
    if !hidden.isEmpty { top.append(("patch", .object(hidden.map { (label($0), .object(encodedKeys(of: $0))) }))) }
    return .object(top)
  }

  private func encodedKeys(of id: ObjectID) -> [(key: String, value: JSONValue)] {
    let object = self[id]
    var keys: [(key: String, value: JSONValue)] = object.id.map { [("id", .string($0))] } ?? []
    if object.partName == nil, object.kind != .other, id != implicitWindow {
      if object.className != "UIView" { keys.append(("class", .string(object.className))) }
      if object.className != object.type.name, object.type !== UIClass.view {
        keys.append(("baseClass", .string(object.type.name)))
      }
    }
    for setting in object.settings where !setting.property.isInDelegate {
      let isDelegate = setting.property.name == "delegate"
      let methods = isDelegate ? object.settings.filter(\.property.isInDelegate) : []
      keys.append(
        (
          setting.property.name,
          isDelegate ? .object(methods.map { ($0.property.name, encode($0.value)) }) : encode(setting.value)
        ))
    }
    for part in object.type.parts {
      guard let configured = self.part(part.name, of: id).map(encodedKeys), !configured.isEmpty else { continue }
      keys.append((part.name, .object(configured)))
    }
    if let controller = children(of: id, .controller).first {
      keys.append(("controller", .object(encodedKeys(of: controller))))
    }
    for (key, kind) in [("gestureRecognizers", UIClass.Kind.recognizer), ("subviews", .view)] {
      let list = children(of: id, kind)
      if !list.isEmpty { keys.append((key, .array(list.map { .object(encodedKeys(of: $0)) }))) }
    }
    return keys
  }

  package func encode(_ literal: Literal) -> JSONValue {
    switch literal {
    case .none: .null
    case .bool(let flag): .bool(flag)
    case .number(let number): .number(number)
    case .string(let text), .name(let text): .string(text)
    case .point(let point): .point(point)
    case .size(let size): .numbers(size.width, size.height)
    case .rect(let rect): .numbers(rect.origin.x, rect.origin.y, rect.size.width, rect.size.height)
    case .insets(let insets): .numbers(insets.top, insets.left, insets.bottom, insets.right)
    case .transform(let t): .numbers(t.a, t.b, t.c, t.d, t.tx, t.ty)
    case .list(let items): .array(items.map(encode))
    case .reference(let reference): .string(reference.object.map(label) ?? reference.label)
    case .code(let code): code.json
    case .variables(let declarations): .object(declarations.map { ($0.name, $0.code.json) })
    case .actions(let actions): .array(actions.map(encode))
    }
  }

  private func encode(_ action: ControlAction) -> JSONValue {
    let events = action.events.map(\.rawValue)
    let keys: [(String, JSONValue?)] = [
      ("event", events.count == 1 ? .string(events[0]) : .strings(events)),
      ("selector", action.selector.map(JSONValue.string)),
      ("target", action.target.map { encode(.reference($0)) }), ("body", action.body?.json),
    ]
    return .object(keys.compactMap { key, value in value.map { (key, $0) } })
  }
}

extension Code {
  package var json: JSONValue {
    if let constant { return .bool(constant) }
    if isBare { return lines[0].text.number.map(JSONValue.number) ?? .null }
    return lines.count == 1 ? .string(lines[0].text) : .strings(lines.map(\.text))
  }
}
