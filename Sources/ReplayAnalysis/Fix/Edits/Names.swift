import TouchEngine
import UIKitModel

/// An expression for an object.
struct Name: Equatable {
  let text: String
  var isOptional: Bool = false

  func member(_ name: String, isOptional isMemberOptional: Bool = false) -> Name {
    let base = text == "self" ? "" : text + (isOptional ? "?." : ".")
    return Name(text: base + name, isOptional: isOptional || isMemberOptional)
  }
}

/// What some place in the code can call the objects of a replay.
protocol Names {
  /// For one that is no part of another. Nil where it has no name there.
  func ownName(of object: Identity) -> Name?
}

extension Names {
  func name(of object: Identity) -> Name? {
    guard object.isWithinReach else { return nil }
    guard let role = object.role, let owner = object.owner else { return ownName(of: object) }
    return name(of: owner)?.member(role.name, isOptional: object.kind == .recognizer && role !== Part.scrollPan)
  }

  /// Conditions that tell a recognizer from others: by its name, or else by its class and its view.
  func tests(that parameter: String, is recognizer: Identity) -> [String] {
    if let name = name(of: recognizer) { return ["\(parameter) === \(name.text)"] }
    if recognizer.isKind(of: .scrollPan) {
      return ["\(parameter) === (\(parameter).view as? UIScrollView)?.panGestureRecognizer"]
    }
    let kind = recognizer.publicClass.map { "\(parameter) is \($0.name)" }
    let owner = recognizer.owner.flatMap { $0.kind == .view ? name(of: $0) : nil }
    let place = owner.flatMap { $0.isOptional ? nil : "\(parameter).view?.isDescendant(of: \($0.text)) == true" }
    return [kind, place].compactMap { $0 }
  }

  /// A statement that sets a property, or one that calls a method with another object. Nil for any other edit.
  func statement(for edit: Edit) -> [String]? {
    switch edit.change {
    case .set(let key, let flag): name(of: edit.subject).map { ["\($0.member(key).text) = \(flag)"] }
    case .wait(let other): call(name(of: edit.subject)?.member("require"), label: "toFail: ", with: other)
    case .attach(let view): call(name(of: view)?.member("addGestureRecognizer"), with: edit.subject)
    case .bringToFront(_, let parent):
      call(parentName(parent, of: edit.subject)?.member("bringSubviewToFront"), with: edit.subject)
    case .moveIntoContentView(let contentView): call(name(of: contentView)?.member("addSubview"), with: edit.subject)
    default: nil
    }
  }

  private func parentName(_ parent: Identity, of view: Identity) -> Name? {
    name(of: parent) ?? name(of: view)?.member("superview", isOptional: true)
  }

  private func call(_ method: Name?, label: String = "", with object: Identity) -> [String]? {
    guard let method, let argument = name(of: object) else { return nil }
    guard argument.isOptional else { return ["\(method.text)(\(label)\(argument.text))"] }
    let local = object.isKind(of: .edgePop) ? "swipeBack" : object.kind.rawValue
    return block("if let \(local) = \(argument.text)", ["\(method.text)(\(label)\(local))"])
  }
}

extension Identity {
  /// Without its module.
  var shortClassName: String { String(className.split(separator: ".").last ?? "") }

  /// Whether its class is one of UIKit's or SwiftUI's that no app can spell.
  var hasPrivateClass: Bool {
    shortClassName.hasPrefix("_") || (className == type.name && publicClass !== type && kind == .recognizer)
      || type.name.hasPrefix("_") || isKind(of: .swiftUIGesture) || shortClassName.hasPrefix("Hosting")
  }

  /// Whether an app's code can get hold of it.
  var isWithinReach: Bool {
    guard let role, let owner else { return !hasPrivateClass }
    let isOfScrollView =
      owner.isKind(of: .scrollView) && (role === Part.scrollPan || role.name == "pinchGestureRecognizer")
    let isWebScrollView = owner.kind == .view && role.name == "scrollView"
    return isOfScrollView || isWebScrollView || isKind(of: .edgePop)
  }

  /// The nearest of UIKit's public recognizers that it inherits from.
  var publicClass: UIClass? {
    let classes: [UIClass] = [.screenEdgePan, .pan, .tap, .longPress, .swipe, .pinch, .rotation]
    return classes.first(where: type.isKind(of:)) ?? (type === UIClass.recognizer ? type : nil)
  }

  /// The name of a view's class, unless that is private or says nothing.
  var tellingClassName: String? {
    let isVague = className == UIClass.view.name || className.hasSuffix("CellContentView")
    guard !isVague, !isBuiltIn, !hasPrivateClass else { return nil }
    return type === UIClass.view ? shortClassName : type.name
  }
}
