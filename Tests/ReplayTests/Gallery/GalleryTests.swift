import Foundation
import ReplayAnalysis
import ReplayFormats
import ReplayImporters
import SceneModel
import Testing
import TouchEngine

struct GalleryTests {
  @Test func everyFixtureMatchesItsGoldens() {
    let result = Invocation("test", fixture(""))
    #expect(result.status == 0, "\(result.output)\(result.errors)")
  }

  /// The logs published with github.com/yeatse/UIWebView-PeekingSupport, so that no new recording can replace them.
  @Test(arguments: [
    ("tap", "O1 O2 P5 R5 O4"), ("long-press", "O1 O2 R1 P1 O4 R3 P3"), ("peek", "O1 O2 R1 P1 R2 P2"),
    ("peek-and-lift", "O1 O2 R1 P1 R2 P2 R3 P3 O4"), ("pop", "O1 O2 R1 P1 R2 P2 R4 O4 P4"),
  ])
  func the3DTouchGoldensAreThePublishedLogs(name: String, log: String) throws {
    let names = ["O": "_UIPreviewInteractionTouchObserving", "R": "_UIReveal", "P": "_UIPreview"]
    let lines = log.split(separator: " ").map {
      "\(names[String($0.prefix(1))]!)GestureRecognizer state changed to \($0.suffix(1))\n"
    }
    #expect(try contents(fixture("articles/3d-touch/\(name).kvo")) == lines.joined())
  }

  private static let apps = files(in: fixture("articles"), endingIn: ".scene.json").filter { $0.contains("/app") }

  /// `app-fixed.scene.json` builds from Swift what `fixed.scene.json` writes out.
  @Test(arguments: apps) func anArticlesAppActsAsItsJSONTwin(scene: String) throws {
    let twin = scene.replacing(#/app[-.]([^\/]*)$/#) { $0.1 }
    for script in files(in: Path.folder(of: scene), endingIn: ".touches.json") {
      for format in ["kvo", "outcome"] {
        let app = Invocation(scene, script, "--format", format)
        // Only an app can have a subclass.
        let output = app.output.replacing("EditorTabs", with: "UITabBarController")
        #expect(app.status == 0 && output == Invocation(twin, script, "--format", format).output, "\(script)")
      }
    }
  }

  private static let reports = files(in: fixture("bug-reports"), endingIn: "/scene.json").map(Path.folder)

  /// For each report: an outcome line, and whether it is the bug (true) or its cure (false).
  @Test(
    arguments: zip(
      reports,
      [
        ("select row1", false), ("select row1", false), ("volume valueChanged", false), ("edit touchUpInside", false),
        ("select row2", false),
        ("sheetDismissed", true), ("select ended", true), ("popBegan", true), ("popBegan", false),
        ("popFinished", false), ("hideBar began", true),
        ("panelPan began", true), ("drawerPan began", false), ("print pressed", true), ("willBeginDragging", false),
        ("lift cancelled", true), ("panel moved", true),
      ]))
  func eachReportedBugShowsBeforeItsFixAndNotAfter(folder: String, sign: (text: String, isBug: Bool)) throws {
    #expect(try contents(folder + "bug.outcome").contains(sign.text) == sign.isBug)
    #expect(try contents(folder + "fixed.bug.outcome").contains(sign.text) != sign.isBug)
  }

  /// For each: what happens only once it is fixed, or with a minus sign, only until then.
  @Test(arguments: [
    ("clipped-picture-covers-button", "print shared"), ("dead-gap-in-a-row", "print opened"),
    ("drag-freezes-slider-on-18", "print loud"), ("drag-holds-sheet", "print closed"),
    ("drag-stops-scrolling-on-18", "willBeginDragging"), ("gradient-covers-button", "print playing"),
    ("hidden-back-button-stops-swipe-back", "print went back"),
    ("long-press-stops-scrolling-on-17", "willBeginDragging"),
    ("row-runs-both-buttons", "-print declined"), ("simultaneous-drag-stops-scrolling-on-26", "willBeginDragging"),
    ("tap-stops-link", "select"), ("toast-window-is-dead-on-18", "print undone"),
  ])
  func eachSwiftUIBugShowsBeforeItsFixAndNotAfter(name: String, sign: String) throws {
    let isBug = sign.hasPrefix("-")
    let text = sign.trimmingPrefix("-")
    #expect(try contents(fixture("swiftui/\(name)/bug.outcome")).contains(text) == isBug)
    #expect(try contents(fixture("swiftui/\(name)/fixed.bug.outcome")).contains(text) != isBug)
  }

  /// The method of the figure in the manual's Performance page. It says why the last three are left out.
  @Test(arguments: reports.prefix(14))
  func fixFindsWhatActsAsTheRealFixDoes(folder: String) throws {
    let isFound = try LargeStack.run {
      let loader = Loader()
      let buggy = try loader.scene([loader.files.open(folder + "scene.json")])
      let fixed = try loader.scene([loader.files.open(folder + "fixed.scene.json")])
      let scripts = try files(in: folder, endingIn: ".touches.json").map {
        try loader.script(loader.files.open($0), for: buggy)
      }
      func fired(on scene: Scene) throws -> [Set<ObjectID>] {
        try scripts.map { Set(try Run($0, on: scene).significantFirings.map(\.id)) }
      }
      let before = try fired(on: buggy)
      let after = try fired(on: fixed)
      let goal = Goal(fire: after[0].subtracting(before[0]).sorted(), silence: before[0].subtracting(after[0]).sorted())
      let kept = scripts.indices.dropFirst().filter { before[$0] == after[$0] }.map { scripts[$0] }
      let search = try FixSearch(scene: buggy, script: scripts[0], goal: goal, keeping: kept)
      let patches = search.isAlreadyMet ? [] : try search.proposals().prefix(3).compactMap(search.scenePatch)
      return try patches.contains { try fired(on: buggy.patched(with: $0)) == after }
    }
    #expect(isFound)
  }
}
