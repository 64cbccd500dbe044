import Interpreter
import TouchEngine
import UIKitModel

/// Controls and recognizers: their targets, actions and delegates.
enum ControlBindings {
  static var all: [Binding] {
    [
      Binding("UIControl", controlMembers, code: control),
      Binding("UIGestureRecognizer", recognizerMembers, code: recognizer),
      Binding("UISwitch", code: "convenience init() { self.init(frame: .zero); sizeToFit() }"),
      Binding(
        "UISegmentedControl",
        code: """
          var _titles: [String] = [] {
            didSet {
              _set("segmentTitles", to: _titles.map { $0 is String && !_isUnknown($0) ? $0 : "Item" })
              _set("numberOfSegments", to: _titles.count)
            }
          }
          convenience init(items: [Any]?) {
            self.init(frame: .zero)
            _titles = _isUnknown(items) ? [items, items] : items ?? []
            selectedSegmentIndex = -1
            sizeToFit()
          }
          static let noSegment = -1
          func insertSegment(withTitle title: String?, at index: Int, animated: Bool) {
            _titles.insert(title ?? "", at: min(index, _titles.count))
          }
          func removeAllSegments() { _titles = [] }
          """),
    ]
  }

  // MARK: Controls

  private static var controlMembers: [Native] {
    [
      .action("func addTarget(_ target: Any?, action: Selector, for events: UIControl.Event)") { call in
        guard let action = call.action(target: 0, selector: 1, as: .controlAction) else { return }
        try call.this(Control.self).addAction(action, for: call.app(2).model() ?? [])
      },
      .action("func removeTarget(_ target: Any?, action: Selector?, for events: UIControl.Event)") { call in
        try call.this(Control.self).removeActions(
          for: call.app(2).model() ?? [], where: call.matcher(target: 0, selector: 1))
      },
      .action("func addAction(_ action: UIAction, for events: UIControl.Event)") { call in
        let own = call.app(0)
        guard let instance = own.value.instance else { return }
        let action = Action(token: ObjectIdentifier(instance)) { sender in
          own.set("sender", to: own.runtime.object(sender).value)
          own["_handler"].call(own.value, isRecorded: true)
        }
        try call.this(Control.self).addAction(action, for: call.app(1).model() ?? [])
      },
      .action("func removeAction(_ action: UIAction, for events: UIControl.Event)") { call in
        let token = call.app(0).value.instance.map(ObjectIdentifier.init)
        try call.this(Control.self).removeActions(for: call.app(1).model() ?? []) {
          $0.token != nil && $0.token == token
        }
      },
      Native(
        "var isHighlighted: Bool", get: { .bool(try $0.this(Control.self).isHighlighted) },
        set: { call in
          let control = try call.this(Control.self)
          call.runtime.setting(control) { control.isHighlighted = call.app(0).model() ?? control.isHighlighted }
        }),
    ]
  }

  private static let control: String = """
    struct State: OptionSet, Hashable {
      let rawValue: Int
      static let normal = State(rawValue: 0), highlighted = State(rawValue: 1), disabled = State(rawValue: 2)
      static let selected = State(rawValue: 4), focused = State(rawValue: 8)
    }
    var state: State { State(rawValue: (isHighlighted ? 1 : 0) + (isEnabled ? 0 : 2) + (isSelected ? 4 : 0)) }
    """

  // MARK: Recognizers

  private static var recognizerMembers: [Native] {
    [
      .action("func addTarget(_ target: Any?, action: Selector?)") { call in
        if let action = call.action(target: 0, selector: 1, as: .action) {
          try call.this(Recognizer.self).addAction(action)
        }
      },
      .action("func removeTarget(_ target: Any?, action: Selector?)") { call in
        try call.this(Recognizer.self).removeActions(where: call.matcher(target: 0, selector: 1))
      },
      Native("var delegate: UIGestureRecognizerDelegate?", get: delegate, set: setDelegate),
      Native(
        "var name: String?", get: { $0.result(try $0.this(Recognizer.self).name.value) },
        set: { call in
          let recognizer = try call.this(Recognizer.self)
          recognizer.name = call.app(0).string
          call.runtime.world.suggest(label: recognizer.name ?? "", from: .identifier, for: recognizer)
        }),
    ]
  }

  /// One of UIKit's own delegates is an object that code can only keep, and set again.
  @Sendable private static func delegate(_ call: Call) throws -> AppValue {
    let recognizer = try call.this(Recognizer.self)
    switch recognizer.delegate {
    case nil: return call.result(recognizer.owner as? ScrollView)
    case let own as SourceDelegate: return own.object?.value ?? .null
    case is HandlerDelegate: return call.result(recognizer.type.property(Key.delegate.name)?.get(recognizer) ?? .none)
    case let stock?: return call.machine.libraryType("NSObject").nominal.map { .foreign(stock, $0) } ?? .null
    }
  }

  @Sendable private static func setDelegate(_ call: Call) throws {
    let recognizer = try call.this(Recognizer.self)
    let new = call.app(0)
    if new.isUnknown { call.runtime.noteLeftOut("the answers of this delegate", of: recognizer) }
    recognizer.delegate = new.isNil ? nil : new.value.peer as? any RecognizerDelegate ?? SourceDelegate(new)
    call.runtime.noteStep(setting: Key.delegate.name, to: (recognizer.delegate?.classInSources).value, on: recognizer)
  }

  private static let recognizer: String = """
    init(target: Any?, action: Selector?) { addTarget(target, action: action) }
    init?(coder: NSCoder) {}
    convenience init() { self.init(target: nil, action: nil) }
    """

  static var units: [LibraryUnit] {
    [
      .line("protocol UIGestureRecognizerDelegate: NSObjectProtocol {}"),

      LibraryUnit(
        "extension UITouch",
        code: """
          enum TouchType { case direct, indirect, pencil, indirectPointer }
          var type: TouchType { .direct }
          func preciseLocation(in view: UIView?) -> CGPoint { location(in: view) }
          """),
      LibraryUnit(
        "extension UIEvent",
        code: """
          enum EventType { case touches, motion, remoteControl, presses, scroll, hover, transform }
          var type: EventType { .touches }
          func touches(for view: UIView) -> Set<UITouch>? { Set(allTouches.filter { $0.view === view }) }
          func touches(for recognizer: UIGestureRecognizer) -> Set<UITouch>? {
            Set(allTouches.filter { $0.gestureRecognizers.contains(recognizer) })
          }
          """),
    ]
  }
}

extension Call {
  private func selector(_ index: Int) -> String? { app(index).value.instance?.fields.first?.text.map(String.init) }

  fileprivate func action(target targetIndex: Int, selector selectorIndex: Int, as hook: Hook) -> Action? {
    selector(selectorIndex).flatMap { app(targetIndex).action($0, as: hook) }
  }

  /// Nil for the target, or for the selector, means any. The actions of UIKit's own views are never meant.
  fileprivate func matcher(target targetIndex: Int, selector selectorIndex: Int) -> (Action) -> Bool {
    let target = app(targetIndex)
    let selector = selector(selectorIndex)
    return { action in
      guard let own = action.selector else {
        return action.token != nil && (target.isNil || action.token == target.value.instance.map(ObjectIdentifier.init))
      }
      return (target.isNil || action.target === target.value.peer) && (selector == nil || own == selector)
    }
  }
}
