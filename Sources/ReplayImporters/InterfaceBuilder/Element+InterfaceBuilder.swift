import ReplayFormats
import TouchEngine
import UIKitModel

/// Interface Builder's vocabulary.
extension Element {
  /// The elements that are not named as their classes are. The first is Interface Builder's own slip.
  private static let classNames: [String: String] = [
    "pongPressGestureRecognizer": "UILongPressGestureRecognizer", "wkWebView": "WKWebView", "mapView": "MKMapView",
    "containerView": "UIView", "mtkView": "MTKView",
  ]

  var id: String { self["id"] ?? "" }
  var isController: Bool { name.hasSuffix("Controller") }
  var frame: Rect? { child(key: "frame")?.rect }

  /// Each kind of inset has names of its own for the sides.
  var insets: Insets {
    func side(_ names: String...) -> Double {
      names.lazy.compactMap(self.number).first?.clamped(-Limits.points, Limits.points) ?? 0
    }
    return Insets(
      side("top", "minY"), side("left", "leading", "minX"), side("bottom", "maxY"), side("right", "trailing", "maxX"))
  }

  /// A short one is an attribute, and a long one an element with that key.
  func string(_ key: String) -> String? {
    self[key] ?? children.first { $0["key"] == key && $0.name.lowercased().hasSuffix("string") }?.decodedText
  }

  /// What a label or a field shows, or a button's title.
  var shownText: String? {
    // A configuration takes the place of the states, whose title Xcode leaves in the file.
    let holders = [self, child("buttonConfiguration") ?? child(key: "normal")].compactMap { $0 }
    return holders.lazy.compactMap { $0.string($0 === self ? "text" : "title") ?? $0.attributedText }.first
  }

  private var attributedText: String? {
    child("attributedString")?.children.compactMap { $0.string("content") }.joined()
  }

  func connections(_ name: String) -> [Element] { child("connections")?.children.filter { $0.name == name } ?? [] }

  /// The ids of the views that some of its constraints place. One that names no item is on the element itself.
  func itemsOfConstraints(among ids: Set<String>) -> [String] {
    let constraints = child("constraints")?.children.filter { ids.contains($0.id) } ?? []
    return constraints.flatMap { constraint in
      let items = [constraint["firstItem"], constraint["secondItem"]].compactMap { $0 }
      return items.isEmpty ? [id] : items.filter { $0 != id || items.count == 1 }
    }
  }

  func stockClass(of kind: UIClass.Kind) -> UIClass? {
    let type = UIClass.named(Self.classNames[name] ?? "UI" + name.prefix(1).uppercased() + name.dropFirst())
    return type?.kind == kind ? type : nil
  }

  /// A plain view can be given one of UIKit's classes, and Xcode connects actions only from a control.
  var viewClass: UIClass {
    let stock = stockClass(of: .view) ?? .view
    if let custom = self["customClass"].flatMap(UIClass.named), custom.isKind(of: stock) { return custom }
    let sendsActions = connections("action").contains { $0["eventType"] != nil }
    return stock === UIClass.view && sendsActions ? .control : stock
  }

  /// Each cell, header and footer that a list makes its rows from.
  var prototypes: [Element] {
    guard name == "collectionView" else { return child("prototypes")?.children ?? [] }
    return (child("cells")?.children ?? []) + children.filter { $0.name == "collectionReusableView" }
  }

  /// Nil unless the property is a Boolean, a number or a choice, and can hold the attribute's value.
  func literal(_ attribute: String, for property: Property) -> Literal? {
    if property.type == .bool { return flag(attribute).map(Literal.bool) }
    if case .choice(let choice) = property.type {
      return choice.cases.first { $0 == self[attribute] }.map(Literal.name)
    }
    guard property.type == .number || property.type == .int, let number = number(attribute),
      property.range?.contains(number) != false
    else { return nil }
    return .number(property.type == .int ? number.rounded() : number)
  }
}
