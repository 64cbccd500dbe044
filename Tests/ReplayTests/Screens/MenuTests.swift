import Testing

/// The source is the decompilation of `_UIClickPresentationInteraction` and its driver.
struct MenuTests {
  private let scene = screen(scroll(holding: [card("UIView", #""contextMenu": ["Copy"]"#, with: [tap(), hold()])]))

  @Test(arguments: [(0.1, nil), (0.3, nil), (0.45, 0.45), (1, 0.725)] as [(Double, Double?)])
  func aPressOpensTheMenuAtItsLiftOrWhenHeld(seconds: Double, opening: Double?) throws {
    let trace = try Replayed(scene, press(seconds))
    #expect(trace.time(of: "system menuOpened") == opening)
    #expect(trace.fired.contains("tap") == (opening == nil))
    #expect(!trace.fired.contains("hold"))
  }

  @Test func anEarlyDragScrolls() throws {
    let trace = try Replayed(scene, drag(0, -100, in: 1))
    #expect(trace.fired.contains("scroll") && !trace.has("system menuOpened"))
  }

  @Test func aTapOutsideOnlyClosesIt() throws {
    let trace = try Replayed(scene, press(1), tap(at: 150, 120), tap(at: 150, 120))
    #expect(trace.hits == ["card", "_UIContextMenuContainerView", "card"])
    #expect(trace.summary.gaps.map(\.text) == ["menu.open"])
  }

  @Test func aScriptNamesAnItemByItsTitle() throws {
    let trace = try Replayed(scene, press(1), tap(on: "Button:Copy"))
    #expect(trace.hits == ["card", "_UIContextMenuCell"] && trace.time(of: "system menuClosed") != nil)
    #expect(throws: (any Error).self) { try Replayed(scene, tap(on: "Button:Copy")) }
    #expect(throws: (any Error).self) { try Replayed(scene, press(1), tap(on: "Button:Paste")) }
  }

  @Test func anItemCanBeNamedOnceItsMenuHasClosed() throws {
    let steps = [press(1), tap(on: "Button:Copy")]
    #expect(throws: Never.self) { try Replayed(scene, steps[0], steps[1], #"{"expect": {"fires": ["Button:Copy"]}}"#) }
    #expect(throws: (any Error).self) {
      try Replayed(scene, steps[0], steps[1], #"{"expect": {"silent": ["Button:Copy"]}}"#)
    }
  }

  @Test func aListAsksAboutTheRowAndDoesNotSelectIt() throws {
    let menu = """
      func tableView(_ table: UITableView, contextMenuConfigurationForRowAt path: IndexPath, point: CGPoint) -> UIContextMenuConfiguration? {
        guard path.row > 0 else { return nil }
        return UIContextMenuConfiguration(actionProvider: { _ in
          UIMenu(children: [UIMenu(title: "More", children: [UIAction(title: "Copy") { _ in print("copy", path.row) }])])
        })
      }
      """
    let steps = [#"{"press": [150, 150]}"#, #"{"press": [150, 250]}"#, tap(on: "Button:More"), tap(on: "Button:Copy")]
    #expect(try ListCallbackTests.table(menu, steps.joined(separator: ", ")).printed == ["select 0", "copy 1"])
  }

  @Test(arguments: ["UIPointerInteraction(delegate: nil)", "UILargeContentViewerInteraction()"])
  func anInteractionThatTakesNoFingerIsNoGap(interaction: String) throws {
    let run = try AppRun(didLoad: "card.addInteraction(\(interaction)); print(card.interactions.count)")
    #expect(run.printed == ["1"] && run.gaps.isEmpty)
  }

  @Test func aButtonCanOpenItsMenuAtTouchDown() throws {
    let trace = try Replayed(
      screen(card("UIButton", #""contextMenu": ["Copy"], "showsMenuAsPrimaryAction": true"#)), aTap)
    #expect(trace.time(of: "system menuOpened") == 0)
    #expect(!trace.has("control card touchUpInside"))
  }
}
