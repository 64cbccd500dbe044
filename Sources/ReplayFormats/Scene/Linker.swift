import AppBridge
import SceneModel
import TouchEngine
import UIKitModel

extension Scene {
  /// Checks the scene as a whole, resolves its labels and checks its handlers. Only a linked scene can be replayed.
  package mutating func link() throws {
    if let stray = index().first, let part = self[stray].role {
      throw Diagnostic("'\(part.name)' exists only with \(part.condition?.summary ?? "")", at: self[stray].position)
    }
    if let second = labels.duplicate {
      throw Diagnostic("duplicate id '\(self[second].id ?? "")': an id names one object", at: self[second].position)
    }
    try checkDepth()
    try loadSources()
    adoptClassesFromSources()
    addNamedGuides()
    try rewriteReferences { scene, reference, type in try scene.resolved(reference, as: type) }
    try checkLayout()
    let coded = order.filter { self[$0].settings.contains(where: \.holdsCode) }
    guard !coded.isEmpty || !variables.isEmpty || !functions.isEmpty || !timers.isEmpty || app.loaded != nil else {
      return
    }
    let linker = HandlerLinker(self)
    for id in coded {
      for setting in self[id].settings { self[id].set(setting.property, to: linked(setting, of: id, by: linker)) }
    }
    for index in timers.indices {
      timers[index].code.handler = linker.handler(timers[index].code, as: .timer, owner: nil)
    }
    app.launcher = try app.entry.map(linker.launcher)
    try linker.finish()
    setUp = linker.setUp
    propertySetUp = linker.propertySetUp
  }

  /// The scene with a patch applied, as a file that extends it would have it.
  package func patched(with patch: JSONValue) throws -> Scene {
    var decoder = ObjectDecoder(scene: self)
    try decoder.apply(try JSONParser.document(SourceFile(generated: patch.compact())))
    try decoder.scene.link()
    return decoder.scene
  }

  private func checkDepth() throws {
    var depths = [Int](repeating: 0, count: declaredCount)
    for id in order where self[id].kind == .view && id != implicitWindow {
      let depth = 1 + (self[id].parent.map { depths[$0.index] } ?? 0)
      depths[id.index] = depth
      if depth > Limits.viewDepth, !self[id].isBuiltIn {
        throw Diagnostic("this view is nested past the limit of 1,000 deep", at: self[id].position)
      }
    }
  }

  private func linked(_ setting: Setting, of id: ObjectID, by linker: HandlerLinker) -> SettingValue {
    switch (setting.value, setting.property.type) {
    case (.code(var code), .handler(let hook)) where code.constant == nil:
      let owner = setting.property.isInDelegate || hook == .action ? delegateOwner(of: id) : id
      code.handler = linker.handler(code, as: hook, owner: owner, subject: id)
      return .code(code)
    case (.actions(var actions), _):
      for (index, action) in actions.enumerated() {
        guard let body = action.body else { continue }
        let owner = action.target?.object ?? action.selector.flatMap { firstResponder(to: $0, from: id) } ?? id
        actions[index].body?.handler = linker.handler(body, as: .controlAction, owner: owner, subject: id)
      }
      return .actions(actions)
    default:
      return setting.value
    }
  }

  private func delegateOwner(of id: ObjectID) -> ObjectID? { self[id][.owner]?.object ?? view(ofRecognizer: id) }

  private func firstResponder(to selector: String, from id: ObjectID) -> ObjectID? {
    let chain = ancestry(of: id).flatMap { [$0] + children(of: $0, .controller) } + Self.globalResponders
    return chain.first { self[$0][.respondsTo]?.contains(selector) == true }
  }
}

extension Setting {
  fileprivate var holdsCode: Bool {
    switch value {
    case .code(let code): code.constant == nil
    case .actions(let actions): actions.contains { $0.body != nil }
    case .variables: true
    case .literal, .reference, .references: false
    }
  }
}

extension Script {
  /// Resolves the script's labels, and checks its `run` steps, against a linked scene.
  package func linked(to scene: Scene) throws -> Script {
    func resolve(_ given: Reference, as type: UIClass) throws -> Reference {
      var reference = given
      // It may have been linked to this scene before its view was removed.
      if let object = reference.object, !scene.order.contains(object) { reference.object = nil }
      guard scene.app.loaded != nil || scene.isLateButton(reference.label) else {
        return try scene.resolved(reference, as: type, allowingText: true)
      }
      // What code makes is looked for when the step runs.
      return (scene.app.entry == nil ? try? scene.resolved(reference, as: type, allowingText: true) : nil) ?? reference
    }
    func resolve(_ target: Target?) throws -> Target? {
      if case .view(let reference) = target { .view(try resolve(reference, as: .view)) } else { target }
    }
    var script = self
    let linker = steps.contains { $0.code != nil } ? HandlerLinker(scene) : nil
    for (index, step) in steps.enumerated() {
      script.steps[index].target = try resolve(step.target)
      script.steps[index].destination = try resolve(step.destination)
      if let expectation = step.expectation {
        script.steps[index].expectation?.fires = try expectation.fires.map { try resolve($0, as: .object) }
        script.steps[index].expectation?.silent = try expectation.silent.map { try resolve($0, as: .object) }
      }
      guard let code = step.code else { continue }
      script.steps[index].code?.handler =
        step.kind == .expect ? linker?.expectation(code) : linker?.handler(code, as: .run, owner: nil)
    }
    try linker?.finish()
    return script
  }
}
