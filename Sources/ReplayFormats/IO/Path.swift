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

  static func isRegularFile(_ path: String) -> Bool { has(path, type: S_IFREG) }

  private static func has(_ path: String, type: mode_t) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == type
  }

  /// Sorted; nil if the folder cannot be read.
  package static func names(in folder: String) -> [String]? {
    try? FileManager.default.contentsOfDirectory(atPath: folder.isEmpty ? "." : folder).sorted()
  }

  /// The path by which a file in the folder reaches the target.
  package static func relative(_ target: String, from folder: String) -> String {
    func components(_ path: String) -> [String] {
      URL(fileURLWithPath: path.isEmpty ? "." : path).resolvingSymlinksInPath().pathComponents
    }
    let start = components(folder)
    let goal = components(Self.folder(of: target))
    let sharedCount = zip(start, goal).prefix { $0 == $1 }.count
    let ascent = Array(repeating: "..", count: start.count - sharedCount)
    return (ascent + goal.dropFirst(sharedCount) + [name(of: target)]).joined(separator: "/")
  }
}
