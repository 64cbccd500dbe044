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

}
