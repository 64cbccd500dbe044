import TouchEngine
import UIKitModel

/// `dead-control` and `dead-row`: something in plain sight that no tap can fire.
/// `covered-control`: a control that takes touches on less than half of it.
/// `slow-button`: a button whose lift a recognizer holds back.
extension Lint {
  /// In seconds: the delay that a user notices.
  static var noticeableDelay: Double { 0.1 }

  func deadTargets() throws -> [Finding] {
    let controls = views(Control.self).filter {
      $0.isEnabled && $0.isUserInteractionEnabled && !$0.isInternal && !$0.isOrnament
    }
    let cells = views(Cell.self).filter(\.isMeantForSelection)
    return try check((controls as [View] + cells).filter { !$0.isTurnedOffOnPurpose }, with: check)
  }

  private func check(_ view: View) throws -> Finding? {
    guard let centre = centre(of: view) else { return nil }
    if let control = view as? Control, needsOnlyTouches(control) { return nil }
    if let control = view as? Control, let finding = try deadCentre(of: control, at: centre) { return finding }
    var finding: Finding?
    for step in gestures(for: view, centre: centre) {
      let run = try run([step], watching: view)
      if let firing = run.firing(of: view.id) {
        guard view is Control else { return nil }
        return try cover(of: view) ?? (step.kind == .tap ? slowness(of: view, firing, in: run, step) : nil)
      }
      let explanation = Explanation(view.id, in: run)
      if view is Cell, explanation.isRefusalOfRow { return nil }
      // A recognizer or a control of its own takes the tap on purpose.
      let isOwnDoing = explanation.decider == .keeper || run.significantFirings.contains { holds(view, $0) }
      if isOwnDoing, view is Control { return nil }
      guard !isOwnDoing, finding == nil else { continue }
      let message = "no \(step.kind.rawValue) can \(view is Cell ? "select" : "fire") it: \(explanation.gist)"
      finding = Finding(
        view is Cell ? .deadRow : .deadControl, on: view, message, shownBy: [step], because: explanation)
    }
    return finding
  }

  /// A menu opens as the finger lands. A control that tracks for itself may want any gesture, on any part of it.
  private func needsOnlyTouches(_ control: Control) -> Bool {
    if control.showsMenuAsPrimaryAction { return !sight.reachablePoints(of: control).isEmpty }
    let tracksForItself = [Hook.beginTracking, .touchesBegan, .touchesEnded].contains { control.isOverriding($0) }
    return tracksForItself && sight.grid(over: control).contains { sight.hit(at: $0) === control }
  }

  private func gestures(for view: View, centre: Point) -> [Step] {
    let points = sight.reachablePoints(of: view)
    guard !points.isEmpty else { return [.tap(centre)] }
    guard let slider = view as? Slider else { return points.map { .tap($0) } }
    let knob = slider.convert(toScreen: slider.knobCenter)
    return [.drag(knob, by: Point(40, 0)), .drag(knob, by: Point(-40, 0))]
  }

  private func holds(_ view: View, _ other: Identity) -> Bool { world[other.id]?.seat?.isDescendant(of: view) == true }

  /// A control is dead where users aim, even if a sliver of it works, when its centre lies outside an ancestor or
  /// under a subview that takes the touch and does nothing with it.
  private func deadCentre(of control: Control, at centre: Point) throws -> Finding? {
    guard sight.hit(at: centre) !== control else { return nil }
    let run = try run([.tap(centre)], watching: control)
    let explanation = Explanation(control.id, in: run)
    let rule = explanation.causes.first?.rule
    let isSwallowed = rule == .controlOwnTouch && !run.significantFirings.contains { holds(control, $0) }
    guard rule == HitVerdict.outside.rule || isSwallowed else { return nil }
    let message = "a tap on its centre misses it: \(explanation.gist)"
    return Finding(.deadControl, on: control, message, shownBy: [.tap(centre)], because: explanation)
  }

  /// A cover that does something with touches has been put there on purpose.
  private func cover(of view: View) throws -> Finding? {
    let grid = sight.grid(over: view)
    let covered = grid.filter { point in
      guard let hit = sight.hit(at: point), !hit.isDescendant(of: view), !sight.isPassingCover(hit, of: view) else {
        return false
      }
      let branch = Array(hit.ancestry.prefix { !view.isDescendant(of: $0) })
      return !branch.isEmpty && branch.allSatisfy { !$0.isSignificant && $0.recognizers.isEmpty }
    }
    guard covered.count * 2 > grid.count, let tap = covered.first.map({ Step.tap($0) }) else { return nil }
    let explanation = try explain(view, after: [tap])
    guard !explanation.fires else { return nil }
    let message = "most of it is covered: \(explanation.gist)"
    return Finding(.coveredControl, on: view, message, shownBy: [tap], because: explanation)
  }

  private func slowness(of view: View, _ firing: Record, in run: Run, _ tap: Step) -> Finding? {
    let delay = firing.time.seconds - tap.duration
    guard delay > Self.noticeableDelay, case .touches(let lift)? = run.causes(of: firing).first?.body,
      let holder = lift.heldBy
    else { return nil }
    let message = """
      it fires \(delay.short) s after the lift, once \(holder.label) has failed; \
      set that one's delaysTouchesEnded to false
      """
    var finding = Finding(.slowButton, on: view, message, shownBy: [tap])
    finding.culprits = [holder]
    return finding
  }
}

extension Control {
  /// Code has given it no action, and has turned touches off around it, where they are on by default.
  fileprivate var isOrnament: Bool {
    guard place.isInCode, !hasAction else { return false }
    return ancestry.contains { !$0.isUserInteractionEnabled && !$0.type.isInert }
  }

  /// A part of another control, or a text field, whose touches UIKit handles in ways that are not modelled.
  var isInternal: Bool {
    type.isKind(of: .textField) || className.hasPrefix("_") || ancestry.dropFirst().contains { $0 is Control }
  }
}

extension Explanation {
  /// The list's delegate has said no, or a menu in the row has opened.
  fileprivate var isRefusalOfRow: Bool {
    [.tableCallbacks, .collectionCallbacks, .listHighlight, .menuPrimary].contains(crux?.rule)
  }
}
