import Testing

/// What gesture libraries write. The expected values are what the compiler's rules give.
struct LibraryIdiomTests {
  @Test func aClosurePropertyIsCalledWhereAMethodOfItsNameDoesNotFit() throws {
    let members = """
      let update: (CGFloat) -> Void = { print("closure", $0) }
      func update(_ view: UIView) { print("method"); update(view.alpha) }
      """
    #expect(try AppRun(didLoad: "update(card)", members: members).printed == ["method", "closure 1.0"])
  }

  @Test(arguments: ["UITableViewCellStyle", "SomeOtherName"])
  func anOverrideIsCalledWhateverItCallsItsParametersType(type: String) throws {
    let cell = """
      class Row: UITableViewCell {
        override init(style: \(type), reuseIdentifier: String?) { super.init(style: style, reuseIdentifier: nil); print("own") }
      }

      """
    let dequeue =
      #"let table = UITableView(); table.register(Row.self, forCellReuseIdentifier: "row"); table.dequeueReusableCell(withIdentifier: "row")"#
    #expect(try AppRun(cell + controller(didLoad: dequeue)).printed == ["own"])
  }

  @Test func aDeadlineAddsADelayThatIsNoLiteral() throws {
    let wait = """
      let delay: TimeInterval = 0.25, start = CACurrentMediaTime()
      DispatchQueue.main.asyncAfter(deadline: .now() + delay) { print(CACurrentMediaTime() - start) }
      """
    #expect(try AppRun(didLoad: wait).printed == ["0.25"])
  }

  @Test(arguments: ["tapped", "tapped(_:)"])
  func aSelectorReachesAnOverrideThatIsNotMarkedObjC(selector: String) throws {
    let views = """
      class Base: UIView {
        func listen() { addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(\(selector)))) }
        @objc func tapped(_ tap: UITapGestureRecognizer) { print("base") }
      }
      class Derived: Base {
        override func tapped(_ tap: UITapGestureRecognizer) { print("derived") }
      }

      """
    let add = "let top = Derived(frame: view.bounds); top.listen(); view.addSubview(top)"
    #expect(try AppRun(views + controller(didLoad: add), aTap).printed == ["derived"])
  }

  @Test(arguments: [("@objc ", ["height"]), ("", [])])
  func anExposedMethodAnswersUnderItsObjectiveCLabels(attribute: String, printed: [String]) throws {
    let height = """
      \(attribute)func tableView(_ table: UITableView, heightForRowAtIndexPath path: IndexPath) -> CGFloat { print("height"); return 50 }
      """
    let source = """
      class Screen: UITableViewController {
        override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
        override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
        \(height)
      }
      """
    #expect(try Set(AppRun(source).printed) == Set(printed))
  }

  @Test func theFloatFormsOfTheCFunctionsAreKnown() throws {
    let numbers =
      "print(sqrtf(powf(Float(3), 2) + 16), lroundf(Float(2.5)), Float(1).ulp == Float.ulpOfOne, 1.0.ulp == .ulpOfOne)"
    #expect(try AppRun(didLoad: numbers).printed == ["5.0 3 true true"])
  }

  @Test(arguments: [("remove(from: .main, forMode: .common)", 2), ("invalidate()", 1)])
  func aDisplayLinkRunsAgainUnlessItWasInvalidated(stop: String, ticks: Int) throws {
    let members = """
      lazy var link = CADisplayLink(target: self, selector: #selector(tick))
      func start() { link.add(to: .main, forMode: .common) }
      @objc func tick() { print("tick"); link.\(stop) }
      """
    let starts = "start(); DispatchQueue.main.asyncAfter(deadline: .now() + 1) { self.start() }"
    #expect(try AppRun(didLoad: starts, members: members).printed.count == ticks)
  }

  @Test(arguments: [
    ("NSObject, SomeProtocol", false), ("UIPercentDrivenInteractiveTransition", false), ("ObjCProxy", true),
  ])
  func aDelegateIsAGapOnlyIfItsSuperclassIsMissing(inherited: String, isGap: Bool) throws {
    let judge = "class Judge: \(inherited), UIGestureRecognizerDelegate {}\nlet judge = Judge()\n"
    let add = "let tap = UITapGestureRecognizer(); tap.delegate = judge; view.addGestureRecognizer(tap)"
    let details = try AppRun(judge + controller(didLoad: add), aTap).details
    #expect(details.contains { $0.contains("is a delegate") } == isGap)
  }

  @Test func aScrollViewsUnknownDelegateIsAGap() throws {
    let add = "let list = UIScrollView(frame: view.bounds); list.delegate = ObjCProxy(); view.addSubview(list)"
    #expect(try AppRun(didLoad: add).details == ["assumed to do without this delegate, which is unknown"])
  }

  @Test func aControllerCanBeItsOwnTransitioningDelegateWithNoPresentationController() throws {
    let popup = "class Popup: UIViewController, UIViewControllerTransitioningDelegate {}\nlet popup = Popup()\n"
    let ask =
      "popup.modalPresentationStyle = .custom; popup.transitioningDelegate = popup; print(popup.presentationController != nil)"
    let run = try AppRun(popup + controller(didLoad: ask))
    #expect(run.printed == ["true"] && run.gaps.isEmpty)
  }

