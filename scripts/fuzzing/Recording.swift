import Foundation
import ReplayFormats
import ReplayImporters

/// Clean events that fill all but the end of the first block, at times before any that the input is likely to have.
private let filler: [UInt8] = {
  let tap =
    #"{"t": -1, "phase": "began", "x": 1, "y": 1}, {"t": -1, "phase": "ended"},"# + String(repeating: " ", count: 400)
  return Array(String(repeating: tap, count: LongRecording.blockSize / tap.utf8.count).utf8)
}()

/// Puts the input's events across the end of a block. Whatever is read in blocks must be read alike from the whole text.
func readRecording(_ bytes: [UInt8], _ loader: Loader) throws {
  let start = bytes.firstIndex(of: UInt8(ascii: "[")).map { $0 + 1 } ?? 0
  let text = Array(bytes[..<start] + filler + bytes[start...])
  let path = try writeTemporaryFile(text, suffix: ".json")
  defer { unlink(path) }
  guard let streamed = LongRecording.script(at: path) else { return }
  let whole = try? loader.script(try loader.files.add(text, named: "whole"), for: nil)
  precondition(whole?.samples == streamed.samples, "the two readers differ")
}
