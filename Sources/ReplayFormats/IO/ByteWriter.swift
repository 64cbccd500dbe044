import Foundation
import TouchEngine

/// A buffer of output that drains to a file descriptor, or keeps everything if it has none.
///
/// It owns its memory, since the checks of an array would take half the time of a long log. It drains only at the end
/// of a line or of a long text, so the start of a line can still be changed.
package final class ByteWriter {
  private static var blockSize: Int { 1 << 16 }

  /// How many bytes it holds.
  package private(set) var count: Int = 0
  /// The `errno` of the first write that failed.
  package private(set) var error: Int32?
  /// Called when a write fails, so that a long replay need not run on for nobody.
  package var onError: ((_ errno: Int32) -> Void)?
  private var bytes: UnsafeMutablePointer<UInt8>
  private var capacity: Int = 256
  private var lineCount: Int = 0
  private let descriptor: Int32?

  package init(descriptor: Int32? = nil) {
    self.descriptor = descriptor
    bytes = .allocate(capacity: capacity)
  }

  deinit { bytes.deallocate() }

  package var text: String { String(decoding: UnsafeBufferPointer(start: bytes, count: count), as: UTF8.self) }
  package var isTerminal: Bool { descriptor.map { isatty($0) == 1 } ?? false }

  /// The error for one that keeps everything, and has been given too much.
  package var passedLimit: Diagnostic? {
    guard descriptor == nil, lineCount > Limits.keptLines || count > Limits.keptBytes else { return nil }
    return Diagnostic("this log is past the limit of 5,000,000 lines or 256 MiB that can be compared")
  }

  package func write(_ text: String) {
    append(text)
    if count >= Self.blockSize { flush() }
  }

  package func line(_ text: String) {
    append(text)
    line()
  }

  /// Ends the line.
  package func line() {
    append(byte: .lineFeed)
    lineCount += 1
    if count >= Self.blockSize { flush() }
  }

  package func flush() {
    guard let descriptor else { return }
    var done = 0
    while done < count, error == nil {
      let written = Foundation.write(descriptor, bytes + done, count - done)
      if written >= 0 {
        done += written
      } else if errno != EINTR, errno != EAGAIN {
        error = errno
        onError?(errno)
      }
    }
    count = 0
  }

  package static func failure(writing name: String, _ code: Int32) -> Diagnostic {
    Diagnostic("cannot write \(name): \(String(cString: strerror(code)).lowercased())")
  }

  // MARK: Parts of a line

  package func append(byte: UInt8) { claim(1).pointee = byte }

  package func append(utf8: UnsafeBufferPointer<UInt8>) {
    guard let start = utf8.baseAddress else { return }
    claim(utf8.count).update(from: start, count: utf8.count)
  }

  package func append(literal: StaticString) { literal.withUTF8Buffer(append(utf8:)) }

  package func append(_ text: String) {
    var text = text
    text.withUTF8(append(utf8:))
  }

  package func appendSpaces(_ length: Int) {
    if length > 0 { claim(length).update(repeating: .space, count: length) }
  }

  package func removeTrailingSpaces() {
    while count > 0, bytes[count - 1] == .space { count -= 1 }
  }

  /// - Returns: Room for so many more bytes, which count as written.
  @inline(__always)
  private func claim(_ length: Int) -> UnsafeMutablePointer<UInt8> {
    if count + length > capacity { grow(toHold: count + length) }
    count += length
    return bytes + count - length
  }

  private func grow(toHold needed: Int) {
    capacity = max(needed, 2 * capacity)
    let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
    larger.update(from: bytes, count: count)
    bytes.deallocate()
    bytes = larger
  }
}
