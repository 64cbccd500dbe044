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

  func connections(_ name: String) -> [Element] { child("connections")?.children.filter { $0.name == name } ?? [] }

  func stockClass(of kind: UIClass.Kind) -> UIClass? {
    let type = UIClass.named(Self.classNames[name] ?? "UI" + name.prefix(1).uppercased() + name.dropFirst())
    return type?.kind == kind ? type : nil
  }

  /// Nil unless the property is a Boolean or a number, and can hold the attribute's value.
  func literal(_ attribute: String, for property: Property) -> Literal? {
    if property.type == .bool { return flag(attribute).map(Literal.bool) }
    guard property.type == .number || property.type == .int, let number = number(attribute),
      property.range?.contains(number) != false
    else { return nil }
    return .number(property.type == .int ? number.rounded() : number)
  }
}
