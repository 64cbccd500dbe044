import Testing

/// `store` and `Network` are declared nowhere.
struct UnknownTests {
  @Test(arguments: [
    ("guard store.isReady else { return print(0) }; print(1)", "1", "store.isReady"),
    ("if let user = store.user { print(1) } else { print(0) }", "1", "store.user"),
    ("print(store.cell as? String != nil)", "true", "store.cell as? String"),
    ("do { try store.save(); print(1) } catch { print(0) }", "1", "try store.save()"),
    ("if store.isOpen { print(1) } else { print(0) }", "0", "store.isOpen"),
    ("if !store.isOpen { print(1) } else { print(0) }", "0", "!store.isOpen"),
    ("if true && store.count + 1 > 0 { print(1) } else { print(0) }", "0", "true && store.count + 1 > 0"),
    ("if case .open = store.state { print(1) } else { print(0) }", "0", "store.state"),
    ("while let next = store.next() { print(1) }; print(0)", "0", "store.next()"),
    ("print(store.isOpen ?? true ? 1 : 0)", "0", "store.isOpen ?? true"),
    ("switch store.state { case .a: print(1)\ndefault: print(0) }", "0", "store.state"),
    ("switch store.state { case .a(let x): print(1)\ncase .b: print(2) }", "1", "store.state"),
    (
      "Timer.scheduledTimer(withTimeInterval: store.delay, repeats: false) { _ in print(CACurrentMediaTime()) }", "1.0",
      "Timer.scheduledTimer(withTimeInterval: store.delay, repeats: false) { _ in print(CACurrentMediaTime()) }"
    ),
    ("for item in store.items { print(1) }; print(0)", "0", "store.items"),
    ("print([1, 2].filter { store.likes($0) })", "[]", "[1, 2].filter { store.likes($0) }"),
  ])
  func whereAnUnknownDecidesTheGuessIsAGap(body: String, printed: String, place: String) throws {
    let result = try SourceRun(main: body)
    #expect(result.printed == [printed])
    #expect(result.gaps == ["guess: " + place])
  }

  @Test(arguments: [
    ("print(store.isOpen && false, store.isOpen || true, 1 ?? store.count)", "false true 1"),
    ("store.user.age = 3; store.user.age += 1; print(store.user.age)", "4"),
    ("Network.fetch(print(\"argument\")) { print(\"closure\") }", "argument"),
    ("print(store.count * 2, \"\\(store.count) left\", min(1, store.count))", "<unknown> <unknown> left <unknown>"),
    ("var all = [store.first]; all.append(store.second); print(all.count)", "2"),
    ("let frame = CGRect(x: 4, y: store.top, width: 2, height: 9); print(frame.maxX, frame.maxY)", "6.0 <unknown>"),
  ])
  func anUnknownThatDecidesNothingIsNoGap(body: String, printed: String) throws {
    let result = try SourceRun(main: body)
    #expect(result.printed == [printed])
    #expect(result.gaps == [])
  }

  @Test func aWalkAlongUnknownsComesToAnEnd() throws {
    let source = """
      func top(_ screen: Screen) -> Screen { if let next = screen.presented { top(next) } else { screen } }
      func main() { _ = top(store.root); print("end") }
      """
    let result = try SourceRun(source)
    #expect(result.printed == ["end"])
    #expect(result.gaps == ["guess: screen.presented"])
  }

  @Test func aLoopThatHasProvedEndlessGetsFewTurnsAfterwards() throws {
    let loop = """
      func count() -> Int {
        var n = 0
        while n >= 0 { guard let x = store.next() else { break }; n += 1 }
        return n
      }
      """
    #expect(try SourceRun(main: loop + "\nprint(count(), count())").printed == ["1000 3"])
  }

  @Test func aLoopThatOnlyAGuessCouldLeaveComesToAnEnd() throws {
    let result = try SourceRun(
      main: "var n = 0\nwhile true { guard let x = store.next() else { break }; n += 1 }\nprint(n)")
    #expect(result.printed == ["100"])
    #expect(result.gaps.count == 2)
  }

  @Test func anUnknownChoosesNoneOfTheAppsOverloadsOfAStandardOperator() throws {
    let source = """
      func + (a: CGPoint, b: CGPoint) -> CGPoint { CGPoint(x: a.x + b.x, y: a.y + b.y) }
      func main() { print(store.a + store.b, CGPoint(x: 1, y: 2) + CGPoint(x: store.x, y: 3)) }
      """
    let result = try SourceRun(source)
    #expect(result.printed == ["<unknown> (<unknown>, 5.0)"])
    #expect(result.gaps == [])
  }

  @Test func codeReachesNoFileNetworkOrProcess() throws {
    let result = try SourceRun(
      main: """
        print(String(contentsOfFile: #filePath), FileManager.default.currentDirectoryPath, Process(), getenv("HOME"))
        print(URLSession.shared.dataTask(with: URL(string: "https://example.invalid")!) { _, _, _ in print(1) })
        """)
    #expect(result.printed == ["<unknown> <unknown> <unknown> <unknown>", "<unknown>"])
  }

