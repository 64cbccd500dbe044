import ReplayFormats
import Testing
import TouchEngine

/// What a storyboard holds besides its controllers' views. The device is 414 by 896, with its bar at 48.
struct StoryboardImportTests {
  private func storyboard(_ scenes: String...) throws -> Folder {
    let body = scenes.map { "<scene><objects>\($0)</objects></scene>" }.joined()
    let text = #"<document targetRuntime="iOS.CocoaTouch"><device id="retina6_1"/><scenes>\#(body)</scenes></document>"#
    return try Folder(["Main.storyboard": text])
  }

  private func frame(_ x: Int, _ y: Int, _ width: Int, _ height: Int) -> String {
    #"<rect key="frame" x="\#(x)" y="\#(y)" width="\#(width)" height="\#(height)"/>"#
  }

  private func controller(_ id: String, views: String = "", _ rest: String = "", attributes: String = "") -> String {
    let view = #"<view key="view" id="v\#(id)">\#(frame(0, 0, 414, 896))<subviews>\#(views)</subviews></view>"#
    return #"<viewController id="\#(id)" \#(attributes)>\#(view)\#(rest)</viewController>"#
  }

  private func segue(_ kind: String, to id: String, _ relationship: String = "") -> String {
    #"<connections><segue destination="\#(id)" kind="\#(kind)" relationship="\#(relationship)"/></connections>"#
  }

  private func navigation(to id: String) -> String {
    let bar = #"<navigationBar key="navigationBar" id="bar">\#(frame(0, 48, 414, 44))</navigationBar>"#
    return
      #"<navigationController id="nav">\#(bar)\#(segue("relationship", to: id, "rootViewController"))</navigationController>"#
  }

  private func outcome(_ folder: Folder, _ options: String, _ steps: String...) -> String {
    let arguments =
      [folder["Main.storyboard"], "-", "--format", "outcome"] + options.split(separator: " ").map(String.init)
    return Invocation(arguments, input: list(steps)).output
  }

  @Test(arguments: [("", 414), ("--device iPhone-11", 414), ("--device iPhone-XS", 375)])
  func aBarHasItsItems(options: String, width: Int) throws {
    let items = """
      <navigationItem key="navigationItem">
        <button key="titleView" id="t">\(frame(0, 0, 100, 32))</button>
        <barButtonItem key="rightBarButtonItem" title="Done" id="d"/>
      </navigationItem>
      """
    let content = #"<button id="b">\#(frame(0, 300, 99, 99))</button>"#
    let folder = try storyboard(navigation(to: "A"), controller("A", views: content, items))
    let log = outcome(
      folder, options, #"{"tap": [\#(width / 2), 68]}"#, #"{"tap": [\#(width - 30), 68]}"#, #"{"tap": "UIButton"}"#)
    #expect(["titleView", "Done", "UIButton"].allSatisfy { log.contains("\($0) touchUpInside") }, "\(log)")
  }

  @Test func aToolbarSpreadsItsItems() throws {
    let items = #"<barButtonItem systemItem="flexibleSpace" id="f"/><barButtonItem systemItem="trash" id="t"/>"#
    let toolbar = #"<toolbar id="bar">\#(frame(0, 800, 414, 44))<items>\#(items)</items></toolbar>"#
    let folder = try storyboard(controller("A", views: toolbar))
    #expect(outcome(folder, "", #"{"tap": [380, 820]}"#).contains("trash touchUpInside"))
  }

  @Test(arguments: ["", "--device iPhone-11"])
  func aTabBarCoversItsTabsUnlessAPushHidesIt(options: String) throws {
    let low = #"<button userLabel="low" id="b">\#(frame(0, 830, 414, 50))</button>"#
    let folder = try storyboard(
      #"<tabBarController id="tabs">\#(segue("relationship", to: "nav", "viewControllers"))</tabBarController>"#,
      navigation(to: "A"), controller("A", views: low, segue("show", to: "B")),
      controller("B", views: low.replacing(#""b""#, with: #""c""#), attributes: #"hidesBottomBarWhenPushed="YES""#))
    for (scene, hit) in [("tabs", "UITabBar"), ("A", "UITabBar"), ("B", "low")] {
      #expect(outcome(folder, "--scene \(scene) \(options)", #"{"tap": [200, 850]}"#).contains("hit \(hit)"))
    }
  }

  @Test(arguments: [("", false), (#"leftItemsSupplementBackButton="YES""#, true)])
  func aLeftItemInThePlaceOfTheBackButtonStopsSwipeBack(attributes: String, pops: Bool) throws {
    let item = #"<barButtonItem key="leftBarButtonItem" systemItem="cancel" id="l"/>"#
    let folder = try storyboard(
      navigation(to: "A"), controller("A", segue("show", to: "B")),
      controller("B", #"<navigationItem key="navigationItem" \#(attributes)>\#(item)</navigationItem>"#))
    try folder.write(.init("import UIKit".utf8), to: "App.swift")
    for options in ["", "--sources \(folder["App.swift"])"] {
      #expect(outcome(folder, "--scene B \(options)", edgeDrag).contains("popBegan") == pops, "\(options)")
    }
  }

  @Test(arguments: ["UIButton", "PlayButton"])
  func aViewThatSendsActionsIsAControl(className: String) throws {
    let action = #"<connections><action selector="go:" destination="A" eventType="touchUpInside"/></connections>"#
    let view = #"<view id="p" userLabel="play" customClass="\#(className)">\#(frame(0, 99, 99, 99))\#(action)</view>"#
    #expect(
      outcome(try storyboard(controller("A", views: view)), "", #"{"tap": "play"}"#).contains("play touchUpInside"))
  }

  @Test func aViewInTheDockIsNotedListedAndPicked() throws {
    let folder = try storyboard(controller("A") + #"<view id="p" userLabel="popup">\#(frame(0, 0, 300, 200))</view>"#)
    #expect(folder.replay("import @Main.storyboard").errors.contains("left out: 1 view in the scene's dock"))
    #expect(folder.replay("import @Main.storyboard --list").output.contains("popup"))
    #expect(folder.replay("tree @Main.storyboard --scene popup").output.contains("popup  UIView  [0, 0, 300, 200]"))
  }

  @Test func aSceneWithNoViewFillsTheFilesDevice() throws {
    let run = try storyboard(#"<hostingController id="H"/>"#).replay("tree @Main.storyboard")
    #expect(run.output.contains("UIView  [0, 0, 414, 896]") && run.errors.contains("SwiftUI"))
  }

  @Test func aTextInBase64IsDecoded() throws {
    let label = #"<label id="l">\#(frame(0, 0, 9, 9))<string key="text" base64-UTF8="YES">\#nYQli\#n</string></label>"#
    let json = try storyboard(controller("A", views: label)).replay("import @Main.storyboard").output
    #expect(json.contains("a\tb".jsonQuoted()), "\(json)")
  }
}
