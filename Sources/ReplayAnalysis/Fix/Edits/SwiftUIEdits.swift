import SourceParser
import SwiftUIModel
import TouchEngine

/// The edits to SwiftUI's modifiers: priority, minimum distance, what is hit, and order.
struct SwiftUIEdits {
  private static let priorities: [String] = ["simultaneousGesture", "highPriorityGesture", "gesture"]
  /// From the hit view outwards.
  private static var mostCovers: Int { 4 }
  static var wholeRectangle: String { "contentShape(Rectangle())" }

  let situation: Situation
  let index: SourceIndex

  var all: [Edit] {
    let gestures = situation.recognizers.filter { $0.isKind(of: .swiftUIGesture) }
    let ofHits = situation.landings.flatMap { uncover($0) + unblock($0) }
    let edits = gestures.flatMap(gestureEdits) + situation.views.flatMap(freeFromRow) + ofHits
    var seen: Set<[Splice]> = []
    return edits.filter {
      if case .rewrite(_, _, let splices) = $0.change { seen.insert(splices).inserted } else { true }
    }
  }

  func edit(_ subject: Identity, _ summary: String, _ splices: [Splice], family: String? = nil, cost: Int)
    -> Edit
  {
    Edit(subject, .rewrite(summary, family: family, splices), cost: cost)
  }

  // MARK: Gestures

  private func gestureEdits(_ gesture: Identity) -> [Edit] {
    guard case .file(_, let line) = gesture.place else { return [] }
    return ModifierChain.all(at: gesture.place, in: index).flatMap { chain in
      let positions = chain.links.indices.filter {
        chain.links[$0].nameSpan.line == line && ModifierChain.gestureNames.contains(chain.links[$0].name)
      }
      let isButton = ["Button", "NavigationLink"].contains(chain.rootName) && chain.root.span.line == line
      return positions.flatMap { edits(of: gesture, at: $0, in: chain) }
        + (isButton ? edits(ofButton: gesture, in: chain) + edits(toStyleOf: gesture, in: chain) : [])
    }
  }

  private func edits(of gesture: Identity, at position: Int, in chain: ModifierChain) -> [Edit] {
    let link = chain.links[position]
    // One that is in the wrong place is better moved than doubled.
    let hasShape = chain.links.contains { $0.name == "contentShape" }
    var edits = [
      edit(
        gesture, "Give \(gesture.label) the whole of its rectangle",
        [chain.inserting(Self.wholeRectangle, at: position)], cost: hasShape ? 3 : 1)
    ]
    edits +=
      priorityEdits(of: gesture, link) + distanceEdits(of: gesture, link)
      + orderEdits(of: gesture, at: position, in: chain)
    guard link.span.text.firstRange(of: "LongPressGesture") != nil else { return edits }
    return edits + [
      edit(
        gesture, "Put an empty tap before \(gesture.label)", [chain.inserting("onTapGesture {}", at: position)], cost: 4
      )
    ]
  }

  private func priorityEdits(of gesture: Identity, _ link: ModifierChain.Link) -> [Edit] {
    Self.priorities.filter { $0 != link.name }.compactMap { name in
      guard let splices = splices(attaching: link, with: name) else { return nil }
      return edit(gesture, "Attach \(gesture.label) with \(name)", splices, cost: name == "highPriorityGesture" ? 3 : 2)
    }
  }

  /// `onTapGesture` and `onLongPressGesture` have no priority, so they become the gestures that they stand for.
  private func splices(attaching link: ModifierChain.Link, with name: String) -> [Splice]? {
    guard link.name.hasPrefix("on") else { return [Splice(replacing: link.nameSpan, with: name)] }
    guard name != "gesture", let action = link.arguments.last?.value, case .closure(let closure) = action.kind,
      closure.parameterCount == 0, closure.signature.captures.isEmpty
    else { return nil }
    let settings = link.arguments.dropLast()
    guard settings.allSatisfy({ ["count", "minimumDuration", "maximumDistance"].contains($0.label) }) else {
      return nil
    }
    let list = settings.map { "\($0.label ?? ""): \($0.value.span.text)" }.joined(separator: ", ")
    let source = link.span.source
    let opening = "\(name)(\(link.name.dropFirst(2))(\(list)).onEnded {" + (link.name == "onTapGesture" ? "" : " _ in")
    return [
      Splice(link.nameSpan.start..<action.span.start + 1, in: source, with: opening),
      Splice(action.span.end..<link.span.end, in: source, with: ")"),
    ]
  }

