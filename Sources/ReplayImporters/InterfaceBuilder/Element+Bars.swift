import TouchEngine

/// The items of a controller's bars, of a toolbar, and of a navigation bar that stands alone.
extension Element {
  var navigationItem: Element? { child(key: "navigationItem") ?? child("items")?.child("navigationItem") }

  /// Each with the property of its holder's that takes it.
  var barItemLists: [(property: String, items: [Element])] {
    func items(_ side: String) -> [Element] {
      let single = [navigationItem?.child(key: side + "BarButtonItem")].compactMap { $0 }
      return single + (navigationItem?.child(side + "BarButtonItems")?.children ?? [])
    }
    let own = name == "toolbar" ? ("items", child("items")) : ("toolbarItems", child("toolbarItems"))
    return [("_leftItems", items("left")), ("_rightItems", items("right")), (own.0, own.1?.children ?? [])]
  }

  /// The views that a bar places itself.
  var viewsInBars: [Element] {
    let custom = barItemLists.flatMap(\.items).map { $0.child(key: "customView") }
    return (custom + [navigationItem?.child(key: "titleView")]).compactMap { $0 }
  }

  var barItemSettings: [(name: String, value: Literal)] {
    let settings = [
      ("title", self["title"].map(Literal.string)), ("_systemName", self["systemItem"].map(Literal.string)),
      ("width", number("width").map(Literal.number)), ("isEnabled", flag("enabled").map(Literal.bool)),
    ]
    return settings.compactMap { name, value in value.map { (name, $0) } }
  }
}
