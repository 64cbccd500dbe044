import Interpreter
import SwiftUIModel
import TouchEngine
import UIKitModel

/// Shows the model to the interpreter as UIKit's classes. A class's properties come from its table.
package enum UIKitLibrary {
  package static let shelf: Shelf = makeShelf(without: [])

  /// - Parameter hidden: Names that `yields` to a scene's own properties.
  /// - Returns: The library, less those properties.
  static func shelf(without hidden: Set<String>) -> Shelf { hidden.isEmpty ? shelf : makeShelf(without: hidden) }

  /// Whether the name is of a property that the first release did not have, so that a scene may mean one of its own.
  static func yields(_ name: String, on type: UIClass) -> Bool {
    if let property = type.property(name) { return type.isLater(property) }
    return type.kind == .view && LayoutLibrary.viewPropertyNames.contains(name)
  }

  /// The methods that a class adds to its superclass's.
  package static func methods(of type: UIClass) -> [Native] {
    [ViewMethods.all, RecognizerMethods.all, LayoutLibrary.methods].flatMap { $0[type.name] ?? [] }
  }

  private static func makeShelf(without hidden: Set<String>) -> Shelf {
    let classes = inheriting.map { type, parent in
      let shown = type.ownProperties.filter { !hidden.contains($0.name) || !type.isLater($0) }
      return LibraryUnit(
        "@foreign class \(type.name): \(parent.name)", natives(for: shown) + methods(of: type),
        code: type === UIClass.view ? ViewMethods.animations : "")
    }
    return Shelf(classes + Enumerations.units + LayoutLibrary.units(without: hidden) + values)
  }

  /// For a scene with sources, whose code can make and subclass any entity.
  static func makeShelf(binding bindings: [Binding], adding units: [LibraryUnit]) -> Shelf {
    let classes = inheriting.map { type, parent in
      let binding = bindings.first { $0.className == type.name } ?? Binding(type.name)
      let isEntity = type !== UIClass.touch && type !== UIClass.event
      return LibraryUnit(
        "@foreign \(isEntity ? "@peered " : "")class \(type.name): \(parent.name)",
        natives(for: type.ownProperties.filter { !binding.declares($0.name) }, notingWrites: true) + methods(of: type)
          + binding.natives,
        code: binding.code)
    }
    return Shelf(classes + Enumerations.units + LayoutLibrary.units(without: []) + values + units)
  }

  /// `NSObject` is the standard library's.
  private static var inheriting: [(type: UIClass, parent: UIClass)] {
    let own = UIClass.unlisted.filter { UIClass.named($0.name) == nil } + UIClass.ofSwiftUI
    return (UIClass.all + own).compactMap { type in type.parent.map { (type, $0) } }
  }

  /// - Parameters:
  ///   - properties: Rows of a class's table.
  ///   - notingWrites: Whether setting one that can only be read is a gap. Else it is an error.
  /// - Returns: A native for each that code can read.
  private static func natives(for properties: [Property], notingWrites: Bool = false) -> [Native] {
    properties.filter { $0.access.contains(.read) }.map { property in
      let set: Native.Setter = { try $0.runtime.set(property, of: try $0.this(Object.self), to: $0[0]) }
      let note: Native.Setter = {
        $0.runtime.noteUnmodelled("setting '\(property.name)'", on: try $0.this(Object.self))
      }
      return Native(
        "var \(property.name): \(property.type.declaredName)",
        get: { call in
          let value = property.get(try call.this(Object.self))
          if case .array(let items) = value { try call.machine.spend(bulk: items.count) }
          return call.runtime.appValue(value, of: property.type)
        }, set: property.access.contains(.write) ? set : notingWrites ? note : nil)
    }
  }

  private static let values: [LibraryUnit] = [
    .line("typealias UIGestureRecognizerState = UIGestureRecognizer.State"),
    LibraryUnit(
      "@printedAsNumbers struct UIEdgeInsets: Hashable",
      code: """
        var top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0
        static let zero = UIEdgeInsets()
        """),
    LibraryUnit(
      "extension CGRect",
      code: """
        func inset(by insets: UIEdgeInsets) -> CGRect {
          CGRect(
            x: minX + insets.left, y: minY + insets.top, width: width - insets.left - insets.right,
            height: height - insets.top - insets.bottom)
        }
        """),
    LibraryUnit(
      "@partial final class UIScreen",
      [Native("var bounds: CGRect") { $0.result(.rect(Rect(size: $0.runtime.world.screen))) }],
      code: "static let main = UIScreen()"),
    LibraryUnit(
      declaring: ["NSClassFromString"],
      [
        Native("func NSClassFromString(_ name: String) -> AnyClass?") { call in
          let name = try call.string(0)
          return .type(name.asSwiftName.map(call.runtime.type(named:)) ?? .unknown(name))
        }
      ]),
    LibraryUnit("@foreign class _Super", Overrides.superMethods),
    LibraryUnit("extension UIResponder", [Overrides.superProperty]),
    LibraryUnit("extension UIGestureRecognizer", [Overrides.superProperty]),
  ]
}

extension Native {
  /// Its name with its labels, such as `convert(_:to:)`.
  package var selector: String {
    let head = signature.prefix { $0 != "(" }.split(separator: " ").last ?? ""
    let parameters = signature.drop { $0 != "(" }.dropFirst().prefix { $0 != ")" }.split(separator: ", ")
    return "\(head)(\(parameters.map { $0.prefix { $0 != " " && $0 != ":" } + ":" }.joined()))"
  }
}
