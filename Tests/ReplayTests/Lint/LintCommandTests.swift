import Foundation
import Testing

/// What `lint` reads, how sure it is, and what it prints.
struct LintCommandTests {
  /// `buy` is made on line 5, and `cover` on line 7.
  private func covered(unless condition: String = "false", comment: String = "", members: String = "") -> String {
    controller(
      didLoad: """
        let buy = UIButton(frame: card.frame) \(comment)
        view.addSubview(buy)
        cover = UIView(frame: view.bounds)
        if \(condition) {} else { view.addSubview(cover) }
        """, members: "var cover: UIView!\n" + members)
  }

  private func storyboard(_ scenes: String...) -> String {
    let all = scenes.map { "<scene><objects>\($0)</objects></scene>" }.joined(separator: "\n")
    return #"<document targetRuntime="iOS.CocoaTouch"><scenes>\#(all)</scenes></document>"#
  }

  private func xml(_ name: String, _ id: String, _ attributes: String = "", holding inner: String = "") -> String {
    let frame = #"<rect key="frame" x="0" y="0" width="300" height="100"/>"#
    return
      #"<\#(name) id="\#(id)" userLabel="\#(id)" \#(attributes)>\#(frame)<subviews>\#(inner)</subviews></\#(name)>"#
  }

  private func scene(_ id: String, _ subviews: String, connections: String = "") -> String {
    let root = xml("view", id + "View", #"key="view""#, holding: subviews)
    return #"<viewController id="\#(id)">\#(root)<connections>\#(connections)</connections></viewController>"#
  }

  // MARK: What it reads

  @Test func everySceneAndPrototypeOfAStoryboardIsChecked() throws {
    let cell = xml("tableViewCell", "cell", holding: xml("button", "like") + xml("view", "veil"))
    let table = xml("tableView", "table").replacing("<subviews>", with: "<prototypes>\(cell)</prototypes><subviews>")
    let file = storyboard(scene("first", table), scene("second", xml("button", "buy") + xml("view", "cover")))
    let folder = try Folder(["Main.storyboard": file])
    for operand in ["@Main.storyboard", "@"] {
      let result = folder.replay("lint \(operand)")
      #expect(
        result.status == 1 && result.lines.filter { !$0.hasPrefix(" ") }.map { $0.prefix(4) } == ["buy:", "like"])
    }
    #expect(folder.replay("lint @Main.storyboard --scene first").status == 0)
  }

  @Test func aFolderIsCheckedDespiteAFileThatCannotBeRead() throws {
    let result = try Folder(["App.swift": covered(), "Broken.xib": "<document "]).replay("lint @")
    #expect(result.status == 1 && result.errors.contains("passed over") && result.errors.contains("Broken.xib"))
  }

  @Test func aDependencysScreensAreCheckedOnlyWhenItIsNamed() throws {
    let folder = try Folder(["App.swift": "class Home: UIViewController {}", "Pods/Kit/Screen.swift": covered()])
    #expect(folder.replay("lint @").status == 0 && folder.replay("lint @Pods").status == 1)
  }

  @Test func aFolderWithNoScreenIsAnError() throws {
    #expect(try Folder(["Model.swift": "struct Model {}"]).replay("lint @").status == 2)
  }

  // MARK: How sure it is

