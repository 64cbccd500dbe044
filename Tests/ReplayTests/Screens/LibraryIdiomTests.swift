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
}
