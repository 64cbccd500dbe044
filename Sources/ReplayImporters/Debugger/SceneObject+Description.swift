import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// A view's settings, from its printed description.
extension SceneObject {
  /// The keyboard's windows and containers cover the screen, and let through what misses the keys.
  private static let seeThroughClasses: [String] = [
    "UITextEffectsWindow", "UIRemoteKeyboardWindow", "UIInputSetContainerView", "UIEditingOverlayGestureView",
    "UIStatusBarWindow",
  ]

  mutating func setOtherKeys(from description: ObjectDescription) {
    if let text = description.text, !text.isEmpty { self[.text] = text }
    self[.alpha] = description.number("alpha")
    self[.tag] = description.number("tag")?.rounded().saturatedInt
    self[.value] = description.number("value")
    if description.flag("hidden") == true { self[.isHidden] = true }
    if description.flag("clipsToBounds") == true, !isKind(of: .scrollView) { self[.clipsToBounds] = true }
    self[.contentSize] = description.size("contentSize")
    if let offset = description.point("contentOffset"), offset != .zero { self[.contentOffset] = offset }
    if let inset = description.insets("adjustedContentInset"), inset != .zero { self[.contentInset] = inset }
    let name = description.className
    if name == "_UIQueuingScrollView" { self[.isPagingEnabled] = true }
    let saysItPassesThrough = name.hasPrefix("_UI") && name.lowercased().contains("passthrough")
    if saysItPassesThrough || Self.seeThroughClasses.contains(name) { self[.passesThrough] = true }
  }

  /// Under a transform the printed frame is a bounding box, from which the view's own frame has to be solved.
  mutating func setGeometry(from description: ObjectDescription) {
    guard let box = description.frame else { return }
    self[.frame] = box
    guard let transform = description.transform else { return }
    let middle = Point(0.5, 0.5)
    let anchor = description.point("anchorPoint") ?? middle
    let size = transform.size(withBoundingBox: box)
    let anchorToMiddle = Point((middle.x - anchor.x) * size.width, (middle.y - anchor.y) * size.height)
    let originToAnchor = Point(anchor.x * size.width, anchor.y * size.height)
    let origin = box.center - transform.apply(to: anchorToMiddle) - originToAnchor
    // Adding zero turns -0 into 0.
    let rounded = [origin.x, origin.y, size.width, size.height].map { ($0 * 1000).rounded() / 1000 + 0 }
    guard rounded.allSatisfy(\.isFinite) else { return }
    self[.frame] = Rect(rounded[0], rounded[1], rounded[2], rounded[3])
    self[.transform] = transform
    if anchor != middle { self[.anchorPoint] = anchor }
  }
}

extension Transform {
  /// Solves `box.width = |a| width + |c| height` and `box.height = |b| width + |d| height`.
  fileprivate func size(withBoundingBox box: Rect) -> Size {
    let a = abs(a)
    let b = abs(b)
    let c = abs(c)
    let d = abs(d)
    let determinant = a * d - b * c
    guard abs(determinant) > 1e-3 * (a * d + b * c) else {
      // At 45 degrees many shapes have that box, and a square is taken.
      return Size(a + c > 0 ? box.width / (a + c) : 0, b + d > 0 ? box.height / (b + d) : 0)
    }
    return Size((d * box.width - c * box.height) / determinant, (a * box.height - b * box.width) / determinant)
  }
}