  @Test(arguments: [
    ("", #"<outlet property="veil" destination="cover"/>"#, "outlet"), (#"ambiguous="YES""#, "", "doubtful"),
    (#"customClass="Veil""#, "", "Veil"),
  ])
  func aCoverThatTheFileLeavesOpenIsDoubtful(attributes: String, connections: String, doubt: String) throws {
    let file = storyboard(
      scene("only", xml("button", "buy") + xml("view", "cover", attributes), connections: connections))
    let result = try Folder(["Main.storyboard": file]).replay("lint @Main.storyboard --format json")
    #expect(result.status == 0 && result.output.contains(#""certain": false"#) && result.output.contains(doubt))
  }

  @Test(arguments: [
    ("cover.isHidden = true", false), ("cover.removeFromSuperview()", false), ("cover.frame.origin.y = 900", false),
    ("cover.fadeOut()", false), ("cover.isHidden = false", true), ("card.isHidden = true", true),
  ])
  func aCoverThatOtherCodeMayTakeAwayIsDoubtful(statement: String, isCertain: Bool) throws {
    let helper = "\nextension UIView { func fadeOut() { alpha = 0 } }"
    let result = try Folder(["App.swift": covered(members: "func later() { \(statement) }") + helper]).replay(
      "lint @App.swift")
    #expect(result.output.hasPrefix("buy: ") && result.status == (isCertain ? 1 : 0), "\(result.output)")
  }

  @Test func aCoverThatRestsOnAGuessIsDoubtful() throws {
    let result = try Folder(["App.swift": covered(unless: "Account.shared.isPaid")]).replay("lint @App.swift")
    #expect(result.status == 0 && result.output.contains("not certain: it rests on"), "\(result.output)")
    #expect(result.errors.contains("to settle it"))
  }

  @Test func aViewOfTheAppsThatAnotherFileTurnsOffIsDoubtful() throws {
    let badge = """
      class Badge: UIView {
        override func didMoveToSuperview() { addGestureRecognizer(UITapGestureRecognizer()) }
      }
      """
    let body = "let badge = Badge(frame: card.frame)\nbadge.isUserInteractionEnabled = false\nview.addSubview(badge)"
    let result = try Folder(["App.swift": controller(didLoad: body), "Badge.swift": badge]).replay("lint @")
    #expect(result.status == 0 && result.output.contains("turned off on purpose"), "\(result.output)")
  }

  @Test func aCoverThatALayoutLibraryPlacesIsDoubtful() throws {
    let source = covered(members: "override func viewDidLayoutSubviews() { cover.pin.below(of: card) }")
    let result = try Folder(["App.swift": source]).replay("lint @App.swift")
    #expect(result.status == 0 && result.output.contains("'pin' of UIView is not modelled"), "\(result.output)")
  }

  // MARK: Turning a rule off

  @Test(arguments: [
    ("// replay:disable dead-control", 0), ("// replay:disable dead-row, dead-control for the demo", 0),
    ("// replay:disable", 0), ("// replay:disable dead-row", 1),
  ])
  func aCommentTurnsARuleOffForItsLine(comment: String, status: Int32) throws {
    #expect(try Folder(["App.swift": covered(comment: comment)]).replay("lint @App.swift").status == status)
  }

  @Test(arguments: [("// replay:disable dead-control", 1), ("// replay:disable-file dead-control", 0)])
  func onlyACommentForTheFileActsFromAfar(comment: String, status: Int32) throws {
    #expect(try Folder(["App.swift": covered(members: comment)]).replay("lint @App.swift").status == status)
  }

  @Test func anOptionTurnsARuleOffAndAMisspeltOneIsRefused() throws {
    let folder = try Folder(["App.swift": covered()])
    #expect(folder.replay("lint @App.swift --disable dead-row,dead-control").status == 0)
    #expect(folder.replay("lint @App.swift --disable dead-contol").errors.contains("did you mean 'dead-control'?"))
  }

  // MARK: Formats

  @Test func xcodeGetsAWarningAtTheSubjectAndANoteAtTheCulprit() throws {
    let folder = try Folder(["App.swift": covered()])
    let lines = folder.replay("lint @App.swift --format xcode").lines
    #expect(lines.count == 2 && lines[0].hasPrefix(folder["App.swift"] + ":5:1: warning: buy: "))
    #expect(lines.last?.hasPrefix(folder["App.swift"] + ":7:1: note: cover ") == true)
  }

  @Test func sarifIsOneDocumentWithEncodedPaths() throws {
    let folder = try Folder(["My App.swift": covered()])
    let text = Invocation("lint", folder["My App.swift"], "--format", "sarif").output
    let log = try #require(try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
    let results = (log["runs"] as? [[String: Any]])?.first?["results"] as? [[String: Any]]
    #expect(log["version"] as? String == "2.1.0" && results?.map { $0["ruleId"] as? String } == ["dead-control"])
    #expect(text.contains("My%20App.swift") && text.contains(#""startLine": 5"#))
  }
}
