import TouchEngine
import UIKitModel

extension Method {
  private static var event: ValueType { .object("UIEvent") }

  private static func point(_ onScreen: Point, in view: View?) -> Value {
    .point(view?.convert(fromScreen: onScreen) ?? onScreen)
  }
  private static func vector(_ onScreen: Point, in view: View?) -> Value {
    .point(view?.convert(vectorFromScreen: onScreen) ?? onScreen)
  }

  private static func className(_ call: Call) -> String {
    if case .type(let name) = call.arguments[0] { name } else { "" }
  }

  static let objectMethods: [Method] = [
    Method(.object("NSObject"), "isKind(of:)", [.metatype], .bool) {
      .bool(Value(try $0.this(Object.self)).isKind(of: className($0)))
    },
    Method(.object("NSObject"), "isMember(of:)", [.metatype], .bool) {
      .bool(try $0.this(Object.self).isMember(of: className($0)))
    },
    Method(.object("NSObject"), "isEqual(_:)", [.any], .bool) { .bool($0.receiver.equals($0.arguments[0])) },
    Method(.touch, "location(in:)", [.view], .point) { point(try $0.this(Touch.self).location, in: $0.space(0)) },
    Method(.touch, "previousLocation(in:)", [.view], .point) {
      point(try $0.this(Touch.self).previousLocation, in: $0.space(0))
    },
  ]

  private static func convert(_ value: Value, from source: View?, to target: View?) -> Value {
    func convert(_ point: Point) -> Point {
      if source === target { return point }
      let onScreen = source?.convert(toScreen: point) ?? point
      return target?.convert(fromScreen: onScreen) ?? onScreen
    }
    return Rect(value: value).map { .rect(Rect(enclosing: $0.corners.map(convert))) }
      ?? Point(value: value).map(convert).value
  }

  private static func rearrange(
    _ selector: String, _ parameters: [ValueType], place: @escaping @Sendable (Call) throws -> Int
  ) -> Method {
    effect(.view, selector, parameters) { call in
      let (parent, child) = (try call.this(View.self), try call.object(0, View.self))
      guard !selector.contains("SubviewTo") || child.superview === parent else { return }
      try call.frame.spend(parent.subviews.count / 64, at: call.position)
      parent.add(child, at: try place(call))
      call.frame.noteSet("superview", to: Value(child.superview), on: child)
    }
  }

  private static func animatedSetter(_ className: String, _ method: String, _ name: String, _ type: ValueType) -> Method
  {
    effect(.object(className), "\(method)(_:animated:)", [type, .bool]) { try $0.set(name, to: $0.arguments[0]) }
  }

  static let viewMethods: [Method] =
    [ValueType.point, .rect].flatMap { type in
      [
        Method(.view, "convert(_:to:)", [type, .view], type) {
          convert($0.arguments[0], from: try $0.this(View.self), to: $0.space(1))
        },
        Method(.view, "convert(_:from:)", [type, .view], type) {
          convert($0.arguments[0], from: $0.space(1), to: try $0.this(View.self))
        },
      ]
    } + hierarchyMethods

  private static let hierarchyMethods: [Method] = [
    Method(.view, "point(inside:with:)", [.point, event], .bool) {
      .bool(try $0.this(View.self).pointInside(try $0.argument(0)))
    },
    Method(.view, "hitTest(_:with:)", [.point, event], .view) {
      Value(try $0.this(View.self).hitTest(try $0.argument(0)))
    },
    Method(.view, "isDescendant(of:)", [.view], .bool) {
      .bool(try $0.this(View.self).isDescendant(of: try $0.object(0)))
    },
    rearrange("addSubview(_:)", [.view]) { _ in .max },
    rearrange("insertSubview(_:at:)", [.view, .int]) { try $0.argument(1) },
    rearrange("bringSubviewToFront(_:)", [.view]) { _ in .max },
    rearrange("sendSubviewToBack(_:)", [.view]) { _ in 0 },
    effect(.view, "removeFromSuperview()", []) { call in
      call.frame.noteSet("superview", to: .none, on: call.receiver.object)
      try call.this(View.self).removeFromSuperview()
    },
    effect(.view, "addGestureRecognizer(_:)", [.recognizer]) { call in
      call.frame.noteSet("view", to: call.receiver, on: call.arguments[0].object)
      try call.this(View.self).add(try call.object(0, Recognizer.self))
    },
    effect(.view, "removeGestureRecognizer(_:)", [.recognizer]) { call in
      call.frame.noteSet("view", to: .none, on: call.arguments[0].object)
      try call.this(View.self).remove(try call.object(0))
    },
    // There is no layout and no keyboard here, but real handlers are full of these calls.
    effect(.view, "layoutIfNeeded()", []) { _ in }, effect(.view, "setNeedsLayout()", []) { _ in },
    effect(.view, "setNeedsDisplay()", []) { _ in }, effect(.view, "endEditing(_:)", [.bool]) { _ in },
    animatedSetter("UIScrollView", "setContentOffset", "contentOffset", .point),
    animatedSetter("UITableView", "setEditing", "isEditing", .bool), animatedSetter("UISwitch", "setOn", "isOn", .bool),
    animatedSetter("UISlider", "setValue", "value", .number),
    effect(.object("UIControl"), "sendActions(for:)", [[ControlEvent].valueType]) { call in
      try call.argument(0, [ControlEvent].self).forEach(try call.this(Control.self).send)
    },
  ]

  private static var pan: ValueType { .object("UIPanGestureRecognizer") }

  static let recognizerMethods: [Method] = [
    Method(.recognizer, "location(in:)", [.view], .point) {
      point(try $0.this(Recognizer.self).location, in: $0.space(0))
    },
    Method(.recognizer, "location(ofTouch:in:)", [.int, .view], .point) { call in
      let (touches, index) = (try call.this(Recognizer.self).touches, try call.argument(0, Int.self))
      guard touches.indices.contains(index) else {
        throw Diagnostic("the recognizer has no touch \(index)", at: call.position)
      }
      return point(touches[index].location, in: call.space(1))
    },
    effect(.recognizer, "require(toFail:)", [.recognizer]) { call in
      call.frame.noteSet("requireToFail", to: call.arguments[0], on: call.receiver.object)
      try call.this(Recognizer.self).require(toFail: try call.object(0))
    },
    effect(.recognizer, "ignore(_:for:)", [.touch, event]) { try $0.this(Recognizer.self).ignore(try $0.object(0)) },
    effect(.recognizer, "sendAction()", []) { try $0.this(Recognizer.self).forceAction() },
    Method(pan, "translation(in:)", [.view], .point) {
      vector(try $0.this(PanRecognizer.self).translation, in: $0.space(0))
    },
    Method(pan, "velocity(in:)", [.view], .point) { vector(try $0.this(PanRecognizer.self).velocity, in: $0.space(0)) },
    effect(pan, "setTranslation(_:in:)", [.point, .view]) { call in
      let translation = try call.argument(0, Point.self)
      try call.this(PanRecognizer.self).translation = call.space(1)?.convert(vectorToScreen: translation) ?? translation
      call.frame.noteSet("translation", to: call.arguments[0], on: call.receiver.object)
    },
  ]
}
