import Testing

/// The source is Apple's page on `UIBarButtonItem`. Where the items lie is assumed.
struct BarItemTests {
  private func replay(_ setUp: String, _ steps: String...) throws -> AppRun {
    let source = controller(
      didLoad: setUp, members: #"@objc func add(_ sender: UIBarButtonItem) { print("add", sender.tag) }"#)
    return try AppRun(files: ["App.swift": source], app: "UINavigationController(rootViewController: Screen())", steps)
  }

  private let item =
    "let item = UIBarButtonItem(barButtonSystemItem: .add, target: self, action: #selector(add)); item.tag = 7\n"

  @Test func aTapOnAnEnabledItemSendsItsAction() throws {
    let app = try replay(item + "navigationItem.rightBarButtonItem = item", tap(at: 358, 69))
    #expect(app.printed == ["add 7"] && app.calls == ["Screen.add"] && app.gaps == ["assumed: bar.item"])
    #expect(
      try replay(item + "navigationItem.rightBarButtonItem = item; item.isEnabled = false", tap(at: 358, 69)).printed
        .isEmpty)
  }

  @Test func withNoTargetItGoesToTheScreen() throws {
    #expect(
      try replay(item + "item.target = nil; navigationItem.leftBarButtonItems = [item]", tap(on: "Button:Add")).printed
        == ["add 7"])
  }

  @Test func aToolbarSpreadsItsFlexibleSpaces() throws {
    let toolbar =
      item + "toolbarItems = [.flexibleSpace(), item, .flexibleSpace()]; navigationController?.isToolbarHidden = false"
    #expect(try replay(toolbar, tap(at: 195, 790)).printed == ["add 7"])
  }

  @Test func aTitleViewLiesInTheMiddle() throws {
    #expect(
      try replay("card.frame.size = CGSize(width: 100, height: 30); navigationItem.titleView = card", tap(at: 195, 69))
        .hits == ["card"])
  }

  @Test func theBackButtonPops() throws {
    let push =
      "DispatchQueue.main.async { self.navigationController?.pushViewController(UIViewController(), animated: true) }"
    #expect(try replay(push, tap(on: "backButton")).replayed.has("screen UIViewController popped"))
  }

  @Test func aStoryboardsItemsSendTheirActionsAndFollowTheirSegues() throws {
    let storyboard = """
      <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" targetRuntime="iOS.CocoaTouch" initialViewController="home"><scenes>
        <scene><objects><viewController id="home" customClass="Home">
          <view key="view" id="v"><rect key="frame" x="0" y="0" width="390" height="844"/></view>
          <navigationItem key="navigationItem" id="n">
            <barButtonItem key="leftBarButtonItem" systemItem="save" id="s">
              <connections><action selector="save:" destination="home" id="a"/></connections>
            </barButtonItem>
            <barButtonItem key="rightBarButtonItem" title="Next" id="b">
              <connections><segue destination="next" kind="show" id="g"/></connections>
            </barButtonItem>
          </navigationItem>
          <connections><outlet property="saveItem" destination="s" id="o"/></connections>
        </viewController></objects></scene>
        <scene><objects><viewController id="next"/></objects></scene>
      </scenes></document>
      """
    let home = """
      class Home: UIViewController {
        @IBOutlet var saveItem: UIBarButtonItem!
        @IBAction func save(_ sender: Any) { print(sender as? UIBarButtonItem === saveItem) }
      }
      """
    let first = #"UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController()!"#
    let app = try AppRun(
      files: ["Main.storyboard": storyboard, "Home.swift": home],
      app: "UINavigationController(rootViewController: \(first))",
      [tap(on: "Button:Save"), tap(on: "Button:Next")])
    #expect(app.printed == ["true"] && app.replayed.has("screen UIViewController pushed"))
  }

  @Test func aSceneHasItsBarPlaceItsItems() throws {
    let bar = view(
      "bar", [0, 47, 390, 44], "UINavigationBar", #""rightBarButtonItems": ["done"]"#,
      holding: [view("done", [0, 0, 0, 0], "UIButton")])
    #expect(try Replayed(screen(bar), tap(at: 358, 69)).fired == ["done"])
  }
}
