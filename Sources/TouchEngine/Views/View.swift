/// `UIView`: the hierarchy and its settings. Geometry and hit testing are in extensions.
open class View: Responder {
  /// The origin of the untransformed frame. Keeping this, and not the centre, leaves plain edges exact.
  final var origin: Point = .zero
  final var storedBounds: Rect = .zero
  final var storedAnchorPoint: Point = Point(0.5, 0.5)
  final var storedTransform: Transform = .identity
  final var storedAlpha: Double = 1
  package final var isHidden: Bool = false {
    didSet { if isHidden != oldValue { world.layout?.contentDidChange(of: self) } }
  }
  package final var isUserInteractionEnabled: Bool = true
  package final var isMultipleTouchEnabled: Bool = false
  package final var isExclusiveTouch: Bool = false
  package final var clipsToBounds: Bool = false
  package final var passesThrough: Bool = false
  /// Set while UIKit itself keeps touches from the view.
  package final var suspension: HitVerdict?
  package final var hitInsets: Insets = .zero
  package final var minimumHitSize: Size = .zero
  package final var tag: Int = 0
  package final var text: String? { didSet { world.layout?.contentDidChange(of: self) } }

  private final var parent: Unowned<View>?
  /// From back to front.
  package private(set) final var subviews: [View] = []
  package private(set) final var recognizers: [Recognizer] = []
  package private(set) final var hasHadRecognizer: Bool = false
  /// The controller whose view it is.
  package internal(set) unowned final var controller: Controller?

  // MARK: For subclasses

  override open var next: Responder? { controller ?? superview }

  /// Why a hit test skips the view and all that it holds, wherever the point is.
  open var refusalOfHits: HitVerdict? {
    if isHidden { return .hidden }
    if !isUserInteractionEnabled { return .interactionDisabled }
    if let suspension { return suspension }
    // Layer opacity is a 32-bit float, in which 0.01 is slightly less than that.
    return Double(Float(alpha)) < world[.hitAlpha] ? .transparent : nil
  }

  /// UIKit's `gestureRecognizerShouldBegin`, as a reason to say no.
  open func stockVeto(of recognizer: Recognizer) -> Reason? { nil }

  /// The view that a touch must reach for this one to fire, as a cell's must reach its list.
  open var receiverOfTouches: View { self }

  /// Called when it, or an ancestor, is removed from its superview while a finger is on it.
  open func didLeaveWindowUnderFinger() {}

  /// What the hit test finds among its subviews, for a point that is inside it.
  open func subview(hitAt point: Point) -> View? {
    if subviews.count >= SubviewIndex.leastSubviews, let index = world.subviewIndices[id] {
      return index.subview(of: self, hitAt: point)
    }
    for subview in subviews.reversed() {
      if let view = subview.hitTest(fromSuperview: point) { return view }
    }
    return nil
  }

  /// Who gets a touch once the hit test has given this view. The point is in screen coordinates.
  open func receiver(ofTouchAt point: Point) -> View { self }

  /// Set for a view that only stands for a part of another: that one, of which the app is told in its place.
  open var whole: View? { nil }

  override open func attach(_ entity: Entity, as part: Part) {
    if let recognizer = entity as? Recognizer { add(recognizer) }
    if let subview = entity as? View { append(subview) }
  }

  override open func callSuper(_ hook: Hook, _ arguments: [Value]) -> Value {
    let point = arguments.first.flatMap(Point.init(value:))
    if hook == .pointInside, let point { return .bool(hitArea.contains(point)) }
    if hook == .hitTest, let point { return Value(standardHitTest(point).view) }
    if hook == .gestureRecognizerShouldBegin, let recognizer = arguments.first?.object as? Recognizer {
      return .bool(stockVeto(of: recognizer) == nil)
    }
    return super.callSuper(hook, arguments)
  }

  // MARK: Subviews

  package private(set) final var superview: View? {
    get { parent?.object }
    set { parent = newValue.map(Unowned.init) }
  }

  /// Itself, its superview, and so on.
  package final var ancestry: some Sequence<View> { sequence(first: self) { $0.superview } }

