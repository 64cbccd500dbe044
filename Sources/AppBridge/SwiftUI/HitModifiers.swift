import Interpreter
import SwiftUIModel
import TouchEngine

/// The modifiers that bear on where a view is hit.
enum HitModifiers {
  static var units: [LibraryUnit] {
    [
      LibraryUnit("extension View", natives, code: shorthands),
      LibraryUnit(
        "@partial struct ContentShapeKinds: OptionSet",
        code: """
          let rawValue: Int
          static let interaction = Self(rawValue: 1), dragPreview = Self(rawValue: 2), contextMenuPreview = Self(rawValue: 4)
          static let hoverEffect = Self(rawValue: 8), accessibility = Self(rawValue: 16)
          """),
    ]
  }

  private static func effect(_ head: String, _ make: @escaping @Sendable (Call) -> RegionModifier.Effect) -> Native {
    .modifier(head) { RegionModifier(make($0), at: $0.origin) }
  }

  private static var natives: [Native] {
    [
      effect("contentShape(_ shape: Shape, eoFill: Bool = false)") {
        .contentShape($0.app(0).surface(isEvenOdd: $0.app(1).model() == true))
      },
      effect("allowsHitTesting(_ allows: Bool)") { .allowsHitTesting($0.flag(0, usually: true)) },
      effect("opacity(_ opacity: Double)") { call in
        let guess = Guess("assumed to be 1", otherWays: 1, answer: .number(1))
        return .opacity(
          call.app(0).number ?? (call.machine.guess(guess, at: call.machine.argument(labelled: nil)) == 0 ? 1 : 0))
      },
      effect("hidden()") { _ in .hidden },
      effect("offset(x: CGFloat = 0, y: CGFloat = 0)") { call in
        let shift = Point(
          call.finiteLength(0, label: "x", estimate: 0) ?? 0, call.finiteLength(1, label: "y", estimate: 0) ?? 0)
        return .transform("offset", Transform(translation: shift), anchor: .center)
      },
      effect("scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center)") { call in
        let scale = Point(
          call.finiteLength(0, label: "x", estimate: 1) ?? 1, call.finiteLength(1, label: "y", estimate: 1) ?? 1)
        return .transform("scaleEffect", Transform(scale: scale), anchor: call.unitPoint(2))
      },
      effect("rotationEffect(_ angle: Angle, anchor: UnitPoint = .center)") { call in
        let degrees = (call.app(0).numbers.first ?? 0) * 180 / .pi
        return .transform("rotationEffect", Transform(degrees: degrees), anchor: call.unitPoint(1))
      },
      effect("transformEffect(_ transform: CGAffineTransform)") {
        .transform("transformEffect", $0.app(0).model() ?? .identity, anchor: .zero)
      },
      effect("coordinateSpace(_ space: CoordinateSpace)") { .coordinateSpace($0.app(0)["_name"].value.key ?? "") },
      effect("_unmodelled(_ name: String)") { .unmodelled($0.app(0).string ?? "") },
      .wrapper("accessibilityIdentifier(_ identifier: String)") { call in
        guard let identifier = call.app(0).string, !identifier.isEmpty else { return call.view() }
        return call.view().modified(by: RegionModifier(.identifier(identifier), at: call.origin))
      },
      .wrapper("disabled(_ isDisabled: Bool)") { call in
        let isDisabled = call.flag(0, usually: false)
        return EnvironmentChange(call.view()) { if isDisabled { $0.isEnabled = false } }
      },
    ]
  }

  private static let shorthands: String = """
    func contentShape(_ kinds: ContentShapeKinds, _ shape: Shape, eoFill: Bool = false) -> View {
      kinds.contains(.interaction) ? contentShape(shape, eoFill: eoFill) : self
    }
    func offset(_ shift: CGSize) -> View { offset(x: shift.width, y: shift.height) }
    func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> View { scaleEffect(x: scale, y: scale, anchor: anchor) }
    func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> View { scaleEffect(x: scale.width, y: scale.height, anchor: anchor) }
    func coordinateSpace(name: Any) -> View { coordinateSpace(.named(name)) }
    func accessibility(identifier: String) -> View { accessibilityIdentifier(identifier) }
    """
}
