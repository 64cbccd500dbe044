import Interpreter
import SwiftUIModel
import TouchEngine

/// One of the model's gestures, as the app holds it.
private final class GestureBox {
  let value: GestureValue
  /// What its label calls it.
  let kind: String

  init(_ value: GestureValue, kind: String) {
    self.value = value
    self.kind = kind
  }
}

/// Gestures, and the modifiers that attach them.
enum GestureLibrary {
  static var units: [LibraryUnit] {
    primitives + joins + [
      LibraryUnit("@chaining protocol Gesture"),
      LibraryUnit("extension Gesture", callbacks, code: ofGesture),
      LibraryUnit("struct AnyGesture<Value>: Gesture", [Native("init(_ gesture: Gesture)") { $0[0] }]),
      LibraryUnit(
        "struct GestureMask: OptionSet",
        code: """
          let rawValue: Int
          static let none = Self(rawValue: 0), gesture = Self(rawValue: 1), subviews = Self(rawValue: 2), all = Self(rawValue: 3)
          """),
      LibraryUnit("extension View", attaching, code: ofView),
    ]
  }

  private static func primitive(
    _ name: String, _ parameters: String, code: String = "", _ make: @escaping @Sendable (Call) -> GestureValue
  ) -> LibraryUnit {
    LibraryUnit(
      "struct \(name): Gesture", [Native("init(\(parameters))") { $0.gesture(make($0), kind: name) }], code: code)
  }

  private static var primitives: [LibraryUnit] {
    let space = "coordinateSpace: CoordinateSpace = .local"
    return [
      primitive("TapGesture", "count: Int = 1") { .tap(count: $0.count(0), space: nil) },
      primitive(
        "SpatialTapGesture", "count: Int = 1, \(space)", code: "struct Value: Equatable { var location: CGPoint }"
      ) {
        .tap(count: $0.count(0), space: $0.space(ofGesture: 1))
      },
      primitive("LongPressGesture", "minimumDuration: Double? = nil, maximumDistance: CGFloat? = nil") {
        .longPress(
          duration: $0.length(0, label: "minimumDuration", estimate: 0.5),
          distance: $0.length(1, label: "maximumDistance", estimate: 10))
      },
      primitive("DragGesture", "minimumDistance: CGFloat? = nil, \(space)", code: dragValue) {
        .drag(distance: $0.length(0, label: "minimumDistance", estimate: 10), space: $0.space(ofGesture: 1))
      },
      // It begins at touch-down, and its events are unknown.
      primitive("SpatialEventGesture", space) {
        .observed(
          .drag(distance: 0, space: $0.space(ofGesture: 0)), .map { _ in .mapped(Reading.Mapped(Held(.newUnknown))) })
      },
      primitive("MagnifyGesture", "minimumScaleDelta: CGFloat? = nil", code: pinchValue("magnification: CGFloat")) {
        .magnify(delta: $0.app(0).number)
      },
      primitive("RotateGesture", "minimumAngleDelta: Angle? = nil", code: pinchValue("rotation: Angle")) {
        .rotate(degrees: $0.degrees(0))
      },
      primitive("MagnificationGesture", "minimumScaleDelta: CGFloat? = nil") {
        $0.reduced(.magnify(delta: $0.app(0).number), to: "magnification")
      },
      primitive("RotationGesture", "minimumAngleDelta: Angle? = nil") {
        $0.reduced(.rotate(degrees: $0.degrees(0)), to: "rotation")
      },
    ]
  }

  private static let dragValue: String = """
    struct Value: Equatable {
      var startLocation: CGPoint, location: CGPoint, velocity: CGSize, time: Date
      var translation: CGSize { CGSize(width: location.x - startLocation.x, height: location.y - startLocation.y) }
      var predictedEndLocation: CGPoint { CGPoint(x: location.x + velocity.width / 4, y: location.y + velocity.height / 4) }
      var predictedEndTranslation: CGSize {
        CGSize(width: translation.width + velocity.width / 4, height: translation.height + velocity.height / 4)
      }
    }
    """

  private static func pinchValue(_ measure: String) -> String {
    "@partial struct Value: Equatable { var \(measure), startAnchor: UnitPoint }"
  }

