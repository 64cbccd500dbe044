import Testing
import TouchEngine

@testable import ReplayFormats

struct LongRecordingTests {
  /// Taps whose text is several blocks long. Every seventh has a force, and the last comes hours later.
  private let events = (0..<3000).flatMap { tap in
    let time = tap == 2999 ? 90_000 : tap
    let force = tap % 7 == 0 ? #", "force": 0.5"# : ""
    return [
      #"{"t": \#(time), "phase": "began", "x": \#(tap % 300), "y": 200.5\#(force)}"#,
      #"{"t": \#(time).05, "phase": "ended"}"#,
    ]
  }

  @Test(arguments: [("[", ",", "]"), ("", "\n", "\n"), (#"{"events": ["#, ",\n", #"], "timeUnit": "seconds"}"#)])
  func aLongRecordingReadsInBlocksAsItDoesWhole(opening: String, separator: String, closing: String) throws {
    let text = opening + events.joined(separator: separator) + closing
    let folder = try Folder(["t.json": text])
    let streamed = try #require(LongRecording.script(at: folder["t.json"]))
    #expect(streamed.samples == (try ScriptDecoder.decode(SourceFile(generated: text)).samples))
    #expect(streamed.samples.map(\.time).suffix(2) == [90_000_000_000, 90_000_050_000])
    #expect(streamed.samples.count { $0.force == 0.5 } == 2 * 429)
  }

  @Test func aFaultFarIntoALongRecordingIsLocated() throws {
    var faulty = events
    faulty[5000] = #"{"t": 1, "phase": "began", "x": 1, "y": 1}"#
    let folder = try Folder(["s.json": screen(), "t.json": faulty.joined(separator: "\n")])
    let run = folder.replay("@s.json @t.json")
    #expect(run.status == 2 && run.errors.contains("t.json:5001:") && run.errors.contains("time runs backwards"))
  }

  @Test func millisecondsAreNoticedByTheTypicalGap() {
    func drag(at times: [Double]) -> String {
      let moves = times.map { #"{"t": \#($0), "phase": "moved", "x": \#($0)}"# }
      return list([#"{"t": 0, "phase": "began", "x": 0, "y": 9}"#] + moves)
    }
    #expect(refusal(screen(), script: drag(at: [16, 32, 48, 64, 66])).contains("timeUnit"))
    #expect(throws: Never.self) { try Replayed(screen(), script: drag(at: [0.016, 0.032, 0.048, 9])) }
  }
}
