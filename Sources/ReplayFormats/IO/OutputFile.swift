import Foundation
import TouchEngine

/// A file that is written whole or not at all. What was there stays until the new content is complete.
package final class OutputFile {
  /// As many as the system follows.
  private static var mostLinks: Int { 40 }

  private let path: String
  /// Where the links lead, if the path is one.
  private let target: String
  /// The complete new content, until it takes the target's place.
  private var scratch: String?

  package static func replace(_ path: String, with fill: (ByteWriter) throws -> Void) throws {
    try OutputFile(path, filledBy: fill).commit()
  }

  /// Changes none of the files unless all can be written.
  package static func replaceTogether(_ files: [(path: String, text: String)]) throws {
    let pending = try files.map { path, text in try OutputFile(path) { $0.write(text) } }
    for file in pending { try file.commit() }
  }

  /// The open descriptor that a path such as `/dev/stdout` or `/dev/fd/3` stands for.
  package static func descriptor(namedBy path: String) -> Int32? {
    links(from: path).lazy.compactMap(descriptor(at:)).first
  }

  package static func makeFolder(_ folder: String) throws {
    guard !folder.isEmpty, !Path.isFolder(folder) else { return }
    var trimmed = folder
    while trimmed.hasSuffix("/") { trimmed.removeLast() }
    try makeFolder(Path.folder(of: trimmed))
    guard mkdir(trimmed, 0o777) != 0 else { return }
    let code = errno
    if !Path.isFolder(trimmed) { throw ByteWriter.failure(writing: "in '\(trimmed)'", code == EEXIST ? ENOTDIR : code) }
  }

  private init(_ path: String, filledBy fill: (ByteWriter) throws -> Void) throws {
    self.path = path
    target = Self.links(from: path).last ?? path
    var status = stat()
    let exists = stat(path, &status) == 0
    guard exists || errno == ENOENT else { throw failure(errno) }

    if let descriptor = Self.descriptor(namedBy: path) {
      // Opening it again would start at the beginning of a file that the shell appends to.
      try write(to: dup(descriptor), with: fill)
    } else if exists, status.st_mode & S_IFMT != S_IFREG {
      // A device or a pipe cannot be replaced, and has nothing to lose.
      try write(to: open(path, O_WRONLY), with: fill)
    } else {
      try writeScratch(like: exists ? status : nil, with: fill)
    }
  }

  deinit {
    if let scratch { unlink(scratch) }
  }

  private func writeScratch(like old: stat?, with fill: (ByteWriter) throws -> Void) throws {
    let name = Path.join(Path.folder(of: target), ".replay-\(getpid())-\(UInt32.random(in: 0...UInt32.max)).tmp")
    let descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL, old == nil ? 0o666 : 0o600)
    guard descriptor >= 0 else { throw failure(errno) }
    scratch = name
    if let old {
      // Only some users may give a file away. The mode comes second, since a new owner clears some of its bits.
      _ = fchown(descriptor, old.st_uid, old.st_gid)
      _ = fchmod(descriptor, old.st_mode & 0o7777)
    }
    try write(to: descriptor, with: fill)
  }

  /// Takes a descriptor that has just been opened, and closes it.
  private func write(to descriptor: Int32, with fill: (ByteWriter) throws -> Void) throws {
    guard descriptor >= 0 else { throw failure(errno) }
    defer { close(descriptor) }
    let writer = ByteWriter(descriptor: descriptor)
    try fill(writer)
    writer.flush()
    if let code = writer.error { throw failure(code) }
    if scratch != nil, fsync(descriptor) != 0 { throw failure(errno) }
  }

  private func commit() throws {
    guard let scratch else { return }
    guard rename(scratch, target) == 0 else { throw failure(errno) }
    self.scratch = nil
  }

  private func failure(_ code: Int32) -> Diagnostic { ByteWriter.failure(writing: "'\(path)'", code) }

  /// The path, and each that its link leads on to. The last need not exist.
  private static func links(from path: String) -> [String] {
    Array(sequence(first: path, next: Path.destination(ofLink:)).prefix(mostLinks))
  }

  private static func descriptor(at path: String) -> Int32? {
    guard let number = Int32(Path.name(of: path)), let descriptors = Path.real("/dev/fd") else { return nil }
    return Path.real(Path.folder(of: path)) == descriptors ? number : nil
  }
}
