import Foundation
import TouchEngine

/// A buffer of output that drains to a file descriptor, or keeps everything if it has none.
package final class ByteWriter {
  private static var blockSize: Int { 1 << 16 }

  private var bytes: [UInt8] = []
  private let descriptor: Int32?
  /// The `errno` of the first write that failed.
  package private(set) var error: Int32?
  /// Called when a write fails, so that a long replay need not run on for nobody.
  package var onError: ((_ errno: Int32) -> Void)?

  package init(descriptor: Int32? = nil) { self.descriptor = descriptor }

  package var text: String { String(decoding: bytes, as: UTF8.self) }
  package var isTerminal: Bool { descriptor.map { isatty($0) == 1 } ?? false }

  package func write(_ text: String) {
    bytes.append(contentsOf: text.utf8)
    if bytes.count >= Self.blockSize { flush() }
  }

  package func write(_ utf8: [UInt8]) {
    bytes += utf8
    if bytes.count >= Self.blockSize { flush() }
  }

  package func line(_ text: String = "") {
    bytes.append(contentsOf: text.utf8)
    write("\n")
  }

  package func flush() {
    guard let descriptor else { return }
    var done = 0
    while done < bytes.count, error == nil {
      let count = bytes[done...].withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
      if count >= 0 {
        done += count
      } else if errno != EINTR, errno != EAGAIN {
        error = errno
        onError?(errno)
      }
    }
    bytes.removeAll(keepingCapacity: true)
  }

  package static func failure(writing name: String, _ code: Int32) -> Diagnostic {
    Diagnostic("cannot write \(name): \(String(cString: strerror(code)).lowercased())")
  }

  /// Writes a file whole or not at all: what was there stays until the new content is complete.
  package static func replace(_ path: String, with fill: (ByteWriter) throws -> Void) throws {
    var status = stat()
    let exists = stat(path, &status) == 0
    let isDeviceOrPipe = exists && status.st_mode & S_IFMT != S_IFREG
    // Such a file cannot be replaced, and has nothing to lose.
    if isDeviceOrPipe { return try write(to: open(path, O_WRONLY), named: path, with: fill) }
    let target = exists ? URL(fileURLWithPath: path).resolvingSymlinksInPath().path : path
    let scratch = Path.join(Path.folder(of: target), ".replay-\(getpid())-\(UInt32.random(in: 0...UInt32.max)).tmp")
    let permissions = exists ? status.st_mode & 0o777 : 0o666
    let descriptor = open(scratch, O_WRONLY | O_CREAT | O_EXCL, permissions)
    defer { if descriptor >= 0 { unlink(scratch) } }
    try write(to: descriptor, named: path, with: fill) { fsync(descriptor) == 0 && rename(scratch, target) == 0 }
  }

  /// Takes what `open` has just returned, and closes it after `commit`.
  private static func write(
    to descriptor: Int32, named path: String, with fill: (ByteWriter) throws -> Void, commit: () -> Bool = { true }
  ) throws {
    guard descriptor >= 0 else { throw failure(writing: "'\(path)'", errno) }
    defer { close(descriptor) }
    let writer = ByteWriter(descriptor: descriptor)
    try fill(writer)
    writer.flush()
    if let code = writer.error { throw failure(writing: "'\(path)'", code) }
    guard commit() else { throw failure(writing: "'\(path)'", errno) }
  }
}
