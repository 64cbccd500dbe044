package enum ScreenEdge: String, NamedCase {
  case top, left, bottom, right, all

  package static var typeName: String { "UIRectEdge" }
}

/// `UIScreenEdgePanGestureRecognizer`.
open class EdgePanRecognizer: PanRecognizer {
  /// One edge, as seen from the touch.
  private struct Side {
    let edge: ScreenEdge
    /// The axis along which a finger leaves it.
    let axis: Axis
    let distance: Double
    let region: Double

    var excess: Double { distance - region }
  }

  package final var edges: [ScreenEdge] = []
  private final var axis: Axis = .horizontal
  private final var startTime: Time = 0

  public required init(_ seed: Seed) {
    super.init(seed)
    maximumNumberOfTouches = 1
    delaysTouchesBegan = true
  }

  open var hysteresis: Double { world[.edgeHysteresis] }

  override open func touchesBegan(_ changed: TouchSet) {
    super.touchesBegan(changed)
    if state == .possible, touchSet == changed { checkRegion() }
  }

  /// Fails it if the first touch is too far from its edges.
  open func checkRegion() {
    let point = centroid
    let sides = [
      Side(edge: .left, axis: .horizontal, distance: point.x, region: world[.edgeRegion]),
      Side(edge: .right, axis: .horizontal, distance: world.screen.width - point.x, region: world[.edgeRegion]),
      Side(edge: .top, axis: .vertical, distance: point.y, region: world[.edgeRegion]),
      Side(edge: .bottom, axis: .vertical, distance: world.screen.height - point.y, region: world[.edgeRegionBottom]),
    ]
    let wanted = sides.filter { edges.contains($0.edge) || edges.contains(.all) }
    guard let side = wanted.min(by: { $0.excess < $1.excess }) else {
      return set(.failed, Reason(.edgeOutside, "its 'edges' names no edge"))
    }
    axis = side.axis
    startTime = now
    if side.distance > side.region {
      set(.failed, Reason(.edgeOutside, "began {1} pt from the edge, over the {2} allowed", side.distance, side.region))
    }
  }

  override open func considerBeginning() {
    let along = abs(travel[axis])
    let across = abs(travel[axis.other])
    let decayed = world[.edgeAngle] * (1 - (now - startTime).seconds / world[.edgeAngleDecay])
    let allowed = max(world[.edgeAngleLeast], decayed)
    if along > hysteresis + Constants.tolerance {
      let reason = Reason(.edgeHysteresis, "moved {1} pt from the edge, over the {2} needed", along, hysteresis)
      begin(after: hysteresis, reason)
    } else if across > allowed {
      set(.failed, Reason(.edgeAngle, "moved {1} pt along the edge, over the {2} allowed", across, allowed))
    }
  }
}

extension Key<[ScreenEdge]> {
  package static var edges: Key { Key("edges") }
}

extension UIClass {
  package static let screenEdgePan: UIClass = UIClass(
    "UIScreenEdgePanGestureRecognizer", pan, EdgePanRecognizer.self, [.stored(.edges, \EdgePanRecognizer.edges)])
}
