/// `UIWebView` and `WKWebView`: a scroll view holding a content view, which has four recognizers.
final class WebView: View {
  /// In the page's coordinates; nil if the whole page is a link.
  var links: [Rect]?
  var pageSize: Size?

  private var scrollView: ScrollView? { parts.lazy.compactMap { $0 as? ScrollView }.first }
  private var contentView: View? { scrollView?.subviews.first }

  override func adopt(_ child: Object) {
    if child is any WebRecognizer {
      contentView?.adopt(child)
    } else if child.partName != nil, child is View, !(child is ScrollView) {
      scrollView?.adopt(child)
    } else {
      super.adopt(child)
    }
  }

  override func didLoad() {
    guard let scrollView, let contentView else { return }
    if scrollView.bounds.isEmpty { scrollView.frame = Rect(size: bounds.size) }
    if scrollView.contentSize == .zero { scrollView.contentSize = pageSize ?? bounds.size }
    if world.scene[scrollView.id]["alwaysBounceVertical"] == nil { scrollView.alwaysBounceVertical = true }
    if contentView.bounds.isEmpty { contentView.frame = Rect(size: scrollView.contentSize) }
  }

  fileprivate func refusal(of touch: Touch) -> Reason? {
    guard let links, let point = contentView?.convert(fromScreen: touch.location) else { return nil }
    return links.contains { $0.contains(point) } ? nil : Reason("web.links", "the touch is not on a link")
  }
}

private protocol WebRecognizer: Recognizer {}

extension WebRecognizer {
  var webView: WebView? { owner as? WebView }

  func answer(_ question: Hook, about other: Recognizer) -> Bool? {
    question == .shouldRecognizeSimultaneously ? other is any WebRecognizer && other.owner === owner : nil
  }
}

private final class WebTapRecognizer: TapRecognizer, WebRecognizer {
  private var isClick: Bool { partName == "singleTapGestureRecognizer" }

  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    if !isClick { numberOfTapsRequired = 2 }
  }

  override func didLoad() {
    if isClick, let double = owner?.part(named: "doubleTapGestureRecognizer") as? Recognizer { require(toFail: double) }
  }

  override func refusal(of touch: Touch) -> Reason? { isClick ? webView?.refusal(of: touch) : nil }
  override func stockAnswer(_ question: Hook, about other: Recognizer) -> Bool? { answer(question, about: other) }

  override func performStockAction(_ state: GestureState) {
    if isClick, let webView { world.trace.emit(.system, .system(webView.id, .click)) }
  }
}

private final class WebPressRecognizer: LongPressRecognizer, WebRecognizer {
  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    let isHighlight = partName == "highlightLongPressGestureRecognizer"
    minimumPressDuration = isHighlight ? world.constants.webHighlight : world.constants.webLongPress
  }

  override func refusal(of touch: Touch) -> Reason? { webView?.refusal(of: touch) }
  override func stockAnswer(_ question: Hook, about other: Recognizer) -> Bool? { answer(question, about: other) }
}

extension UIClass {
  private static func web(_ name: String, scrollView: String, content: String) -> [UIClass] {
    let parts = [
      Part("scrollView", className: scrollView), Part(className: content),
      Part("singleTapGestureRecognizer", className: "_UIWebTapGestureRecognizer"),
      Part("doubleTapGestureRecognizer", className: "_UIWebTapGestureRecognizer"),
      Part("highlightLongPressGestureRecognizer", className: "_UIWebLongPressGestureRecognizer"),
      Part("longPressGestureRecognizer", className: "_UIWebLongPressGestureRecognizer"),
    ]
    let properties: [Property] = [
      .stored("links", \WebView.links, "Where the page has links; default: all of it.", access: .scene),
      .stored("contentSize", \WebView.pageSize, "The size of the page; default: the view's.", access: .scene),
    ]
    return [
      UIClass(name, view, WebView.self, parts: parts, properties), UIClass(scrollView, .scrollView),
      UIClass(content, view),
    ]
  }

  /// The two recognizer class names are this project's.
  static let webClasses: [UIClass] =
    web("UIWebView", scrollView: "_UIWebViewScrollView", content: "UIWebBrowserView")
    + web("WKWebView", scrollView: "WKScrollView", content: "WKContentView") + [
      UIClass("_UIWebTapGestureRecognizer", tap, WebTapRecognizer.self),
      UIClass("_UIWebLongPressGestureRecognizer", longPress, WebPressRecognizer.self),
    ]
}
