import Testing

/// The line numbers are counted in the sources that each test writes.
struct WhyTests {
  private func why(_ label: String, didLoad body: String, members: String = "", _ step: String = aTap) throws -> String
  {
    let folder = try Folder([
      "App.swift": controller(didLoad: body, members: members), "t": list([step]),
    ])
    return folder.replay("why @App.swift @t \(label)").output.replacing(folder.path + "/", with: "")
  }

  private func why(_ label: String, on scene: String, _ script: String) throws -> String {
    try Folder(["s": scene, "t": script]).replay("why @s @t \(label)").output
  }

  @Test func aSettingIsTracedToItsLastAssignment() throws {
    let said = try why("card", didLoad: "card.isUserInteractionEnabled = true\ncard.isUserInteractionEnabled = false")
    #expect(said.contains("card was made at App.swift:2"))
    #expect(said.contains("card.isUserInteractionEnabled was set to false at App.swift:6"))
    #expect(!said.contains("App.swift:5"))
  }

  @Test func aRefusalIsTracedToTheStatementThatReturnedIt() throws {
    let said = try why(
      "tap", didLoad: "let tap = UITapGestureRecognizer()\ntap.delegate = self\nview.addGestureRecognizer(tap)",
      members: """
        func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
          if touch.view === card {
            return false
          }
          return true
        }
        """)
    #expect(said.contains("tap.delegate was set to Screen at App.swift:6"), "\(said)")
    #expect(said.contains("shouldReceiveTouch for tap returned false at App.swift:11"), "\(said)")
  }

  @Test func aRecognizerThatIsAddedTwiceHasLeftItsFirstView() throws {
    let body = """
      let tap = UITapGestureRecognizer()
      card.addGestureRecognizer(tap)
      let other = UIView(frame: CGRect(x: 0, y: 600, width: 99, height: 99))
      view.addSubview(other)
      other.addGestureRecognizer(tap)
      """
    #expect(try why("tap", didLoad: body).contains("tap has left the one that it was added to at App.swift:6"))
  }

  @Test func anImageViewTakesNoTouchesByDefault() throws {
    let said = try why("photo", didLoad: "let photo = UIImageView(frame: view.bounds)\nview.addSubview(photo)")
    #expect(said.contains("that is the default of a UIImageView"), "\(said)")
  }

  @Test func aRecognizerOnAnAncestorSaysWhichViewWasHit() throws {
    #expect(
      try why("tap", on: screen(card(), with: [tap()]), list([aTap])).contains(
        "tap is on screen, and its touch hit card"))
  }

  @Test func aLateLiftNamesWhatHeldIt() throws {
    let said = try why("card", on: screen(card("UIButton"), with: [doubleTap()]), list([aTap]))
    #expect(said.contains("touchesEnded reached card 0.35 s late: double held it back"), "\(said)")
  }

  @Test func aViewThatAnActionMovesNamesTheActionAndTheLine() throws {
    let said = try why(
      "card", didLoad: "card.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: #selector(slide)))",
      members: "@objc func slide() { card.frame.origin.y = 400 }", drag(0, 100))
    #expect(said.contains("card moved on the screen from [50, 100, 200, 200] to [50, 400, 200, 200]"), "\(said)")
    #expect(said.contains("an action of UIPanGestureRecognizer moved it") && said.contains("App.swift:7"), "\(said)")
  }

  @Test func aListThatItsDelegatePinsSaysSo() throws {
    let said = try why(
      "list",
      didLoad: """
        let list = UIScrollView(frame: view.bounds)
        list.contentInsetAdjustmentBehavior = .never
        list.contentSize = CGSize(width: 390, height: 4000)
        list.delegate = self
        view.addSubview(list)
        """, members: "func scrollViewDidScroll(_ list: UIScrollView) { list.contentOffset = .zero }", drag(0, -100))
    #expect(said.contains("list did not move") && said.contains("last to (0, 0) at App.swift:11"), "\(said)")
  }

  /// At 60 a second the first sample is past both thresholds, and the deeper view wins. At 120 only the pan's is passed.
  @Test(arguments: [false, true]) func aResultThatTurnsOnTheSampleRateSaysSo(isRecorded: Bool) throws {
    let recorded = [event(0, "began", 200, 300), event(0.016, "moved", 212, 340), event(0.032, "moved", 224, 380)]
    let step = #"{"drag": [200, 300], "by": [90, 300], "duration": 0.12}"#
    let scene = screen(scroll(content: [1170, 844]), with: [pan()])
    let said = try why("pan", on: scene, list(isRecorded ? recorded : [step]))
    #expect(said.contains("The sample rate decides: it fires at 120 samples a second."), "\(said)")
  }

  @Test func aResultThatTurnsOnAGuessSaysSo() throws {
    let said = try why("card", didLoad: "if Session.isLocked { card.isHidden = true }")
    #expect(
      said.contains("A gap decides: it does not fire if 'Session.isLocked' at App.swift:5 is otherwise."), "\(said)")
  }
}
