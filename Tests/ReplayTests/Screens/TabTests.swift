import Testing

/// The source is Apple's page on `UITabBarControllerDelegate`.
struct TabTests {
  private func replay(_ steps: String...) throws -> AppRun {
    let tabs = """
      let nav = UINavigationController(rootViewController: first)
      var isOpen = true
      class Screen: UITabBarController, UITabBarControllerDelegate {
        override func viewDidLoad() {
          first.title = "Home"
          second.tabBarItem = UITabBarItem(title: "Account", image: nil, tag: 1)
          viewControllers = [nav, second]
          delegate = self
        }
        func tabBarController(_ tabs: UITabBarController, shouldSelect tab: UIViewController) -> Bool { isOpen }
        func tabBarController(_ tabs: UITabBarController, didSelect tab: UIViewController) { print("tab", selectedIndex) }
      }
      """
    return try AppRun(files: ["App.swift": LifeCycleTests.logging + tabs], steps)
  }

  @Test func aTapChangesTheTabUnlessTheDelegateRefuses() throws {
    let change = ["tab 1", "second load", "second willAppear", "first didDisappear", "second didAppear"]
    #expect(try replay(tap(on: "Button:Account")).printed.dropFirst(3) == change[...])
    #expect(try replay(run("isOpen = false"), tap(on: "Button:Account")).printed.count == 3)
  }

  @Test func aTapOnTheCurrentTabPopsItsStack() throws {
    let app = try replay(run("nav.pushViewController(UIViewController(), animated: false)"), tap(on: "Button:Home"))
    #expect(app.printed.contains("tab 0") && app.replayed.has("screen UIViewController popped"))
  }

  @Test func aPushedScreenCanHideTheBar() throws {
    let push = run(
      "let chat = UIViewController(); chat.hidesBottomBarWhenPushed = true; nav.pushViewController(chat, animated: true)"
    )
    #expect(try !replay(push, wait(1), tap(at: 240, 785)).printed.contains("tab 1"))
  }

  @Test func aSceneNamesTheViewsOfItsTabs() throws {
    let keys = #""controller": {"class": "UITabBarController", "tabViews": ["one", "two"]}"#
    let trace = try Replayed(screen(view("one"), view("two"), keys: keys), aTap, tap(at: 240, 820), aTap)
    #expect(trace.hits == ["one", "UITabBarButton#2", "two"])
  }
}
