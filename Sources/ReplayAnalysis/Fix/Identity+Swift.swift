import SceneModel
import TouchEngine
import UIKitModel

extension Identity {
  private static let keywords: [String] = ["switch", "default", "self", "class", "in", "for", "if"]

  /// Without its module.
  var shortClassName: String { String(className.split(separator: ".").last ?? "") }

  /// How Swift code would name the object.
  var swiftName: String {
    if let role, let owner { return "\(owner.swiftName).\(role.name)\(isKind(of: .edgePop) ? "!" : "")" }
    let source = identifier ?? String(shortClassName.trimmingPrefix("UI"))
    let words = source.split { !($0.isLetter || $0.isNumber || $0 == "_") }
    let capitalized = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let name = capitalized.prefix(1).lowercased() + capitalized.dropFirst()
    let isLegal = name.first?.isNumber == false && !Self.keywords.contains(name)
    return isLegal ? name : "the" + capitalized
  }

  /// An expression for the object that a handler written on any owner can use.
  var handlerName: String? {
    guard let identifier, identifier == swiftName, UIClass.scrollView.property(identifier) == nil else { return nil }
    return identifier
  }
}

extension Scene {
  /// For an object that a setting names, and that perhaps no record does.
  func identity(of id: ObjectID) -> Identity {
    let owner = self[id].isBuiltIn ? self[id].parent.map(identity) : nil
    return Identity(id: id, naming: naming(of: id), type: self[id].type, role: self[id].role, owner: owner)
  }
}
