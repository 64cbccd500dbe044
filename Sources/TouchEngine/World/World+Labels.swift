/// Knows which of the app's properties hold the objects that it has made.
package protocol LabelAdviser: AnyObject {
  /// Called just before the new entities get their labels.
  func suggestLabels()
}

/// The labels of the objects that code makes.
///
/// Code makes an object first, and stores or names it afterwards. So where there is an adviser, labels wait until the
/// next event, or until a record needs one.
extension World {
  package func suggest(label: String, from source: LabelSource, for entity: Entity) {
    registry.suggest(label, from: source, for: entity.id)
  }

  package func giveLabels() {
    guard !registry.unlabelled.isEmpty else { return }
    labelAdviser?.suggestLabels()
    registry.giveLabels()
  }

  /// Every entity that code has made, in that order.
  package var madeEntities: [Entity] {
    giveLabels()
    return registry.madeByLabel.values.sorted().compactMap { self[$0] }
  }

  package func madeEntity(labelled label: String) -> Entity? {
    giveLabels()
    return registry.madeByLabel[label].flatMap { self[$0] }
  }

  /// What a reference names now: the object that it is linked to, one that code has made, or the view of `Class:text`.
  /// - Parameters:
  ///   - reference: The label.
  ///   - includingGone: Whether the text can be that of a view which has left the screen, such as a closed menu's item.
  package func resolve(_ reference: Reference, includingGone: Bool = false) throws(Diagnostic) -> Entity {
    let label = reference.label
    if let entity = reference.object.flatMap({ self[$0] }) ?? madeEntity(labelled: label) { return entity }
    var matches = views(matchingText: label, among: viewsOnScreen)
    if matches.isEmpty, includingGone {
      matches = views(matchingText: label, among: madeEntities.compactMap { $0 as? View })
    }
    guard let match = matches.first else {
      let spelling = Spelling.hint(for: label, in: madeEntities.map(\.label))
      let hint = spelling.isEmpty ? "; 'replay tree' shows the labels" : spelling
      throw Diagnostic("the screen has nothing labelled '\(label.prefix(200))'\(hint)", at: reference.position)
    }
    guard matches.count == 1 else {
      let names = matches.prefix(4).map { "'\($0.label)'" }.joined(separator: ", ")
      throw Diagnostic("'\(label)' matches \(matches.count) views, such as \(names)", at: reference.position)
    }
    return match
  }

  /// Views of the class that show the text, or else those that hold a view which does. `Button` will do for `UIButton`.
  private func views(matchingText key: String, among candidates: [View]) -> [View] {
    guard let colon = key.firstIndex(of: ":") else { return [] }
    let name = String(key[..<colon])
    func isOfClass(_ view: View) -> Bool {
      view.className == name || view.type.ancestry.contains { $0.name == name || $0.name == "UI" + name }
    }
    let showing = candidates.filter { $0.text == String(key[colon...].dropFirst()) }
    return showing.compactMap { $0.ancestry.first(where: isOfClass)?.id }.uniqued.compactMap(view)
  }
}
