import Interpreter
import TouchEngine
import UIKitModel

/// Scroll views and their delegates.
enum ScrollBindings {
  static var all: [Binding] {
    [
      Binding(
        "UIScrollView", [.action("func _delegateDidChange()", connectDelegate)] + zooming + [refreshControl],
        code: scrollView),
      Binding("UIRefreshControl", refreshing),
    ]
  }

  private static var refreshControl: Native {
    Native(
      "var refreshControl: UIRefreshControl?", get: { $0.result(try $0.this(ScrollView.self).refreshControl) },
      set: { try $0.this(ScrollView.self).refreshControl = $0[0].peer as? RefreshControl })
  }

  private static var refreshing: [Native] {
    [
      .action("func beginRefreshing()") { try $0.this(RefreshControl.self).beginRefreshing() },
      .action("func endRefreshing()") { try $0.this(RefreshControl.self).endRefreshing() },
    ]
  }

  private static var zooming: [Native] {
    [
      Native(
        "var zoomScale: CGFloat", get: { .cgFloat(try $0.this(ScrollView.self).zoomScale) },
        set: { try $0.this(ScrollView.self).setZoomScale(try $0.model(0), animated: false) }),
      .action("func setZoomScale(_ scale: CGFloat, animated: Bool)") {
        try $0.this(ScrollView.self).setZoomScale(try $0.model(0), animated: $0.isAnimated)
      },
      .action("func zoom(to rect: CGRect, animated: Bool)") {
        try $0.this(ScrollView.self).zoom(to: try $0.model(0), animated: $0.isAnimated)
      },
    ]
  }

  static let units: [LibraryUnit] = [
    LibraryUnit(
      "@partial final class UnsafeMutablePointer<Pointee>",
      code: """
        var pointee: Pointee
        init(_pointee: Pointee) { pointee = _pointee }
        func initialize(to value: Pointee) { pointee = value }
        """)
  ]

  private static let scrollView: String = """
    struct DecelerationRate: Hashable {
      let rawValue: CGFloat
      static let normal = Self(rawValue: 0.998), fast = Self(rawValue: 0.99)
    }
    weak var delegate: AnyObject? { didSet { _delegateDidChange() } }
    var decelerationRate: DecelerationRate = .normal { didSet { _set("decelerationRate", to: decelerationRate.rawValue) } }
    func scrollRectToVisible(_ rect: CGRect, animated: Bool) { _scroll(to: rect, x: nil, y: nil, animated: animated) }
    func _scroll(to rect: CGRect, x: CGFloat?, y: CGFloat?, animated: Bool) {
      let inset = adjustedContentInset, shown = bounds.inset(by: inset)
      func shift(_ before: CGFloat, _ after: CGFloat, alignedAt share: CGFloat?) -> CGFloat {
        guard let share else { return before < 0 ? before : max(0, min(before, after)) }
        return before + (after - before) * share
      }
      let left = contentOffset.x + shift(rect.minX - shown.minX, rect.maxX - shown.maxX, alignedAt: x)
      let top = contentOffset.y + shift(rect.minY - shown.minY, rect.maxY - shown.maxY, alignedAt: y)
      let offset = CGPoint(
        x: max(-inset.left, min(left, contentSize.width + inset.right - bounds.width)),
        y: max(-inset.top, min(top, contentSize.height + inset.bottom - bounds.height)))
      setContentOffset(offset, animated: animated)
    }
    func _proposeTarget(_ target: CGPoint, velocity: CGPoint) -> CGPoint { target }
    func _target(for delegate: AnyObject?, velocity: CGPoint, proposed: CGPoint) -> CGPoint {
      let target = UnsafeMutablePointer<CGPoint>(_pointee: _proposeTarget(proposed, velocity: velocity))
      delegate?.scrollViewWillEndDragging?(self, withVelocity: velocity, targetContentOffset: target)
      return target.pointee
    }

    """

  @Sendable private static func connectDelegate(_ call: Call) throws {
    let view = try call.this(ScrollView.self)
    let delegate = call.app()["delegate"]
    if delegate.isUnknown { call.runtime.noteLeftOut("this delegate", of: view) }
    call.runtime.noteUncalled(Unmodelled.textViewDelegate + Unmodelled.listDelegate, of: delegate, on: view)
    (view as? ListView)?.content?.invalidateSizes()
    if let list = view as? ListView { AppListSource(of: list, in: call.runtime).addRecognizers() }
    let plain: [Hook] = [
      .scrollViewDidScroll, .scrollViewWillBeginDragging, .scrollViewWillBeginDecelerating,
      .scrollViewDidEndDecelerating, .scrollViewDidEndScrollingAnimation, .scrollViewDidZoom,
    ]
    for hook in plain { view.forward(hook) }
    view.forward(.scrollViewDidEndDragging, as: "scrollViewDidEndDragging(_:willDecelerate:)")
    view.answer(.scrollViewWillEndDragging, chooseTarget)
    if view.type.isKind(of: .textView) { EditingBindings.connectDelegate(of: view, prefix: "textView") }
    view.zoomedView = .asked
    view.forward(.viewForZooming, as: "viewForZooming(in:)")
    view.forward(.scrollViewWillBeginZooming, as: "scrollViewWillBeginZooming(_:with:)")
    view.forward(.scrollViewDidEndZooming, as: "scrollViewDidEndZooming(_:with:atScale:)")
  }

  @Sendable private static func chooseTarget(of view: AppObject, _ arguments: [ModelValue]) -> ModelValue {
    let selector = "scrollViewWillEndDragging(_:withVelocity:targetContentOffset:)"
    let delegate = view["delegate"].receiver(of: selector)
    let answer = view.send(
      "_target(for:velocity:proposed:)", with: [delegate.value] + arguments.map { view.runtime.appValue($0) })
    if let target: Point = answer?.model() { return .point(target) }
    view.runtime.machine.guess(.defaultAnswer, at: delegate.ownMethod(selector)?.span)
    return .none
  }
}
