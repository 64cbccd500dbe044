import TouchEngine

/// `UIWebView` and `WKWebView`: a scroll view holding a content view, which has four recognizers.
final class WebView: StockView {
  /// In the page's coordinates; nil if the whole page is a link.
  var links: [Rect]?
  var pageSize: Size?
  /// False where a dump or a scene gives their frames.
  private var placesParts: Bool = false

  private var scrollView: ScrollView? { parts.lazy.compactMap { $0 as? ScrollView }.first }
  private var contentView: View? { scrollView?.subviews.first }

  override func attach(_ entity: Entity, as part: Part) {
    if let recognizer = entity as? Recognizer, Part.webRecognizers.contains(where: { $0 === part }) {
      configure(recognizer, as: part)
      contentView?.add(recognizer)
    } else if let inner = entity as? ScrollView {
      inner.alwaysBounceVertical = true
      append(inner)
    } else if let content = entity as? View {
      scrollView?.append(content)
    } else {
      super.attach(entity, as: part)
    }
  }

  override func didLoad() {
    if let click = part(.webClick) as? Recognizer, let doubleTap = part(.webDoubleTap) as? Recognizer {
      click.require(toFail: doubleTap)
    }
    guard let scrollView, let contentView else { return }
    placesParts = scrollView.bounds.isEmpty
    if placesParts { scrollView.frame = Rect(size: bounds.size) }
    if scrollView.contentSize == .zero { scrollView.contentSize = pageSize ?? bounds.size }
    if contentView.bounds.isEmpty { contentView.frame = Rect(size: scrollView.contentSize) }
  }

  override func layOutParts() {
    guard placesParts, let scrollView, let contentView, scrollView.frame.size != bounds.size else { return }
    scrollView.frame = Rect(size: bounds.size)
    scrollView.contentSize = pageSize ?? bounds.size
    contentView.frame = Rect(size: scrollView.contentSize)
  }

  private func configure(_ recognizer: Recognizer, as part: Part) {
    recognizer.builtInDelegate = WebDelegate()
    if part === Part.webClick {
      (recognizer as? TapRecognizer)?.numberOfTapsRequired = 1
      recognizer.addAction(Action(target: self, WebView.click))
    } else if part === Part.webHighlight {
      (recognizer as? LongPressRecognizer)?.minimumPressDuration = world[.webHighlight]
    }
  }

  private func click() { world.trace.report(SystemEvent("click"), on: self) }

  fileprivate func isOnLink(_ touch: Touch) -> Bool {
    guard let links, let point = contentView?.convert(fromScreen: touch.location) else { return true }
    return links.contains { $0.contains(point) }
  }
}

private final class WebTapRecognizer: TapRecognizer {
  required init(_ seed: Seed) {
    super.init(seed)
    numberOfTapsRequired = 2
  }
}

private final class WebPressRecognizer: LongPressRecognizer {
  required init(_ seed: Seed) {
    super.init(seed)
    minimumPressDuration = world[.webLongPress]
  }
}

/// Lets a web view's recognizers run together, and gives all but the double tap only the touches on links.
private final class WebDelegate: RecognizerDelegate {
  func recognizer(_ recognizer: Recognizer, shouldReceive touch: Touch) -> Answer? {
    guard recognizer.role !== Part.webDoubleTap, let webView = recognizer.owner as? WebView else { return nil }
    return webView.isOnLink(touch) ? nil : .no(Reason(.webLinks, "the touch is not on a link"))
  }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    guard question == .shouldRecognizeSimultaneously else { return nil }
    return other.builtInDelegate is WebDelegate && other.owner === recognizer.owner
  }
}

extension Part {
  package static let webClick: Part = Part("singleTapGestureRecognizer", .webTap)
  package static let webDoubleTap: Part = Part("doubleTapGestureRecognizer", .webTap)
  package static let webHighlight: Part = Part("highlightLongPressGestureRecognizer", .webPress)
  package static let webLongPress: Part = Part("longPressGestureRecognizer", .webPress)

  fileprivate static var webRecognizers: [Part] { [webClick, webDoubleTap, webHighlight, webLongPress] }
}

extension UIClass {
  // These two names are this project's.
  fileprivate static let webTap: UIClass = UIClass("_UIWebTapGestureRecognizer", tap, WebTapRecognizer.self)
  fileprivate static let webPress: UIClass = UIClass(
    "_UIWebLongPressGestureRecognizer", longPress, WebPressRecognizer.self)

  /// For a web view: the scroll view that it brings.
  package var innerScrollView: Part? { parts.first { $0.type.isKind(of: .scrollView) } }
}

extension Feature {
  static var webViews: Feature {
    let legacy = webClasses("UIWebView", scrollView: "_UIWebViewScrollView", content: "UIWebBrowserView")
    let modern = webClasses("WKWebView", scrollView: "WKScrollView", content: "WKContentView")
    return Feature(classes: legacy + modern + [.webTap, .webPress], rules: Rule.webViews)
  }

  private static func webClasses(_ name: String, scrollView: String, content: String) -> [UIClass] {
    let scrollView = UIClass(scrollView, .scrollView)
    let content = UIClass(content, .view)
    let webView = UIClass(
      name, .view, WebView.self, parts: [Part("scrollView", scrollView), Part(content)] + Part.webRecognizers,
      [
        .stored(
          "links", \WebView.links, "The rectangles in which the page has links. By default a link is everywhere.",
          access: .scene),
        .stored(
          Key.contentSize.name, \WebView.pageSize, "The size of the page. By default it is the view's size.",
          access: .scene),
      ])
    return [webView, scrollView, content]
  }
}
