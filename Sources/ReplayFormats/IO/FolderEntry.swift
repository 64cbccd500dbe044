import Foundation

/// Something in a folder. A link counts as what it leads to.
package struct FolderEntry: Sendable {
  package let name: String
  package let isFolder: Bool

  /// By name, without those that start with a dot; nil if the folder cannot be read.
  package static func all(in folder: String) -> [FolderEntry]? {
    guard let stream = opendir(folder.or(".")) else { return nil }
    defer { closedir(stream) }
    var entries: [FolderEntry] = []
    while let entry = readdir(stream) {
      let name = name(of: entry)
      guard !name.hasPrefix(".") else { continue }
      // Most file systems give the type here, which spares a question about each of a thousand files.
      let type = Int(entry.pointee.d_type)
      let isFolder = type == Int(DT_DIR) || (type != Int(DT_REG) && Path.isFolder(Path.join(folder, name)))
      entries.append(FolderEntry(name: name, isFolder: isFolder))
    }
    return entries.sorted { $0.name < $1.name }
  }

  /// An entry ends with its name, short of the size of its type, so it must not be copied.
  private static func name(of entry: UnsafeMutablePointer<dirent>) -> String {
    guard let name = entry.pointer(to: \.d_name) else { return "" }
    return String(cString: UnsafeRawPointer(name).assumingMemoryBound(to: CChar.self))
  }
}
