import Testing

/// The sources are the headers of `UIScrollView` and its delegate. The photo and the scroll view are 300 pt square.
struct ZoomTests {
  private let pinch = #"{"pinch": [150, 250], "from": 20, "to": 280}"#
  private let sizes = run("print(scroll.zoomScale, photo.frame.width, scroll.contentOffset.x, scroll.contentOffset.y)")

  private func replay(giving view: String = "photo", _ steps: String...) throws -> AppRun {
    let members = """
      func viewForZooming(in view: UIScrollView) -> UIView? { \(view) }
      func scrollViewWillBeginZooming(_ view: UIScrollView, with zoomed: UIView?) { print("begin") }
      func scrollViewDidEndZooming(_ view: UIScrollView, with zoomed: UIView?, atScale scale: CGFloat) { print("end") }
      """
    return try ScrollDelegateTests.replay(members, setUp: "scroll.maximumZoomScale = 2", steps.joined(separator: ", "))
  }

  @Test func aPinchScalesTheDelegatesViewUpToTheLimit() throws {
    #expect(try replay(pinch, run("print(photo.frame.width)")).printed == ["begin", "end", "600.0"])
    #expect(try replay(giving: "nil", pinch, sizes).printed == ["1.0 300.0 0.0 0.0"])
  }

  @Test func codeZoomsAboutTheCentreOrToARectangle() throws {
    #expect(try replay(run("scroll.zoomScale = 2"), sizes).printed == ["2.0 600.0 150.0 150.0"])
    let corner = run("scroll.zoom(to: CGRect(x: 150, y: 0, width: 150, height: 150), animated: true)")
    #expect(try replay(corner, wait(1), sizes).printed == ["begin", "end", "2.0 600.0 300.0 0.0"])
    #expect(try replay(corner, #"{"expect": "photo.frame.width == 600"}"#).printed.count == 2)
  }

  @Test func aFrameThatIsSetOnAZoomedViewReadsBackTheSame() throws {
    let shift = run(
      "scroll.zoomScale = 2; photo.frame.origin.x = 10; print(photo.frame.minX, photo.frame.width, photo.bounds.width)")
    #expect(try replay(shift).printed == ["10.0 600.0 300.0"])
  }

  @Test func aSceneNamesTheZoomedView() throws {
    let keys = #""maximumZoomScale": 2, "viewForZooming": "card""#
    let scene = screen(scroll("scroll", keys, holding: [view("backdrop"), card()]))
    #expect(try Replayed(scene, pinch, run("print(backdrop.frame.width, card.frame.width)")).printed == ["390.0 400.0"])
  }
}
