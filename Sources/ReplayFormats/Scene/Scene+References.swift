import TouchEngine

extension Scene {
  /// The object that a label names, or an error that suggests the near one.
  /// - Parameters:
  ///   - reference: The label.
  ///   - type: What the object must be.
  ///   - allowingText: Whether `Class:text` is accepted too.
  package func resolve(_ reference: Reference, as type: UIClass = .object, allowingText: Bool = false) throws
    -> ObjectID
  {
    let label = reference.label
    var matches = (reference.object ?? find(label)).map { [$0] } ?? labels.objects(ofClass: label)
    if matches.isEmpty, allowingText { matches = objects(matchingText: label) }
    guard matches.count == 1 else {
      guard matches.isEmpty else {
        let some = matches.prefix(4).map { "'\(self.label($0))'" }.joined(separator: ", ")
        throw Diagnostic(
          "'\(label)' matches \(matches.count) objects; use one of \(some)\(matches.count > 4 ? ", ..." : "")",
          at: reference.position)
      }
      let known = order.filter { self[$0].type.isKind(of: type) }.map(self.label)
      throw Diagnostic(
        "the scene has nothing labelled '\(label.prefix(200))'\(Spelling.hint(for: label, in: known))",
        at: reference.position)
    }
    guard self[matches[0]].type.isKind(of: type) else {
      let hint =
        type.kind == .recognizer && part("panGestureRecognizer", of: matches[0]) != nil
        ? "; did you mean '\(label).panGestureRecognizer'?" : ""
      throw Diagnostic(
        "'\(label)' is a \(self[matches[0]].type.name), not a \(type.name)\(hint)", at: reference.position)
    }
    return matches[0]
  }

  /// Views of the class that show the text, or else those that hold a view which does.
  private func objects(matchingText key: String) -> [ObjectID] {
    guard let colon = key.firstIndex(of: ":") else { return [] }
    let (name, text) = (String(key[..<colon]), String(key[colon...].dropFirst()))
    func isOfClass(_ id: ObjectID) -> Bool {
      self[id].className == name || self[id].className.hasSuffix("." + name) || self[id].type.name == name
    }
    let showing = order.filter { self[$0].text == text }
    if showing.contains(where: isOfClass) { return showing.filter(isOfClass) }
    return Set(showing.compactMap { ancestry(of: $0).first(where: isOfClass) }).sorted()
  }

  /// Replaces each reference by what the closure makes of it, and drops one for which it gives nil.
  mutating func rewriteReferences(_ rewrite: (Scene, Reference, UIClass) throws -> Reference?) rethrows {
    func rewritten(_ literal: Literal, _ type: ValueType) throws -> Literal? {
      switch (literal, type) {
      case (.reference(let reference), .object(let name)):
        return try rewrite(self, reference, UIClass.named(name) ?? .object).map(Literal.reference)
      case (.list(let items), .array(let element)): return .list(try items.compactMap { try rewritten($0, element) })
      case (.actions(var actions), _):
        for index in actions.indices {
          actions[index].target = try actions[index].target.flatMap { try rewrite(self, $0, .object) }
        }
        return .actions(actions)
      default: return literal
      }
    }
    let plainView = UIClass.view
    for id in order where objects[id].type !== plainView {
      for setting in objects[id].settings {
        switch setting.value {
        case .reference, .list, .actions:
          let value = try rewritten(setting.value, setting.property.type)
          objects[id].set(setting.property, to: value)
        default: continue
        }
      }
    }
    observe = try observe?.compactMap { try rewrite(self, $0, .recognizer) }
  }

  /// Ties each reference that can be resolved now to its object, so that it survives a change of labels.
  mutating func pinReferences() {
    rewriteReferences { scene, reference, _ in
      Reference(reference.label, at: reference.position, object: reference.object ?? scene.find(reference.label))
    }
  }

  /// A reference to a removed object goes to whatever now has its label. Failing that, one to a recognizer is dropped.
  package mutating func dropRequirementsOnRemovedRecognizers() {
    let live = Set(order)
    rewriteReferences { scene, reference, type in
      guard let old = reference.object, !live.contains(old) else { return reference }
      let successor = scene[old].id.flatMap(scene.labels.object(withID:))
      return successor == nil && type.kind == .recognizer
        ? nil : Reference(scene[old].id ?? "(a removed view)", at: reference.position, object: successor)
    }
  }
}
