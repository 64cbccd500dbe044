import Interpreter
import TouchEngine
import UIKitModel

/// Connects the model's hooks to the methods of the app's classes.
enum SourceOverrides {
  /// Each hook, with the method that overrides it.
  private static let ofTouches: [(hook: Hook, selector: String)] =
    TouchPhase.allCases.map { ($0.hook, $0.hook.name + "(_:with:)") } + [
      (.pointInside, "point(inside:with:)"), (.hitTest, "hitTest(_:with:)"),
      (.gestureRecognizerShouldBegin, "gestureRecognizerShouldBegin(_:)"), (.canPrevent, "canPrevent(_:)"),
      (.canBePrevented, "canBePrevented(by:)"), (.reset, "reset()"),
      (.touchesShouldBegin, "touchesShouldBegin(_:with:in:)"),
      (.touchesShouldCancel, "touchesShouldCancel(in:)"), (.beginTracking, "beginTracking(_:with:)"),
      (.continueTracking, "continueTracking(_:with:)"), (.endTracking, "endTracking(_:with:)"),
      (.cancelTracking, "cancelTracking(with:)"), (.becomeFirstResponder, "becomeFirstResponder()"),
      (.resignFirstResponder, "resignFirstResponder()"),
    ]

  /// Each hook, with the Boolean property that overrides it.
  private static let ofFlags: [(hook: Hook, name: String)] = [
    (.forwardsAppearance, "shouldAutomaticallyForwardAppearanceMethods"),
    (.canBecomeFirstResponder, "canBecomeFirstResponder"),
  ]

  /// A dump already shows what these would do.
  private static let ofSetUp: [(hook: Hook, selector: String)] =
    withoutArguments + appearances + [
      (.willMoveToSuperview, "willMove(toSuperview:)"), (.willMoveToWindow, "willMove(toWindow:)"),
      (.willMoveToParent, "willMove(toParent:)"), (.didMoveToParent, "didMove(toParent:)"),
      (.didAddSubview, "didAddSubview(_:)"), (.willRemoveSubview, "willRemoveSubview(_:)"),
    ]

  private static var withoutArguments: [(hook: Hook, selector: String)] {
    let hooks: [Hook] = [
      .viewDidLoad, .didMoveToSuperview, .didMoveToWindow, .layoutSubviews, .updateConstraints,
      .safeAreaInsetsDidChange,
      .viewWillLayoutSubviews, .viewDidLayoutSubviews, .updateViewConstraints, .viewSafeAreaInsetsDidChange,
    ]
    return hooks.map { ($0, $0.name + "()") }
  }

  private static var appearances: [(hook: Hook, selector: String)] {
    [Hook.viewWillAppear, .viewIsAppearing, .viewDidAppear, .viewWillDisappear, .viewDidDisappear].map {
      ($0, $0.name + "(_:)")
    }
  }

  /// A handler that the scene has for a hook stays.
  static func install(on entity: Entity, of object: AppObject, isFromDump: Bool) {
    let runtime = object.runtime
    guard entity is Responder || entity is Recognizer else { return }
    for (hook, selector) in overridden(by: object) where !entity.isOverriding(hook) {
      if isFromDump, ofSetUp.contains(where: { $0.hook == hook }) { continue }
      entity.answer(hook) { run(hook, selector, of: $0, with: $1) }
    }
    if entity is Controller { entity.on(.loadView) { controller, _ in controller.send("loadView()") } }
    for (hook, name) in ofFlags where runtime.machine.declaration(ofProperty: name, in: object.value) != nil {
      entity.answer(hook) { own, _ in .bool(own[name].answer(usually: true)) }
    }
    if runtime.machine.declaration(ofProperty: Hook.deferredEdges.name, in: object.value) != nil {
      entity.answer(.deferredEdges) { own, _ in own[Hook.deferredEdges.name].model([ScreenEdge].self).value }
    }
    if !isFromDump, runtime.machine.declaration(ofProperty: Hook.intrinsicContentSize.name, in: object.value) != nil {
      entity.answer(.intrinsicContentSize) { view, _ in intrinsicSize(of: view) }
    }
    if (AppRuntime.reportedProperties + ["isSelected"]).contains(where: {
      runtime.machine.observesProperty($0, in: object.value)
    }) {
      AppRuntime.listen(to: entity)
    }
    // A scroll view is the delegate of its own pan.
    if let pan = (entity as? ScrollView)?.pan, pan.delegate == nil, SourceDelegate.isOne(object) {
      pan.delegate = SourceDelegate(object)
    }
    if entity is NavigationController {
      entity.on(.navigationStackDidChange) { stack, _ in stack.send("_updateBar()") }
    }
    installSelectors(on: entity)
    runtime.noteUncalled(Unmodelled.overrides, of: object, on: entity)
    if object.isKind(of: "UICollectionViewController"), let move = object.ownMethod("collectionView(_:moveItemAt:to:)")
    {
      runtime.noteUnmodelled("the standard gesture that moves an item", on: entity, at: move.span)
    }
    for name in Unmodelled.overriddenProperties {
      guard let span = runtime.machine.declaration(ofProperty: name, in: object.value) else { continue }
      runtime.noteUnmodelled("an override of '\(name)'", on: entity, at: span)
    }
  }

