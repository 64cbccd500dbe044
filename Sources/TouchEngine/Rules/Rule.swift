/// One modelled rule of UIKit's, with the evidence for it.
package struct Rule: Sendable {
  package enum Grade: String, CaseIterable, Sendable {
    /// Printed by real UIKit.
    case recorded
    /// Stated by Apple, or read in WebKit's source.
    case documented
    /// Read from published decompilations of UIKit.
    case derived
    /// A first-hand account with no log.
    case reported
    case assumed
  }

  package struct Source: Sendable {
    package let text: String

    init(_ text: String) { self.text = text }

    static func decompiled(_ className: String) -> Source {
      Source("\(className) in the UIKitCore decompilations at github.com/EthanArbuckle")
    }

    static var probes: Source { Source("recordings at github.com/Vercantez/openuikit") }
    static var hitTest: Source { Source("developer.apple.com/documentation/uikit/uiview/hittest(_:with:)") }
    static var next: Source { Source("developer.apple.com/documentation/uikit/uiresponder/next") }
    static var guide: Source { Source("Apple's Event Handling Guide for iOS") }
    static var touchArticle: Source { Source("logs at www.jianshu.com/p/c294d1bd963d") }
    static var wwdc10: Source { Source("WWDC 2010, session 120") }
    static var wwdc17: Source { Source("WWDC 2017, session 219") }
    static var webKit: Source { Source("WKContentViewInteraction.mm in github.com/WebKit/WebKit") }
    static var previewLogs: Source {
      Source("fitted to the logs published with github.com/yeatse/UIWebView-PeekingSupport")
    }
    static var project: Source { Source("this project's choice, where the evidence ends") }
  }

  package let id: String
  package let grade: Grade
  package let source: Source
  package let summary: String
  /// Where its value is kept, if it has one.
  package let constant: (WritableKeyPath<Constants, Double> & Sendable)?
  package let unit: String

  init(
    _ id: String, _ grade: Grade, _ source: Source, _ summary: String,
    _ constant: (WritableKeyPath<Constants, Double> & Sendable)? = nil, _ unit: String = ""
  ) {
    (self.id, self.grade, self.source, self.summary) = (id, grade, source, summary)
    (self.constant, self.unit) = (constant, unit)
  }

  package var defaultValue: Double? { constant.map { Constants()[keyPath: $0] } }

  package static let all: [Rule] = [hitTesting, delivery, arbitration, recognizers, force, stockViews].flatMap { $0 }

  package static func named(_ id: String) -> Rule? { all.first { $0.id == id } }
}
