import Testing

struct HitTestTests {
  private func hits(_ scene: String, _ points: [Double]...) throws -> [String] {
    try Replayed(scene, script: list(points.map { #"{"tap": \#($0)}"# })).hits
  }

  /// Source: github.com/Vercantez/openuikit.
  @Test func o1TwentyFiveProbes() throws {
    let scene = screen(
      view(
        "a", [20, 20, 120, 90],
        holding: [view("a0", [10, 10, 50, 40]), view("a1", [40, 30, 60, 40]), view("a2", [90, 60, 60, 40])]),
      view("turned", [180, 30, 80, 60], "UIView", #""transform": {"rotate": 30}"#),
      view("hidden", [20, 130, 60, 40], "UIView", #""hidden": true"#),
      view("clear", [100, 130, 60, 40], "UIView", #""alpha": 0.005"#),
      view("faint", [180, 130, 60, 40], "UIView", #""alpha": 0.02"#),
      view(
        "off", [20, 190, 100, 50], "UIView", #""isUserInteractionEnabled": false"#,
        holding: [view("inOff", [10, 10, 40, 30])]),
      view("clips", [140, 190, 80, 50], holding: [view("clipped", [60, 10, 60, 20])]),
      view("label", [240, 200, 70, 20], "UILabel"),
      view("b", [250, 120, 60, 60], holding: [view("b0", [10, 10, 40, 40], holding: [view("b00", [5, 5, 20, 20])])]))
    #expect(
      try hits(scene, [25, 25], [20, 20], [35, 35], [65, 45], [70, 60], [75, 55], [130, 100]) == [
        "a", "a", "a0", "a0", "a1", "a1", "a2",
      ])
    #expect(
      try hits(scene, [220, 60], [262.8, 55.9], [210, 150], [210, 205], [253, 123], [295, 165], [270, 140]) == [
        "turned", "turned", "faint", "clipped", "b", "b0", "b00",
      ])
    let misses = try hits(
      scene, [150, 100], [130, 115], [140, 110], [185, 32], [50, 150], [130, 150], [40, 205], [60, 210], [230, 205],
      [270, 210], [310, 20])
    #expect(misses == Array(repeating: "screen", count: 11))
  }

  /// Source: www.jianshu.com/p/c294d1bd963d.
  @Test func o2ViewsAreAskedFrontToBackUntilOneIsHit() throws {
    func logged(_ id: String, _ frame: [Double] = [0, 0, 390, 844], holding subviews: [String] = []) -> String {
      let keys = code("pointInside", "print(self); return super.point(inside: point, with: event)")
      return view(id, frame, "UIView", keys, holding: subviews)
    }
    let inC = [logged("E"), logged("F", [0, 0, 9, 9])]
    let trace = try Replayed(
      screen(logged("A", holding: [logged("B", holding: [logged("D")]), logged("C", holding: inC)])), aTap)
    let pass = ["A", "C", "F", "E"]
    #expect(trace.printed.starts(with: pass) && Set(trace.printed) == Set(pass) && trace.has("touches E began"))
    withKnownIssue("with no sources the hit test runs once") { #expect(trace.printed == pass + pass) }
  }

  /// Source: www.jianshu.com/p/c294d1bd963d.
  @Test func o3AButtonAboveItsBarNeedsAWiderBar() throws {
    func scene(_ keys: String) -> String {
      screen(
        table(),
        view("bar", [0, 220, 390, 50], "UIView", keys, holding: [view("round", [100, -60, 100, 80], "UIButton")]))
    }
    #expect(try hits(scene(""), spot) == ["row"])
    #expect(
      try hits(scene(code("pointInside", "bounds.contains(point) || round.frame.contains(point)")), spot) == ["round"])
  }

  /// Source: github.com/gleue/TGLStackedViewController/issues/38.
  @Test func o4ACardThatIsDrawnInFrontDoesNotRespondIfAnotherComesLater() throws {
    let dump = """
      <UIView: 0x1; frame = (0 0; 390 844); layer = <CALayer: 0x11>>
         | <DrawnInFront: 0x2; frame = (0 100; 390 300); layer = <CALayer: 0x12; zPosition = 2>>
         | <DrawnBehind: 0x3; frame = (0 60; 390 300); layer = <CALayer: 0x13; zPosition = 1>>
      """
    #expect(try hits(dump, spot) == ["DrawnBehind"])
  }

  /// Source: github.com/nicklockwood/CubeController/issues/2.
  @Test func o5AButtonOnACubesFrontFaceIsDeadWhileTheBackFaceComesLater() throws {
    let front = """
         | <FrontFace: 0x2; frame = (0 0; 390 844); layer = <CALayer: 0x12>>
         |    | <UIButton: 0x4; frame = (100 150; 100 100); layer = <CALayer: 0x14>>
      """
    let halfTurn = "[-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, -390, 1]"
    let back = "   | <BackFace: 0x3; frame = (0 0; 390 844); transform3D = \(halfTurn); layer = <CALayer: 0x13>>"
    let cube = "<UIView: 0x1; frame = (0 0; 390 844); layer = <CALayer: 0x11>>"
    #expect(try Replayed([cube, front, back].joined(separator: "\n"), aTap).fired == ["BackFace"])
    #expect(try Replayed([cube, back, front].joined(separator: "\n"), aTap).fired == ["UIButton"])
  }

  /// The chain of the innermost of some nested views, each given as its class and that of its controller.
  private func chain(of views: [(view: String, controller: String?)], ios: Int) throws -> [String] {
    let root = views.reduce("") { inner, next in
      let controller = next.controller.map { #""controller": {"class": "\#($0)"}, "# } ?? ""
      return #"{"class": "\#(next.view)", "frame": [0, 0, 390, 844], \#(controller)"subviews": [\#(inner)]}"#
    }
    let walk = "var next: UIResponder? = start; while let it = next { print(it.description); next = it.next }"
    let scene = #"{"ios": \#(ios), "root": \#(root), "patch": {"\#(views[0].view)": {"id": "start"}}}"#
    return try Replayed(scene, run(walk)).printed.map { String($0.dropFirst().dropLast()) }
  }

  /// Source: www.jianshu.com/p/c294d1bd963d.
  @Test func o6TheChainOfAButtonInATabBar() throws {
    let views = [
      ("UIButton", nil), ("UITabBar", nil), ("UIView", "Controller"), ("UIViewControllerWrapperView", nil),
      ("UINavigationTransitionView", nil), ("UILayoutContainerView", "UINavigationController"),
    ]
    #expect(
      try chain(of: views, ios: 10) == [
        "UIButton", "UITabBar", "UIView", "Controller", "UIViewControllerWrapperView", "UINavigationTransitionView",
        "UILayoutContainerView", "UINavigationController", "UIWindow", "UIApplication", "AppDelegate",
      ])
  }

  /// Source: a published console log (no address).
  @Test func o7TheWindowSceneFollowsTheWindow() throws {
    let views = [
      ("UILabel", nil), ("UIView", nil), ("UIView", "Controller"), ("UIDropShadowView", nil), ("UITransitionView", nil),
    ]
    #expect(
      try chain(of: views, ios: 13) == [
        "UILabel", "UIView", "UIView", "Controller", "UIDropShadowView", "UITransitionView", "UIWindow",
        "UIWindowScene", "UIApplication", "AppDelegate",
      ])
  }

  /// Source: github.com/sunuo/EverythingAboutProgramming.
  @Test func o8EachCallbackStopsAtItsOwnOverride() throws {
    let scene = screen(
      card("UIView", code("touchesEnded", #"print("child ended")"#)),
      keys: code("touchesBegan", #"print("parent began")"#))
    #expect(try Replayed(scene, aTap).printed == ["parent began", "child ended"])
  }

  /// Source: a log in a blog post of 2022 (no address).
  @Test func o9ATouchIsInItsViewsCoordinates() throws {
    let child = view(
      "child", [150, 300, 80, 80], "UIView",
      code("touchesBegan", "print(touches.first!.tapCount, touches.first!.force)"))
    let trace = try Replayed(screen(child), #"{"tap": [188.33, 361]}"#)
    #expect(trace.numbers("touches child began") == [38.33, 61] && trace.printed == ["1 0.0"])
  }

  @Test func quarterTurnsKeepEdgesExact() throws {
    let scene = screen(view("bar", [100, 100, 200, 100], "UIView", #""transform": {"rotate": 90}"#))
    #expect(
      try hits(scene, [250, 50], [250.001, 50], [151, 249.999], [151, 250]) == ["bar", "screen", "bar", "screen"])
  }

  @Test func geometryKeysApplyInOrderWhateverOrderTheFileHas() throws {
    let keys = #""transform": {"scale": 2}, "bounds": [10, 10, 100, 100], "anchorPoint": [0, 0]"#
    let trace = try Replayed(screen(view("box", [100, 100, 100, 100], "UIView", keys)), #"{"tap": [280, 120]}"#)
    #expect(trace.numbers("touches box began") == [100, 20])
  }

  @Test(arguments: [
    #""alpha": 0.01"#, #""transform": {"scale": [1, 0]}"#, #""passesThrough": true"#, #""hitInsets": [150, 0, 150, 0]"#,
  ])
  func aViewThatCannotBeHitLeavesTheTouchToItsParent(keys: String) throws {
    #expect(try hits(screen(card("UIView", keys)), spot) == ["screen"])
  }

  @Test func higherWindowsAreAskedFirstAndMayPass() throws {
    let alert = view(
      "alert", [0, 0, 390, 844], "UIWindow", #""windowLevel": 2000, "passesThrough": true"#, holding: [card()])
    #expect(
      try hits(#"{"windows": [\#(alert), \#(view("main", [0, 0, 390, 844], "UIWindow"))]}"#, spot, [5, 5], [-5, 5]) == [
        "card", "main", "nothing",
      ])
  }

  @Test func labelsAreNumberedBelowTheNearestID() throws {
    let plain = #"{"frame": [0, 0, 50, 50]}"#
    let scene = try Replayed(screen(plain, view("box", holding: [plain, plain, #"{"class": "UIButton"}"#]))).scene
    #expect(
      scene.order.dropFirst(3).map(scene.label) == [
        "UIWindow", "screen", "screen.UIView#1", "box", "box.UIView#1", "box.UIView#2", "UIButton",
      ])
    #expect(scene.find("box.UIButton#1") == scene.find("UIButton"))
  }
}