  private static var joins: [LibraryUnit] {
    func join(_ name: String, _ join: @autoclosure @escaping @Sendable () -> GestureValue.Join, value: String)
      -> LibraryUnit
    {
      let initializer = Native("init(_ first: Gesture, _ second: Gesture)") { call in
        let parts = try call.arguments.compactMap { $0.unwrapped.isNil ? nil : try call.gestureBox($0) }
        guard parts.count == 2 else { return parts.first.map { call.gesture($0.value, kind: $0.kind) } ?? .null }
        return call.gesture(.joined(join(), parts[0].value, parts[1].value), kind: name)
      }
      return LibraryUnit("struct \(name)<First, Second>: Gesture", [initializer], code: value)
    }
    return [
      join("SimultaneousGesture", .simultaneously, value: "struct Value { var first: Any?, second: Any? }"),
      join("ExclusiveGesture", .exclusively, value: "enum Value { case first(Any), second(Any) }"),
      join("SequenceGesture", .sequenced, value: "enum Value { case first(Any), second(Any, Any?) }"),
    ]
  }

  private static let ofGesture: String = """
    func simultaneously(with other: Gesture) -> Gesture { SimultaneousGesture(self, other) }
    func exclusively(before other: Gesture) -> Gesture { ExclusiveGesture(self, other) }
    func sequenced(before other: Gesture) -> Gesture { SequenceGesture(self, other) }
    func updating(_ state: GestureState<Any>, body: @escaping (Any, inout Any, inout Transaction) -> Void) -> Gesture {
      _updating(body, reset: { state.wrappedValue = state._first }) { value in
        var transaction = Transaction()
        body(value, &state.wrappedValue, &transaction)
      }
    }
    """

  private static var callbacks: [Native] {
    [
      callback("onChanged(_ action: (Any) -> Void)") { .changed($0.readingAction(0)) },
      callback("onEnded(_ action: (Any) -> Void)") { .ended($0.readingAction(0)) },
      callback("map(_ transform: (Any) -> Any)") { call in
        let transform = call.app(0)
        return .map { .mapped(Reading.Mapped(Held(transform.call(withAnyOf: [transform.runtime.appValue($0)]).value))) }
      },
      callback("_updating(_ body: Any, reset: () -> Void, change: (Any) -> Void)") { call in
        let origin = call.machine.origin(of: call[0])
        let change = call.app(2)
        return .updating { reading in
          if let origin { change.runtime.recordCall(origin.title, at: origin.span) }
          change.call(change.runtime.appValue(reading))
        } reset: { [reset = call.app(1)] in
          reset.call()
        }
      },
      callback("_pressing(_ action: (Bool) -> Void)") { call in
        .pressing { [action = call.app(0)] in action.call(.bool($0), isRecorded: true) }
      },
    ]
  }

  private static func callback(_ head: String, _ make: @escaping @Sendable (Call) -> GestureValue.Callback) -> Native {
    Native("func \(head) -> Gesture") { call in
      let inner = try call.gestureBox(call.receiver)
      return call.gesture(.observed(inner.value, make(call)), kind: inner.kind)
    }
  }

  // MARK: Attaching

  private static var attaching: [Native] {
    let priorities: [(String, @Sendable () -> GestureRecognizer.Priority)] = [
      ("gesture", { .normal }), ("simultaneousGesture", { .simultaneous }), ("highPriorityGesture", { .high }),
    ]
    return priorities.map { name, priority in
      .modifier(
        "\(name)(_ gesture: Gesture?, including mask: GestureMask = .all, name: String? = nil, isEnabled: Bool = true)"
      ) {
        modifier(from: $0, priority: priority())
      }
    } + [
      .modifier("onTapGesture(count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: () -> Void)") {
        call in
        let action = call.app(2)
        let tap = GestureValue.tap(count: call.count(0), space: call.space(ofGesture: 1))
        let callback = GestureValue.Callback.ended { reading in
          guard case .location(let point) = reading else { return }
          action.call(withAnyOf: [action.runtime.appValue(.point(point))], isRecorded: true)
        }
        return GestureModifier(.observed(tap, callback), labelled: call.title("TapGesture"), at: call.origin)
      }
    ]
  }

  private static func modifier(from call: Call, priority: GestureRecognizer.Priority) -> any Modifier {
    if let representable = AppRepresentable(call.app(0), at: call.machine.calledName) {
      return RepresentedRecognizer(representable, at: call.origin)
    }
    let box = try? call.gestureBox(call[0])
    guard box != nil || call.app(0).isNil else {
      return RegionModifier(.unmodelled("a gesture that is unknown"), at: call.origin)
    }
    var modifier = GestureModifier(box?.value, labelled: call.title(box?.kind ?? ""), at: call.origin)
    let mask = call.mask(1)
    modifier.priority = priority
    modifier.keepsOwn = mask.keepsOwn && call.flag(3, label: "isEnabled", usually: true)
    modifier.keepsInner = mask.keepsInner
    modifier.name = call.app(2).string
    return modifier
  }

