import TouchEngine

extension Rule {
  static let zoomView: Rule = Rule(
    "zoom.view", .documented, .apple("uiscrollviewdelegate/viewforzooming(in:)"),
    "The delegate's viewForZooming is what scales, within the limits. With none there is no zoom.")

  /// That above, and the rules that no reason names.
  static let zooming: [Rule] = [
    zoomView,
    Rule(
      "zoom.by-code", .documented, .apple("uiscrollview/zoom(to:animated:)"),
      "Code's zoom sends didZoom, and if animated the begin and the end. That a rectangle is fitted and centred is assumed."
    ),
  ]
}

extension Feature {
  static var zooming: Feature { Feature(classes: [], rules: Rule.zooming) }
}
