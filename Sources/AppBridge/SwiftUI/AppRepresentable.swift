import Interpreter
import SourceParser
import SwiftUIModel
import TouchEngine

/// One of the app's representables. Its scope's state holds its coordinator, and then what its wrappers keep.
struct AppRepresentable: Representable {
  enum Kind: String, CaseIterable {
    case view = "UIView"
    case controller = "UIViewController"
    case recognizer = "UIGestureRecognizer"

    var protocolName: String { rawValue + "Representable" }
  }

  /// What lasts from `make` to `dismantle`.
  private final class Session {
    var coordinator: AppValue = .void
    /// The latest value, with its state installed, and its context.
    var latest: (own: AppObject, context: AppValue)?
  }

  private let object: AppObject
  private let kind: Kind
  private let span: Span?

  /// Nil for any other value.
  init?(_ object: AppObject, at span: Span?) {
    let machine = object.runtime.machine
    guard let kind = Kind.allCases.first(where: { machine.conforms(object.value, to: $0.protocolName) }) else {
      return nil
    }
    self.object = object
    self.kind = kind
    self.span = span
  }

  var identity: String { object.typeName ?? kind.protocolName }
  var inputs: any Opaque { Held(object.value) }

  private var runtime: AppRuntime { object.runtime }

  func make(in scope: Scope) -> Entity? {
    let session = Session()
    scope.state = [session]
    let own = installed()
    let coordinator =
      kind == .recognizer ? own.send("makeCoordinator(converter:)", .newUnknown) : own.send("makeCoordinator()")
    session.coordinator = coordinator?.value ?? .void
    let made = own.send("make\(kind.rawValue)(context:)", context(of: session, for: nil))?.value.peer as? Entity
    made.map { runtime.world.suggest(label: identity, from: .property, for: $0) }
    (made as? Recognizer)?.addAction(
      Action(token: ObjectIdentifier(session)) { [weak session] sender in
        guard let (own, context) = session?.latest else { return }
        own.send(
          "handleUIGestureRecognizerAction(_:context:)", with: [own.runtime.object(sender).value, context],
          isRecorded: true)
      })
    if made == nil {
      runtime.machine.guess(
        Guess("assumed to be a plain view, since what it makes is unknown"), at: span, about: [UIClass.view])
    }
    return made
  }

  func update(_ entity: Entity, in scope: Scope) {
    guard let session = scope.state.first as? Session else { return }
    let own = installed()
    let context = context(of: session, for: entity)
    session.latest = (own, context)
    own.send("update\(kind.rawValue)(_:context:)", runtime.object(entity).value, context)
  }

  func dismantle(_ entity: Entity, in scope: Scope) {
    guard let session = scope.state.first as? Session else { return }
    let type = runtime.object(.type(runtime.machine.type(of: object.value)))
    type.send("dismantle\(kind.rawValue)(_:coordinator:)", runtime.object(entity).value, session.coordinator)
  }

  func size(of entity: Entity, for offer: Proposal, in scope: Scope) -> Size? {
    guard let (own, context) = (scope.state.first as? Session)?.latest else { return nil }
    let selector = "sizeThatFits(_:\(kind == .view ? "uiView" : "uiViewController"):context:)"
    return own.has(selector)
      ? own.send(selector, runtime.appValue(offer), runtime.object(entity).value, context)?.model() : nil
  }

  private func installed() -> AppObject {
    runtime.stateCursor = 1
    runtime.machine.fallbackLocation = span ?? runtime.machine.fallbackLocation
    return runtime.run { try runtime.installed(object.value) }
  }

  private func context(of session: Session, for entity: Entity?) -> AppValue {
    let machine = runtime.machine
    let environment = runtime.object(.type(machine.libraryType("EnvironmentValues")))["_current"].value
    let converter = machine.makeStructure(
      "_CoordinateSpaceConverter", [entity.map { runtime.object($0).value } ?? .newUnknown])
    return machine.makeStructure("_RepresentableContext", [session.coordinator, environment, converter])
  }
}
