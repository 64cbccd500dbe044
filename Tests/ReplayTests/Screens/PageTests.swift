import Testing

/// The source is the header of `UIPageViewController`.
struct PageTests {
  private func replay(_ steps: String...) throws -> [String] {
    let pager = """
      class Screen: UIPageViewController, UIPageViewControllerDataSource, UIPageViewControllerDelegate {
        override func viewDidLoad() {
          dataSource = self
          delegate = self
          setViewControllers([first], direction: .forward, animated: false)
        }
        func pageViewController(_ pager: UIPageViewController, viewControllerBefore page: UIViewController) -> UIViewController? {
          page === second ? first : nil
        }
        func pageViewController(_ pager: UIPageViewController, viewControllerAfter page: UIViewController) -> UIViewController? {
          page === first ? second : nil
        }
        func pageViewController(
          _ pager: UIPageViewController, didFinishAnimating finished: Bool, previousViewControllers: [UIViewController],
          transitionCompleted completed: Bool
        ) { print("turned", completed) }
      }
      """
    let app = "Screen(transitionStyle: .scroll, navigationOrientation: .horizontal)"
    return Array(try AppRun(files: ["App.swift": LifeCycleTests.logging + pager], app: app, steps).printed.dropFirst(3))
  }

  private let onwards = drag(-250, 0, from: [300, 400])

  @Test func aSwipeTurnsThePageUntilThereIsNoNext() throws {
    let turn = ["second load", "second willAppear", "second didAppear", "first didDisappear", "turned true"]
    #expect(try replay(onwards, wait(1), onwards) == turn)
  }

  @Test func aShortSlowDragFallsBack() throws {
    #expect(
      try replay(drag(-60, 0, in: 2)).suffix(4) == [
        "second didDisappear", "first willAppear", "first didAppear", "turned false",
      ])
  }

  private func scene(_ keys: String = "") -> String {
    let controller = #""controller": {"id": "pager", "class": "UIPageViewController"\#(keys)}"#
    return screen(
      view("host", [0, 0, 390, 844], "UIView", controller, holding: [view("one"), view("two")]), with: [pan()])
  }

  @Test func inASceneItTakesSidewaysDragsFromAnAncestorsPan() throws {
    #expect(try Replayed(scene(), onwards).fired == ["pager.scrollView", "pager.scrollView.panGestureRecognizer"])
    #expect(try Replayed(scene(), drag(0, 200)).fired == ["pan"])
  }

  @Test func aSceneCanNameItsPages() throws {
    #expect(try Replayed(scene(#", "pages": ["one", "two"]"#), onwards, wait(1), aTap).hits == ["one", "two"])
  }
}
