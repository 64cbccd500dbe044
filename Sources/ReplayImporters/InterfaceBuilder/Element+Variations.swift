import TouchEngine

/// Interface Builder's variations by size class.
extension Element {
  /// What becomes of a view that is not installed.
  enum Uninstalling {
    case remove
    /// For a file that keeps its stored frames. Scenes and scripts of the first release can name such a view.
    case hide
  }

  /// Applies the variations that hold, throughout.
  func install(forRegular isRegular: PerAxis<Bool>, uninstalling: Uninstalling) {
    let traits = [
      "default", "widthClass=\(isRegular.horizontal ? "regular" : "compact")",
      "heightClass=\(isRegular.vertical ? "regular" : "compact")",
    ]
    for element in subtree {
      let holding = element.children.filter { $0.name == "variation" && $0.conditions.allSatisfy(traits.contains) }
      guard !holding.isEmpty else { continue }
      element.apply(holding.sorted { $0.specificity < $1.specificity }, uninstalling: uninstalling)
    }
  }

  /// A variation's key is `default`, or such as `heightClass=regular-widthClass=compact`.
  private var conditions: [String] { (self["key"] ?? "").split(separator: "-").map(String.init) }

  private var specificity: Int { self["key"] == "default" ? 0 : conditions.count }

  /// The later ones win.
  private func apply(_ variations: [Element], uninstalling: Uninstalling) {
    var uninstalled: Set<String> = []
    for variation in variations {
      for (name, value) in variation.attributes where name != "key" { attributes[name] = value }
      for part in variation.children where part.name != "mask" {
        children.removeAll { $0["key"] != nil && $0["key"] == part["key"] }
        children.append(part)
      }
      for entry in variation.children.filter({ $0.name == "mask" }).flatMap(\.children) {
        guard let id = entry["reference"] else { continue }
        if entry.name == "exclude" { uninstalled.insert(id) } else { uninstalled.remove(id) }
      }
    }
    for list in children where list.name == "subviews" || list.name == "constraints" {
      if list.name == "subviews" { uninstalledCount = list.children.count { uninstalled.contains($0.id) } }
      switch uninstalling {
      case .remove: list.children.removeAll { uninstalled.contains($0.id) }
      case .hide: for item in list.children where uninstalled.contains(item.id) { item.attributes["hidden"] = "YES" }
      }
    }
  }
}
