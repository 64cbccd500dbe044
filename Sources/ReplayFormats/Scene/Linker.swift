import HandlerLanguage
import TouchEngine

extension Scene {
  /// Checks the scene as a whole, resolves its labels and compiles its handlers. Only a linked scene can be replayed.
  package mutating func link() throws {
    if let (id, part) = index().first {
      throw Diagnostic("'\(part.name)' exists only with \(part.condition)", at: self[id].position)
    }
    if let (_, second) = labels.duplicate {
      throw Diagnostic("duplicate id '\(self[second].id ?? "")': an id names one object", at: self[second].position)
    }
    try checkDepth()
    try rewriteReferences { scene, reference, type in
      Reference(reference.label, at: reference.position, object: try scene.resolve(reference, as: type))
    }
    let coded = order.filter { self[$0].settings.contains(where: \.holdsCode) }
    guard !coded.isEmpty || !variables.isEmpty || !functions.isEmpty || !timers.isEmpty else { return }
    let program = try Program(self)
    for id in coded { try compile(id, with: program) }
    for index in timers.indices {
      timers[index].code.handler = try program.compile(timers[index].code, as: .run, owner: nil)
    }
    setUp = program.setUp
  }

  /// The scene with a patch applied, as a file that extends it would have it.
  package func patched(with patch: JSONValue) throws -> Scene {
    var decoder = ObjectDecoder(scene: self)
    try decoder.apply(
      try JSONParser.document(try SourceFile(name: "patch", raw: Array(patch.compact().utf8), number: -1)))
    try decoder.scene.link()
    return decoder.scene
  }

  private func checkDepth() throws {
    var depths = [Int32](repeating: 0, count: objects.count)
    for id in order where objects[id].kind == .view && id != implicitWindow {
      depths[id] = 1 + (objects[id].parent.map { depths[$0] } ?? 0)
      if depths[id] > Limits.viewDepth, objects[id].partName == nil {
        throw Diagnostic("this view is nested past the limit of 1,000 deep", at: objects[id].position)
      }
    }
  }

  private mutating func compile(_ id: ObjectID, with program: Program) throws {
    for setting in self[id].settings {
      if case .code(var code) = setting.value, code.constant == nil, case .handler(let hook) = setting.property.type {
        let owner = hook.isDelegateMethod || hook == .action ? delegateOwner(of: id) : id
        code.handler = try program.compile(code, as: hook, owner: owner, subject: id)
        self[id].set(setting.property, to: .code(code))
      } else if case .actions(var actions) = setting.value {
        for (index, action) in actions.enumerated() {
          guard let body = action.body else { continue }
          let owner = action.target?.object ?? action.selector.flatMap { firstResponder(to: $0, from: id) } ?? id
          actions[index].body?.handler = try program.compile(body, as: .controlAction, owner: owner, subject: id)
        }
        self[id].set(setting.property, to: .actions(actions))
      }
    }
  }

  /// The view that a recognizer is on when the scene loads.
  package func view(ofRecognizer id: ObjectID) -> ObjectID? {
    self[id].references("view").first?.object ?? ancestry(of: id).first { self[$0].kind == .view }
  }

  private func delegateOwner(of id: ObjectID) -> ObjectID? {
    self[id].references("owner").first?.object ?? view(ofRecognizer: id)
  }

  private func firstResponder(to selector: String, from id: ObjectID) -> ObjectID? {
    (ancestry(of: id).flatMap { [$0] + children(of: $0, .controller) } + [windowScene, application, appDelegate]).first
    {
      guard case .list(let names) = self[$0]["respondsTo"] else { return false }
      return names.contains { if case .string(selector) = $0 { true } else { false } }
    }
  }
}

extension Setting {
  fileprivate var holdsCode: Bool {
    switch value {
    case .code(let code): code.constant == nil
    case .actions(let actions): actions.contains { $0.body != nil }
    case .variables: true
    default: false
    }
  }
}

extension Script {
  /// Resolves the script's labels, and compiles its `run` steps, against a linked scene.
  package func linked(to scene: Scene) throws -> Script {
    func resolve(_ target: Target?) throws -> Target? {
      guard case .view(let reference) = target else { return target }
      let fresh = Reference(
        reference.label, at: reference.position,
        object: reference.object.flatMap { scene.order.contains($0) ? $0 : nil })
      return .view(
        Reference(
          reference.label, at: reference.position, object: try scene.resolve(fresh, as: .view, allowingText: true)))
    }
    var script = self
    let program = steps.contains { $0.code != nil } ? try Program(scene) : nil
    for (index, step) in steps.enumerated() {
      (script.steps[index].target, script.steps[index].destination) = (
        try resolve(step.target), try resolve(step.destination)
      )
      if let code = step.code { script.steps[index].code?.handler = try program?.compile(code, as: .run, owner: nil) }
    }
    return script
  }
}
