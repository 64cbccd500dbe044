import TouchEngine

extension Rule {
  static let webHighlight: Constant = Constant(
    "web.highlight", 0.12, "s", .documented, .webKit, "The press that highlights a link.")
  static let webLongPress: Constant = Constant(
    "web.long-press", 0.75, "s", .documented, .webKit, "The long press on a link.")
  static let webLinks: Rule = Rule(
    "web.links", .assumed, .project,
    "All but the double tap take touches on links only, and the click waits for the double tap.")

  /// Those above, and the rules that no reason names.
  static let webViews: [Rule] = [
    webHighlight,
    webLongPress,
    Rule(
      "web.together", .assumed, .project, "A web view's four recognizers run together, and with no other."),
    webLinks,
  ]
}

extension Rule.Source {
  fileprivate static var webKit: Self { Self("WKContentViewInteraction.mm in github.com/WebKit/WebKit") }
}
