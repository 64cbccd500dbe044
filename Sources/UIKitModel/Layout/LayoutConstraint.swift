import ConstraintSolver
import TouchEngine

/// `NSLayoutConstraint`: first item's attribute, relation, second item's attribute × multiplier + constant.
package final class LayoutConstraint: Entity {
  package struct Anchor {
    unowned let item: Entity
    let attribute: LayoutAttribute

    package init(_ attribute: LayoutAttribute, of item: Entity) {
      self.item = item
      self.attribute = attribute
    }
  }

  /// A view or a guide.
  package unowned var firstItem: Entity?
  package var firstAttribute: LayoutAttribute = .notAnAttribute
  package var relation: LayoutRelation = .equal
  package unowned var secondItem: Entity?
  package var secondAttribute: LayoutAttribute = .notAnAttribute
  /// For a side that is a distance between two anchors: the one from which it is measured.
  package var firstOrigin: Anchor?
  package var secondOrigin: Anchor?
  package var multiplier: Double = 1
  package var constant: Double = 0 { didSet { if constant != oldValue { didChange() } } }
  package var priority: Double = LayoutPriority.required { didSet { if priority != oldValue { didChange() } } }
  var identifier: String?

  /// While it is active: the nearest view that holds both items.
  package private(set) unowned var holder: View?
  /// Counts activations, since the last constraint added is the first to be broken.
  private var rank: Int = 0
  /// For one that a scene declares: whether it is to be active, once all objects exist.
  var startsActive: Bool = false

  package var isActive: Bool { holder != nil }

  /// As a scene does, in whose list of a view's constraints the view itself need not be named.
  package func declare(in view: View) {
    firstItem = view
    startsActive = true
  }

  override package func didLoad() {
    if secondItem != nil, secondAttribute == .notAnAttribute { secondAttribute = firstAttribute }
    // The scene has checked it.
    if startsActive { _ = activate() }
  }

  // MARK: Activation

  /// - Returns: Why it cannot be made active, where UIKit would throw an exception.
  package func activate() -> String? {
    guard !isActive else { return nil }
    let isOfDistances = firstOrigin != nil || secondOrigin != nil
    if !isOfDistances, let objection = firstAttribute.objection(toRelating: secondItem.map { _ in secondAttribute }) {
      return objection
    }
    let views = items.map(\.layoutView)
    guard let first = firstItem?.layoutView,
      let common = first.ancestry.first(where: { holder in views.allSatisfy { $0?.isDescendant(of: holder) == true } })
    else { return "the items of '\(text)' are not in one view hierarchy" }
    let system = world.layoutSystem
    guard system.engine(for: common).constraintCount < Limits.constraints else {
      return "this is past the limit of 10,000 constraints in one window"
    }
    holder = common
    rank = system.nextRank()
    common.layout.constraints.append(self)
    didChange()
    return nil
  }

  package func deactivate() {
    guard let holder else { return }
    holder.layout.constraints.removeAll { $0 === self }
    world.layoutSystem.engine(for: holder).forget(self)
    holder.layout.markPath()
    self.holder = nil
  }

  private func didChange() {
    guard let holder else { return }
    world.layoutSystem.engine(for: holder).invalidate(self)
    holder.layout.markPath()
  }

  package var items: [Entity] { [firstItem, secondItem, firstOrigin?.item, secondOrigin?.item].compactMap { $0 } }

  // MARK: As an equation

  func write(to list: inout EquationList) {
    guard let firstItem else { return }
    func measure(_ attribute: LayoutAttribute, of item: Entity, from origin: Anchor?) -> Expression {
      let place = list.place(attribute, of: item)
      return origin.map { place - list.place($0.attribute, of: $0.item) } ?? place
    }
    let first = measure(firstAttribute, of: firstItem, from: firstOrigin)
    let second = secondItem.map { measure(secondAttribute, of: $0, from: secondOrigin) * multiplier } ?? Expression(0)
    list.add(first, relation, second + constant, at: priority, rank: rank)
  }

  /// As in `title.top == card.top + 8`.
  var text: String {
    let first = "\(firstItem?.label ?? "nil").\(firstAttribute) \(relation.symbol) "
    guard let secondItem else { return first + constant.short }
    let factor = multiplier == 1 ? "" : " * \(multiplier.short)"
    let offset = constant == 0 ? "" : " \(constant < 0 ? "-" : "+") \(abs(constant).short)"
    return first + "\(secondItem.label).\(secondAttribute)" + factor + offset
  }
}

extension Key<Entity> {
  package static var firstItem: Key { Key("firstItem") }
  package static var secondItem: Key { Key("secondItem") }
}

extension Key<LayoutAttribute> {
  package static var firstAttribute: Key { Key("firstAttribute") }
  package static var secondAttribute: Key { Key("secondAttribute") }
}

extension Key<LayoutRelation> {
  package static var relation: Key { Key("relation") }
}

extension Key<Double> {
  package static var constant: Key { Key("constant") }
  package static var multiplier: Key { Key("multiplier") }
  package static var priority: Key { Key("priority") }
}

extension Key<Bool> {
  package static var isActive: Key { Key("isActive") }
}

extension UIClass {
  package static let constraint: UIClass = UIClass(
    "NSLayoutConstraint", object, LayoutConstraint.self, kind: .constraint,
    later: [
      .reference(
        .firstItem, "NSObject", \LayoutConstraint.firstItem,
        "A view or a guide. By default it is the view that lists the constraint."),
      .stored(.firstAttribute, \LayoutConstraint.firstAttribute, access: [.scene, .read]),
      .stored(.relation, \LayoutConstraint.relation, access: [.scene, .read]),
      .reference(.secondItem, "NSObject", \LayoutConstraint.secondItem, "Leave it out for a fixed width or height."),
      .stored(
        .secondAttribute, \LayoutConstraint.secondAttribute, "By default it is the same as `firstAttribute`.",
        access: [.scene, .read]),
      .stored(
        .multiplier, \LayoutConstraint.multiplier, access: [.scene, .read],
        range: -Limits.multiplier...Limits.multiplier),
      .stored(.constant, \LayoutConstraint.constant, range: -Limits.points...Limits.points),
      .stored(
        .priority, \LayoutConstraint.priority, "Handlers can set it too.", access: .scene, range: LayoutPriority.range),
      .stored(.isActive, \LayoutConstraint.startsActive, "Default true. Handlers can set it too.", access: .scene),
      .stored("identifier", \LayoutConstraint.identifier, access: [.read, .write]),
    ])
}
