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
        "detents", \ViewController.statedDetents,
        "The heights at which the sheet can rest. It then dims what is behind it.",
        access: .scene),
      .stored(
        "selectedDetentIdentifier", \ViewController.selectedDetent, "By default it is the smallest detent.",
        access: .scene),
      .stored("largestUndimmedDetentIdentifier", \ViewController.largestUndimmedDetent, access: .scene),
      .stored("prefersScrollingExpandsWhenScrolledToEdge", \ViewController.sheet.expandsOnScroll, access: .scene),
    ]
  }
}
