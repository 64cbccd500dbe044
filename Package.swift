// swift-tools-version: 6.2

import PackageDescription

// Run-time exclusivity checks take a third of a long replay. Debug builds, and so the tests, keep them.
let fast: [SwiftSetting] = [.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))]

// On Linux the Swift runtime is no part of the system. Linking it in lets the program run where there is no toolchain,
// and halves the time of a small replay, most of which goes to loading shared libraries.
let standalone: [LinkerSetting] = [
  .unsafeFlags(
    [
      "-static-stdlib", "-lCoreFoundation", "-l_FoundationICU", "-l_FoundationCShims", "-l_FoundationCollections",
      "-l_CFXMLInterface", "-lxml2", "-lswiftSynchronization",
    ], .when(platforms: [.linux], configuration: .release))
]

let package: Package = Package(
  name: "replay",
  platforms: [.macOS(.v13)],
  products: [
    .executable(name: "replay", targets: ["replay"]),
    .library(name: "TouchReplay", targets: ["TouchReplay"]),
  ],
  targets: [
    .executableTarget(name: "replay", dependencies: ["ReplayCLI"], linkerSettings: standalone),
    .target(name: "ReplayCLI", dependencies: ["ReplayAnalysis", "ReplayReports", "ReplayImporters"]),
    .target(name: "TouchReplay", dependencies: ["ReplayReports", "ReplayImporters"]),
    .target(name: "ReplayAnalysis", dependencies: ["ReplayReports", "ReplayFormats"]),
    .target(name: "ReplayReports", dependencies: ["ReplayFormats"], swiftSettings: fast),
    .target(name: "ReplayImporters", dependencies: ["ReplayFormats"], swiftSettings: fast),
    .target(name: "ReplayFormats", dependencies: ["HandlerLanguage", "SceneModel"], swiftSettings: fast),
    .target(name: "HandlerLanguage", dependencies: ["SceneModel"]),
    .target(name: "SceneModel", dependencies: ["UIKitModel"], swiftSettings: fast),
    .target(name: "UIKitModel", dependencies: ["TouchEngine"], swiftSettings: fast),
    .target(name: "TouchEngine", swiftSettings: fast),
    .testTarget(name: "ReplayTests", dependencies: ["ReplayCLI", "TouchReplay"]),
  ],
  swiftLanguageModes: [.v6]
)
