import ReplayFormats
import SceneModel
import Testing
import TouchEngine

@testable import AppBridge

struct LifetimeTests {
  private struct Watch {
    weak var object: AnyObject?
  }

  /// Replays the script, and says what is still alive once its world has gone.
  private func survivors(of script: Script, on scene: Scene, adding extra: (World) -> Void = { _ in }) -> [String] {
    var watches: [Watch] = []
    let sink = RecordList([.state, .touches, .note])
    // A handler's fault must not leave anything behind either.
    try? World.with(scene, sink: sink) { world in
      extra(world)
      world.play(script)
      let entities = scene.order.compactMap { world[$0] }
      let recognizers = entities.compactMap { $0 as? Recognizer }
      var objects: [AnyObject?] = [world, world.clock, world.trace, world.event] + entities
      objects.append(world.state(AppRuntime.self))
      objects += recognizers.flatMap(\.claimed)
      objects += recognizers.flatMap { [$0.attempt, $0.delegate, $0.builtInDelegate] as [AnyObject?] }
      watches = objects.map { Watch(object: $0) }
    }
    return withExtendedLifetime(sink) { watches.compactMap(\.object).map { "\(type(of: $0))" } }
  }

  @Test func nothingOutlivesARunThatIsCutOffAnywhere() throws {
    for seed in 0..<150 {
      var random = RandomCase(seed: seed, hasEffects: true)
      let scene = try Replayed(random.scene()).scene
      var script = try Replayed(screen(), script: random.script()).script
      script.steps.removeLast(seed % script.steps.count)
      #expect(try LargeStack.run { survivors(of: script, on: scene) } == [], "seed \(seed)")
    }
  }

  @Test func objectsThatHandlersKeepAndTimersThatArePendingGoToo() throws {
    let keeper = code("touchesBegan", #"kept = touches.first; other = screen; schedule("later", after: 9)"#)
    let scene = screen(
      card("UIView", #""properties": {"other": null}, "# + keeper, with: [hold()]),
      top: #""variables": {"kept": null}, "timers": {"later": "print(kept)"}"#)
    let trace = try Replayed(scene, down(150, 200))
    #expect(survivors(of: trace.script, on: trace.scene) == [])
  }

  @Test func cyclesThatCodeMakesAndTasksThatWaitGoToo() throws {
    let body = """
      final class Knot { var all: [Any] = [] }
      let knot = Knot()
      knot.all = [knot, { print(knot) }, card]
      func again() { print(card); again() }
      Task { [card] in try await Task.sleep(for: .seconds(9)); print(card) }
      """
    let trace = try Replayed(screen(card()), run(body), down(150, 200), #"{"wait": 1}"#)
    #expect(survivors(of: trace.script, on: trace.scene) == [])
  }

  @Test func constraintsAndGuidesGoToo() throws {
    let body = """
      let guide = UILayoutGuide()
      card.addLayoutGuide(guide)
      guide.topAnchor.constraint(equalTo: screen.safeAreaLayoutGuide.topAnchor).isActive = true
      box.removeFromSuperview()
      """
    let trace = try Replayed(screen(card(), placed("box"), keys: constraints("|[box(9)]")), run(body), down(150, 200))
    #expect(survivors(of: trace.script, on: trace.scene) == [])
  }

  @Test(arguments: files(in: fixture("swiftui"), endingIn: "/scene.json"))
  func aTreeOfSwiftUIViewsGoesToo(path: String) throws {
    let scene = try contents(path).replacing("Bug.swift", with: Path.folder(of: path) + "Bug.swift")
    let trace = try Replayed(scene, slowDrag(0, -60), down(195, 428))
    #expect(try LargeStack.run { survivors(of: trace.script, on: trace.scene) } == [])
  }

  @Test func theCheckSeesACycle() throws {
    let trace = try Replayed(screen(), down(150, 200))
    var timer: Clock.Timer?
    weak var leaked: World?
    let found = survivors(of: trace.script, on: trace.scene) { world in
      leaked = world
      timer = world.clock.schedule(after: 9) { _ = world }
    }
    #expect(found.contains("World"))
    leaked?.clock.cancel(timer)
  }
}
