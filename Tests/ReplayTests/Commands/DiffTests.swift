import ReplayReports
import Testing

struct DiffTests {
  private func diff(_ old: [String], _ new: [String]) -> [String] {
    Diff.unified(expected: old.joined(separator: "\n"), actual: new.joined(separator: "\n"), expectedName: "golden")
  }

  @Test func twoFarChangesMakeTwoSmallHunks() {
    let old = (0..<9_000).map(String.init)
    let new = ["first"] + old.dropFirst().dropLast() + ["last"]
    #expect(diff(old, new).filter { $0.hasPrefix("@@") } == ["@@ -1,4 +1,4 @@", "@@ -8997,4 +8997,4 @@"])
  }

  @Test func aWholeNewLogShowsTheStartOfEachSide() {
    let lines = diff((0..<9_000).map { "old \($0)" }, (0..<9_000).map { "new \($0)" })
    #expect(lines.count < 100 && lines.contains("-old 0") && lines.contains("+new 0"))
    #expect(lines.last == "... and 8960 more lines")
  }

  @Test func manyChangesAreCounted() {
    let old = (0..<5_000).map(String.init)
    let lines = diff(old, old.map { $0.hasSuffix("0") ? "x" : $0 })
    #expect(lines.count < 130 && lines.last?.hasPrefix("... the diff has") == true)
  }

  @Test func noLineCarriesACommandForCI() {
    let hostile = ["::error::no", "  ::stop-commands::x", "a ##[error]b", "##vso[task.complete]", "##teamcity[x]"]
    let lines = diff(hostile + ["old"], hostile.dropFirst() + ["new"]) + diff(["a"] + hostile, hostile)
    #expect(lines.contains(#" \u{3a}:error::no"#))
    #expect(!lines.contains { $0.drop(while: \.isWhitespace).hasPrefix("::") || $0.contains("##") })
  }

  @Test(arguments: 0..<20) func theEditsAreAsFewAsTheStandardLibraryFinds(seed: Int) {
    var random = Seeded(seed)
    let old = (0...random.below(15)).map { _ in String(random.below(4)) }
    let new = (0...random.below(15)).map { _ in String(random.below(4)) }
    let changes = diff(old, new).dropFirst(2).count { $0.hasPrefix("-") || $0.hasPrefix("+") }
    #expect(changes == new.difference(from: old).count)
  }
}
