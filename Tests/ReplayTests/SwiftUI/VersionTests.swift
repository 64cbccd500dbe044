import Testing

struct VersionTests {
  private func folder(_ name: String) -> String { fixture("swiftui/\(name)") }

  private func run(_ name: String, scene: String = "scene.json", _ options: String...) -> Invocation {
    Invocation(["\(folder(name))/\(scene)", "\(folder(name))/bug.touches.json"] + options)
  }

  @Test(arguments: [
    ("drag-stops-scrolling-on-18", "On iOS 17, and not on iOS 18 and 26: ", "sw.scroll.race"),
    ("simultaneous-drag-stops-scrolling-on-26", "On iOS 17 and 18, and not on iOS 26: ", "sw.mix.simultaneous-26"),
    ("drag-freezes-slider-on-18", "On iOS 26, and not on iOS 17 and 18: ", "sw.slider.touches"),
    ("toast-window-is-dead-on-18", "On iOS 17, and not on iOS 18 and 26: ", "sw.host.18"),
  ])
  func runNamesTheDifferenceAndItsRule(name: String, lead: String, rule: String) {
    let result = run(name, "--ios", "26,17,18")
    #expect(result.status == 1 && result.output.hasPrefix(lead), "\(result.output)")
    #expect(result.output.contains("The difference comes from \(rule) "), "\(result.output)")
  }

  @Test func versionsThatAgreePrintOneLine() {
    let result = run("drag-stops-scrolling-on-18", scene: "fixed.scene.json", "--ios", "17,18,26")
    #expect(result.status == 0 && result.lines == ["iOS 17, 18 and 26 do the same."])
  }

  @Test func whyAnswersOnceForEachResult() {
    let path = folder("drag-stops-scrolling-on-18")
    let result = Invocation("why", path + "/scene.json", path + "/bug.touches.json", "feed", "--ios", "17,18,26")
    let answers = result.lines.filter { $0.hasPrefix("feed ") }
    #expect(answers == ["feed fires on iOS 17.", "feed does not fire on iOS 18 and 26."])
    #expect(result.lines.last?.hasPrefix("The difference comes from sw.scroll.race ") == true)
  }

  @Test func lintShowsOnlyWhatSomeVersionLacks() {
    let toast = Invocation("lint", folder("toast-window-is-dead-on-18") + "/scene.json", "--ios", "17,18")
    #expect(toast.status == 1 && toast.output.hasPrefix("On iOS 18 only: Toast.Button: "), "\(toast.output)")
    let covered = Invocation("lint", folder("gradient-covers-button") + "/scene.json", "--ios", "17,18")
    #expect(covered.status == 0 && covered.output.isEmpty && covered.errors.contains("findings on every version: 1"))
  }

  @Test func testFailsTheCasesThatDiffer() {
    let result = Invocation("test", folder("drag-stops-scrolling-on-18"), "--ios", "17,18")
    #expect(result.status == 1 && result.lines.last == "3 passed, 1 failed")
    #expect(result.lines.filter { $0.hasPrefix("FAIL") }.map { $0.hasSuffix("/bug") } == [true])
  }

  @Test(arguments: [["--ios", "17,"], ["--ios", "17,x"], ["--ios", "17,18", "--format", "html"]])
  func aListThatCannotBeComparedIsRefused(options: [String]) {
    let path = folder("dead-gap-in-a-row")
    let result = Invocation([path + "/scene.json", path + "/bug.touches.json"] + options)
    #expect(result.status == 2 && result.output.isEmpty && result.errors.contains("error"))
  }

  @Test func goldensAreNotRecordedForAnotherVersion() {
    #expect(Invocation("test", folder("dead-gap-in-a-row"), "--ios", "17", "--record").status == 2)
  }
}
