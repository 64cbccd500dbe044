/// What a hit test made of one view. A stock view can add its own grounds for being skipped.
public struct HitVerdict: Equatable, Sendable {
  /// As `replay hit --format json` prints it.
  package let name: String
  package let rule: Rule
  package let text: String
  /// Whether the hit test found nothing in the view.
  package let isRefusal: Bool

  package init(_ name: String, _ rule: Rule, _ text: String, isRefusal: Bool = true) {
    self.name = name
    self.rule = rule
    self.text = text
    self.isRefusal = isRefusal
  }

  package static let hit: HitVerdict = HitVerdict("hit", .hitOrder, "hit", isRefusal: false)
  package static let holdsHit: HitVerdict = HitVerdict("holdsHit", .hitOrder, "holds the hit view", isRefusal: false)
  package static let hidden: HitVerdict = HitVerdict("hidden", .hitHidden, "it is hidden")
  package static let interactionDisabled: HitVerdict = HitVerdict(
    "interactionDisabled", .hitInteraction, "isUserInteractionEnabled is false")
  package static let transparent: HitVerdict = HitVerdict(
    "transparent", .hitAlpha, "its alpha is too low to take touches")
  package static let singularTransform: HitVerdict = HitVerdict(
    "singularTransform", .hitSingular, "its transform flattens it")
  package static let outside: HitVerdict = HitVerdict("outside", .hitPrune, "the point is outside its bounds")
  package static let passesThrough: HitVerdict = HitVerdict("passesThrough", .hitOverride, "it passes touches through")
  package static let refusedByPointInside: HitVerdict = HitVerdict(
    "refusedByPointInside", .hitOverride, "its pointInside said no")
  package static let refusedByHitTest: HitVerdict = HitVerdict(
    "refusedByHitTest", .hitOverride, "its hitTest returned nil")
  /// Its `hitTest` returned a view other than the one that UIKit would have found.
  package static let redirected: HitVerdict = HitVerdict(
    "redirected", .hitOverride, "its hitTest returned another view", isRefusal: false)
}
