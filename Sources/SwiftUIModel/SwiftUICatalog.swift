import TouchEngine

extension Rule {
  package static var ofSwiftUI: [Rule] {
    engineRules + regionRules + cloudRules + hostRules + primitiveRules + compositionRules + buttonRules + scrollRules
      + stockRules + bridgeRules + layoutRules
  }
}

extension UIClass {
  /// Only code makes their objects, so no scene can name them.
  package static var ofSwiftUI: [UIClass] { [.region, .regionHost, .hostingView, .swiftUIGesture, .switchPress] }
}

extension Rule.Source {
  /// Files of a reconstruction of SwiftUI as it was in iOS 18.5.
  static func reconstructed(_ files: String) -> Self { Self("\(files) in github.com/OpenSwiftUIProject/OpenSwiftUI") }

  /// A page of Apple's SwiftUI reference.
  static func reference(_ path: String) -> Self { Self("developer.apple.com/documentation/swiftui/\(path)") }

  static func releaseNote(_ number: Int) -> Self { Self("Apple's release notes for iOS 26, item \(number)") }

  /// Summaries of runs on simulators. The logs themselves are not published.
  static var simulatorRuns: Self { Self("simulator runs reported at github.com/NiccoloBargioni/ZTronScrollView") }
  static var decompiledSwiftUI: Self { Self("SwiftUI in the decompilation of iOS 26.1 at github.com/EthanArbuckle") }
  static var danceUI: Self { Self("DanceUI, ByteDance's re-implementation of SwiftUI") }
  static var swiftVVD: Self { Self("the re-implementation at github.com/Hongtae/SwiftVVD") }
  static var recollection: Self { Self("general experience, with no source") }
}
