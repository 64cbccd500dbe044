import Interpreter
import TouchEngine
import UIKitModel

/// The methods of responders, views and controls, by class.
enum ViewMethods {
  static var all: [String: [Native]] {
    [
      "UIResponder": TouchPhase.allCases.map(touchesMethod), "UIView": conversions + queries + hierarchy + others,
      "UIScrollView": [setContentOffset],
      "UITableView": [animatedSetter("setEditing", "isEditing", .bool)],
      "UISwitch": [animatedSetter("setOn", "isOn", .bool)], "UISlider": [animatedSetter("setValue", "value", .number)],
      "UIControl": [
        .action("func sendActions(for events: UIControl.Event)") { call in
          try call.model(0, [ControlEvent].self).forEach(try call.this(Control.self).send)
        }
      ],
    ]
  }

  /// In a scene with no sources an animation takes no time, so the changes and then the completion run at once.
  static let animations: String = """
    static func animate(
      withDuration: @autoclosure () -> _Looks = 0, springDuration: @autoclosure () -> _Looks = 0,
      bounce: @autoclosure () -> _Looks = 0, delay: @autoclosure () -> _Looks = 0,
      usingSpringWithDamping: @autoclosure () -> _Looks = 0, initialSpringVelocity: @autoclosure () -> _Looks = 0,
      options: @autoclosure () -> _Looks = 0, animations: () -> Void = {}, completion: ((Bool) -> Void)? = nil
    ) {
      animations()
      completion?(true)
    }
    static func performWithoutAnimation(_ changes: () -> Void) { changes() }
    """

  private static func touchesMethod(_ phase: TouchPhase) -> Native {
    .action("func \(phase.hook.name)(_ touches: Set<UITouch>, with event: UIEvent?)") { call in
      try call.this(Responder.self).receive(phase, try call.elements(call[0]).map { try call.object($0) })
    }
  }

  private static var conversions: [Native] {
    ["CGPoint", "CGRect"].flatMap { type in
      [
        Native("func convert(_ value: \(type), to view: UIView?) -> \(type)") {
          try convert(in: $0, from: try $0.this(View.self), to: try $0.space(1))
        },
        Native("func convert(_ value: \(type), from view: UIView?) -> \(type)") {
          try convert(in: $0, from: try $0.space(1), to: try $0.this(View.self))
        },
      ]
    }
  }

  private static func convert(in call: Call, from source: View?, to target: View?) throws -> AppValue {
    func convert(_ point: Point) -> Point {
      if source === target { return point }
      let onScreen = source?.convert(toScreen: point) ?? point
      return target?.convert(fromScreen: onScreen) ?? onScreen
    }
    guard case .rect(let rect) = call.runtime.modelValue(call[0]) else {
      return call.result(.point(convert(try call.model(0))))
    }
    return call.result(.rect(Rect(enclosing: rect.corners.map(convert))))
  }

  private static var queries: [Native] {
    [
      Native("func point(inside point: CGPoint, with event: UIEvent?) -> Bool") {
        .bool(try $0.this(View.self).pointInside(try $0.model(0)))
      },
      Native("func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView?") {
        $0.result(ModelValue(try $0.this(View.self).hitTest(try $0.model(0))))
      },
      Native("func isDescendant(of view: UIView) -> Bool") {
        .bool(try $0.this(View.self).isDescendant(of: try $0.object($0[0])))
      },
    ]
  }

  private static var hierarchy: [Native] {
    [
      .action("func addSubview(_ view: UIView)") { try place(in: $0, at: .max) },
      .action("func insertSubview(_ view: UIView, at index: Int)") { try place(in: $0, at: try $0.int(1)) },
      .action("func bringSubviewToFront(_ view: UIView)") { try place(in: $0, at: .max, onlyIfChild: true) },
      .action("func sendSubviewToBack(_ view: UIView)") { try place(in: $0, at: 0, onlyIfChild: true) },
      .action("func removeFromSuperview()") { call in
        let view = try call.this(View.self)
        call.runtime.noteSet("superview", to: .none, on: view)
        view.removeFromSuperview()
      },
      .action("func addGestureRecognizer(_ recognizer: UIGestureRecognizer)") { call in
        let view = try call.this(View.self)
        guard !call[0].unwrapped.isUnknown else { return call.runtime.noteLeftOut("this recognizer", of: view) }
        let recognizer = try call.object(call[0], Recognizer.self)
        call.runtime.noteSet("view", to: .object(view), on: recognizer)
        view.add(recognizer)
      },
      .action("func removeGestureRecognizer(_ recognizer: UIGestureRecognizer)") { call in
        let recognizer = try call.object(call[0], Recognizer.self)
        call.runtime.noteSet("view", to: .none, on: recognizer)
        try call.this(View.self).remove(recognizer)
      },
    ]
  }

  private static func place(in call: Call, at index: Int, onlyIfChild: Bool = false) throws {
    let parent = try call.this(View.self)
    guard let child = try call.subview(0, for: parent) else { return }
    guard !onlyIfChild || child.superview === parent else { return }
    try call.machine.spend(bulk: parent.subviews.count)
    parent.add(child, at: index)
    call.runtime.noteSet("superview", to: ModelValue(child.superview), on: child)
  }

  private static var others: [Native] {
    [
      // Nothing is drawn here, but real handlers are full of this call.
      .action("func setNeedsDisplay()") { _ in },
      Native("func endEditing(_ force: Bool) -> Bool") { .bool(try $0.this(View.self).endEditing()) },
    ]
  }

  /// Only with sources does it take time.
  private static var setContentOffset: Native {
    .action("func setContentOffset(_ value: CGPoint, animated: Bool)") { call in
      let view = try call.this(ScrollView.self)
      guard call.runtime.hasSources, let target: Point = call.app(0).model() else {
        return try set("contentOffset", in: call)
      }
      call.runtime.noteSet("contentOffset", to: .point(target), on: view)
      view.setContentOffset(target, animated: call.isAnimated)
    }
  }

  private static func animatedSetter(_ method: String, _ name: String, _ type: ValueType) -> Native {
    .action("func \(method)(_ value: \(type.name), animated: Bool)") { try set(name, in: $0) }
  }

  private static func set(_ name: String, in call: Call) throws {
    let object = try call.this(Object.self)
    guard let property = object.type.property(name) else {
      throw call.machine.mismatch(call.receiver, wanted: "an object with '\(name)'")
    }
    try call.runtime.set(property, of: object, to: call[0])
  }
}
