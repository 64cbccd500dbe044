import Testing

/// The order is that of Apple's "Displaying and managing views with a view controller", and of its container guide.
struct LifeCycleTests {
  static let logging = """
    class Logging: UIViewController {
      var name = ""
      convenience init(_ name: String) { self.init(); self.name = name }
      override func viewDidLoad() { print(name, "load") }
      override func viewWillAppear(_ animated: Bool) { print(name, "willAppear") }
      override func viewDidAppear(_ animated: Bool) { print(name, "didAppear") }
      override func viewDidDisappear(_ animated: Bool) { print(name, "didDisappear") }
    }
    let first = Logging("first"), second = Logging("second")

    """

  @Test func aControllerLoadsThenAppearsThenIsLaidOut() throws {
    let members = """
      override func viewWillAppear(_ animated: Bool) { print("willAppear") }
      override func viewIsAppearing(_ animated: Bool) { print("isAppearing") }
      override func viewDidLayoutSubviews() { print("didLayout", view.safeAreaInsets.top) }
      override func viewDidAppear(_ animated: Bool) { print("didAppear") }
      """
    let app = try AppRun(didLoad: #"print("load")"#, members: members)
    #expect(app.printed == ["load", "willAppear", "isAppearing", "didLayout 47.0", "didAppear"])
  }

  @Test func aChildAppearsWithItsParent() throws {
    let parent = controller(didLoad: "addChild(first); card.addSubview(first.view); first.didMove(toParent: self)")
    #expect(try AppRun(Self.logging + parent).printed == ["first load", "first willAppear", "first didAppear"])
  }

  @Test func aPushAndAPopChangeTheScreen() throws {
    let app = try AppRun(
      Self.logging + "let nav = UINavigationController(rootViewController: first)", app: "nav",
      run("nav.pushViewController(second, animated: true)"), wait(1), run("print(first.view.window == nil)"),
      run("nav.popViewController(animated: true)"), wait(1))
    #expect(app.replayed.all(.screen) == ["screen second pushed", "screen second popped"])
    #expect(
      app.printed.dropFirst(3).prefix(5) == [
        "second load", "second willAppear", "first didDisappear", "second didAppear", "true",
      ])
  }

  @Test(arguments: [("fullScreen", true), ("overFullScreen", false), ("pageSheet", false)])
  func onlyAFullScreenPresentationHidesThePresenter(style: String, hides: Bool) throws {
    let app = try AppRun(
      Self.logging, app: "first",
      run("second.modalPresentationStyle = .\(style); first.present(second, animated: true)"))
    #expect(app.replayed.all(.screen) == ["screen second presented"])
    #expect(app.printed.contains("first didDisappear") == hides)
  }

  /// On iOS 18 the bar is 44 pt high, below the 47 pt safe area, and a large title adds 52.
  @Test(arguments: [
    ("", "0.0 91.0"), ("bar.isTranslucent = false", "91.0 0.0"),
    ("bar.isTranslucent = false; extendedLayoutIncludesOpaqueBars = true", "0.0 91.0"),
    ("bar.prefersLargeTitles = true", "0.0 143.0"),
    ("bar.prefersLargeTitles = true; navigationItem.largeTitleDisplayMode = .never", "0.0 91.0"),
  ])
  func theBarDecidesWhereAScreenStarts(setting: String, topAndInset: String) throws {
    let screen = controller(
      didLoad: "let bar = navigationController!.navigationBar; " + setting,
      members: "override func viewDidAppear(_ animated: Bool) { print(view.frame.minY, view.safeAreaInsets.top) }")
    let app = try AppRun(screen, app: "UINavigationController(rootViewController: Screen())", keys: #""ios": 18"#)
    #expect(app.printed == [topAndInset])
  }

  @Test func aBareTypeIsMadeWithUnknownArguments() throws {
    let source = """
      class Detail: UIViewController {
        let model: Model
        init(model: Model) { self.model = model; super.init(nibName: nil, bundle: nil) }
        required init?(coder: NSCoder) { fatalError() }
        override func viewDidLoad() { print(model.isLocked ? "locked" : "open") }
      }
      """
    let app = try AppRun(source, app: "Detail")
    #expect(app.printed == ["open"])
    #expect(app.gaps == ["guess: model.isLocked"])
  }

  @Test func aFileGivesItsPreviewBeforeItsController() throws {
    let preview = "\n#Preview { UINavigationController(rootViewController: Screen()) }"
    let folder = try Folder(["Screen.swift": controller(didLoad: "") + preview])
    #expect(folder.replay("tree @Screen.swift").output.contains("UINavigationBar"))
    #expect(!folder.replay("tree @Screen.swift --scene Screen").output.contains("UINavigationBar"))
    #expect(folder.replay("tree @Screen.swift --scene Scren").errors.contains("did you mean 'Screen'?"))
  }

  @Test func aPreviewOfSomethingUnknownSaysWhyItIsNotBuilt() throws {
    let folder = try Folder(["A.swift": "import SwiftUI\n#Preview { FromAPackage() }"])
    #expect(folder.replay("survey @A.swift").lines[0].hasSuffix("something unknown, so there is no screen to show"))
  }

  @Test func anAppThatGivesNoViewIsRefused() throws {
    let folder = try Folder(["A.swift": "let a = 1", "scene.json": #"{"sources": "A.swift", "app": "a"}"#])
    let result = folder.replay("tree @scene.json")
    #expect(result.status == 2)
    #expect(result.errors.contains("scene.json:1:") && result.errors.contains("no screen to show"))
  }
}
