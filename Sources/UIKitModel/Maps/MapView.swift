import TouchEngine

/// `MKMapView`: its recognizers, and no map.
final class MapView: StockView {
  var isScrollEnabled: Bool = true { didSet { enableRecognizers() } }
  var isZoomEnabled: Bool = true { didSet { enableRecognizers() } }
  var isRotateEnabled: Bool = true { didSet { enableRecognizers() } }
  var isPitchEnabled: Bool = true { didSet { enableRecognizers() } }
  /// How many of its gestures are under way.
  private var movingCount: Int = 0

  override var firesThrough: Recognizer? { part(.mapPan) as? Recognizer }

  override func didLoad() {
    // A dump has MapKit's own.
    guard !subviews.contains(where: { $0.className == "_MKMapContentView" && !$0.recognizers.isEmpty }) else { return }
    setParts(Part.ofMap, arePresent: true)
    enableRecognizers()
  }

  override func attach(_ entity: Entity, as part: Part) {
    super.attach(entity, as: part)
    guard let recognizer = entity as? Recognizer, Part.ofMap.contains(where: { $0 === part }) else { return }
    // MapKit has them on a subview.
    recognizer.extraDepth = 1
    recognizer.builtInDelegate = MapDelegate()
    recognizer.addAction(Action(target: self, MapView.moveRegion))
    configure(recognizer, as: part)
  }

  private func configure(_ recognizer: Recognizer, as part: Part) {
    let press = recognizer as? LongPressRecognizer
    if part === Part.mapDoubleTap {
      (recognizer as? TapRecognizer)?.numberOfTapsRequired = 2
    } else if part === Part.mapTwoFingerTap {
      (recognizer as? TapRecognizer)?.numberOfTouchesRequired = 2
    } else if part === Part.mapTwoFingerPress {
      press?.numberOfTouchesRequired = 2
      press?.minimumPressDuration = world[.mapRecognizers]
    } else if part === Part.mapOneHandedZoom {
      press?.numberOfTapsRequired = 1
      press?.minimumPressDuration = world[.mapRecognizers]
    } else if part === Part.mapTilt {
      (recognizer as? PanRecognizer)?.minimumNumberOfTouches = 2
    } else if part === Part.mapWatcher {
      recognizer.cancelsTouchesInView = false
      recognizer.delaysTouchesEnded = false
    }
  }

  private func enableRecognizers() {
    let zooming: [Part] = [.mapPinch, .mapDoubleTap, .mapTwoFingerTap, .mapOneHandedZoom]
    let settings = [
      ([.mapPan], isScrollEnabled), (zooming, isZoomEnabled), ([.mapRotation], isRotateEnabled),
      ([.mapTilt], isPitchEnabled),
    ]
    for (parts, isEnabled) in settings {
      for case let recognizer as Recognizer in parts.map(part) { recognizer.isEnabled = isEnabled }
    }
  }

  private func moveRegion(_ recognizer: Recognizer) {
    guard recognizer.role !== Part.mapTwoFingerPress else { return }
    let isTap = recognizer is TapRecognizer
    if isTap || recognizer.visibleState == .began {
      movingCount += 1
      if movingCount == 1 { call(.mapRegionWillChange, [.bool(isTap)]) }
    }
    guard recognizer.visibleState.isFinal else { return }
    movingCount -= 1
    if movingCount == 0 {
      world.trace.report(SystemEvent("regionChanged"), on: self) { call(.mapRegionDidChange, [.bool(isTap)]) }
    }
  }
}

private final class MapDelegate: RecognizerDelegate {
  func recognizerShouldBegin(_ recognizer: Recognizer) -> Answer? {
    guard recognizer.role === Part.mapTilt, let tilt = recognizer as? PanRecognizer else { return nil }
    return abs(tilt.travel.y) > abs(tilt.travel.x)
      ? nil : .no(Reason(.mapRecognizers, "a tilt is a vertical drag of two fingers"))
  }

  func recognizer(_ recognizer: Recognizer, _ question: PairQuestion, _ other: Recognizer) -> Bool? {
    guard question == .shouldRecognizeSimultaneously else { return nil }
    let together: [Part] = [.mapPan, .mapPinch, .mapRotation, .mapTwoFingerPress]
    return other.owner === recognizer.owner
      && [recognizer, other].allSatisfy { one in together.contains { $0 === one.role } }
  }
}

extension Part {
  fileprivate static let mapDoubleTap: Part = Part("doubleTapGestureRecognizer", .tap)
  fileprivate static let mapTwoFingerTap: Part = Part("twoFingerTapGestureRecognizer", .tap)
  fileprivate static let mapTwoFingerPress: Part = Part("twoFingerLongPressGestureRecognizer", .longPress)
  fileprivate static let mapPinch: Part = Part("pinchGestureRecognizer", .pinch)
  fileprivate static let mapPan: Part = Part("panGestureRecognizer", .pan)
  fileprivate static let mapRotation: Part = Part("rotationGestureRecognizer", .rotation)
  fileprivate static let mapTilt: Part = Part("tiltGestureRecognizer", .pan)
  fileprivate static let mapOneHandedZoom: Part = Part("oneHandedZoomGestureRecognizer", .longPress)
  fileprivate static let mapWatcher: Part = Part("touchGestureRecognizer", .recognizer)

  fileprivate static var ofMap: [Part] {
    [
      mapDoubleTap, mapTwoFingerTap, mapTwoFingerPress, mapPinch, mapPan, mapRotation, mapTilt, mapOneHandedZoom,
      mapWatcher,
    ]
  }
}

extension Hook {
  package static let mapRegionWillChange: Hook = Hook("regionWillChangeAnimated", [(["animated"], .bool)])
  package static let mapRegionDidChange: Hook = Hook("regionDidChangeAnimated", [(["animated"], .bool)])
}

extension Rule {
  fileprivate static let mapRecognizers: Constant = Constant(
    "map.recognizers", 0.2, "s", .derived,
    Source("MKMapGestureController in the decompilations at github.com/EthanArbuckle"),
    "A map has nine recognizers, and its presses take this long. Its pan, pinch and rotation run together, and not with an app's."
  )
}

extension Feature {
  static var maps: Feature {
    let map = UIClass(
      "MKMapView", .view, MapView.self,
      later: [
        .stored("isScrollEnabled", \MapView.isScrollEnabled), .stored("isZoomEnabled", \MapView.isZoomEnabled),
        .stored("isRotateEnabled", \MapView.isRotateEnabled), .stored("isPitchEnabled", \MapView.isPitchEnabled),
      ])
    return Feature(classes: [map], rules: [Rule.mapRecognizers])
  }
}