  /// Those of its class, which are looked up once.
  private static func overridden(by object: AppObject) -> [(hook: Hook, selector: String)] {
    guard let type = object.value.instance.map({ ObjectIdentifier($0.nominal) }) else { return [] }
    let known = object.runtime.world.state(KnownOverrides.self)
    if let hooks = known.byClass[type] { return hooks }
    let hooks = (ofTouches + ofSetUp).filter { object.ownMethod($0.selector) != nil }
    known.byClass[type] = hooks
    return hooks
  }

  private static func run(_ hook: Hook, _ selector: String, of object: AppObject, with arguments: [ModelValue])
    -> ModelValue
  {
    let runtime = object.runtime
    let values = zip(arguments, hook.parameters).map { runtime.appValue($0, of: $1.type) }
    guard let result = object.send(selector, with: values) else { return .none }
    if let entity = object.value.peer as? Entity, hook != .touchesMoved, ofTouches.contains(where: { $0.hook == hook })
    {
      object.noteAnswer(result.model(), of: selector, to: hook, for: entity, about: arguments.first?.object as? Entity)
    }
    guard hook.result != .void else { return .none }
    if let known = runtime.modelValue(result.value) { return known }
    let usual = (object.value.peer as? Entity)?.callSuper(hook, arguments) ?? .none
    guard hook == .hitTest else { return .bool(result.answer(usually: Bool(value: usual) ?? true)) }
    let guess = Guess(Guess.defaultAnswer.detail, otherWays: 1, answer: .optional)
    return runtime.machine.guess(guess, at: runtime.machine.unknownResult) == 0 ? usual : .none
  }

  private static func intrinsicSize(of view: AppObject) -> ModelValue {
    if let size: Size = view[Hook.intrinsicContentSize.name].model() { return .size(size) }
    let span = view.runtime.machine.declaration(ofProperty: Hook.intrinsicContentSize.name, in: view.value)
    view.runtime.machine.guess(Guess.defaultAnswer, at: span, about: [view.view].compactMap { $0 })
    return .none
  }

  private static func installSelectors(on entity: Entity) {
    entity.answer(.respondsToSelector) { object, arguments in
      .bool(
        String(value: arguments[0]).flatMap { object.runtime.machine.method(forSelector: $0, of: object.value) } != nil)
    }
    entity.on(.performSelector) { object, arguments in
      guard let selector = String(value: arguments[0]), let sender = arguments[1].object as? Entity else { return }
      object.perform(selector, from: sender)
    }
  }
}

extension AppObject {
  /// With this as the target, which may be nil. One that is unknown has no action.
  func action(_ selector: String, as hook: Hook) -> Action? {
    if isNil || value.peer is Entity {
      return Action(target: value.peer as? Entity, selector: selector, handler: nil, as: hook)
    }
    guard let instance = value.instance else { return nil }
    return Action(token: ObjectIdentifier(instance)) { [weak instance, unowned runtime] sender in
      if let instance { runtime.object(.object(instance)).perform(selector, from: sender) }
    }
  }

  /// As UIKit sends an action.
  func perform(_ selector: String, from sender: Entity) {
    guard let method = runtime.machine.method(forSelector: selector, of: value) else {
      let name = String(selector.prefix { $0 != "(" && $0 != ":" })
      guard !Looks.isLook(name), let className = value.instance?.nominal.name,
        value.instance?.nominal.isInLibrary == false
      else { return }
      let detail = "the sources of \(className) have no such method"
      return runtime.world.noteOnce(AppGap(kind: "unmodelled", text: selector, detail: detail, reaching: sender))
    }
    let arguments = [sender, runtime.world.event].map { runtime.appValue(.object($0)) }
    invoke(method, with: arguments, isRecorded: true)
  }
}

private final class KnownOverrides: WorldState {
  var byClass: [ObjectIdentifier: [(hook: Hook, selector: String)]] = [:]
}
