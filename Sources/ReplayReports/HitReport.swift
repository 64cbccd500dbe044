import ReplayFormats
import TouchEngine

/// One hit test: the view found, each view asked, and the responder chain.
package struct HitReport {
  private let scene: Scene
  private let point: Point
  private let asked: [HitQuestion]
  private let found: (location: Point, chain: [ObjectID])?

  package init(_ point: Point, in scene: Scene) throws {
    let log = HitLog()
    found = try World.with(scene) { world in
      world.hitTest(point, log: log).map { ($0.convert(fromScreen: point), $0.chain.map(\.id)) }
    }
    (self.scene, self.point, asked) = (scene, point, log.questions)
  }

  package var json: String {
    let value: JSONValue = [
      "view": found.map { .string(scene.label($0.chain[0])) } ?? .null,
      "location": found.map { .point($0.location) } ?? .null,
      "asked": .array(asked.map { ["view": .string(scene.label($0.view)), "verdict": .string($0.verdict.rawValue)] }),
      "chain": .strings(found?.chain.map(scene.label) ?? []),
    ]
    return value.compact(rounding: true)
  }

  package var lines: [String] {
    let names = asked.map {
      String(repeating: "  ", count: min(20, scene.ancestry(of: $0.view).count)) + scene.label($0.view).terminalSafe
    }
    let width = min(60, names.map(\.count).max() ?? 0)
    let heading =
      found.map { "\(point.short) hits \(scene.label($0.chain[0])) at \($0.location.short)" }
      ?? "\(point.short) hits nothing"
    let chain =
      found.map { ["responder chain: " + $0.chain.map(scene.label).joined(separator: " > ").terminalSafe] } ?? []
    let rows = zip(names, asked).map {
      "\($0.padded(to: width))  \($1.verdict.isRefusal ? "skipped: " : "")\($1.verdict.text)"
    }
    return [heading.terminalSafe, "asked:"] + rows + chain
  }
}
