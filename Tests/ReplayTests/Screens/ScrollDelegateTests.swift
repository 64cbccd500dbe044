import Testing

/// The source is the header of `UIScrollViewDelegate`.
struct ScrollDelegateTests {
  static func replay(_ members: String, setUp: String = "", _ steps: String...) throws -> AppRun {
    let source = """
      let scroll = UIScrollView(frame: CGRect(x: 0, y: 100, width: 300, height: 300))
      let photo = UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 300))
      class Screen: UIViewController, UIScrollViewDelegate {
        override func viewDidLoad() {
          scroll.contentSize = CGSize(width: 300, height: 3000)
          scroll.addSubview(UIView())
          scroll.addSubview(photo)
          scroll.delegate = self
          view.addSubview(scroll)
          \(setUp)
        }
        \(members)
      }
      """
    return try AppRun(files: ["App.swift": source], steps)
  }

  private let flick = drag(0, -200, in: 0.2, from: [150, 350])

  @Test func theContentRestsWhereTheDelegateSays() throws {
    let snap = """
      func scrollViewWillEndDragging(
        _ view: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
      ) {
        print(velocity.y.rounded(), targetContentOffset.pointee.y.rounded())
        targetContentOffset.pointee.y = 1000
      }
      func scrollViewDidEndDecelerating(_ view: UIScrollView) { print(view.contentOffset.y) }
      """
    // 190 pt of dragging, and 0.499 s times 990 pt/s of coasting.
    #expect(try Self.replay(snap, flick).printed == ["1.0 684.0", "1000.0"])
  }

  @Test func aFastDecelerationGoesAFifthAsFar() throws {
    let rest = "func scrollViewDidEndDecelerating(_ view: UIScrollView) { print(view.contentOffset.y.rounded()) }"
    #expect(try Self.replay(rest, setUp: "scroll.decelerationRate = .fast", flick).printed == ["288.0"])
  }

  @Test func anAnimatedOffsetTakesItsTime() throws {
    let end = "func scrollViewDidEndScrollingAnimation(_ view: UIScrollView) { print(view.contentOffset.y) }"
    let start = run("scroll.setContentOffset(CGPoint(x: 0, y: 500), animated: true); print(scroll.contentOffset.y)")
    let app = try Self.replay(end, start)
    #expect(app.printed == ["0.0", "500.0"])
    #expect(abs(try #require(app.replayed.time(of: "print 500.0")) - 0.3) < 0.001)
  }

  @Test func aDragTellsItsStagesInOrder() throws {
    let stages = ["WillBeginDragging", "DidScroll", "WillBeginDecelerating", "DidEndDecelerating"]
    let members = stages.map { #"func scrollView\#($0)(_ view: UIScrollView) { print("\#($0)") }"# }
    let order = try Self.replay(members.joined(separator: "\n"), flick).replayed.order(.print)
    #expect(order == [0, 1, 2, 1, 3].map { "print " + stages[$0] })
  }

  @Test func aScenesHandlerChoosesTheTarget() throws {
    let snap = code("scrollViewWillEndDragging", "CGPoint(x: 0, y: 1000)")
    #expect(
      try Replayed(screen(scroll("scroll", snap)), flick).numbers("scroll scroll didEndDecelerating") == [0, 1000, 1])
  }
}
