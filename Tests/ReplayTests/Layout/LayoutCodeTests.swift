import Testing

/// Layout from handlers, and the pass. The order of events is that of "Changing Constraints" in Apple's Auto Layout Guide.
struct LayoutCodeTests {
  private static let rules = constraints(
    "|[panel]|", "V:[panel(100)]", tie("panel.top", "screen.top", 150, #""id": "top""#))
  private let panel = screen(placed("panel"), keys: rules)

  private func box(after body: String) throws -> LaidOut { try LaidOut(screen(placed("box"), card()), run(body)) }

  @Test func aConstantThatAPanChangesMovesTheViewForLaterTouches() throws {
    let follow = pan("pan", code("action", "top.constant = 150 + pan.translation(in: screen).y"))
    let scene = screen(placed("panel", "UIView", #""gestureRecognizers": [\#(follow)]"#), keys: Self.rules)
    let trace = try Replayed(
      scene, down(150, 200), move(150, 220), move(150, 520), down(150, 500, 2), down(150, 200, 3), up(), up(2), up(3))
    #expect(trace.hits == ["panel", "panel", "screen"])
  }

  /// Pocket Casts ships such a view, with a stack of buttons in it, on screens of every width.
  @Test func constraintsHoldUnderAnOverrideThatDoesNotCallSuper() throws {
    let source = """
      class Shadow: UIView { override func layoutSubviews() {} }
      """ + "\n"
      + controller(
        didLoad: """
          let shadow = Shadow(frame: card.frame)
          let inner = UIView()
          inner.translatesAutoresizingMaskIntoConstraints = false
          shadow.addSubview(inner)
          view.addSubview(shadow)
          inner.widthAnchor.constraint(equalTo: shadow.widthAnchor).isActive = true
          view.layoutIfNeeded()
          print(inner.frame.width)
          """)
    #expect(try AppRun(source).printed == ["200.0"])
  }

  @Test func aChangeWaitsForThePassOrForLayoutIfNeeded() throws {
    let report = "print(panel.frame.minY)"
    #expect(try Replayed(panel, run("top.constant = 300; \(report)"), run(report)).printed == ["150.0", "300.0"])
    #expect(try Replayed(panel, run("top.constant = 300; screen.layoutIfNeeded(); \(report)")).printed == ["300.0"])
  }

  @Test func constraintsAreUpdatedFromTheInsideAndViewsLaidOutFromTheOutside() throws {
    func logs(_ name: String) -> String {
      ["updateConstraints", "layoutSubviews"].map { code($0, #"print("\#(name) \#($0)"); super.\#($0)()"#) }.joined(
        separator: ", ")
    }
    let controller = ["viewWillLayoutSubviews", "viewDidLayoutSubviews"].map {
      code($0, #"print("\#($0)", outer.frame.width, inner.frame.width)"#)
    }
    let outer = placed("outer", "UIView", logs("outer"), holding: [placed("inner", "UIView", logs("inner"))])
    let rules = constraints("|[outer]|", "V:|[outer]|", "|[inner]|", "V:|[inner]|")
    let scene = screen(outer, keys: rules + #", "controller": {\#(controller.joined(separator: ", "))}"#)
    #expect(
      try Replayed(scene, aTap).printed == [
        "inner updateConstraints", "outer updateConstraints", "viewWillLayoutSubviews 0.0 0.0",
        "viewDidLayoutSubviews 390.0 0.0", "outer layoutSubviews", "inner layoutSubviews",
      ])
  }

  @Test func layoutSubviewsRunsAgainWhenTheViewIsResized() throws {
    let holder = view(
      "holder", [0, 0, 100, 100], "UIView", code("layoutSubviews", "card.frame = bounds.insetBy(dx: 10, dy: 10)"),
      holding: [card()])
    #expect(try LaidOut(screen(holder), run("holder.frame.size.width = 200"))["card"] == [10, 10, 180, 80])
  }

  @Test func aLayoutThatNeverSettlesIsCutOffAndIsAGap() throws {
    let restless = code("layoutSubviews", "super.layoutSubviews(); top.constant += 1")
    #expect(
      try LaidOut(screen(placed("panel"), keys: Self.rules + ", " + restless)).gaps.map { $0.prefix(9) } == [
        "unsettled"
      ])
  }

  @Test(arguments: [
    """
    NSLayoutConstraint.activate([
      box.leadingAnchor.constraint(equalTo: card.leadingAnchor),
      box.topAnchor.constraint(equalToSystemSpacingBelow: card.bottomAnchor, multiplier: 1),
      box.widthAnchor.constraint(equalTo: card.widthAnchor, multiplier: 0.5),
      box.heightAnchor.constraint(equalToConstant: 44),
    ])
    """,
    """
    let views = ["box": box, "card": card]
    screen.addConstraints(NSLayoutConstraint.constraints(
      withVisualFormat: "V:[card]-[box(high)]", options: [.alignAllLeading], metrics: ["high": 44], views: views))
    NSLayoutConstraint(item: box, attribute: .width, relatedBy: .equal, toItem: nil, attribute: .notAnAttribute,
      multiplier: 1, constant: 100).isActive = true
    """,
    """
    let guide = UILayoutGuide()
    screen.addLayoutGuide(guide)
    let wide = box.widthAnchor.constraint(equalToConstant: 900)
    wide.priority = .defaultHigh - 1
    [
      guide.leftAnchor.constraint(equalTo: screen.layoutMarginsGuide.leftAnchor, constant: 34),
      guide.topAnchor.constraint(equalTo: screen.safeAreaLayoutGuide.topAnchor, constant: 308),
      guide.widthAnchor.constraint(equalToConstant: 100), guide.heightAnchor.constraint(equalToConstant: 44),
      box.leftAnchor.constraint(equalTo: guide.leftAnchor), box.centerYAnchor.constraint(equalTo: guide.centerYAnchor),
      box.rightAnchor.constraint(lessThanOrEqualTo: guide.rightAnchor), wide,
      box.heightAnchor.constraint(equalTo: guide.heightAnchor),
    ].forEach { $0.isActive = true }
    """,
  ])
  func anchorsFormatsAndGuidesPlaceAView(body: String) throws {
    let result = try box(after: body)
    #expect(result["box"] == [50, 308, 100, 44])
  }

  @Test func constraintsThatAreSwappedInOneTurnDoNotClash() throws {
    let swap = "panel.bottomAnchor.constraint(equalTo: screen.bottomAnchor).isActive = true; top.isActive = false"
    let result = try LaidOut(panel, run(swap))
    #expect(result["panel"] == [0, 744, 390, 100] && result.gaps == [])
  }

  @Test func aViewThatLeavesLosesItsTiesButKeepsItsOwnConstraints() throws {
    let leave = run(
      "panel.removeFromSuperview(); print(top.isActive, screen.constraints.count, panel.constraints.count)")
    #expect(try Replayed(panel, leave).printed == ["false 0 1"])
  }

  @Test func aViewIsMeasuredWithoutBeingMoved() throws {
    let holder = view(
      "holder", [0, 0, 300, 300], "UIView", constraints("|-5-[inner]-5-|", "V:|-5-[inner]-5-|"),
      holding: [sized("inner", 40, 20)])
    let measure = """
      print(holder.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize))
      print(holder.systemLayoutSizeFitting(CGSize(width: 200, height: 0),
        withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel))
      print(inner.sizeThatFits(.zero), inner.frame.size)
      """
    #expect(
      try Replayed(screen(holder), run(measure)).printed == [
        "(50.0, 30.0)", "(200.0, 30.0)", "(40.0, 20.0) (290.0, 290.0)",
      ])
  }

  @Test func codeSetsPrioritiesAndMargins() throws {
    let scene = screen(sized("a", 100, 20), sized("b", 100, 20), keys: constraints("|-[a][b]-|", "V:|[a]", "V:|[b]"))
    let change = """
      a.setContentHuggingPriority(UILayoutPriority(251), for: .horizontal)
      screen.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 0, leading: 30, bottom: 0, trailing: 40)
      print(a.contentHuggingPriority(for: .horizontal).rawValue, b.contentCompressionResistancePriority(for: .vertical) == .defaultHigh)
      """
    let result = try LaidOut(scene, run(change))
    #expect(result["b"] == [130, 0, 220, 20] && result.printed == ["251.0 true"])
  }

  @Test(arguments: [
    (
      "box.removeFromSuperview(); box.topAnchor.constraint(equalTo: card.topAnchor).isActive = true",
      "not in one view hierarchy"
    ),
    ("_ = box.widthAnchor.constraint(equalToConstant: .nan)", "a constant must be a finite number"),
    ("box.widthAnchor.constraint(equalToConstant: 1).priority = UILayoutPriority(2000)", "from 0 to 1000"),
    (#"_ = NSLayoutConstraint.constraints(withVisualFormat: "|[x]", metrics: nil, views: [:])"#, "'views' has no 'x'"),
    ("while true { box.widthAnchor.constraint(greaterThanOrEqualToConstant: 1).isActive = true }", "limit"),
  ])
  func whatUIKitThrowsAnExceptionForIsAnError(body: String, message: String) {
    let text = refusal(screen(placed("box"), card()), script: list([run(body)]))
    #expect(text.contains(message), "\(text)")
  }

  @Test func aConstantFromUnknownCodeIsAGap() throws {
    let source = """
      func pin(_ view: UIView) {
        view.translatesAutoresizingMaskIntoConstraints = false
        NSLayoutConstraint.activate([
          view.topAnchor.constraint(equalTo: view.superview!.topAnchor, constant: Theme.gap), Theme.extra,
          view.widthAnchor.constraint(equalToConstant: 70),
        ])
      }
      """
    let result = try SourceRun(source, steps: [run("pin(card)"), run("print(card.frame.minY, card.frame.width)")])
    #expect(result.printed == ["0.0 70.0"])
    #expect(
      result.details.prefix(2) == ["assumed a constant of 0", "assumed that an unknown constraint moves nothing"])
  }

  @Test func aScenesOwnNamesGoBeforeThoseOfLayout() throws {
    let keys =
      #""properties": {"axis": true, "topAnchor": 3}, "#
      + code("touchesBegan", "print(axis, self.topAnchor, spacing, constraints.tag)")
    let scene = screen(view("constraints"), card("UIStackView", keys), top: #""variables": {"spacing": 7}"#)
    #expect(try Replayed(scene, aTap).printed == ["true 3 7 0"])
  }
}
