/// `UIView`: the hierarchy and its settings. Geometry and hit testing are in extensions.
package class View: Responder {
  /// The origin of the untransformed frame. Keeping this, and not the centre, leaves plain edges exact.
  final var origin: Point = .zero
  final var storedBounds: Rect = .zero
  final var storedAnchorPoint: Point = Point(0.5, 0.5)
  package final var transform: Transform = .identity
  package final var alpha: Double = 1
  package final var isHidden: Bool = false
  package final var isUserInteractionEnabled: Bool = true
  final var isMultipleTouchEnabled: Bool = false
  final var isExclusiveTouch: Bool = false
  package final var clipsToBounds: Bool = false
  final var passesThrough: Bool = false
  final var registersForPreviewing: Bool = false
  package final var hitInsets: Insets = .zero
  final var minimumHitSize: Size = .zero
  final var tag: Int = 0
  final var text: String?

  package private(set) final var superview: View?
  package private(set) final var subviews: [View] = []
  package private(set) final var recognizers: [Recognizer] = []
  package private(set) final var controller: Controller?

  override package var next: Responder? { controller ?? superview }

  package final var ancestry: some Sequence<View> { sequence(first: self) { $0.superview } }
  package final var window: View? { ancestry.first { $0 is Window } }

  final var depth: Int {
    var (count, next) = (0, superview)
    while let view = next { (count, next) = (count + 1, view.superview) }
    return count
  }

  package final func isDescendant(of other: View) -> Bool { ancestry.contains { $0 === other } }

  /// Inserts the view, at the front by default. A window, or a view that holds this one, is left where it is.
  package final func add(_ subview: View, at index: Int = .max) {
    guard !isDescendant(of: subview), !(subview is Window), depth < Limits.viewDepth else { return }
    subview.superview?.subviews.removeAll { $0 === subview }
    subview.superview = self
    subviews.insert(subview, at: max(0, min(index, subviews.count)))
  }

  package final func removeFromSuperview() {
    guard let superview else { return }
    superview.subviews.removeAll { $0 === self }
    self.superview = nil
    for case let control as Control in world.dispatcher.touches.map(\.view) where control.isDescendant(of: self) {
      control.cancelTracking()
    }
  }

  package final func add(_ recognizer: Recognizer) {
    recognizer.view?.remove(recognizer)
    // Its Cancelled action may have added it somewhere.
    recognizer.view?.recognizers.removeAll { $0 === recognizer }
    world.additions += 1
    (recognizer.view, recognizer.additionNumber) = (self, world.additions)
    recognizers.append(recognizer)
  }

  package final func remove(_ recognizer: Recognizer) {
    guard recognizer.view === self else { return }
    recognizers.removeAll { $0 === recognizer }
    recognizer.view = nil
    if world.scene.ios < 26, recognizer.wasEndedInThisCall {
      recognizer.formerView = self
      return
    }
    world.arbiter.abort(recognizer, Reason("disable.removed", "it was removed from its view"))
  }

  /// UIKit's `gestureRecognizerShouldBegin`, as a reason to say no.
  func stockVeto(of recognizer: Recognizer) -> Reason? { nil }

  final func veto(of recognizer: Recognizer) -> Reason? {
    let hook = Hook.gestureRecognizerShouldBegin
    guard let answer = ask(hook, [.object(recognizer)]) else {
      let reason = stockVeto(of: recognizer)
      if reason != nil { recognizer.report(hook, self, false) }
      return reason
    }
    recognizer.report(hook, self, answer)
    return answer ? nil : Reason("delegate.view-veto", "$h of $o said no", other: self, hook: hook)
  }

  /// Why a hit test skips the view and all that it holds, wherever the point is.
  package var refusalOfHits: HitVerdict? {
    if isHidden { return .hidden }
    if !isUserInteractionEnabled { return .interactionDisabled }
    // Layer opacity is a 32-bit float, in which 0.01 is slightly less than that.
    return Double(Float(alpha)) < world.constants.hitAlpha ? .transparent : nil
  }

  override func adopt(_ child: Object) {
    if let subview = child as? View {
      subview.superview = self
      subviews.append(subview)
    } else if let recognizer = child as? Recognizer {
      add(recognizer)
    } else if let controller = child as? Controller {
      (self.controller, controller.view) = (controller, self)
    }
  }

  override package func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    let point = arguments.first.flatMap(Point.init(value:))
    if hook == .pointInside, let point { return .bool(hitArea.contains(point)) }
    if hook == .hitTest, let point { return Value(standardHitTest(point).view) }
    if hook == .gestureRecognizerShouldBegin, let recognizer = arguments.first?.object as? Recognizer {
      return .bool(stockVeto(of: recognizer) == nil)
    }
    return super.callSuper(hook, arguments)
  }

  override func unlink() {
    super.unlink()
    (superview, controller) = (nil, nil)
    subviews.clear()
    recognizers.clear()
  }
}

/// `UILabel` and `UIImageView`, which take no touches by default.
final class InertView: View {
  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    isUserInteractionEnabled = false
  }
}

final class Window: View {
  var windowLevel: Double = 0

  override var next: Responder? { controller ?? world.responderAfterWindow }
}

extension UIClass {
  package static let view: UIClass = UIClass(
    "UIView", responder, View.self, kind: .view, parts: Part.previewing,
    [
      .stored("anchorPoint", \View.anchorPoint),
      Property(
        "frame", .rect, .all, "In a scene, the frame before `transform`.", get: { ($0 as? View)?.frame.value ?? .none },
        set: { if case .rect(let frame) = $1 { ($0 as? View)?.frame = frame } }),
      .stored("bounds", \View.bounds, "Keeps the centre."),
      .stored("center", \View.center), .stored("transform", \View.transform), .stored("alpha", \View.alpha),
      .stored("isHidden", \View.isHidden), .stored("isUserInteractionEnabled", \View.isUserInteractionEnabled),
      .stored("isMultipleTouchEnabled", \View.isMultipleTouchEnabled),
      .stored("isExclusiveTouch", \View.isExclusiveTouch),
      .stored("clipsToBounds", \View.clipsToBounds, "Has no effect on touches."),
      .stored("tag", \View.tag), .stored("text", \View.text),
      .stored("hitInsets", \View.hitInsets, "Insets the hit area; negative values widen it."),
      .stored("minimumHitSize", \View.minimumHitSize, "Grows the hit area about its centre."),
      .stored("passesThrough", \View.passesThrough, "It is never the hit view, though its subviews can be."),
      .stored(
        "registersForPreviewing", \View.registersForPreviewing, "Adds the three 3D Touch recognizers.", access: .scene),
      Property("safeAreaInsets", .insets, .read, "Always zero.", get: { _ in .insets(.zero) }),
      Property("accessibilityIdentifier", .string, .read, "Its id.", get: { $0.world.scene[$0.id].id.value }),
      .object("superview", "UIView") { (view: View) in view.superview },
      .object("window", "UIWindow") { (view: View) in view.window },
      .objects("subviews", "UIView") { (view: View) in view.subviews },
      .objects("gestureRecognizers", "UIGestureRecognizer") { (view: View) in view.recognizers },
      .hook(.pointInside), .hook(.hitTest), .hook(.gestureRecognizerShouldBegin),
    ])

  package static let window: UIClass = UIClass(
    "UIWindow", view, Window.self,
    [.stored("windowLevel", \Window.windowLevel, "Higher windows are asked first.", access: [.scene, .read])])
}
