import TouchEngine

extension ViewController {
  /// A scene that gives them has its sheet placed.
  fileprivate final var statedDetents: [Detent] {
    get { sheet.detents }
    set {
      sheet.detents = newValue
      if !modalPresentationStyle.isSheet(ios: world.ios) { modalPresentationStyle = .pageSheet }
      hasStatedDetents = true
    }
  }

  fileprivate final var selectedDetent: Detent? {
    get { sheet.detents.first { $0.identifier == sheet.selectedIdentifier } }
    set { sheet.selectedIdentifier = newValue?.identifier }
  }

  fileprivate final var largestUndimmedDetent: Detent? {
    get { sheet.detents.first { $0.identifier == sheet.largestUndimmedIdentifier } }
    set { sheet.largestUndimmedIdentifier = newValue?.identifier }
  }
}

extension Property {
  /// What every controller has.
  static var sheetSettings: [Property] {
    [
      .stored(
        "detents", \ViewController.statedDetents, "Makes it a sheet that is placed in its superview, and dims that.",
        access: .scene),
      .stored("selectedDetentIdentifier", \ViewController.selectedDetent, "Default: the smallest.", access: .scene),
      .stored("largestUndimmedDetentIdentifier", \ViewController.largestUndimmedDetent, access: .scene),
      .stored("prefersScrollingExpandsWhenScrolledToEdge", \ViewController.sheet.expandsOnScroll, access: .scene),
    ]
  }
}
