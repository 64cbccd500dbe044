import Testing

/// The source is the decompilation of `UIRefreshControl`. At a height of 844 it takes 167 pt, or 379 of the finger's.
struct RefreshTests {
  private let scene = screen(
    scroll("scroll", #""refreshControl": "spinner""#, holding: [view("spinner", [0, 0, 0, 0], "UIRefreshControl")]))

  @Test func aLongPullFiresOnceWithTheFingerDown() throws {
    let trace = try Replayed(scene, drag(0, 500))
    #expect(
      trace.order(.control, .scroll).prefix(3) == [
        "scroll scroll willBeginDragging", "control spinner valueChanged", "scroll scroll didEndDragging",
      ])
    #expect(trace.all(.control).count == 1)
    #expect(trace.numbers("scroll scroll didEndDecelerating") == [0, -60, 1])
  }

  @Test func aShorterOneDoesNot() throws {
    #expect(try !Replayed(scene, drag(0, 380)).fired.contains("spinner"))
    #expect(try Replayed(scene, drag(0, 395)).fired.contains("spinner"))
  }

  @Test func codeCanAddItAsASubviewAndEndIt() throws {
    let members = """
      let spinner = UIRefreshControl()
      @objc func reload() { DispatchQueue.main.asyncAfter(deadline: .now() + 2) { self.spinner.endRefreshing() } }
      """
    let setUp = "scroll.addSubview(spinner); spinner.addTarget(self, action: #selector(reload), for: .valueChanged)"
    let offset = run("print(scroll.contentOffset.y)")
    let app = try ScrollDelegateTests.replay(members, setUp: setUp, drag(0, 400), wait(1), offset, wait(2), offset)
    #expect(app.printed == ["-60.0", "0.0"])
  }
}