  /// The last of its ancestry.
  package final var root: View { superview?.root ?? self }

  /// Itself, and after each view its subviews from back to front.
  package final var subtree: [View] {
    var found: [View] = []
    var pending: [View] = [self]
    while let view = pending.popLast() {
      found.append(view)
      pending += view.subviews.reversed()
    }
    return found
  }

  package final var window: View? { ancestry.first { $0 is Window } }

  package final var isOnScreen: Bool { world.windows.contains(where: isDescendant(of:)) }

  /// 0 for a view with no superview.
  package final var depth: Int { parent?.lend { $0.depth + 1 } ?? 0 }

  /// As in UIKit, a view is its own descendant.
  package final func isDescendant(of other: View) -> Bool {
    self === other || superview?.isDescendant(of: other) == true
  }

  /// Inserts the view, at the front by default. A window, or a view that holds this one, is left where it is.
  package final func add(_ subview: View, at index: Int = .max) {
    guard !isDescendant(of: subview), !(subview is Window), depth < Limits.viewDepth else { return }
    let isNewHere = subview.superview !== self
    let oldWindow = world.hierarchyObserver.flatMap { _ in subview.window }
    if isNewHere {
      world.hierarchyObserver?.willMove(subview, to: self)
      // The app's code may have moved either of them.
      guard !isDescendant(of: subview) else { return }
      world.layout?.willRemove(subview)
    }
    subview.superview?.subviews.removeAll { $0 === subview }
    subview.superview = self
    subviews.insert(subview, at: max(0, min(index, subviews.count)))
    guard isNewHere else { return }
    world.layout?.didAdd(subview)
    world.hierarchyObserver?.didMove(subview, fromWindow: oldWindow)
  }

  /// Adds a view that has just been made, which needs none of the checks of `add`.
  package final func append(_ subview: View) {
    assert(subview.superview == nil && subview.subviews.isEmpty, "the view is new")
    subview.superview = self
    subviews.append(subview)
    world.layout?.didAdd(subview)
  }

  package final func removeFromSuperview() {
    guard superview != nil else { return }
    let oldWindow = window
    world.hierarchyObserver?.willMove(self, to: nil)
    guard let superview else { return }
    defer { world.hierarchyObserver?.didMove(self, fromWindow: oldWindow) }
    world.layout?.willRemove(self)
    superview.subviews.removeAll { $0 === self }
    self.superview = nil
    for view in world.dispatcher.touches.compactMap(\.view) where view.isDescendant(of: self) {
      view.didLeaveWindowUnderFinger()
      world.dispatcher.hasLostView = world.hasSources
    }
  }

  // MARK: Recognizers

  package final func add(_ recognizer: Recognizer) {
    recognizer.view?.remove(recognizer)
    // Its Cancelled action may have added it somewhere.
    recognizer.view?.recognizers.removeAll { $0 === recognizer }
    recognizers.append(recognizer)
    hasHadRecognizer = true
    recognizer.didMove(to: self)
  }

  package final func remove(_ recognizer: Recognizer) {
    guard recognizer.view === self else { return }
    recognizers.removeAll { $0 === recognizer }
    recognizer.didLeaveView()
  }

  /// Asks `gestureRecognizerShouldBegin`, which is the app's override or else UIKit's.
  /// - Returns: The reason for a no.
  package final func veto(of recognizer: Recognizer) -> Reason? {
    let hook = Hook.gestureRecognizerShouldBegin
    guard let answer = ask(hook, [.object(recognizer)]) else {
      let reason = stockVeto(of: recognizer)
      if reason != nil { recognizer.report(hook, about: self, result: false) }
      return reason
    }
    recognizer.report(hook, about: self, result: answer)
    return answer ? nil : Reason(.delegateViewVeto, "gestureRecognizerShouldBegin of {other} said no", other: identity)
  }
}

extension Hook {
  package static let gestureRecognizerShouldBegin: Hook = Hook(
    "gestureRecognizerShouldBegin", [recognizerParameter], returning: .bool)
}