  @Test func aPropertyThatTheAppWouldInjectIsUnknownWhileItIsNil() throws {
    let source = """
      final class Screen {
        var model: Model!
        func load() { print(model.title, model!.count + 1); if model.isEmpty { print("empty") } }
      }
      struct Model { var title = "", count = 0, isEmpty = true }
      func main() { Screen().load() }
      """
    let result = try SourceRun(source)
    #expect(result.printed == ["<unknown> <unknown>"])
    #expect(result.gaps == ["guess: model.isEmpty"])
  }

  @Test func aSuperclassOutsideTheSourcesIsAGapAndItsMembersAreRemembered() throws {
    let source = """
      final class Sheet: PanelController, Identifiable {
        var taps = 1
        override func load() { super.load(); title = "Pay"; taps += 1 }
      }
      final class Plain: SomeProtocol {}
      func main() {
        let sheet = Sheet(style: .dark)
        sheet.load()
        print(sheet.title, sheet.taps, Sheet().title, sheet is PanelController, Plain() is SomeProtocol)
      }
      """
    let result = try SourceRun(source)
    #expect(result.printed == ["Pay 2 <unknown> true true"])
    #expect(result.gaps == ["superclass: Sheet"])
  }

  @Test func aLibraryMethodThatIsNotModelledIsAGap() throws {
    let result = try SourceRun(main: "var all = [2, 1]\nall.shuffle()")
    #expect(result.gaps == ["unmodelled: all.shuffle()"])
  }

  @Test func anUnknownAnswerLeavesItToUIKit() throws {
    let folder = try Folder(["App.swift": "func allows() -> Bool { store.isAllowed }"])
    let scene = screen(with: [tap("tap", delegate("shouldBegin", "allows()"))], top: #""sources": "\#(folder.path)""#)
    let trace = try Replayed(scene, aTap)
    #expect(trace.fired.contains("tap"))
    #expect(trace.summary.gaps.map(\.text) == ["allows()"])
  }

  // MARK: Traps and limits

  @Test(arguments: [
    ("let a: Int? = nil; let b = a!", "trap: a!"), ("let b = [1][4]", "trap: [1][4]"),
    ("let b: Int = fatalError(\"no\")", "trap: fatalError(\"no\")"), ("let b = Int.max + 1", "trap: Int.max + 1"),
    ("let b = Int(Double.nan)", "trap: Int(Double.nan)"), ("let b = 1 as Any as! String", "trap: 1 as Any as! String"),
    ("let b = Array(\"abc\".dropFirst(-1))", "trap: \"abc\".dropFirst(-1)"),
    ("func f() -> Int { f() + 1 }; let b = f()", "limit: let b = f()"),
    ("let b = [Int](repeating: 0, count: 1 << 40)", "limit: let b = [Int](repeating: 0, count: 1 << 40)"),
  ])
  func aTrapAbandonsOneStatement(body: String, gap: String) throws {
    let result = try SourceRun(main: body + "\nprint(b, \"next\")")
    #expect(result.printed == ["<unknown> next"])
    #expect(result.gaps == [gap])
  }

  @Test func aSpentBudgetAbandonsTheOutermostStatement() throws {
    let result = try SourceRun(main: "while true { _ = [Int](repeating: 0, count: 4_000_000) }\nprint(\"next\")")
    #expect(result.printed == ["next"])
    #expect(result.details == ["this code ran past the limit of 20,000,000 steps; does a loop never end?"])
  }

  @Test func memoryThatGrowsOverManyCallsIsLimited() throws {
    let source = "var kept: [String] = []\nfunc main() { kept.append(String(repeating: \"x\", count: 100 << 20)) }"
    let result = try SourceRun(source, steps: Array(repeating: run("main()"), count: 5))
    #expect(result.details.contains("this code holds values past the limit of 256 MiB"))
  }

  @Test func workThatSchedulesItselfForEverIsStopped() throws {
    let result = try SourceRun(
      "func main() { _ = [Int](repeating: 0, count: 400_000); DispatchQueue.main.async { main() } }")
    #expect(result.details.first?.hasPrefix("timers keep running") == true)
  }

  @Test func aTrapInAHandlersOwnClosureStaysAnError() {
    #expect {
      try SourceRun("func call(_ work: () -> Void) { work() }", steps: [run("call { print([1][2]) }")])
    } throws: {
      "\($0)".contains("touches:1:24: error: index 2 is outside")
    }
  }

  @Test func aPlainRunCountsTheGapsInOneLine() throws {
    let folder = try Folder([
      "App/Pay.swift": "func main() {\n  if cart.isEmpty { return }\n  for item in cart.items {}\n}",
      "scene.json": #"{"root": {}, "sources": ["App"]}"#, "touches.json": list([run("main()"), aTap]),
    ])
    let outcome = Invocation(folder["scene.json"], folder["touches.json"])
    #expect(outcome.status == 0)
    let line =
      "replay: note: 2 gaps, which 'replay gaps' tries; the first is 'cart.isEmpty' at \(folder["App/Pay.swift"]):2: assumed false\n"
    #expect(outcome.errors.hasSuffix(line))
  }
}
