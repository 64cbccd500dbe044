import Foundation
import TouchEngine

/// Reads a whole file into one buffer, with no second copy.
package enum ByteReader {
  package static func read(path: String) throws -> [UInt8] {
    let descriptor = open(path, O_RDONLY)
    guard descriptor >= 0 else { throw failure(path, errno) }
    defer { close(descriptor) }
    return try read(descriptor: descriptor, name: path)
  }

  package static func read(descriptor: Int32, name: String) throws -> [UInt8] {
    var status = stat()
    let size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
    var bytes: [UInt8] = []
    // The size of a pipe is unknown, so reading goes on in blocks.
    var wanted = size + 1
    while max(size, bytes.count) <= Limits.fileBytes {
      var error: Int32 = 0
      let block = [UInt8](unsafeUninitializedCapacity: wanted) { buffer, count in
        while count < wanted, let base = buffer.baseAddress {
          let got = Foundation.read(descriptor, base + count, wanted - count)
          if got < 0, errno == EINTR { continue }
          if got < 0 { error = errno }
          if got <= 0 { return }
          count += got
        }
      }
      if error != 0 { throw failure(name, error) }
      if bytes.isEmpty { bytes = block } else { bytes += block }
      if block.count < wanted { return bytes }
      // No input format holds a run of zero bytes, and a device may give them for ever.
      if block.count > 64, block.allSatisfy({ $0 == 0 }) { return bytes }
      wanted = 1 << 20
    }
    throw Diagnostic("'\(name)' is larger than the limit of 1 GiB")
  }

  private static func failure(_ path: String, _ code: Int32) -> Diagnostic {
    var message =
      "cannot read '\(path)': \(code == EISDIR ? "it is a folder" : String(cString: strerror(code)).lowercased())"
    if code == ENOENT {
      let names =
        (try? FileManager.default.contentsOfDirectory(
          atPath: Path.folder(of: path).isEmpty ? "." : Path.folder(of: path))) ?? []
      message += Spelling.hint(for: Path.name(of: path), in: names.sorted())
    }
    return Diagnostic(message)
  }
}
