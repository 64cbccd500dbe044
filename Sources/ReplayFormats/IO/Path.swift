import Foundation

/// File names, kept as the user wrote them.
package enum Path {
  package static func name(of path: String) -> String { String(path.split(separator: "/").last ?? "") }

  /// With its closing slash; empty for a bare name.
  package static func folder(of path: String) -> String { path.lastIndex(of: "/").map { String(path[...$0]) } ?? "" }

  package static func join(_ folder: String, _ path: String) -> String {
    if folder.isEmpty || path.hasPrefix("/") { return path }
    return folder.hasSuffix("/") ? folder + path : folder + "/" + path
  }

  /// What tells one file from another, whatever path leads to it; nil if there is none.
  package static func identity(of path: String) -> [UInt64]? {
    var status = stat()
    return stat(path, &status) == 0 ? [UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino)] : nil
  }

  package static func exists(_ path: String) -> Bool { identity(of: path) != nil }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  /// The path by which a file in the folder reaches the target.
  package static func relative(_ target: String, from folder: String) -> String {
    func parts(_ path: String) -> [String] {
      URL(fileURLWithPath: path.isEmpty ? "." : path).resolvingSymlinksInPath().pathComponents
    }
    let (to, from) = (parts(Self.folder(of: target)), parts(folder))
    let shared = zip(to, from).prefix { $0 == $1 }.count
    return (Array(repeating: "..", count: from.count - shared) + to.dropFirst(shared) + [name(of: target)]).joined(
      separator: "/")
  }
}
