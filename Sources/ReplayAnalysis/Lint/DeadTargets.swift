import ReplayFormats
import TouchEngine

/// `dead-control` and `dead-row`: something in plain sight that no tap can fire.
/// `slow-button`: a button whose lift a recognizer holds back.
extension Lint {
  func deadTargets() throws -> [Finding] {
    let controls = objects(Control.self).filter { $0.isEnabled && $0.isUserInteractionEnabled && !isInternal($0) }
    let cells = objects(Cell.self).filter { $0.isUserInteractionEnabled && $0.list?.allowsSelection == true }
    return try (controls as [View] + cells).compactMap(check)
  }

  /// A part of another control, or a text field, whose touches UIKit handles in ways that are not modelled.
  func isInternal(_ control: Control) -> Bool {
    control.type.isKind(of: .textField) || control.className.hasPrefix("_")
      || control.ancestry.dropFirst().contains { $0 is Control }
  }

  private func check(_ view: View) throws -> Finding? {
    let area = visibleArea(of: view)
    guard !area.isEmpty else { return nil }
    if let finding = try overhang(of: view, at: points(in: area)[0]) { return finding }
    var gestures = reachablePoints(of: view).prefix(6).map { Step.tap($0) }
    if let slider = view as? Slider, !gestures.isEmpty {
      gestures = [40, -40].map { .drag(slider.convert(toScreen: slider.knobCenter), by: Point($0, 0)) }
    }
    var dead: (step: Step, explanation: Explanation)?
    for step in gestures.isEmpty ? [.tap(points(in: area)[0])] : gestures {
      let run = try run([step], watching: view.id)
      if run.fires(view.id) { return step.kind == .tap && view is Control ? slowness(of: view, run, step) : nil }
      let explanation = Explanation(view.id, in: run)
      // A recognizer or a control of its own takes the tap on purpose.
      let isOwnDoing =
        run.significantFirings.contains { scene.holds(view.id, $0) }
        || explanation.causes.first?.rule?.hasPrefix("forward") == true
      if isOwnDoing, view is Control { return nil }
      if !isOwnDoing, dead == nil { dead = (step, explanation) }
    }
    return dead.map {
      Finding(
        rule: view is Cell ? "dead-row" : "dead-control", subject: view.id,
        message: "no \($0.step.kind.rawValue) can \(view is Cell ? "select" : "fire") it: \(reason($0.explanation))",
        touches: Script(steps: [$0.step]))
    }
  }

  /// A control whose centre lies outside an ancestor is dead where users aim, even if a sliver of it works.
  private func overhang(of view: View, at centre: Point) throws -> Finding? {
    guard view is Control, world.hitTest(centre)?.isDescendant(of: view) != true else { return nil }
    let explanation = Explanation(view.id, in: try run([.tap(centre)], watching: view.id))
    guard explanation.causes.first?.rule == HitVerdict.outside.rule else { return nil }
    return Finding(
      rule: "dead-control", subject: view.id, message: "a tap on its centre misses it: \(reason(explanation))",
      touches: Script(steps: [.tap(centre)]))
  }

  private func slowness(of view: View, _ run: Run, _ step: Step) -> Finding? {
    guard let time = run.firingTime(of: view.id), time.seconds - step.duration > 0.1 else { return nil }
    let holder = run.records.last { $0.kind == .state && $0.time == time }?.subject.map(scene.label) ?? "a recognizer"
    return Finding(
      rule: "slow-button", subject: view.id,
      message:
        "it fires \((time.seconds - step.duration).short) s after the lift, once \(holder) has failed; set that one's delaysTouchesEnded to false",
      touches: Script(steps: [step]))
  }
}
