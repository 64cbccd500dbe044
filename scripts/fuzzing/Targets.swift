import Foundation
import ReplayAnalysis
import ReplayFormats
import ReplayImporters
import ReplayReports
import SceneModel
import TouchEngine

private let target: String = ProcessInfo.processInfo.environment["FUZZ_TARGET"] ?? "json"

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  // No input may name a file, or be a move of hours, which is valid and merely slow.
  guard bytes.find("extends") == nil, bytes.find("sources") == nil, !hasLongMove(bytes) else { return 0 }
  let loader = Loader()
  do {
    switch target {
    case "handlers": try runHandler(String(decoding: bytes, as: UTF8.self), loader)
    case "parser": parse(bytes)
    case "interpreter": interpret(bytes)
    case "app": try runApp(bytes, loader)
    case "recording": try readRecording(bytes, loader)
    case "engine":
      guard let split = bytes.find("===\n") else { return 0 }
      try replay(Array(bytes[..<split]), Array(bytes[(split + 4)...]), loader)
    default: try roundTrip(bytes, loader)
    }
  } catch {
    precondition(!loader.files.render(error).utf8.contains(0x1B), "a control character reached a message")
  }
  return 0
}

/// For a target that reads from disk. The caller removes the file at the path that is returned.
func writeTemporaryFile(_ bytes: [UInt8], suffix: String) throws -> String {
  let path = NSTemporaryDirectory() + "replay-fuzz-\(getpid())" + suffix
  try Data(bytes).write(to: URL(fileURLWithPath: path))
  return path
}

private func hasLongMove(_ bytes: [UInt8]) -> Bool {
  let text = String(decoding: bytes.filter { $0 != 0 }, as: UTF8.self).lowercased()
  return text.contains("pointermove") && text.numbers.contains { $0 > 1e6 && $0 <= 1e12 }
}

/// Whatever loads must be written out as JSON that loads too.
private func roundTrip(_ bytes: [UInt8], _ loader: Loader) throws {
  let file = try loader.files.add(bytes, named: "input")
  let isScript = try loader.isScript(file)
  let json = isScript ? try loader.script(file, for: nil).json() : try loader.scene([file]).json()
  do {
    let copy = try loader.files.add(Array(json.pretty.utf8), named: "copy")
    if isScript { _ = try loader.script(copy, for: nil) } else { _ = try loader.scene([copy]) }
  } catch {
    print(loader.files.render(error))
    fflush(nil)
    preconditionFailure("what was written does not load")
  }
}

private func runHandler(_ body: String, _ loader: Loader) throws {
  let scene = """
    {"variables": {"count": 0, "anything": null, "seen": ".possible", "origin": "CGPoint.zero"}, "timers": {"tick": "count += 1"},
     "functions": {"factorial(of n: Int) -> Int": "n < 2 ? 1 : n * factorial(of: n - 1)"},
     "root": {"id": "screen", "gestureRecognizers": [{"id": "pan", "class": "UIPanGestureRecognizer", "action": \(body.jsonQuoted())}],
      "subviews": [{"id": "card", "class": "UIButton", "frame": [0, 0, 99, 99], "properties": {"isOpen": false}},
        {"id": "box", "class": "Box", "baseClass": "UITableView", "frame": [0, 200, 99, 99]}]}}
    """
  try replay(Array(scene.utf8), Array(#"[{"drag": [9, 9], "by": [40, 0], "duration": 0.03}]"#.utf8), loader)
}

private func replay(_ sceneBytes: [UInt8], _ scriptBytes: [UInt8], _ loader: Loader) throws {
  let scene = try loader.scene([try loader.files.add(sceneBytes, named: "scene")])
  let script = try loader.script(try loader.files.add(scriptBytes, named: "touches"), for: scene)
  guard script.steps.reduce(0, { $0 + $1.eventCount(rate: script.rate) }) < 2_000 else { return }
  let log = Array(try Format.json.text(of: script, on: scene).utf8)
  precondition(
    [": nan", " nan]", "[nan", ": inf", "[inf", "-inf"].allSatisfy {
      log.find($0) == nil || sceneBytes.find($0.suffix(3).description) != nil
    })
  guard target == "engine", let subject = scene.order.last, scene[subject].kind != .controller else { return }
  _ = try Format.html.text(of: script, on: scene)
  _ = try Why(subject, script: script, on: scene)
}
