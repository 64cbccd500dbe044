/// What `#if` sees: a build for an iPhone with a current compiler, and the user's own flags.
package struct BuildConditions: Sendable {
  private static let defaultDefines: [String] = ["DEBUG"]

  private static let compilerVersion: [Int] = [6, 2]
  /// Every other module is taken to be there, since an app that asks for one usually links it.
  private static let absentModules: Set<String> = [
    "AppKit", "Cocoa", "WatchKit", "TVUIKit", "TVServices", "Glibc", "Musl", "Android", "Bionic", "WinSDK", "ucrt",
    "CRT", "WASILibc", "FoundationNetworking", "FoundationXML", "FoundationEssentials", "XCTest", "Testing",
  ]

  private let defines: Set<String>

  /// - Parameter defines: Nil for the default.
  package init(defines: [String]? = nil) { self.defines = Set(defines ?? Self.defaultDefines) }

  func isDefined(_ name: String) -> Bool { name == "true" || defines.contains(name) }

  /// Answers a test such as `os(iOS)`, given the text between its parentheses.
  func holds(_ test: String, for argument: String) -> Bool {
    switch test {
    case "os": argument == "iOS"
    case "arch": argument == "arm64"
    case "canImport": !Self.absentModules.contains(String(argument.prefix { $0 != "," && $0 != "." }))
    case "swift", "compiler": Self.versionSatisfies(argument)
    case "_runtime": argument == "_ObjC"
    case "_endian": argument == "little"
    case "_pointerBitWidth": argument == "_64"
    case "hasAttribute": true
    default: false
    }
  }

  private static func versionSatisfies(_ comparison: String) -> Bool {
    var version = comparison.drop { !$0.isNumber }.split(separator: ".").map { Int($0) ?? 0 }
    while version.last == 0 { version.removeLast() }
    let isOlder = compilerVersion.lexicographicallyPrecedes(version)
    return comparison.hasPrefix("<") == isOlder
  }
}
