import Testing

/// `sources` and `assume`.
struct SourceKeyTests {
  private static let chat = """
    struct Cell {
      var message: Message?
      func show() { print(self.message?.isMine ?? false, message!.author.name.count, message?.width ?? 0 / 2) }
    }
    struct Header {
      func show() { if message.isMine { print("mine") } else { print("theirs") } }
    }
    func main() { Header().show() }
    func cell() { Cell().show() }
    func half() { print(layout.width / 2, layout . has(id: 1)) }
    """

  @Test(arguments: [
    (#""message.isMine": true"#, "main()", "mine"), (#""Header: message.isMine": true"#, "main()", "mine"),
    (#""Cell: message.isMine": true"#, "main()", "theirs"),
    (#""self.message?.isMine": true, "message.author.name": "\"Ada\"", "message.width": null"#, "cell()", "true 3 0"),
    (#""layout.width": 5, "layout.has(id: 1)": "1 > 2""#, "half()", "2.5 false"),
  ])
  func anAssumptionReplacesAnExpressionHoweverItIsSpelled(entries: String, step: String, printed: String) throws {
    #expect(try SourceRun(Self.chat, keys: "\"assume\": {\(entries)}", steps: [run(step)]).printed == [printed])
  }

  @Test(arguments: [
    (#""message.isMin": true"#, "stands nowhere in the sources; did you mean 'message.isMine'?"),
    (#""isMine": true"#, "stands nowhere in the sources"), (#""Cell: layout.width": 1"#, "nowhere in the type 'Cell'"),
    (#""message.isMine": "1 +""#, "a string here holds a Swift expression"), (#""": 1"#, "is an expression, such as"),
  ])
  func aBadAssumptionIsAnError(entry: String, message: String) {
    #expect { try SourceRun(Self.chat, keys: "\"assume\": {\(entry)}") } throws: { "\($0)".contains(message) }
  }

  @Test func aMissingSourceIsAnErrorAtItsPlace() {
    #expect(refusal(#"{"root": {}, "sources": ["Nowhere"]}"#).hasPrefix("scene:1:26: error: cannot read 'Nowhere'"))
    #expect(refusal(#"{"root": {}, "assume": {"a": 1}}"#).contains("this scene has none"))
  }

  private func project() throws -> Folder {
    try Folder([
      "App/Main.swift": "func main() { print(flags.isOn ? 1 : 0) }", "App/MainTests.swift": "func main() { print(9) }",
      "Cases/scene.json": #"{"root": {}, "sources": "../App", "assume": {"flags.isOn": true}}"#,
      "Cases/Off/scene.json": #"{"extends": "../scene.json", "assume": {"flags.isOn": false}}"#,
      "touches.json": list([run("main()")]),
    ])
  }

  @Test func pathsAreRelativeToTheSceneThatHasThem() throws {
    let folder = try project()
    #expect(Invocation(folder["Cases/scene.json"], folder["touches.json"]).output == "1\n")
    #expect(Invocation(folder["Cases/Off/scene.json"], folder["touches.json"]).output == "0\n")
    #expect(Invocation("import", folder["Cases/Off/scene.json"], "-o", folder["flat.json"]).status == 0)
    #expect(try contents(folder["flat.json"]).contains(#""sources": ["App"]"#))
    #expect(Invocation(folder["flat.json"], folder["touches.json"]).output == "0\n")
  }

  @Test func aSourceFileIsNeverWrittenOver() throws {
    let folder = try project()
    let outcome = Invocation(folder["Cases/scene.json"], folder["touches.json"], "-o", folder["App/Main.swift"])
    #expect(outcome.status == 2)
    #expect(try contents(folder["App/Main.swift"]).hasPrefix("func main()"))
  }
}
