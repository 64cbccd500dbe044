import Testing

/// The source is the header of `UISheetPresentationController`. Large starts at y 57, and medium at 403.
struct SheetTests {
  private func replay(_ settings: String = "", _ steps: String...) throws -> AppRun {
    let source = """
      let content = UIViewController()
      var top: Int { Int(content.view.frame.minY) }
      class Screen: UIViewController, UISheetPresentationControllerDelegate {
        override func viewDidAppear(_ animated: Bool) {
          let sheet = content.sheetPresentationController!
          sheet.detents = [.medium(), .large()]
          sheet.delegate = self
          \(settings)
          present(content, animated: true)
        }
        func sheetPresentationControllerDidChangeSelectedDetentIdentifier(_ sheet: UISheetPresentationController) { print("changed") }
        func presentationControllerDidDismiss(_ sheet: UIPresentationController) { print("dismissed") }
        func presentationControllerDidAttemptToDismiss(_ sheet: UIPresentationController) { print("attempt") }
      }
      """
    return try AppRun(files: ["App.swift": source], keys: #""ios": 18"#, steps)
  }

  private let top = run("print(top)")

  @Test func itOpensAtTheSelectedDetentOrElseTheSmallest() throws {
    #expect(try replay("", top).printed == ["403"])
    #expect(try replay("sheet.selectedDetentIdentifier = .large", top).printed == ["57"])
    #expect(try replay("sheet.detents = [.custom { _ in 200 }]", top).printed == ["610"])
  }

  @Test func aTapAroundItDismissesItUnlessItIsUndimmed() throws {
    #expect(try replay("", aTap).printed == ["dismissed"])
    let undimmed = try replay("sheet.largestUndimmedDetentIdentifier = .medium", aTap)
    #expect(undimmed.printed.isEmpty && undimmed.hits == ["view"])
  }

  @Test func aDragTakesItToTheNearestDetentAndSaysThatThisIsAssumed() throws {
    let app = try replay("", drag(0, -250, in: 2, from: [150, 600]), top)
    #expect(app.printed == ["changed", "57"])
    #expect(app.gaps == ["assumed: sheet.settle"])
  }

  @Test func aModalSheetStays() throws {
    let pull = drag(0, 300, in: 0.2, from: [150, 500])
    #expect(try replay("content.isModalInPresentation = true", pull, aTap, top).printed == ["attempt", "403"])
    #expect(try replay("", pull).printed == ["dismissed"])
  }

  @Test func aScrollViewAtItsTopRaisesItFirst() throws {
    let list = "let list = UIScrollView(); list.contentSize.height = 3000; content.view = list"
    let offset = run("print(top, Int(content.view.bounds.minY))")
    // The drag is 10 pt of hysteresis, 346.28 of the sheet's, and the rest.
    let steps = [down(150, 780), move(150, 324), wait(0.5), up(), offset]
    let app = try replay(list, steps.joined(separator: ", "))
    #expect(app.printed == ["changed", "57 99"])
  }

  @Test func aSceneGivesDetentsToItsController() throws {
    let sheet = view("sheet", [0, 0, 0, 0], "UIView", #""controller": {"id": "filters", "detents": [300, "large"]}"#)
    let trace = try Replayed(screen(card(), sheet), tap(at: 150, 700), aTap, aTap)
    #expect(trace.hits == ["sheet", "UIDimmingView", "card"])
    #expect(trace.has("screen filters dismissed"))
  }
}
