import ReplayFormats
import SourceParser
import Testing

/// The expected trees follow the grammar in The Swift Programming Language.
struct ParserTests {
  /// With every operation in parentheses.
  private func shape(_ expression: SourceParser.Expression) -> String {
    switch expression.kind {
    case .binary(let symbol, let left, let right): "(\(shape(left)) \(symbol) \(shape(right)))"
    case .assignment(let left, let right): "(\(shape(left)) = \(shape(right)))"
    case .ternary(let test, let then, let other): "(\(shape(test)) ? \(shape(then)) : \(shape(other)))"
    case .prefix(let symbol, let operand): "(\(symbol)\(shape(operand)))"
    case .cast(_, let operand, _): "(\(shape(operand)) as T)"
    case .call(let callee, let arguments):
      "\(shape(callee))(\(arguments.map { shape($0.value) }.joined(separator: ", ")))"
    case .specialized(let generic, _): "generic \(shape(generic))"
    case .regex(let pattern): "regex \(pattern)"
    case .string(let segments): segments.map { if case .text(let text) = $0 { text } else { "<>" } }.joined()
    default: expression.span.text
    }
  }

  private func errorLines(_ text: String) throws -> [Int] {
    try LargeStack.run { ParsedFile(SourceText(text)).allErrors().map(\.span.line) }
  }

  @Test(arguments: [
    ("a + b * c - d", "((a + (b * c)) - d)"), ("a ?? b ?? c == d", "((a ?? (b ?? c)) == d)"),
    ("x = a || b ? c : d ? e : f", "(x = ((a || b) ? c : (d ? e : f)))"),
    ("a + b as? T ?? -c", "(((a + b) as T) ?? (-c))"),
    ("f(a<b, c>d)", "f((a < b), (c > d))"), ("f(A<B, C>(d))", "f(generic A(d))"), ("a/b/c", "((a / b) / c)"),
    ("f(/a[)]/, /A.b, /C.d)", "f(regex a[)], (/A.b), (/C.d))"), ("a .== b", "(a .== b)"),
    (###"#"a\n\#(b)"#"###, #"a\n<>"#), ("\"\"\"\r\n  a\\\r\n   b\r\n\r\n  c\r\n  \"\"\"", "a b\n\nc"),
  ])
  func anExpressionHasTheShapeThatSwiftGivesIt(text: String, wanted: String) throws {
    #expect(shape(try SourceText(text).expression()) == wanted)
  }

  @Test func aDeclaredOperatorBindsAsItsGroupSays() throws {
    let file = ParsedFile(
      SourceText(
        "infix operator **: Power\nprecedencegroup Power { higherThan: MultiplicationPrecedence associativity: right }")
    )
    guard case .sequence(let sequence) = try SourceText("a * b ** c ** d").expression().kind else {
      throw Refusal(description: "an undeclared operator was folded")
    }
    #expect(shape(OperatorTable(declaring: file.declarations).fold(sequence)) == "(a * (b ** (c ** d)))")
  }

  @Test(arguments: [
    ("os(iOS) && !targetEnvironment(simulator)", true), ("canImport(AppKit) || swift(<5)", false),
    ("DEBUG && (BETA || compiler(>=5.9))", true), ("BETA", false),
  ])
  func onlyTheActiveBranchIsRead(condition: String, isActive: Bool) {
    let file = ParsedFile(
      SourceText("#if \(condition)\nlet a = 1\n#if false\n)\n#endif\n#else\nlet b = 1\n#endif\nlet c = 1"))
    #expect(file.declarations.flatMap(\.names) == [isActive ? "a" : "b", "c"])
    #expect(file.errors.isEmpty)
  }

  @Test func aBodyIsParsedOnlyWhenItIsAskedFor() {
    let file = ParsedFile(SourceText("func f() { let x = = \"}\" }\nfunc g() {}"))
    #expect(file.declarations.flatMap(\.names) == ["f", "g"])
    #expect(file.errors.isEmpty)
    #expect(file.allErrors().map(\.message) == ["expected an expression, not '='"])
  }

  @Test(arguments: ["let x = = 1", "call(1, 2", "if ready {", "}", "let s = \"open", "x = [1: 2, 3]"])
  func aBadFunctionCostsOnlyItself(line: String) throws {
    let text = "struct A {\n  func bad() {\n    \(line)\n  }\n  func good() {}\n}\nstruct B {}"
    let file = ParsedFile(SourceText(text))
    guard case .type(let first) = file.declarations.first else { throw Refusal(description: "A is lost") }
    #expect(file.declarations.flatMap(\.names) == ["A", "B"])
    #expect(first.members.flatMap(\.names) == ["bad", "good"])
    #expect(try errorLines(text) == [3])
  }

  @Test func aWrappersArgumentsMayFollowASpaceAsInSwift5() throws {
    let text = "struct A {\n  @Environment (\\.dismiss) var dismiss\n  let run = { @MainActor (x: Int) in }\n}"
    #expect(try errorLines(text).isEmpty)
  }

  @Test func everyBadStatementIsReported() throws {
    #expect(try errorLines("func f() {\n  a = )\n  b()\n  if c { d(,) }\n  let = 2\n}\nvar 1") == [2, 4, 5, 7])
  }

  @Test(arguments: ["(", "[", "{", "-(", "a.", "a + ", "if a {", "\"\\(", "A<", "struct A {", "try "])
  func endlessNestingIsAnError(piece: String) throws {
    #expect(try !errorLines("let x = " + String(repeating: piece, count: 3000)).isEmpty)
  }

  @Test func theProjectsOwnSourceParses() {
    #expect(Invocation("survey", projectRoot + "/Sources/SourceParser").output.hasSuffix(": all parse\n"))
  }

  @Test func aSurveyListsWhatDoesNotParseAndLeavesOutTests() throws {
    let folder = try Folder([
      "App/A.swift": "struct A {\n  func edit() { let x = = 1 }\n}\n", "App/B/B.swift": "let b = 1",
      "App/AppTests/T.swift": ")", "App/.build/C.swift": ")",
    ])
    #expect(
      folder.replay("survey @App --format json").lines == [
        #"{"kind": "unparsed", "file": "\#(folder["App/A.swift"])", "line": 2, "text": "expected an expression, not '='"}"#,
        #"{"kind": "total", "files": 2, "lines": 4}"#,
      ])
    #expect(folder.replay("survey @Ap").errors.contains("did you mean 'App'?"))
  }
}
