import Foundation
import ReplayFormats
import ReplayReports
import Testing

/// No output takes the place of an input, and none is left half written.
struct OutputTests {
  private let folder = try! Folder([
    "a/scene.json": #"{"extends": "../base.json"}"#, "a/one.touches.json": list([aTap]),
    "b/scene.json": #"{"extends": "../other.json"}"#, "b/two.touches.json": list([aTap]),
    "base.json": screen(with: [tap()]), "other.json": screen(with: [tap()]),
  ])
  private let run = "@a/scene.json @a/one.touches.json"

  private func link(_ name: String, to destination: String) throws {
    try FileManager.default.createSymbolicLink(atPath: folder[name], withDestinationPath: destination)
  }

  @Test func noPathLeadsOverAnInput() throws {
    try link("soft", to: "base.json")
    try FileManager.default.linkItem(atPath: folder["base.json"], toPath: folder["hard"])
    for path in [folder["soft"], folder["hard"], "/dev/.." + folder["base.json"], folder["b/../base.json"]] {
      #expect(folder.replay("\(run) -o \(path)").errors.contains("which is an input"))
    }
    #expect(try contents(folder["base.json"]) == screen(with: [tap()]))
  }

  @Test(arguments: ["/dev/stdout", "/dev/fd/1", "@out"])
  func aNameForStandardOutputWritesThere(path: String) throws {
    try link("out", to: "/dev/stdout")
    #expect(folder.replay("\(run) -o \(path)").output == "tap state changed to 3\n")
  }

  @Test func aDescriptorThatAppendsKeepsWhatIsThere() throws {
    try folder.write(Data("earlier\n".utf8), to: "log")
    let descriptor = open(folder["log"], O_WRONLY | O_APPEND)
    defer { close(descriptor) }
    #expect(folder.replay("\(run) -o /dev/fd/\(descriptor)").status == 0)
    #expect(try contents(folder["log"]) == "earlier\ntap state changed to 3\n")
  }

  @Test(arguments: [0o600, 0o666, 0o775]) func aReplacedFileKeepsItsMode(mode: Int) throws {
    try folder.write(Data("old".utf8), to: "log")
    chmod(folder["log"], mode_t(mode))
    #expect(folder.replay("\(run) -o @log").status == 0)
    #expect(try FileManager.default.attributesOfItem(atPath: folder["log"])[.posixPermissions] as? Int == mode)
  }

  @Test func aLinkStaysALinkEvenIfItsFileIsNew() throws {
    try link("log", to: "real")
    #expect(folder.replay("\(run) -o @log").status == 0)
    #expect(try contents(folder["real"]) == "tap state changed to 3\n")
  }

  @Test(arguments: ["scene.json", "../base.json", "../other.json", "../b/two.touches.json"])
  func aGoldenThatLinksToAnyShardsInputIsNotRecorded(input: String) throws {
    let before = try contents(folder["a/" + input])
    try link("a/one.kvo", to: input)
    #expect(folder.replay("test @ --record --shard 1/2").status == 2)
    #expect(try contents(folder["a/" + input]) == before)
  }

  @Test(arguments: ["b/two.touches.json", "b/two.kvo", "other.json"])
  func aReportSparesAnotherShardsFiles(path: String) {
    _ = folder.replay("test @ --record")
    #expect(folder.replay("test @ --shard 1/2 --junit @\(path)").errors.contains("which is an input"))
  }

  @Test func aCasesGoldensAreRecordedTogetherOrNotAtAll() throws {
    try folder.write(Data("old\n".utf8), to: "a/one.kvo")
    try link("a/one.outcome", to: "missing/one.outcome")
    #expect(folder.replay("test @a --record").status == 2)
    #expect(try contents(folder["a/one.kvo"]) == "old\n")
    #expect(files(in: folder.path, endingIn: ".tmp").isEmpty)
  }

  /// On macOS `/tmp` and `/var` are links to folders one level deeper.
  @Test func aFixedSceneFindsItsOriginalFromALinkedFolder() throws {
    try folder.write(Data(), to: "private/tmp/keep")
    try link("tmp", to: "private/tmp")
    #expect(folder.replay("fix \(run) --fire tap -o @tmp/fixed.json").status == 0)
    #expect(try contents(folder["tmp/fixed.json"]).contains("../../a/scene.json"))
    #expect(folder.replay("@tmp/fixed.json @a/one.touches.json").status == 0)
  }

  @Test func aDetourIsKeptWhereItPassesALink() throws {
    try link("b/here", to: "../a")
    #expect(Path.withoutDetours(folder["b/../a"]) == folder["a"])
    #expect(Path.withoutDetours(folder["b/here/../a"]) == folder["b/here/../a"])
  }
}
