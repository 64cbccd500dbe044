import ReplayFormats
import SceneModel
import SourceParser
import SwiftUIModel
import TouchEngine

/// Finds the lines of an app that may take an obstacle away in a state that the first screen does not show.
/// It goes by names, in the files of the classes around the obstacle.
final class ChangesInSource {
  private static let placements: Set<String> = ["frame", "center", "transform", "origin", "x", "y", "height", "width"]
  private static let removals: Set<String> = [
    "removeFromSuperview", "removeGestureRecognizer", "sendSubviewToBack", "removeArrangedSubview",
  ]
  /// With a value that is no literal, each of these can put a SwiftUI view out of the way.
  private static let switches: Set<String> = ["opacity", "allowsHitTesting", "offset", "scaleEffect", "zIndex"]

  private let scene: Scene
  private let index: SourceIndex
  private lazy var history: CodeHistory =
    (try? Run(Script(steps: []), on: scene, followsCode: true))?.history ?? CodeHistory()

  init(_ scene: Scene) {
    self.scene = scene
    index = SourceIndex(scene)
  }

  /// A view that holds the subject is in the way when it takes no touches, and any other when it does.
  func place(thatMayClear obstacle: Entity, holdingSubject: Bool) -> AppGap.Place? {
    guard scene.app.loaded != nil else { return nil }
    if obstacle is Region { return holdingSubject ? nil : condition(on: obstacle.place) }
    let classes = (obstacle.seat?.chain ?? []).map(\.identity.shortClassName)
    let paths = classes.flatMap(index.parts).map(\.span.source.name) + [obstacle.place.path].compactMap { $0 }
    let expressions = paths.uniqued.flatMap { index.outline(at: .file($0, line: 1))?.outline.expressions ?? [] }
    let lineage = index.lineage(of: obstacle.identity.shortClassName)
    let ownTypes = lineage.filter { index.declaration(ofClass: $0) != nil }
    let change = expressions.first { expression, scope in
      let isInOwnClass = ownTypes.contains { $0 == scope.type?.name }
      let names = obstacle.namesInCode + (isInOwnClass ? ["self"] : [])
      return removes(expression, oneOf: names, ofClasses: lineage + ["UIView"])
        || alters(expression, obstacle, calledOneOf: names, holdingSubject)
    }
    return change?.expression.span.place
  }

  /// By one of UIKit's methods, or by one of the app's own, such as `fadeOut()`.
  private func removes(_ expression: SourceParser.Expression, oneOf names: [String], ofClasses classes: [String])
    -> Bool
  {
    guard let (method, receiver, arguments) = expression.call else { return false }
    if Self.removals.contains(method) {
      return (arguments.first?.value ?? receiver).path.contains(where: names.contains)
    }
    guard receiver != nil, receiver.path.contains(where: names.contains) else { return false }
    let bodies = classes.compactMap { index.method(of: $0) { $0.name == method }?.function.body?.span.text }
    return bodies.contains { body in
      ["isHidden", "alpha", "removeFromSuperview"].contains { body.firstRange(of: $0) != nil }
    }
  }

  private func alters(
    _ expression: SourceParser.Expression, _ obstacle: Entity, calledOneOf names: [String], _ holdsSubject: Bool
  ) -> Bool {
    guard let (property, receiver, value) = expression.assignment, receiver.path.contains(where: names.contains) else {
      return false
    }
    switch property {
    case "isHidden": return !holdsSubject && value.span.text != "false"
    case "alpha", "opacity": return !holdsSubject && Double(value.span.text) ?? 0 < 0.02
    case "isUserInteractionEnabled": return value.span.text != String(!holdsSubject)
    case "isEnabled", "cancelsTouchesInView": return value.span.text != "true"
    default:
      let hasRun = history.steps(on: obstacle.id).contains { $0.place == expression.span.place }
      return Self.placements.contains(property) && !hasRun
    }
  }

  /// The `if` or the `switch` that a SwiftUI view stands in, or a modifier that follows the app's state.
  private func condition(on place: AppGap.Place) -> AppGap.Place? {
    guard let (outline, line) = index.outline(at: place) else { return nil }
    let branch = outline.statements.last { entry in
      switch entry.statement.kind {
      case .if, .switch:
        entry.statement.span.contains(line: line) && !entry.statement.span.text.hasPrefix("if #available")
      default: false
      }
    }
    let modifier = ModifierChain.all(at: place, in: index).flatMap(\.links).first { link in
      Self.switches.contains(link.name) && link.arguments.contains { !$0.value.isConstant }
    }
    return (modifier?.nameSpan ?? branch?.statement.span)?.place
  }
}

extension SourceParser.Expression? {
  /// The name that it ends in, and that before a `layer` or a `frame` of it. With no expression it is `self`.
  fileprivate var path: [String] {
    switch self?.kind {
    case nil: ["self"]
    case .name(let name): [name] + (Self.parts.contains(name) ? ["self"] : [])
    case .member(let base, let name): [name] + (Self.parts.contains(name) ? Optional(base).path : [])
    case .optionalLink(let inner), .optionalChain(let inner), .forced(let inner): Optional(inner).path
    default: []
    }
  }

  private static var parts: [String] { ["layer", "frame", "origin", "size", "center"] }
}

extension SourceParser.Expression {
  fileprivate var isConstant: Bool { Double(span.text) != nil || Bool(span.text) != nil }
}

extension Span {
  fileprivate var place: AppGap.Place { .file(source.name, line: line) }
}