  private static let ofView: String = """
    func onLongPressGesture(
      minimumDuration: Double? = nil, maximumDistance: CGFloat? = nil, perform action: @escaping () -> Void,
      onPressingChanged: ((Bool) -> Void)? = nil
    ) -> View {
      let press = LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance)
      guard let onPressingChanged else { return gesture(press.onEnded(action)) }
      return gesture(press._pressing(onPressingChanged).onEnded(action))
    }
    func onLongPressGesture(
      minimumDuration: Double? = nil, maximumDistance: CGFloat? = nil, pressing: ((Bool) -> Void)?, perform action: @escaping () -> Void
    ) -> View {
      onLongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action, onPressingChanged: pressing)
    }
    """
}

extension Call {
  fileprivate func gesture(_ value: GestureValue, kind: String) -> AppValue {
    runtime.handle(GestureBox(value, kind: kind), as: "AnyGesture")
  }

  /// A gesture of the app's own type is its `body`, under that type's name.
  fileprivate func gestureBox(_ value: AppValue) throws -> GestureBox {
    guard let own = value.unwrapped.instance else { return try object(value.unwrapped) }
    return GestureBox(try gestureBox(try machine.value(of: "body", in: value.unwrapped)).value, kind: own.nominal.name)
  }

  fileprivate func count(_ index: Int) -> Int { max(1, app(index).number?.saturatedInt ?? 1) }

  fileprivate func degrees(_ index: Int) -> Double? { app(index).numbers.first.map { $0 * 180 / .pi } }

  fileprivate func mask(_ index: Int) -> (keepsOwn: Bool, keepsInner: Bool) {
    guard let bits = app(index).numbers.first?.saturatedInt else {
      let guess = Guess("assumed to be .all", otherWays: 1, answer: .other)
      return (machine.guess(guess, at: machine.argument(labelled: "including")) == 0, true)
    }
    return (bits & 1 != 0, bits & 2 != 0)
  }

  /// The gesture, with one property of its value for a value.
  fileprivate func reduced(_ gesture: GestureValue, to property: String) -> GestureValue {
    .observed(
      gesture,
      .map { [unowned runtime] in .mapped(Reading.Mapped(Held(runtime.object(runtime.appValue($0))[property].value))) })
  }

  fileprivate func readingAction(_ index: Int) -> (Reading) -> Void {
    { [action = app(index)] in action.call(withAnyOf: [action.runtime.appValue($0)], isRecorded: true) }
  }
}

extension AppRuntime {
  fileprivate func appValue(_ reading: Reading) -> AppValue {
    func valueType(of gesture: String) -> SwiftType { type(named: "SwiftUI.\(gesture).Value") }
    func unit(_ point: Point) -> AppValue {
      machine.makeStructure("UnitPoint", [.cgFloat(point.x), .cgFloat(point.y)])
    }
    switch reading {
    case .nothing: return .void
    case .isPressing(let isPressing): return .bool(isPressing)
    case .mapped(let mapped): return mapped.value.appValue
    case .location(let point):
      return machine.makeStructure(valueType(of: "SpatialTapGesture"), [appValue(.point(point))])
    case .drag(let drag):
      let geometry: [ModelValue] = [
        .point(drag.start), .point(drag.location), .size(Size(drag.velocity.x, drag.velocity.y)),
      ]
      let time = object(.type(machine.libraryType("Date"))).call().value
      return machine.makeStructure(valueType(of: "DragGesture"), geometry.map { appValue($0) } + [time])
    case .magnification(let scale, let start):
      return machine.makeStructure(valueType(of: "MagnifyGesture"), [.cgFloat(scale), unit(start)])
    case .radians(let radians, let start):
      return machine.makeStructure(
        valueType(of: "RotateGesture"), [machine.makeStructure("Angle", [.double(radians)]), unit(start)])
    case .both(let first, let second):
      return machine.makeStructure(
        valueType(of: "SimultaneousGesture"), [first, second].map { .optional($0.map(appValue)) })
    case .first(let first):
      return machine.makeCase("first", of: valueType(of: "SequenceGesture"), with: [appValue(first)])
    case .second(let second, after: nil):
      return machine.makeCase("second", of: valueType(of: "ExclusiveGesture"), with: [second.map(appValue) ?? .void])
    case .second(let second, let first?):
      return machine.makeCase(
        "second", of: valueType(of: "SequenceGesture"), with: [appValue(first), .optional(second.map(appValue))])
    }
  }
}
