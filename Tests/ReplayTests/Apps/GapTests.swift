import Testing

/// Which gaps matter, and what the commands say of them.
struct GapTests {
  static func folder(didLoad body: String, beside other: [String: String] = [:], assume: String = "") throws -> Folder {
    let files = [
      "App/Screen.swift": controller(didLoad: body + "\n" + BindingTests.addTap, members: BindingTests.tapped),
      "scene.json": #"{"sources": "App", "app": "Screen()", "assume": {\#(assume)}}"#, "tap.touches.json": list([aTap]),
    ]
    return try Folder(files.merging(other) { $1 })
  }

  static let gaps = "gaps @scene.json @tap.touches.json"

  @Test(arguments: [
    ("if cart.isEmpty { card.isHidden = true }", true), ("if cart.isEmpty { card.tag = 1 }", false),
    ("card.isUserInteractionEnabled = cart.canPay", true), ("card.alpha = cart.opacity", true),
    ("guard let user = session.user else { return }", true),
    ("switch cart.state { case .locked: card.isHidden = true; default: break }", true),
    ("for _ in cart.covers { view.addSubview(UIView(frame: view.bounds)) }", true),
    ("card.addInteraction(menu)", true), ("UIView().addInteraction(menu)", false),
  ])
  func aGapMattersIfItCanChangeWhatFires(body: String, matters: Bool) throws {
    let result = try Self.folder(didLoad: body).replay(Self.gaps + " --format json")
    #expect(result.status == (matters ? 1 : 0))
    #expect(result.lines.count == 1)
    #expect(result.output.contains(#""line": 5"#) && result.output.contains(#""matters": \#(matters)"#))
  }

  @Test func theEntryThatIsPrintedSettlesTheGap() throws {
    let body = "if cart.isEmpty { card.isHidden = true }"
    #expect(try Self.folder(didLoad: body).replay(Self.gaps).output.contains(#""assume": {"cart.isEmpty": false}"#))
    #expect(
      try Self.folder(didLoad: body, assume: #""cart.isEmpty": false"#).replay(Self.gaps).output
        == "There are no gaps.\n")
  }

  @Test(arguments: [
    ([:], "comes from a framework that is not in the sources"),
    (["App/BadgeView.h": "@interface BadgeView : UIView\n@end"], "is Objective-C"),
  ])
  func aMissingClassSaysWhereItComesFrom(header: [String: String], words: String) throws {
    let result = try Self.folder(didLoad: "card.addSubview(BadgeView(frame: card.bounds))", beside: header)
      .replay(Self.gaps)
    #expect(result.status == 1)
    #expect(result.output.contains("BadgeView " + words))
  }

  @Test(arguments: [
    ("UITableView().dropDelegate = self", "'dropDelegate' of UITableView is not modelled"),
    ("UITableView().delegate = self", "the model never calls tableView(_:accessoryButtonTappedForRowWith:)"),
    ("method_exchangeImplementations(old, new)", "swizzling is not modelled"),
  ])
  func codeThatTheModelWouldNeverReachIsAGap(body: String, detail: String) throws {
    let unreached = "func tableView(_ table: UITableView, accessoryButtonTappedForRowWith path: IndexPath) {}"
    let app = try AppRun(controller(didLoad: body, members: unreached))
    #expect(app.details == [detail])
  }

  @Test func aViewsMethodFromAMissingFrameworkIsAGap() throws {
    let form = "class Form: UIView, NibOwnerLoadable { func fill() { loadNibContent() } }\n"
    #expect(try AppRun(form + controller(didLoad: "Form().fill()")).gaps == ["unmodelled: loadNibContent()"])
  }

  @Test func aPlainRunCountsGapsAndWhyNamesThoseThatMatter() throws {
    let folder = try Self.folder(didLoad: "if cart.isEmpty { card.isHidden = true }; if cart.isBig { card.tag = 1 }")
    #expect(folder.replay("@scene.json @tap.touches.json").errors.contains("2 gaps"))
    let why = folder.replay("why @scene.json @tap.touches.json UITapGestureRecognizer")
    let text = why.output + why.errors
    #expect(text.contains("cart.isEmpty") && !text.contains("cart.isBig"))
  }

  @Test func aSurveyBuildsEachScreenAndEndsWithTheCommonestGaps() throws {
    let others = [
      "App/Other.swift": "class Other: Screen {}\nclass Plain: UIView {}",
      "App/Store.swift": "func open() { if disk.isFull {} }",
    ]
    let folder = try Self.folder(didLoad: "open(); if cart.isEmpty {}", beside: others)
    let lines = folder.replay("survey @App").lines
    #expect(lines[0].hasSuffix("Other.swift:1: Other: 2 views, 1 recognizer, 2 gaps"))
    #expect(lines[2].hasSuffix("2 of 2 screens built"))
    #expect(lines[4].hasPrefix("  in 2 screens, 'cart.isEmpty'"))
    #expect(!lines.contains { $0.contains("disk.isFull") })
    #expect(folder.replay("survey @App --gaps").lines[1].hasPrefix("  'disk.isFull'"))
  }
}
