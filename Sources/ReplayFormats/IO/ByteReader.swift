import Foundation
import TouchEngine

/// Reads a whole file into one buffer, with no second copy.
package enum ByteReader {
  private static var blockSize: Int { 1 << 20 }

  package static func read(path: String) throws -> [UInt8] {
    let descriptor = open(path, O_RDONLY)
    guard descriptor >= 0 else { throw failure(path, errno) }
    defer { close(descriptor) }
    return try read(descriptor: descriptor, name: path)
  }

  package static func readStandardInput() throws -> [UInt8] { try read(descriptor: STDIN_FILENO, name: "-") }

  private static func read(descriptor: Int32, name: String) throws -> [UInt8] {
    var status = stat()
    let size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
    var bytes: [UInt8] = []
    // The size of a pipe is unknown, so reading goes on in blocks.
    var wanted = size + 1
    while max(size, bytes.count) <= Limits.fileBytes {
      let block = try read(upTo: wanted, descriptor: descriptor, name: name)
      if bytes.isEmpty { bytes = block } else { bytes += block }
      if block.count < wanted { return bytes }
      // No input format holds a run of zero bytes, and a device may give them for ever.
      if block.count > 64, block.allSatisfy({ $0 == 0 }) { return bytes }
      wanted = blockSize
    }
    throw Diagnostic("'\(name)' is larger than the limit of 1 GiB")
  }

  /// Gives fewer only at the end of the file.
  static func read(upTo newCount: Int, after kept: ArraySlice<UInt8> = [], descriptor: Int32, name: String) throws
    -> [UInt8]
  {
    let wanted = kept.count + newCount
    return try [UInt8](unsafeUninitializedCapacity: wanted) { buffer, count in
      count = buffer.initialize(fromContentsOf: kept)
      while count < wanted, let base = buffer.baseAddress {
        let got = Foundation.read(descriptor, base + count, wanted - count)
        if got == 0 { return }
        if got < 0, errno != EINTR { throw failure(name, errno) }
        count += max(0, got)
      }
    }
  }

  static func missing(_ path: String) -> Diagnostic { failure(path, ENOENT) }

  private static func failure(_ path: String, _ code: Int32) -> Diagnostic {
    let cause = code == EISDIR ? "it is a folder" : String(cString: strerror(code)).lowercased()
    let neighbours = code == ENOENT ? FolderEntry.all(in: Path.folder(of: path))?.map(\.name) ?? [] : []
    return Diagnostic("cannot read '\(path)': \(cause)" + Spelling.hint(for: Path.name(of: path), in: neighbours))
  }
}
