import Testing

/// Code that ends on a device, and that a guess or the wrong overload could keep going for ever.
struct RunawayTests {
  @Test func anEndlessRecursionCostsOnlyTheStatementThatBeganIt() throws {
    let app = try AppRun(
      didLoad: "setUp()",
      members: "func deep() { deep(); deep() }\nfunc setUp() { deep(); \(BindingTests.addTap) }\n"
        + BindingTests.tapped, aTap)
    #expect(app.calls == ["Screen.tapped"])
    #expect(app.gaps == ["limit: deep()"])
  }

  @Test func workThatSchedulesItselfAfterAGuessComesToRest() throws {
    let retry = "func retry() { guard server.isBusy else { return }; DispatchQueue.main.async { self.retry() } }"
    let app = try AppRun(didLoad: "retry()", members: retry)
    #expect(app.details.last == "assumed not to run, after many rounds that each rested on a guess")
  }

  @Test func costlyWorkThatSchedulesItselfAfterAGuessGetsFewRounds() throws {
    let retry = """
      func retry() {
        guard server.isBusy else { return }
        print("round")
        for _ in 0..<cost { view.tag += 1 }
        DispatchQueue.main.async { self.retry() }
      }
      """
    func rounds(costing cost: Int) throws -> Int {
      try AppRun(didLoad: "retry()", members: "let cost = \(cost)\n" + retry).printed.count
    }
    #expect(try rounds(costing: 1) > 30)
    #expect(try rounds(costing: 30_000) < 10)
  }

  @Test func anIteratorOverSomethingUnknownEnds() throws {
    let rows =
      "struct Rows: Sequence, IteratorProtocol { func next() -> Int? { guard step() else { return nil }; return 1 } }\n"
    #expect(try AppRun(rows + controller(didLoad: "print(Array(Rows()).count)")).printed == ["100"])
  }

  @Test func anInitializerForStaticStringsCanCallTheOneForStrings() throws {
    let source = #"extension UIImage { convenience init(named: StaticString) { self.init(named: "\(named)")! } }"#
    #expect(try AppRun(source + "\n" + controller(didLoad: #"_ = UIImage(named: "a")"#)).gaps == [])
  }

  @Test func anOverloadThatPassesAnUnknownOnMeansAnother() throws {
    let app = try AppRun(
      didLoad: "show(price)",
      members: #"func show(_ text: String) { show(Decimal(string: text)) }; func show(_ n: Decimal) { print("n") }"#)
    #expect(app.printed == ["n"])
  }

  @Test func aSubscriptForIntegerRangesCanUseTheOneForIndices() throws {
    let slicing = """
      extension String {
        subscript(bounds: Range<Int>) -> Substring {
          self[index(startIndex, offsetBy: bounds.lowerBound)..<index(startIndex, offsetBy: bounds.upperBound)]
        }
      }

      """
    let app = try AppRun(slicing + controller(didLoad: #"print("hello"[1..<3]); _ = "hello"[cursor..<3]"#))
    #expect(app.printed == ["el"])
    #expect(app.gaps == [])
  }

  @Test func anOperatorForAnOutsideTypeLeavesOthersAlone() throws {
    let colors = "func == (a: UIColor?, b: UIColor?) -> Bool { false }\nstruct Price: Equatable { let cents = 1 }\n"
    #expect(try AppRun(colors + controller(didLoad: "print(Price() == Price())")).printed == ["true"])
  }
}
