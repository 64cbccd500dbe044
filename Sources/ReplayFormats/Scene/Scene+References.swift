import SceneModel
import TouchEngine
import UIKitModel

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
    guard let match = matches.first else {
      let hint = Spelling.hint(for: label, in: order.filter { self[$0].isKind(of: type) }.map(self.label))
      throw Diagnostic("the scene has nothing labelled '\(label.prefix(200))'\(hint)", at: reference.position)
    }
    guard matches.count == 1 else {
      let names = matches.prefix(4).map { "'\(self.label($0))'" } + (matches.count > 4 ? ["..."] : [])
      let message = "'\(label)' matches \(matches.count) objects; use one of \(names.joined(separator: ", "))"
      throw Diagnostic(message, at: reference.position)
    }
    guard self[match].isKind(of: type) else {
      let meansPan = type.kind == .recognizer && part(.scrollPan, of: match) != nil
      let hint = meansPan ? "; did you mean '\(label).\(Part.scrollPan.name)'?" : ""
      throw Diagnostic("'\(label)' is a \(self[match].type.name), not a \(type.name)\(hint)", at: reference.position)
    }
    return match
  }

  func resolved(_ reference: Reference, as type: UIClass, allowingText: Bool = false) throws -> Reference {
    let object = try resolve(reference, as: type, allowingText: allowingText)
    return Reference(reference.label, at: reference.position, object: object)
  }

  /// Whether the label is `Button:title` for a menu item or a swipe action, which exists only once it is shown.
  func isLateButton(_ label: String) -> Bool {
    let prefix = "Button:"
    guard label.hasPrefix(prefix) else { return false }
    let title = String(label.dropFirst(prefix.count))
    let keys = Key<[String]>.buttonTitles
    return order.contains { id in keys.contains { self[id][$0]?.contains(title) == true } }
  }

  /// Views of the class that show the text, or else those that hold a view which does.
  private func objects(matchingText key: String) -> [ObjectID] {
    guard let colon = key.firstIndex(of: ":") else { return [] }
    let name = String(key[..<colon])
    let text = String(key[colon...].dropFirst())
    func isOfClass(_ id: ObjectID) -> Bool {
      self[id].className == name || self[id].className.hasSuffix("." + name) || self[id].type.name == name
    }
    let showing = order.filter { self[$0].shownText == text }
    if showing.contains(where: isOfClass) { return showing.filter(isOfClass) }
    return Set(showing.compactMap { ancestry(of: $0).first(where: isOfClass) }).sorted()
  }

  /// Replaces each reference by what the closure makes of it, and drops one for which it gives nil.
  mutating func rewriteReferences(_ rewrite: (Scene, Reference, UIClass) throws -> Reference?) rethrows {
    for id in order {
      for setting in self[id].settings {
        let property = setting.property
        switch setting.value {
        case .reference(let reference):
          let rewritten = try rewrite(self, reference, property.type.referredClass)
          self[id].set(property, to: rewritten.map(SettingValue.reference))
        case .references(let references):
          let rewritten = try references.compactMap { try rewrite(self, $0, property.type.referredClass) }
          self[id].set(property, to: .references(rewritten))
        case .actions(var actions):
          for index in actions.indices {
            actions[index].target = try actions[index].target.flatMap { try rewrite(self, $0, .object) }
          }
          self[id].set(property, to: .actions(actions))
        case .literal, .code, .variables:
          continue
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

  /// A reference to a removed object goes to whatever now has its label. Failing that, one to a recognizer is dropped,
  /// and so is one from layout.
  package mutating func dropReferencesToRemovedObjects() {
    dropLayoutOfRemovedViews()
    let live = Set(order)
    rewriteReferences { scene, reference, type in
      guard let old = reference.object, !live.contains(old) else { return reference }
      let successor = scene[old].id.flatMap(scene.labels.object(withID:))
      if successor == nil, type.kind == .recognizer { return nil }
      return Reference(scene[old].id ?? "(a removed view)", at: reference.position, object: successor)
    }
  }
}

extension ValueType {
  fileprivate var referredClass: UIClass {
    switch self {
    case .object(let name): UIClass.named(name) ?? .object
    case .array(let element): element.referredClass
    default: .object
    }
  }
}
