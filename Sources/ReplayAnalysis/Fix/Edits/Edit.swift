import TouchEngine

/// One change that an iOS engineer might make. A `Listing`, a `ScenePatch` and a `SourcePatcher` each write it down.
package struct Edit: Hashable, Sendable {
  enum Change: Hashable, Sendable {
    case set(String, to: Bool)
    case wait(for: Identity)
    case stopWaiting(for: Identity)
    /// Puts a test ahead of whatever its delegate answers now.
    case answer(Answer)
    /// By the name of the method's hook.
    case removeAnswer(String)
    case restoreDelegate
    /// For a recognizer.
    case attach(to: Identity)
    case bringToFront(over: Identity, in: Identity)
    case moveIntoContentView(Identity)
    case override(Override)
    /// A change to SwiftUI's modifiers, which exists only as text.
    case rewrite(String, family: String?, [Splice])
  }

  let subject: Identity
  let change: Change
  /// Breaks ties between edits that do the same harm: the lower, the more usual.
  let cost: Int

  init(_ subject: Identity, _ change: Change, cost: Int) {
    self.subject = subject
    self.change = change
    self.cost = cost
  }

  init(_ subject: Identity, set key: Key<Bool>, to flag: Bool, cost: Int) {
    self.init(subject, .set(key.name, to: flag), cost: cost)
  }

  /// Edits of one family are the same idea, so only the best of them is shown.
  var family: String {
    switch change {
    case .answer(let answer) where answer.method != .simultaneous: "\(subject.label) \(answer.method.hook.name)"
    case .attach: "\(subject.label) attach"
    case .rewrite(_, let family?, _): "\(subject.label) \(family)"
    default: summary
    }
  }

  package var summary: String {
    let label = subject.label
    return switch change {
    case .set(let key, let flag): "Set \(key) to \(flag) on \(label)"
    case .wait(let other): "Make \(label) wait for \(other.label) to fail"
    case .stopWaiting(let other): "Stop \(label) waiting for \(other.label)"
    case .answer(let answer): answer.summary(for: label)
    case .removeAnswer(let method): "Remove \(method) from the delegate of \(label)"
    case .restoreDelegate: "Leave UIKit's own delegate on \(label)"
    case .attach(let view): "Move \(label) to \(view.label)"
    case .bringToFront(let cover, _): "Bring \(label) in front of \(cover.label)"
    case .moveIntoContentView(let contentView): "Move \(label) into \(contentView.label)"
    case .override(let override): override.summary(for: label)
    case .rewrite(let summary, _, _): summary
    }
  }
}