  @Test func aProxyForwardsADelegatesMethods() throws {
    let proxy = """
      class Proxy: NSObject, UIGestureRecognizerDelegate {
        var origin: NSObject?
        override func forwardingTarget(for selector: Selector!) -> Any? { origin?.responds(to: selector) == true ? origin : nil }
      }

      """
    let members = """
      let proxy = Proxy(), tap = UITapGestureRecognizer()
      func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool { false }
      """
    let setUp = "proxy.origin = self; tap.delegate = proxy; card.addGestureRecognizer(tap)"
    #expect(try AppRun(proxy + controller(didLoad: setUp, members: members), aTap).replayed.states("tap") == [5])
  }

  @Test func aDistanceBetweenTwoAnchorsIsADimension() throws {
    let setUp = """
      card.translatesAutoresizingMaskIntoConstraints = false
      card.topAnchor.anchorWithOffset(to: view.bottomAnchor).constraint(equalTo: view.heightAnchor, multiplier: 0.25).isActive = true
      """
    #expect(try AppRun(didLoad: setUp, run("print(card.frame.minY)")).printed == ["633.0"])
  }

  /// Source: commit c88676018 of github.com/element-hq/element-ios, which mends a test for `count == 0`.
  @Test func aViewThatHasHadNoRecognizerHasNilForThem() throws {
    #expect(try AppRun(didLoad: "print(card.gestureRecognizers == nil)").printed == ["true"])
  }

  @Test func aNibsViewThatNamesItsOwnersClassWithNoModuleIsPlain() throws {
    let xib = """
      <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
        <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Screen" customModule="App"/>
        <view id="v" customClass="Screen"><rect key="frame" x="0" y="0" width="390" height="844"/></view>
      </objects></document>
      """
    let source =
      #"class Screen: UIView { func load() { print(Bundle.main.loadNibNamed("Screen", owner: self)![0] is Screen) } }"#
    let app = try AppRun(files: ["Screen.xib": xib, "Screen.swift": source], app: "Screen().then { $0.load() }", [])
    #expect(app.printed == ["false"])
  }

  @Test func anInitializerWithDefaultsHidesTheOneThatIsNotInherited() throws {
    let source = """
      class Settings: NSObject { init(isOn: Bool = true) { print("settings") } }
      class Menu: UINavigationController {
        init(rootViewController: UIViewController, settings: Settings = Settings()) { super.init(rootViewController: rootViewController) }
      }
      """
    #expect(try AppRun(source, app: "Menu(rootViewController: UIViewController())").printed == ["settings"])
  }

  @Test func aDelegateWhoseSuperclassIsMissingIsAGap() throws {
    let setUp = "let tap = UITapGestureRecognizer(); tap.delegate = proxy; card.addGestureRecognizer(tap)"
    let source = "class Relay: MessageRelay {}\nlet proxy = Relay()\n" + controller(didLoad: setUp)
    #expect(try AppRun(source, aTap).details.contains { $0.hasPrefix("Relay is a delegate") })
  }

  @Test func sortingSeesTheLabelsThatItsResultHas() throws {
    let members = """
      func stops() -> [(name: String, top: Int)] { ["low", "highest"].map { ($0, $0.count) }.sorted { $0.top > $1.top } }
      """
    #expect(try AppRun(didLoad: "print(stops()[0].name)", members: members).printed == ["highest"])
  }

  @Test func aLayersTransformMovesItsViewIfItIsFlat() throws {
    let flat =
      "card.layer.transform = CATransform3DScale(CATransform3DMakeTranslation(0, 300, 0), 0.5, 0.5, 1); print(card.frame)"
    #expect(try AppRun(didLoad: flat).printed == ["(100.0, 450.0, 100.0, 100.0)"])
    #expect(
      try AppRun(didLoad: "card.layer.transform = CATransform3DMakeRotation(1, 0, 1, 0)").details == [
        "a layer's 3D transform is not modelled"
      ])
  }

  @Test func aWindowThatTheAppLetsGoOfTakesNoMoreTouches() throws {
    let show =
      "var toast: UIWindow?\n"
      + controller(didLoad: "toast = UIWindow(frame: card.frame); toast?.windowLevel = .alert; toast?.isHidden = false")
    #expect(try AppRun(show + "\nfunc drop() { toast = nil }", aTap, run("drop()"), aTap).hits == ["toast", "card"])
  }

  @Test func namesFromBeforeSwift42Work() throws {
    let body =
      "card.frame = UIEdgeInsetsInsetRect(card.frame, UIEdgeInsetsMake(150, 0, 0, 0)); view.sendSubview(toBack: card)"
    let app = try AppRun(didLoad: body, aTap, tap(at: 150, 280))
    #expect(app.hits == ["view", "card"] && app.gaps.isEmpty)
  }

  @Test func aStepCanUseAnImplicitMemberOnALabel() throws {
    let app = try AppRun(
      didLoad: "", members: "let scroll = UIScrollView()",
      run("scroll.decelerationRate = .fast; print(scroll.decelerationRate.rawValue)"))
    #expect(app.printed == ["0.99"])
  }
}
