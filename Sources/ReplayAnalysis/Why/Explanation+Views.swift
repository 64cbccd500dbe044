import ReplayFormats
import ReplayReports
import TouchEngine

extension Explanation {
  private var hits: [(index: Int, view: ObjectID?, point: Point, asked: [HitQuestion])] {
    run.records.enumerated().compactMap { index, record in
      if case .hit(_, let view, let point, let asked) = record.body { (index, view, point, asked) } else { nil }
    }
  }

  mutating func explainView(_ id: ObjectID) {
    if scene.isKind(id, of: .scrollView), let pan = scene.part("panGestureRecognizer", of: id) {
      return explainRecognizer(pan)
    }
    let inside = hits.filter { $0.view.map { scene.holds(id, $0) } == true }
    guard run.firings[id] == nil else {
      return explainFiring(of: id, after: inside.last { $0.index < run.firings[id] ?? 0 }?.index)
    }
    guard let first = inside.first, let hit = first.view else { return explainMiss(of: id) }
    let touched = (inside.compactMap(\.view) + [id]).uniqued
    for index in touched.flatMap({ indices(about: $0, .remark) }).sorted().prefix(20) { follow(index) }
    for record in run.records where touched.contains(record.subject ?? -1) {
      if case .control(id, .touchUpOutside, _) = record.body {
        add(
          record.time, "the finger lifted too far outside it, so it sent touchUpOutside", rule: "control.margin",
          about: id)
      } else if case .touches(_, .began, _, _, let chain) = record.body, let last = chain.last,
        let stop = stopper(in: chain, before: id)
      {
        let rule =
          scene.isKind(last, of: .control)
          ? "forward.control" : scene.isKind(last, of: .scrollView) ? "forward.scroll" : "forward.default"
        add(record.time, "\(scene.label(stop)) kept the touch, and did not pass it on", rule: rule, about: stop)
      }
    }
    if causes.isEmpty { explainSilence(of: id, hit: hit) }
    let place = hit == id ? "it" : "\(scene.label(hit)), inside it"
    add(run.records[first.index].time, "the touch at \(first.point.short) hit \(place)", rule: "hit.order", about: id)
  }

  /// The responder that ended the chain short of where the view fires from. A cell fires from its list.
  private func stopper(in chain: [ObjectID], before id: ObjectID) -> ObjectID? {
    let isCell = scene.isKind(id, of: .tableCell, .collectionCell)
    let goal = isCell ? scene.ancestry(of: id).first { scene.isKind($0, of: .tableView, .collectionView) } : id
    return chain.contains(goal ?? id) ? nil : chain.last
  }

  private mutating func explainSilence(of id: ObjectID, hit: ObjectID) {
    let stuck = run.participants.filter { indices(about: $0, .state).isEmpty && !indices(about: $0, .joined).isEmpty }
    if run.hasFingerDown {
      add(nil, "the script ends with the finger still down", about: id)
    } else if let holder = stuck.first {
      add(
        nil, "\(scene.label(holder)) never fails or recognizes, and holds the touch back", rule: "delay.ended",
        about: holder)
    } else if scene.isKind(id, of: .tableCell, .collectionCell) {
      add(nil, "it is in no table or collection view that could select it", rule: "table.selection", about: id)
    } else if scene.isKind(id, of: .control) {
      add(nil, "it got the touch, but did not track it to a lift or a new value", rule: "control.began", about: id)
    } else {
      add(nil, "it only passed on a touch that belongs to \(scene.label(hit))", rule: "forward.default", about: hit)
    }
  }

  private mutating func explainFiring(of id: ObjectID, after hit: Int?) {
    guard let index = run.firings[id], index < run.records.count else { return }
    let record = run.records[index]
    var what = record.kind == .select ? "was selected" : "got touchesEnded"
    if case .control(_, let event, _) = record.body { what = "sent \(event.rawValue)" }
    add(record.time, "\(scene.label(id)) \(what)", about: id)
    for earlier in (hit ?? index)..<index {
      guard case .state(_, .failed, let reason) = run.records[earlier].body else { continue }
      // A recognizer that it refused, or one whose time-out released the touch.
      if reason.other == id || (run.records[earlier].time == record.time && reason.rule.description == "tap.interval") {
        follow(earlier)
      }
    }
    if let hit, case .hit(_, let view?, let point, _) = run.records[hit].body {
      add(run.records[hit].time, "the touch at \(point.short) hit \(scene.label(view))", rule: "hit.order", about: id)
    }
  }

  /// Why no touch hit the view or anything inside it.
  mutating func explainMiss(of id: ObjectID) {
    let (all, ancestry) = (hits, scene.ancestry(of: id))
    guard let hit = all.first(where: { run.landings[$0.index]?[id]?.isInside == true }) else {
      guard let first = all.first else { return add(nil, "the script has no touch", about: id) }
      let text =
        "no finger lands on \(scene.label(id)): \(all.count > 1 ? "the first" : "the") touch, at \(first.point.short), is outside it and hits \(first.view.map(scene.label) ?? "nothing")"
      return add(run.records[first.index].time, text, rule: "hit.bounds", about: id)
    }
    let (time, taker) = (run.records[hit.index].time, hit.view.map(scene.label) ?? "nothing")
    let decider = hit.asked.last { ancestry.contains($0.view) && ($0.verdict.isRefusal || $0.verdict == .redirected) }
    guard let decider else {
      return add(
        time, "the touch at \(hit.point.short) hit \(taker), which covers \(scene.label(id))", rule: "hit.order",
        about: id, hit.view)
    }
    let who = decider.view == id ? scene.label(id) : "its ancestor \(scene.label(decider.view))"
    add(
      time, "the hit test at \(hit.point.short) stopped at \(who): \(decider.verdict.text)", rule: decider.verdict.rule,
      about: id, decider.view)
    add(time, "the touch went to \(taker) instead", about: id)
  }
}
