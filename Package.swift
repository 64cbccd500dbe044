// swift-tools-version: 6.0

import PackageDescription

let package: Package = Package(
  name: "replay",
  platforms: [.macOS(.v13)],
  products: [
    .executable(name: "replay", targets: ["replay"]),
    .library(name: "TouchReplay", targets: ["TouchReplay"]),
  ],
  targets: [
    .executableTarget(name: "replay", dependencies: ["ReplayCLI"]),
    .target(name: "ReplayCLI", dependencies: ["ReplayAnalysis", "ReplayReports", "ReplayFormats", "TouchEngine"]),
    .target(name: "TouchReplay", dependencies: ["ReplayReports", "ReplayFormats", "TouchEngine"]),
    .target(name: "ReplayAnalysis", dependencies: ["ReplayReports", "ReplayFormats", "TouchEngine"]),
    .target(name: "ReplayReports", dependencies: ["ReplayFormats", "TouchEngine"]),
    .target(name: "ReplayFormats", dependencies: ["HandlerLanguage", "TouchEngine"]),
    .target(name: "HandlerLanguage", dependencies: ["TouchEngine"]),
    .target(name: "TouchEngine"),
  ],
  swiftLanguageModes: [.v6]
)
