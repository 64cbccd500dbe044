import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// An everyday gesture on the things that a conflict involves, which shows what else an edit changes.
struct Probe: Sendable {
  /// Such as "a double tap on card".
  let name: String
  let script: Script
  /// Whether it is made where the script's gesture is.
  let isAtScriptsPlace: Bool
  let isOnWantedControl: Bool
}

/// Chooses the probes: where to touch, and which gestures each place is there for.
struct ProbePlanner {
  private static var mostPlaces: Int { 12 }
  /// A wider hit area can reach a neighbour this far away.
  private static var reach: Double { 44 }

  private let sight: Sight
  private let involved: [View]
  /// The views that the wanted touches are meant for.
  private let targets: [View]
  private let prelude: [Step]

  /// On the first screen and, if the script has several gestures, on the one that it leads to before its last.
  static func probes(for script: Script, in situation: Situation) throws -> [Probe] {
    let last = script.steps.lastIndex(where: \.kind.isWholeGesture) ?? 0
    let prelude = Array(script.withoutChecks.steps[..<last])
    let hasPrelude =
      prelude.contains { $0.kind.isWholeGesture || $0.kind == .run } && !prelude.contains { $0.kind.phase != nil }
    let hits = try Run(script, on: situation.scene).hits
    let first = try probes(after: [], at: hits.first?.point, in: situation)
    return first + (hasPrelude ? try probes(after: prelude, at: hits.last?.point, in: situation) : [])
  }

  private static func probes(after prelude: [Step], at point: Point?, in situation: Situation) throws -> [Probe] {
    try World.with(situation.scene) { world in
      if !prelude.isEmpty { world.play(Script(steps: prelude)) }
      let covers = situation.landings.flatMap { $0.hit.path.prefix(2).map(\.view) }
      let objects = situation.views + covers + situation.recognizers.compactMap { situation[$0].home }
      let involved = objects.uniqued.compactMap { world.view($0.id) }.filter(\.isOnScreen)
      let targets = situation.landings.compactMap { world.view($0.aim.target.id) }
      let rest = prelude.isEmpty ? [] : prelude + [Step(.expect)]
      return ProbePlanner(sight: Sight(world: world), involved: involved, targets: targets, prelude: rest).probes(
        scriptsPlace: point)
    }
  }

  private func probes(scriptsPlace: Point?) -> [Probe] {
    var seen: Set<String> = []
    let points = [scriptsPlace].compactMap { $0 } + centresOfNeighbours + involved.flatMap(sight.grid)
    let places = points.compactMap { point in sight.world.hitTest(point).map { (point: point, hit: $0) } }
    let distinct = places.filter { seen.insert(kind(ofTouchAt: $0.point, on: $0.hit)).inserted }.prefix(Self.mostPlaces)
    return distinct.flatMap { point, hit in
      purposes(at: point, on: hit).map { purpose in
        let target = hit.ancestry.first(where: \.isSignificant) ?? hit
        let name = "\(purpose.name) on \(target.label)" + (prelude.isEmpty ? "" : " later in the script")
        return Probe(
          name: name, script: Script(steps: prelude + purpose.steps), isAtScriptsPlace: point == scriptsPlace,
          isOnWantedControl: targets.contains { $0 is Control && $0.boxOnScreen.contains(point) })
      }
    }
  }

  /// Of whatever does something with touches, in or beside the views that are involved.
  private var centresOfNeighbours: [Point] {
    let areas = involved.map { $0.boxOnScreen.inset(by: Insets(all: -Self.reach)) }
    var counts: [String: Int] = [:]
    return sight.world.viewsOnScreen.compactMap { view in
      guard view.isSignificant || !view.recognizers.isEmpty, counts[view.className, default: 0] < Self.mostPlaces,
        areas.contains(where: { !$0.intersection(view.boxOnScreen).isEmpty }), let area = sight.visibleArea(of: view)
      else { return nil }
      counts[view.className, default: 0] += 1
      return area.middle
    }
  }

  /// Touches of one kind meet the same recognizers, the same involved views, and the same class of receiver. They are
  /// also alike in being near a target, where an edit may change what is hit, and near an edge of the screen.
  private func kind(ofTouchAt point: Point, on hit: View) -> String {
    let isNearTarget = targets.contains { $0.boxOnScreen.inset(by: Insets(all: -Self.reach / 2)).contains(point) }
    let isNearEdge = !Rect(size: sight.world.screen).inset(by: Insets(all: Self.reach)).contains(point)
    let marks = hit.ancestry.filter { view in
      view.isSignificant || !view.recognizers.isEmpty || involved.contains { $0 === view }
    }
    let names = marks.map { view in involved.contains { $0 === view } ? view.label : view.className }
    return (names + [marks.first === hit ? "itself" : "inside", "\(isNearTarget) \(isNearEdge)"]).joined(separator: " ")
  }

  private func purposes(at point: Point, on hit: View) -> [Purpose] {
    let recognizers = hit.ancestry.flatMap(\.recognizers).filter { $0.dormancy == nil }
    var all = [Purpose.tap(at: point)] + recognizers.flatMap { $0.purposes(at: point) }
    let takesTouches = hit.ancestry.contains { $0.isSignificant && !($0 is ScrollView) }
    if takesTouches || recognizers.contains(where: \.overridesTouches) {
      all += [.press(at: point)] + Purpose.drags(at: point)
    }
    if all.contains(where: { $0.steps[0].kind == .drag }) { all += Purpose.shortDrags(at: point) }
    if let slider = hit as? Slider {
      all.append(Purpose("a drag of the knob", .drag(slider.convert(toScreen: slider.knobCenter), by: Point(40, 0))))
    }
    var names: Set<String> = []
    return all.filter { names.insert($0.name).inserted }
  }
}
