import TouchEngine
import UIKitModel

/// One hosting view's tree of nodes, and its layout.
package final class ViewGraph: LaidOutContent {
  private static var mostComputedViews: Int { 5_000 }

  unowned let host: HostingView
  /// Set for a screen that one of SwiftUI's own containers holds, whose views go on changing while it is covered.
  var rendersOffScreen: Bool = false
  var didRender: () -> Void = {}
  var computedCount: Int = 0
  var fullGuessedListCount: Int = 0
  /// As of the last update.
  private(set) var isOnScreen: Bool = false

  private var content: any ViewValue = GroupValue()
  private var environment: ViewEnvironment = ViewEnvironment()
  private var slot: Slot = Slot()
  private var needsUpdate: Bool = true
  private var needsPlacing: Bool = true
  private var isBusy: Bool = false
  private var isEnded: Bool = false
  private var layoutCallbacks: [() -> Void] = []
  /// What UIKit was last told of its size.
  private var measure: (width: Double?, size: Size)?

  init(of host: HostingView) { self.host = host }

  var world: World { host.world }
  var root: Node? { slot.node }
  var isFull: Bool { computedCount >= Self.mostComputedViews }

  /// The nearest, which presents for it.
  var controller: ViewController? { host.chain.lazy.compactMap { $0 as? ViewController }.first }

  func show(_ content: any ViewValue, in environment: ViewEnvironment) {
    self.content = content
    self.environment = environment
    setNeedsRender()
  }

  /// Takes all its views down for good.
  func end() {
    isEnded = true
    content = GroupValue()
    didRender = {}
    slot.clear()
    world.renderer.remove(self)
  }

  // MARK: Rendering

  func setNeedsRender() {
    needsUpdate = true
    needsPlacing = true
  }

  var wantsRender: Bool {
    let isNowOnScreen = host.isOnScreen
    return isNowOnScreen != isOnScreen || (needsPlacing && (isNowOnScreen || (rendersOffScreen && root != nil)))
  }

  func afterLayout(_ callback: @escaping () -> Void) { layoutCallbacks.append(callback) }

  package func layOut() {
    if host.isOnScreen { render() }
  }

  func render() {
    guard !isBusy, !isEnded else { return }
    isBusy = true
    update()
    needsPlacing = needsUpdate
    world.animationSystem.withoutAnimation(place)
    for callback in exchange(&layoutCallbacks, with: []) { callback() }
    if let measure, idealSize(within: measure.width) != measure.size {
      self.measure = nil
      host.layout.invalidateIntrinsicContentSize()
    }
    isBusy = false
    didRender()
  }

  private func update() {
    needsUpdate = false
    isOnScreen = host.isOnScreen
    var updated = slot
    updated.update(to: content, in: environment, of: self)
    slot = updated
  }

  private func place() {
    let safeArea = SafeArea(inner: host.bounds.inset(by: host.layout.safeArea), outer: host.bounds)
    Stage.fill(host, safeArea: safeArea, visible: host.bounds) { stage in
      let stack = StackLayout(of: slot.boxes, along: .vertical)
      let offer = Proposal(safeArea.inner.size)
      stack.place(in: Rect(center: safeArea.inner.center, size: stack.size(for: offer)), offered: offer, on: stage)
    }
  }

  func noteEndlessChange() {
    let detail = "its state keeps changing with no time passing, so its updates were cut off"
    world.noteOnce(AppGap(kind: AppGap.LayoutKind.unsettled.rawValue, text: host.label, detail: detail, reaching: host))
  }

  // MARK: Measuring

  package func size(within width: Double?) -> Size {
    let ideal = size(fitting: Proposal(horizontal: width, vertical: nil))
    measure = (width, ideal)
    return ideal
  }

  package func size(fitting offer: Proposal) -> Size {
    guard !isBusy, !isEnded else { return host.bounds.size }
    isBusy = true
    defer { isBusy = false }
    if needsUpdate { update() }
    return StackLayout(of: slot.boxes, along: .vertical).size(for: offer)
  }

  private func idealSize(within width: Double?) -> Size {
    StackLayout(of: slot.boxes, along: .vertical).size(for: Proposal(horizontal: width, vertical: nil))
  }

  // MARK: For the app

  /// SwiftUI's `dismiss`: pops its screen, or else ends its presentation.
  package func dismiss() {
    guard let controller else { return }
    if let stack = controller.navigationController, stack.viewControllers.count > 1 {
      stack.pop(animated: true)
    } else {
      controller.dismiss(animated: true)
    }
  }
}
