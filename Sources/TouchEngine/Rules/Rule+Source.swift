extension Rule {
  /// Where a rule's evidence is published.
  package struct Source: Sendable {
    package let text: String

    package init(_ text: String) { self.text = text }

    package static func decompiled(_ className: String) -> Source {
      Source("\(className) in the UIKitCore decompilations at github.com/EthanArbuckle")
    }

    /// A page of Apple's UIKit reference.
    package static func apple(_ path: String) -> Source { Source("developer.apple.com/documentation/uikit/\(path)") }

    package static var probes: Source { Source("recordings at github.com/Vercantez/openuikit") }
    package static var hitTest: Source { apple("uiview/hittest(_:with:)") }
    package static var next: Source { apple("uiresponder/next") }
    package static var guide: Source { Source("Apple's Event Handling Guide for iOS") }
    package static var touchArticle: Source { Source("logs at www.jianshu.com/p/c294d1bd963d") }
    package static var wwdc10: Source { Source("WWDC 2010, session 120") }
    package static var wwdc17: Source { Source("WWDC 2017, session 219") }
    package static var project: Source { Source("this project's choice, where the evidence ends") }
  }
}