  /// The drag may be written in the modifier, or in a member of the same type that the modifier names.
  private func distanceEdits(of gesture: Identity, _ link: ModifierChain.Link) -> [Edit] {
    guard let (outline, _) = index.outline(at: gesture.place), let written = link.arguments.first?.value else {
      return []
    }
    let type = outline.expressions.first { $0.expression === written }?.scope.type
    let drags = outline.expressions.filter { $0.expression.call?.name == "DragGesture" && $0.scope.type === type }.map(
      \.expression)
    let own = drags.filter { written.span.range.contains($0.span.start) }
    let isNamed = ModifierChain(written).rootName.first?.isLowercase == true
    return (own.isEmpty && isNamed ? drags : own).flatMap { drag in
      [(10, 2), (20, 2), (30, 1), (0, 4)].compactMap { distance, cost in
        splice(setting: distance, in: drag).map {
          edit(gesture, "Give \(gesture.label) a minimum distance of \(distance)", [$0], family: "distance", cost: cost)
        }
      }
    }
  }

  private func splice(setting distance: Int, in drag: SourceParser.Expression) -> Splice? {
    guard case .call(let callee, let arguments) = drag.kind else { return nil }
    if let stated = arguments.first(where: { $0.label == "minimumDistance" })?.value {
      return stated.span.text == String(distance) ? nil : Splice(replacing: stated.span, with: String(distance))
    }
    return Splice(
      inserting: "minimumDistance: \(distance)" + (arguments.isEmpty ? "" : ", "), at: callee.span.end + 1,
      in: drag.span.source)
  }

  /// Moves the gesture, or a `contentShape` of its chain, past another modifier.
  private func orderEdits(of gesture: Identity, at position: Int, in chain: ModifierChain) -> [Edit] {
    let places = chain.links.indices.filter { ModifierChain.placingNames.contains(chain.links[$0].name) }
    let movers = [position] + places.filter { chain.links[$0].name == "contentShape" }
    return movers.flatMap { mover in
      places.filter { $0 != mover }.map { other in
        let name = mover == position ? gesture.label : chain.links[mover].name
        let summary = "Move \(name) \(other > mover ? "after" : "before") \(chain.links[other].name)"
        return edit(
          gesture, summary, chain.moving(from: mover, past: other), family: "order", cost: 1 + abs(other - mover) / 2)
      }
    }
  }

  // MARK: What is hit

  /// The regions that took the touch, and that do not hold the target.
  private func uncover(_ landing: Landing) -> [Edit] {
    guard landing.aim.miss != nil else { return [] }
    let targetPath = landing.aim.path.map(\.placement.view)
    let covers = landing.hit.path.map(\.view).prefix { !targetPath.contains($0) }.filter(\.hasPrivateClass)
    return covers.prefix(Self.mostCovers).flatMap { cover in
      ModifierChain.all(at: cover.place, in: index).flatMap { chain in
        let name = chain.rootName
        let passing = edit(
          cover, "Let touches pass through \(name)", [chain.inserting("allowsHitTesting(false)")], cost: 2)
        guard let clip = chain.links.lastIndex(where: { $0.name.hasPrefix("clip") }) else { return [passing] }
        let summary = "Let \(name) be hit only where it is shown"
        return [passing, edit(cover, summary, [chain.inserting(Self.wholeRectangle, at: clip + 1)], cost: 1)]
      }
    }
  }

  /// Takes away the modifier at which the hit test stopped.
  private func unblock(_ landing: Landing) -> [Edit] {
    guard case .stopped(let view, _) = landing.aim.miss, view.className == "allowsHitTesting" else { return [] }
    return ModifierChain.all(at: view.place, in: index).compactMap { chain in
      guard let position = chain.links.lastIndex(where: { $0.name == view.className }) else { return nil }
      return edit(view, "Remove allowsHitTesting from \(chain.rootName)", [chain.removing(at: position)], cost: 3)
    }
  }
}
