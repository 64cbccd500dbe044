import Testing

/// The source is the decompilation of `MKMapGestureController`.
struct MapTests {
  @Test func aMapsPanBeatsTheAppsUnlessThatAsksToRunBesideIt() throws {
    #expect(try Replayed(screen(card("MKMapView", with: [pan()])), drag(50, 0)).fired == ["card.panGestureRecognizer"])
    let polite = pan("pan", delegate("shouldRecognizeSimultaneously", "true"))
    #expect(
      try Replayed(screen(card("MKMapView", with: [polite])), drag(50, 0)).fired == [
        "card.panGestureRecognizer", "pan",
      ])
  }

  @Test func oneThatDoesNotScrollLeavesTheDrag() throws {
    #expect(
      try Replayed(screen(card("MKMapView", #""isScrollEnabled": false"#), with: [pan()]), drag(50, 0)).fired == ["pan"]
    )
  }

  @Test(arguments: [
    (twoTaps, "doubleTap"), (#"{"tap": [150, 200], "fingers": 2}"#, "twoFingerTap"),
    (#"{"pinch": [150, 200], "from": 40, "to": 160}"#, "pinch"), (drag(0, -60, #""fingers": 2"#), "tilt"),
  ])
  func eachGestureHasItsRecognizer(step: String, name: String) throws {
    let trace = try Replayed(screen(card("MKMapView")), step)
    #expect(trace.fired.contains("card.\(name)GestureRecognizer"))
    #expect(trace.all(.system) == ["system regionChanged"])
  }
}
