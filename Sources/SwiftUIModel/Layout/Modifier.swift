import TouchEngine

/// A modifier that puts a box around each view that it is applied to.
package protocol Modifier {
  func makeBox(around content: Box) -> Box
}

extension ViewValue {
  package func modified(by modifier: any Modifier) -> any ViewValue { Modified(content: self, modifier: modifier) }
}

private struct Modified: ViewValue {
  let content: any ViewValue
  let modifier: any Modifier

  func makeNode(in graph: ViewGraph) -> Node { ModifiedNode(self, in: graph) }
}

/// As in SwiftUI, a modifier of a group or a `ForEach` applies to each of its views.
private final class ModifiedNode: WrapperNode<Modified> {
  private var wrappers: [Box] = []

  override var children: [Node] { super.children + wrappers }
  override var boxes: [Box] { wrappers }

  override func continues(with new: Modified) -> Bool { type(of: new.modifier) == type(of: value.modifier) }

  override func update(in environment: ViewEnvironment) {
    show(value.content, in: environment)
    let contents = super.children.flatMap(\.boxes)
    if !contents.elementsEqual(wrappers, by: { $0 === $1.wrapped }) { wrap(contents) }
    var own = environment
    own.window = nil
    for wrapper in wrappers {
      _ = wrapper.take(value.modifier)
      wrapper.update(in: own)
    }
  }

  private func wrap(_ contents: [Box]) {
    let old = wrappers
    let own = Set(old.map(ObjectIdentifier.init))
    wrappers = contents.map { content in
      let known = content.wrapper.flatMap { own.contains(ObjectIdentifier($0)) ? $0 : nil }
      let wrapper = known ?? value.modifier.makeBox(around: content)
      content.wrapper = wrapper
      return wrapper
    }
    let kept = Set(wrappers.map(ObjectIdentifier.init))
    for wrapper in old where !kept.contains(ObjectIdentifier(wrapper)) { wrapper.tearDown() }
  }
}

/// By default it has the size and the place of what it modifies.
class ModifierBox<Content>: ValueBox<Content> {
  let content: Box

  init(_ value: Content, around content: Box) {
    self.content = content
    super.init(value, in: content.graph)
  }

  override final var wrapped: Box? { content }

  override func measure(_ offer: Proposal) -> Size { content.size(for: offer) }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    content.place(in: frame, offered: offer, on: stage)
  }
}

/// A modifier that only says something to the view's container, such as its `zIndex`.
package protocol Trait: Modifier {}

extension Trait {
  package func makeBox(around content: Box) -> Box { TraitBox(self, around: content) }
}

private final class TraitBox: ModifierBox<any Trait> {
  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    lastFrame = frame
    super.place(in: frame, offered: offer, on: stage)
  }

  override var ownTrait: (any Trait)? { value }
  override var layoutPriority: Double { (value as? LayoutPriorityTrait)?.priority ?? content.layoutPriority }
}

package struct LayoutPriorityTrait: Trait {
  let priority: Double

  package init(_ priority: Double) { self.priority = priority }
}

package struct ZIndex: Trait {
  let level: Double

  package init(_ level: Double) { self.level = level }
}

/// `tag`, `id`, or the id that a `ForEach` gives to a row.
package struct Tag: Trait {
  let key: String
  let value: any Opaque
  /// Whether the app wrote `tag`, which goes before the others.
  let isStated: Bool

  package init(_ value: any Opaque, key: String, isStated: Bool) {
    self.key = key
    self.value = value
    self.isStated = isStated
  }
}

extension Box {
  var tag: Tag? { traits(Tag.self).first(where: \.isStated) ?? traits(Tag.self).first }
}

extension [Box] {
  /// From back to front.
  var indicesInDrawingOrder: [Int] {
    let levels = map { $0.traits(ZIndex.self).first?.level.finite ?? 0 }
    return indices.sorted { (levels[$0], $0) < (levels[$1], $1) }
  }
}
