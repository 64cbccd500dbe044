import Testing

struct GestureTests {
  private static let versions = [17, 18, 26]
  private let doubleTap = #"{"tap": [195, 428.5], "count": 2}"#

  @Test(arguments: versions, [("gesture", ["inner"]), ("highPriorityGesture", ["outer"])])
  func priorityDecidesBetweenTwoTaps(ios: Int, outer: (modifier: String, expected: [String])) throws {
    let body = #"Color.red.says("inner").\#(outer.modifier)(TapGesture().onEnded { print("outer") })"#
    #expect(try AppRun(body: body, ios: ios, centreTap).printed == outer.expected)
  }

  @Test(arguments: versions) func aSimultaneousTapRunsBesideTheInnerOne(ios: Int) throws {
    let body = #"Color.red.says("inner").simultaneousGesture(TapGesture().onEnded { print("outer") })"#
    #expect(try AppRun(body: body, ios: ios, centreTap).printed.sorted() == ["inner", "outer"])
  }

  @Test(arguments: [("all", ["inner"]), ("gesture", ["outer"]), ("subviews", ["inner"]), ("none", [])])
  func aMaskChoosesWhichGesturesCount(mask: String, expected: [String]) throws {
    let body = #"Color.red.says("inner").gesture(TapGesture().onEnded { print("outer") }, including: .\#(mask))"#
    #expect(try AppRun(body: body, centreTap).printed == expected)
  }

  @Test func anAbsentGestureDoesNothing() throws {
    let body = #"Color.red.says("inner").highPriorityGesture(false ? TapGesture() : nil)"#
    #expect(try AppRun(body: body, centreTap).printed == ["inner"])
  }

  @Test(arguments: [(17, ["single", "single"]), (18, ["double"])])
  func aSingleTapWaitsForAnOuterDoubleTapOnlyFrom18(ios: Int, expected: [String]) throws {
    let body = #"Color.red.says("single").onTapGesture(count: 2) { print("double") }"#
    #expect(try AppRun(body: body, ios: ios, doubleTap).printed == expected)
  }

  @Test(arguments: [(0.7, true), (0.8, false)])
  func aTapHasATimeLimit(seconds: Double, fires: Bool) throws {
    #expect(try AppRun(body: #"Color.red.says("tap")"#, hold(for: seconds)).printed.isEmpty != fires)
  }

  @Test(arguments: versions) func aLongPressEndsWithTheFingerStillDown(ios: Int) throws {
    let run = try AppRun(body: #"Color.red.onLongPressGesture { print("held") }"#, ios: ios, hold(for: 2))
    #expect(run.replayed.time(of: "print held") == 0.5)
  }

  @Test func aLongPressInsideAHighDragFiresAtTheLift() throws {
    let body = #"Color.red.onLongPressGesture { print("held") }.highPriorityGesture(DragGesture())"#
    #expect(try AppRun(body: body, hold(for: 2)).replayed.time(of: "print held") == 2)
  }

  @Test func aDragCountsFromTouchDown() throws {
    let body = "Color.red.gesture(DragGesture().onEnded { print($0.translation.width, $0.startLocation.y) })"
    let run = try AppRun(body: body, slowDrag(60, 0))
    #expect(run.printed == ["60.0 381.5"])
    #expect(run.replayed.states("Screen.DragGesture") == [1, 2, 3])
    #expect(try AppRun(body: body, slowDrag(9, 0)).printed.isEmpty)
  }

  @Test func aDragWithNoMinimumRunsForATap() throws {
    let drag = #"DragGesture(minimumDistance: 0).onChanged { _ in print("changed") }.onEnded { _ in print("ended") }"#
    #expect(try AppRun(body: "Color.red.gesture(\(drag))", centreTap).said == ["changed", "ended"])
  }

  @Test func aGestureStateGoesBackWhenASecondFingerFailsItsDrag() throws {
    let body = """
      Color.red.gesture(DragGesture().updating($isHeld) { _, state, _ in state = true }.onEnded { _ in print("ended") })
        .onChange(of: isHeld) { print(isHeld) }
      """
    let run = try AppRun(
      body: body, members: "@GestureState var isHeld = false", down(195, 400), move(195, 450), down(100, 300, 2), up(),
      up(2))
    #expect(run.printed == ["true", "false"])
  }

  @Test func aDragGoesOnWhileItsViewIsRenderedAgain() throws {
    let body = """
      Color.red.offset(x: shift)
        .gesture(DragGesture().onChanged { shift = $0.translation.width }.onEnded { _ in print(shift) })
      """
    #expect(try AppRun(body: body, members: "@State var shift = 0.0", slowDrag(80, 0)).printed == ["80.0"])
  }

  @Test func aSequenceStartsItsDragOnlyAfterThePress() throws {
    let body =
      #"Color.red.gesture(LongPressGesture().sequenced(before: DragGesture()).onEnded { _ in print("moved") })"#
    #expect(try AppRun(body: body, down(195, 400), wait(0.6), move(195, 500), up()).printed == ["moved"])
    #expect(try AppRun(body: body, slowDrag(100, 0)).printed.isEmpty)
  }

  @Test func theSecondOfAnExclusivePairCountsOnlyIfTheFirstFails() throws {
    let body = """
      Color.red.gesture(
        TapGesture(count: 2).onEnded { print("double") }.exclusively(before: TapGesture().onEnded { print("single") }))
      """
    #expect(try AppRun(body: body, doubleTap).printed == ["double"])
    #expect(try AppRun(body: body, centreTap).printed == ["single"])
  }

  @Test func twoFingersMagnifyAndRotate() throws {
    let body = """
      Color.red.gesture(
        MagnifyGesture().onEnded { print($0.magnification) }
          .simultaneously(with: RotateGesture().onEnded { print($0.rotation.degrees.rounded()) }))
      """
    #expect(try AppRun(body: body, #"{"pinch": [195, 400], "from": 100, "to": 200}"#).printed == ["2.0"])
    #expect(try AppRun(body: body, #"{"rotate": [195, 400], "degrees": 90}"#).printed == ["90.0"])
  }

  @Test(arguments: versions, [(80.0, true), (100, false)])
  func aButtonFiresIfTheFingerLiftsNearIt(ios: Int, lift: (distance: Double, fires: Bool)) throws {
    let body = #"Button(action: { print("go") }) { Color.red.square(40) }"#
    #expect(try AppRun(body: body, ios: ios, slowDrag(lift.distance, 0)).printed.isEmpty != lift.fires)
  }

  @Test func aPrimitiveStyleDecidesWhenItsButtonFires() throws {
    let style = """
      struct Twice: PrimitiveButtonStyle {
        func makeBody(configuration: Configuration) -> some View {
          configuration.label.onTapGesture(count: 2) { configuration.trigger() }
        }
      }
      """
    let body = #"Button("Go") { print("go") }.buttonStyle(Twice())"#
    #expect(try AppRun(body: body, others: style, centreTap, settle, doubleTap).printed == ["go"])
  }
}
