import Interpreter
import UIKitModel

/// Layout anchors, which are written in Swift over `NSLayoutConstraint`'s initializer.
enum Anchors {
  private static let classes: KeyValuePairs<String, [LayoutAttribute]> = [
    "NSLayoutXAxisAnchor": [.leading, .trailing, .left, .right, .centerX],
    "NSLayoutYAxisAnchor": [.top, .bottom, .centerY, .firstBaseline, .lastBaseline],
    "NSLayoutDimension": [.width, .height],
  ]

  /// The properties of a view or a guide, such as `topAnchor`, by name.
  static var properties: [(name: String, code: String)] {
    classes.flatMap { type, attributes in
      attributes.map { ("\($0)Anchor", "var \($0)Anchor: \(type) { \(type)(_item: self, _attribute: .\($0)) }") }
    }
  }

  static var units: [LibraryUnit] { [anchor, position("X", "After"), position("Y", "Below"), dimension] }

  /// UIKit has each method three times, with the relation in its first label.
  private static func forEachRelation(_ method: (LayoutRelation) -> String) -> String {
    LayoutRelation.allCases.map(method).joined(separator: "\n")
  }

  private static var anchor: LibraryUnit {
    let methods = forEachRelation { relation in
      """
      func constraint(\(relation)To anchor: NSLayoutAnchor, constant: CGFloat = 0) -> NSLayoutConstraint {
        _constraint(.\(relation), anchor, 1, constant)
      }
      """
    }
    let basis = """
      let _item: Any
      let _attribute: NSLayoutConstraint.Attribute
      var _origin: NSLayoutAnchor?
      init(_item: Any, _attribute: NSLayoutConstraint.Attribute) {
        self._item = _item
        self._attribute = _attribute
      }
      func _constraint(
        _ relation: NSLayoutConstraint.Relation, _ other: NSLayoutAnchor?, _ multiplier: CGFloat, _ constant: CGFloat
      ) -> NSLayoutConstraint {
        if _origin != nil || other?._origin != nil { return _relateDistances(relation, other, multiplier, constant) }
        return NSLayoutConstraint(
          item: _item, attribute: _attribute, relatedBy: relation, toItem: other?._item,
          attribute: other?._attribute ?? .notAnAttribute, multiplier: multiplier, constant: constant)
      }
      func _relateDistances(
        _ relation: NSLayoutConstraint.Relation, _ other: NSLayoutAnchor?, _ multiplier: CGFloat, _ constant: CGFloat
      ) -> NSLayoutConstraint {
        let made = NSLayoutConstraint(
          item: _item, attribute: .width, relatedBy: relation, toItem: other?._item,
          attribute: other == nil ? .notAnAttribute : .width, multiplier: multiplier, constant: constant)
        made._measure(_attribute, from: _origin?._attribute, of: _origin?._item, isFirst: true)
        if let other { made._measure(other._attribute, from: other._origin?._attribute, of: other._origin?._item, isFirst: false) }
        return made
      }

      """
    return LibraryUnit("class NSLayoutAnchor", code: basis + methods)
  }

  private static func position(_ axis: String, _ preposition: String) -> LibraryUnit {
    let name = "NSLayout\(axis)AxisAnchor"
    let methods = forEachRelation { relation in
      """
      func constraint(\(relation)ToSystemSpacing\(preposition) anchor: \(name), multiplier: CGFloat) -> NSLayoutConstraint {
        _constraint(.\(relation), anchor, 1, \(VisualFormat.standardSpacing) * multiplier)
      }
      """
    }
    let distance = """
      func anchorWithOffset(to end: \(name)) -> NSLayoutDimension {
        let distance = NSLayoutDimension(_item: end._item, _attribute: end._attribute)
        distance._origin = self
        return distance
      }

      """
    return LibraryUnit("final class \(name): NSLayoutAnchor", code: distance + methods)
  }

  private static var dimension: LibraryUnit {
    let methods = forEachRelation { relation in
      """
      func constraint(\(relation)ToConstant constant: CGFloat) -> NSLayoutConstraint {
        _constraint(.\(relation), nil, 1, constant)
      }
      func constraint(\(relation)To anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0) -> NSLayoutConstraint {
        _constraint(.\(relation), anchor, multiplier, constant)
      }
      """
    }
    return LibraryUnit("final class NSLayoutDimension: NSLayoutAnchor", code: methods)
  }
}
