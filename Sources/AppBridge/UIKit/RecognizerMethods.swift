import Interpreter
import TouchEngine

/// The methods of touches and recognizers, by class.
enum RecognizerMethods {
  static var all: [String: [Native]] {
    ["UITouch": touch, "UIGestureRecognizer": recognizer, "UIPanGestureRecognizer": pan]
  }

  private static var touch: [Native] {
    [
      Native("func location(in view: UIView?) -> CGPoint") { try $0.point(try $0.this(Touch.self).location) },
      Native("func previousLocation(in view: UIView?) -> CGPoint") {
        try $0.point(try $0.this(Touch.self).previousLocation)
      },
    ]
  }

  private static var recognizer: [Native] {
    [
      Native("func location(in view: UIView?) -> CGPoint") { try $0.point(try $0.this(Recognizer.self).location) },
      Native("func location(ofTouch index: Int, in view: UIView?) -> CGPoint") { call in
        let touches = try call.this(Recognizer.self).touches
        let index = try call.int(0)
        guard touches.indices.contains(index) else { throw call.machine.trap("the recognizer has no touch \(index)") }
        return try call.point(touches[index].location)
      },
      .action("func require(toFail other: UIGestureRecognizer)") { call in
        let recognizer = try call.this(Recognizer.self)
        let other = try call.object(call[0], Recognizer.self)
        call.runtime.noteSet("requireToFail", to: .object(other), on: recognizer)
        recognizer.require(toFail: other)
      },
      .action("func ignore(_ touch: UITouch, for event: UIEvent?)") {
        try $0.this(Recognizer.self).ignore(try $0.object($0[0]))
      },
      .action("func sendAction()") { try $0.this(Recognizer.self).forceAction() },
    ]
  }

  private static var pan: [Native] {
    [
      Native("func translation(in view: UIView?) -> CGPoint") {
        try $0.vector(try $0.this(PanRecognizer.self).translation)
      },
      Native("func velocity(in view: UIView?) -> CGPoint") { try $0.vector(try $0.this(PanRecognizer.self).velocity) },
      .action("func setTranslation(_ translation: CGPoint, in view: UIView?)") { call in
        let pan = try call.this(PanRecognizer.self)
        let translation = try call.model(0, Point.self)
        pan.translation = try call.space(1)?.convert(vectorToScreen: translation) ?? translation
        call.runtime.noteSet("translation", to: .point(translation), on: pan)
      },
    ]
  }
}

extension Call {
  /// In the view that is the last argument.
  fileprivate func point(_ onScreen: Point) throws -> AppValue {
    result(.point(try space(arguments.count - 1)?.convert(fromScreen: onScreen) ?? onScreen))
  }

  fileprivate func vector(_ onScreen: Point) throws -> AppValue {
    result(.point(try space(0)?.convert(vectorFromScreen: onScreen) ?? onScreen))
  }
}
