import Foundation
import TouchEngine

/// File names, kept as the user wrote them.
package enum Path {
  /// What tells one file from another, whatever path leads to it.
  package struct Identity: Hashable {
    fileprivate let device: UInt64
    fileprivate let node: UInt64
  }

  package static func name(of path: String) -> String { String(path.split(separator: "/").last ?? "") }

  /// With its closing slash; empty for a bare name.
  package static func folder(of path: String) -> String { path.lastIndex(of: "/").map { String(path[...$0]) } ?? "" }

  package static func join(_ folder: String, _ path: String) -> String {
    if folder.isEmpty || path.hasPrefix("/") { return path }
    return folder.hasSuffix("/") ? folder + path : folder + "/" + path
  }

  /// Nil if there is no such file.
  package static func identity(of path: String) -> Identity? {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    return Identity(device: UInt64(truncatingIfNeeded: status.st_dev), node: UInt64(status.st_ino))
  }

  /// Whether it lies in a folder into which a package manager copies other people's code.
  package static func isVendored(_ path: String) -> Bool {
    path.split(separator: "/").contains { ["Pods", "Carthage", "SourcePackages"].contains($0) }
  }

  package static func exists(_ path: String) -> Bool { identity(of: path) != nil }

  package static func isFolder(_ path: String) -> Bool { has(path, type: S_IFDIR) }

  package static func isRegularFile(_ path: String) -> Bool { has(path, type: S_IFREG) }

  private static func has(_ path: String, type: mode_t) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == type
  }

  /// Absolute, and with no link in it; nil if there is no such file.
  /// Foundation's own resolver will not do: on macOS it puts back the links `/tmp` and `/var`.
  package static func real(_ path: String) -> String? {
    guard let resolved = realpath(path.or("."), nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// Nil unless the path is a symbolic link.
  static func destination(ofLink path: String) -> String? {
    var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
    let length = readlink(path, &buffer, buffer.count)
    guard length > 0 else { return nil }
    let destination = String(decoding: buffer.prefix(length).map(UInt8.init(bitPattern:)), as: UTF8.self)
    return join(folder(of: path), destination)
  }

  /// Without each `name/..` that leads back to where it started, as it does unless the name is a link.
  package static func withoutDetours(_ path: String) -> String {
    var parts: [Substring] = []
    for part in path.split(separator: "/", omittingEmptySubsequences: false) {
      let isAfterName = parts.last.map { !["", ".", ".."].contains($0) } ?? false
      let soFar = parts.joined(separator: "/")
      if part == "..", isAfterName, isFolder(soFar), destination(ofLink: soFar) == nil {
        parts.removeLast()
      } else {
        parts.append(part)
      }
    }
    return parts.joined(separator: "/").or(path.hasPrefix("/") ? "/" : ".")
  }

  /// The path by which a file in the folder reaches the target.
  package static func relative(_ target: String, from folder: String) -> String {
    let start = realComponents(ofFolder: folder)
    let goal = realComponents(ofFolder: Self.folder(of: target))
    let sharedCount = zip(start, goal).prefix { $0 == $1 }.count
    let ascent = Array(repeating: "..", count: start.count - sharedCount)
    return (ascent + goal.dropFirst(sharedCount) + [name(of: target)]).joined(separator: "/")
  }

  /// The folder need not exist yet.
  private static func realComponents(ofFolder path: String) -> [String] {
    if let real = real(path) { return real.split(separator: "/").map(String.init) }
    let parent = folder(of: String(path.dropLast()))
    return path.isEmpty ? [] : realComponents(ofFolder: parent) + [name(of: path)]
  }
}
