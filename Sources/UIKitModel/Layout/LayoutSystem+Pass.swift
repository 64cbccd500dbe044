import TouchEngine

/// The layout pass, and its callbacks.
extension LayoutSystem {
  /// Safe areas follow from frames, and frames from safe areas and from the app's callbacks. So a pass goes in rounds.
  private static var mostRounds: Int { 100 }

  /// UIKit's `layoutIfNeeded`. As on a layer, it starts further up if the views there need layout too.
  package func layOutIfNeeded(_ view: View) {
    for _ in 0..<Self.mostRounds {
      updateConstraints(below: view.root, onlyMarkedPaths: true)
      let engine = solvedEngine(for: view)
      let waiting = view.ancestry.dropFirst().prefix { $0.layout.needsLayout && !$0.layout.isLayingOut }
      visit(Array(waiting).last ?? view, with: engine)
      guard world.fault == nil else { return }
      if !view.layout.isOnMarkedPath, !engine.isStale { return }
    }
    reporter.reportEndlessPass(in: view)
    for inner in view.subtree { inner.layout.isOnMarkedPath = false }
  }

  /// Children before their parents.
  func updateConstraints(below view: View, onlyMarkedPaths: Bool) {
    let layout = view.layout
    guard layout.isOnMarkedPath || !onlyMarkedPaths else { return }
    for subview in view.subviews { updateConstraints(below: subview, onlyMarkedPaths: onlyMarkedPaths) }
    guard layout.needsConstraintsUpdate else { return }
    layout.needsConstraintsUpdate = false
    // The controller's method stands in for the view's, which its `super` calls.
    if view.controller?.call(.updateViewConstraints, []) == nil { view.call(.updateConstraints, []) }
  }

  package func updateConstraintsIfNeeded(_ view: View) { updateConstraints(below: view, onlyMarkedPaths: false) }

  /// Solves if anything has changed, and marks each view that has a subview to move.
  func solvedEngine(for view: View) -> LayoutEngine {
    let engine = engine(for: view)
    guard engine.solve() else { return engine }
    for box in engine.boxes {
      guard let view = box.view else { continue }
      if let scroll = view as? ScrollView {
        for axis in Axis.allCases {
          if let length = box.contentLength[axis] {
            scroll.contentSize[axis] = max(0, engine.value(of: length)) * scroll.zoomScale
          }
        }
      }
      let frame = view.layout.translatesAutoresizingMask || view is Window ? nil : engine.frame(of: box)
      guard frame != view.layout.solvedFrame else { continue }
      view.layout.solvedFrame = frame
      if let parent = view.superview { parent.layout.setNeedsLayout() } else if let frame { view.frame = frame }
    }
    return engine
  }

  /// Parents before their children.
  private func visit(_ view: View, with engine: LayoutEngine) {
    let layout = view.layout
    layout.refreshInsets()
    // With a new size or new insets, the frames that were solved for its subviews are out of date.
    guard !engine.refresh(view) else { return layout.markPath() }
    let wasMarked = layout.needsLayout && !layout.isLayingOut
    layout.isOnMarkedPath = false
    if wasMarked { layOutSubviews(of: view) }
    for subview in view.subviews where subview.superview === view && (wasMarked || subview.layout.isOnMarkedPath) {
      visit(subview, with: engine)
    }
  }

  private func layOutSubviews(of view: View) {
    let layout = view.layout
    layout.needsLayout = false
    layout.isLayingOut = true
    (view.controller as? ViewController)?.continueAppearing()
    view.controller?.call(.viewWillLayoutSubviews, [])
    layout.listener?.viewWillLayOutSubviews()
    layout.hasPlacedSubviews = false
    if view.call(.layoutSubviews, []) == nil { layOutSubviewsAsUIKit(of: view) }
    // See the rule `pass.no-super`.
    if !layout.hasPlacedSubviews { applySolvedFrames(in: view) }
    layout.listener?.viewDidLayOutSubviews()
    view.controller?.call(.viewDidLayoutSubviews, [])
    layout.isLayingOut = false
  }

  /// What `super.layoutSubviews()` does.
  package func layOutSubviewsAsUIKit(of view: View) {
    applySolvedFrames(in: view)
    view.layout.stock?.layOutParts()
    view.layout.content?.layOut()
    (view.controller as? ViewController)?.layOutBars()
  }

  private func applySolvedFrames(in view: View) {
    view.layout.hasPlacedSubviews = true
    for subview in view.subviews where !subview.layout.translatesAutoresizingMask {
      if let frame = subview.layout.solvedFrame { subview.frame = frame }
    }
  }
}

extension Hook {
  package static let intrinsicContentSize: Hook = Hook("intrinsicContentSize", [], returning: .size)
  package static let layoutSubviews: Hook = Hook("layoutSubviews", [])
  package static let updateConstraints: Hook = Hook("updateConstraints", [])
  package static let safeAreaInsetsDidChange: Hook = Hook("safeAreaInsetsDidChange", [])
  package static let viewWillLayoutSubviews: Hook = Hook("viewWillLayoutSubviews", [])
  package static let viewDidLayoutSubviews: Hook = Hook("viewDidLayoutSubviews", [])
  package static let updateViewConstraints: Hook = Hook("updateViewConstraints", [])
  package static let viewSafeAreaInsetsDidChange: Hook = Hook("viewSafeAreaInsetsDidChange", [])
}
