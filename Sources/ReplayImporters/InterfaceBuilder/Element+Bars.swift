import TouchEngine

/// The items of a controller's bars, of a toolbar, and of a navigation bar that stands alone.
extension Element {
  var navigationItem: Element? { child(key: "navigationItem") ?? child("items")?.child("navigationItem") }

  /// From the edge inwards.
  var leftBarItems: [Element] { navigationItems(on: "left") }
  var rightBarItems: [Element] { navigationItems(on: "right") }
  var toolbarItems: [Element] { child(name == "toolbar" ? "items" : "toolbarItems")?.children ?? [] }

  private func navigationItems(on side: String) -> [Element] {
    let single = [navigationItem?.child(key: side + "BarButtonItem")].compactMap { $0 }
    return single + (navigationItem?.child(side + "BarButtonItems")?.children ?? [])
  }

  /// A left item takes the back button's place, unless it is told to go beside it.
  var hidesBackButton: Bool {
    let replacesIt = !leftBarItems.isEmpty && navigationItem?.flag("leftItemsSupplementBackButton") != true
    return replacesIt || navigationItem?.flag("hidesBackButton") == true
  }

  /// Each with the property of its holder's that takes it.
  var barItemLists: [(property: String, items: [Element])] {
    let own = name == "toolbar" ? "items" : "toolbarItems"
    return [("_leftItems", leftBarItems), ("_rightItems", rightBarItems), (own, toolbarItems)]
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
