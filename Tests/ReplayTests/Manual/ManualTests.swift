import AppBridge
import Foundation
import Interpreter
import ReplayCLI
import ReplayFormats
import Testing
import TouchEngine
import UIKitModel

/// `RECORD_MANUAL=1 swift test --filter ManualTests` rewrites whatever these find stale.
struct ManualTests {
  private static let catalog = "\(projectRoot)/Sources/TouchReplay/TouchReplay.docc"

  private func expect(_ path: String, toRead wanted: String) throws {
    if ProcessInfo.processInfo.environment["RECORD_MANUAL"] != nil {
      try wanted.write(toFile: path, atomically: true, encoding: .utf8)
    }
    #expect(try contents(path) == wanted, "\(path) is stale")
  }

  /// Runs each `$` line of the page's console blocks in a copy of the fixtures, and compares what follows it.
  @Test(arguments: ["\(projectRoot)/README.md"] + files(in: catalog, endingIn: ".md"))
  func commandsPrintWhatThePageShows(path: String) throws {
    let folder = try Folder()
    try FileManager.default.copyItem(atPath: projectRoot + "/fixtures", toPath: folder["fixtures"])
    var page: [String] = []
    var directory = folder[""]
    var isInBlock = false
    for line in try contents(path).split(separator: "\n", omittingEmptySubsequences: false).map(String.init) {
      if line.hasPrefix("```") { isInBlock = line == "```console" }
      guard isInBlock, line.hasPrefix("$ ") else {
        if !isInBlock || line.hasPrefix("```") { page.append(line) }
        continue
      }
      page.append(line)
      let words = line.dropFirst(2).trimmingPrefix("swift run ").split(separator: " ").map(String.init)
      if words[0] == "cd" {
        directory = folder[words[1]] + "/"
        continue
      }
      if words.starts(with: ["sed", "-i"]) {
        try substitute(words[2], in: directory + words[3])
        continue
      }
      try #require(words[0] == "replay" || words[0] == "cat", "\(line)")
      let arguments = zip(words, words.dropFirst()).map {
        $0 == "-o" || Path.exists(directory + $1) ? directory + $1 : $1
      }
      let screen = ByteWriter()
      if words[0] == "cat" {
        screen.write(try contents(arguments[0]))
      } else {
        #expect(CLI.run(arguments, console: Console(output: screen, errors: screen)) != 2, "\(line)")
      }
      page += screen.text.replacing(directory, with: "").split(separator: "\n", omittingEmptySubsequences: false)
        .dropLast().map(String.init)
    }
    try expect(path, toRead: page.joined(separator: "\n"))
  }

  /// For `s/old/new/`, with no pattern in it.
  private func substitute(_ command: String, in path: String) throws {
    let parts = command.split(separator: "/")
    try contents(path).replacing(parts[1], with: parts[2]).write(toFile: path, atomically: true, encoding: .utf8)
  }

  @Test func theReferenceIsMadeFromTheTables() throws {
    let path = "\(Self.catalog)/Reference.md"
    let mark = "## Keys and members by class\n"
    let head = try #require(try contents(path).split(separator: mark).first)
    try expect(path, toRead: head + mark + classTables + plainClasses + libraryTable)
  }

  private func methods(of type: UIClass) -> String {
    let names = UIKitLibrary.methods(of: type).map { "`\($0.selector)`" }
    return names.reduce(into: [String]()) { if !$0.contains($1) { $0.append($1) } }.joined(separator: ", ")
  }

  private var classTables: String {
    UIClass.all.filter { !$0.ownProperties.isEmpty }.map { type in
      let rows = type.ownProperties.map { property in
        var kind = "`\(property.type.name)`"
        if case .handler = property.type {
          kind = "handler"
        } else if property.type.name == "Any" || property.name == "delegate" {
          kind = ""
        }
        let key =
          property.access.contains(.scene) || type.parts.contains { $0.name == property.name }
          ? (property.isInDelegate ? "in `delegate`" : "yes") : ""
        let member = property.access.contains(.write) ? "read, write" : property.access.contains(.read) ? "read" : ""
        return "| `\(property.name)` | \(kind) | \(key) | \(member) | \(property.summary) |\n"
      }
      let calls = methods(of: type)
      return
        "\n### \(type.name)\n\n\(type.parent.map { "Inherits from \($0.name).\n\n" } ?? "")| name | type | scene key | in handlers | notes |\n|---|---|---|---|---|\n"
        + rows.joined() + (calls.isEmpty ? "" : "\nMethods: \(calls).\n")
    }.joined()
  }

  private var plainClasses: String {
    let plain = UIClass.all.filter { $0.ownProperties.isEmpty && $0.name.hasPrefix("UI") }.map { "`\($0.name)`" }
    return "\nThese classes add no keys to those that they inherit: \(plain.joined(separator: ", ")).\n"
  }

  private var libraryTable: String {
    let rows = Shelf.standard.publicMembers.map { type, members in
      "| \(type.isEmpty ? "globals" : "`\(type)`") | \(members.map { "`\($0)`" }.joined(separator: ", ")) |\n"
    }
    return
      "\n## The standard library\n\nA type also has the members of its protocols.\n\n| type | members |\n|---|---|\n"
      + rows.joined()
  }

  @Test func eachObservationHasOneTestThatNamesItsSourceAndAdmitsADifference() throws {
    let code = try files(in: "\(projectRoot)/Tests", endingIn: ".swift").map(contents).joined()
    let tests = code.matches(of: #/\/\/\/ Source: ([^@]*)@Test[^@]*?func ((?:o\d+)+)([\s\S]*?)\n  \}\n/#)
    let lines = try contents("\(Self.catalog)/Observations.md").split(separator: "\n")
    let rows = lines.map { $0.split(separator: "|").map(\.trimmed) }.filter { Int($0[0]) != nil }
    #expect(rows.map { Int($0[0]) } == Array(1...81))
    for row in rows {
      let own = tests.filter { $0.2.split(separator: "o").contains(row[0][...]) }
      try #require(own.count == 1, "observation \(row[0])")
      #expect(own[0].1.replacing("\n  /// ", with: " ").contains(row[3]), "observation \(row[0])")
      #expect(own[0].3.contains("withKnownIssue") == !row[4].hasPrefix("The same"), "observation \(row[0])")
    }
  }

  @Test func everyRuleThatIsDeclaredIsListedOnce() throws {
    let source = try files(in: "\(projectRoot)/Sources", endingIn: ".swift").map(contents).joined()
    let declared = source.matches(of: #/\b(?:Rule|Constant)\(\s*"([a-z0-9.-]+)"/#).map { String($0.1) }
    #expect(Rule.all.map(\.id).sorted() == Set(declared).sorted())
  }
}
