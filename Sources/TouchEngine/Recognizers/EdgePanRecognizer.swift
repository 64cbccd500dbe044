package enum ScreenEdge: String, NamedCase {
  case top, left, bottom, right, all

  package static var typeName: String { "UIRectEdge" }
}

/// `UIScreenEdgePanGestureRecognizer`.
package class EdgePanRecognizer: PanRecognizer {
  package final var edges: [ScreenEdge] = []
  private final var axis: Axis = .horizontal
  private final var startTime: Time = 0

  required init(world: World, id: ObjectID, type: UIClass) {
    super.init(world: world, id: id, type: type)
    (maximumNumberOfTouches, delaysTouchesBegan) = (1, true)
  }

  var hysteresis: Double { world.constants.edgeHysteresis }

  override func touchesBegan(_ changed: TouchSet) {
    super.touchesBegan(changed)
    if state == .possible, touchSet == changed { checkRegion() }
  }

  func checkRegion() {
    let (point, screen, region) = (centroid, world.screen, world.constants.edgeRegion)
    let sides: [(edge: ScreenEdge, axis: Axis, distance: Double, region: Double)] = [
      (.left, .horizontal, point.x, region), (.right, .horizontal, screen.width - point.x, region),
      (.top, .vertical, point.y, region), (.bottom, .vertical, screen.height - point.y, world.constants.edgeBottom),
    ]
    let wanted = sides.filter { edges.contains($0.edge) || edges.contains(.all) }
    guard let side = wanted.min(by: { $0.distance - $0.region < $1.distance - $1.region }) else {
      return set(.failed, Reason("edge.outside", "its 'edges' names no edge"))
    }
    (axis, startTime) = (side.axis, now)
    if side.distance > side.region {
      set(.failed, Reason("edge.outside", "began $1 pt from the edge, over the $2 allowed", side.distance, side.region))
    }
  }

  override func considerBeginning() {
    let (along, across) = (abs(travel[axis]), abs(travel[axis.other]))
    let decayed = world.constants.edgeSideways * (1 - (now - startTime).seconds / world.constants.edgeDecay)
    let allowed = max(world.constants.edgeLeastSideways, decayed)
    if along > hysteresis + Constants.tolerance {
      let reason = Reason("edge.hysteresis", "moved $1 pt from the edge, over the $2 needed", along, hysteresis)
      begin(after: hysteresis, reason)
    } else if across > allowed {
      set(.failed, Reason("edge.angle", "moved $1 pt along the edge, over the $2 allowed", across, allowed))
    }
  }
}

extension UIClass {
  package static let screenEdgePan: UIClass = UIClass(
    "UIScreenEdgePanGestureRecognizer", pan, EdgePanRecognizer.self, [.stored("edges", \EdgePanRecognizer.edges)])
}
