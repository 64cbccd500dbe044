// swift-tools-version: 6.2

import PackageDescription

// Run-time exclusivity checks take a third of a long replay. Debug builds, and so the tests, keep them.
let fast: [SwiftSetting] = [.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))]

// Keeping each object to the end of its variable's scope takes an eighth more. The engine does not rely on that, since
// its world owns its objects.
let fastest: [SwiftSetting] =
  fast + [.unsafeFlags(["-Xfrontend", "-enable-lexical-lifetimes=false"], .when(configuration: .release))]

// On Linux the Swift runtime is no part of the system. Linking it in lets the program run where there is no toolchain,
// and halves the time of a small replay, most of which goes to loading shared libraries.
let standalone: [LinkerSetting] = [
  .unsafeFlags(
    [
      "-static-stdlib", "-lCoreFoundation", "-l_FoundationICU", "-l_FoundationCShims", "-l_FoundationCollections",
      "-l_CFXMLInterface", "-lxml2", "-lswiftSynchronization",
    ], .when(platforms: [.linux], configuration: .release))
]

// A target lists every module that it imports. One that it reached only through another would not make it rebuild.
let models: [Target.Dependency] = ["SceneModel", "SwiftUIModel", "UIKitModel", "TouchEngine"]
let inputAndOutput: [Target.Dependency] = ["ReplayReports", "ReplayImporters", "ReplayFormats"]

let package: Package = Package(
  name: "replay",
  platforms: [.macOS(.v13), .iOS(.v16)],
  products: [
    .executable(name: "replay", targets: ["replay"]),
    .library(name: "TouchReplay", targets: ["TouchReplay"]),
  ],
  targets: [
    .executableTarget(name: "replay", dependencies: ["ReplayCLI"], linkerSettings: standalone),
    .target(name: "ReplayCLI", dependencies: ["ReplayAnalysis", "SourceParser"] + inputAndOutput + models),
    .target(name: "TouchReplay", dependencies: ["ReplayAnalysis"] + inputAndOutput + models),
    .target(name: "ReplayAnalysis", dependencies: ["ReplayFormats", "SourceParser"] + models),
    .target(name: "ReplayReports", dependencies: ["ReplayFormats", "UIKitModel", "TouchEngine"], swiftSettings: fast),
    .target(name: "ReplayImporters", dependencies: ["ReplayFormats"] + models, swiftSettings: fast),
    .target(name: "ReplayFormats", dependencies: ["AppBridge", "SourceParser"] + models, swiftSettings: fast),
    .target(name: "AppBridge", dependencies: ["Interpreter", "SourceParser"] + models, swiftSettings: fast),
    .target(name: "Interpreter", dependencies: ["SourceParser"], swiftSettings: fast),
    .target(name: "SourceParser", swiftSettings: fast),
    .target(name: "SceneModel", dependencies: ["SwiftUIModel", "UIKitModel", "TouchEngine"], swiftSettings: fast),
    .target(name: "SwiftUIModel", dependencies: ["UIKitModel", "TouchEngine"], swiftSettings: fast),
    .target(name: "UIKitModel", dependencies: ["ConstraintSolver", "TouchEngine"], swiftSettings: fast),
    .target(name: "ConstraintSolver", swiftSettings: fast),
    .target(name: "TouchEngine", swiftSettings: fastest),
    .testTarget(
      name: "ReplayTests",
      dependencies: ["ReplayCLI", "TouchReplay", "ReplayAnalysis", "AppBridge", "Interpreter", "SourceParser"]
        + ["ConstraintSolver"] + inputAndOutput + models),
  ],
  swiftLanguageModes: [.v6]
)
