/// The value of each rule that has one. `Rule.all` gives their ids, units and evidence.
package struct Constants: Sendable {
  /// Absorbs rounding where a distance lands exactly on a limit.
  static var tolerance: Double { 1e-9 }

  var hitAlpha: Double = 0.01
  var tapCountInterval: Double = 0.35
  var tapCountDistance: Double = 45
  var tapCountHold: Double = 1
  var tapMovement: Double = 45
  var tapDistance: Double = 45
  var tapInterval: Double = 0.35
  var tapDuration: Double = 1.5
  var pressDuration: Double = 0.5
  var pressMovement: Double = 10
  var pressTapInterval: Double = 0.35
  var panHysteresis: Double = 10
  var panVelocityWeight: Double = 0.2
  var swipeDistance: Double = 50
  var swipeDistanceDecay: Double = 0.94
  var swipeOffAxis: Double = 50
  var swipeOffAxisDecay: Double = 0.98
  var swipeDuration: Double = 0.5
  var pinchThreshold: Double = 8
  var dominance: Double = 1.4
  var pinchOtherWeight: Double = 0.125
  var motionSmoothing: Double = 0.4
  var pinchVelocityWeight: Double = 0.25
  var rotationThreshold: Double = 5
  var rotationOtherWeight: Double = 0.25
  var edgeRegion: Double = 13
  var edgeBottom: Double = 11
  var edgeHysteresis: Double = 15
  var edgeSideways: Double = 45.1
  var edgeLeastSideways: Double = 20
  var edgeDecay: Double = 0.5
  var controlMargin: Double = 70
  var sliderKnob: Double = 31
  var scrollDelay: Double = 0.15
  var scrollThreshold: Double = 10
  var scrollLockRatio: Double = 2
  var scrollVelocityWeight: Double = 0.25
  var scrollPause: Double = 0.1
  var scrollCoastMinimum: Double = 250
  var scrollCoast: Double = 0.499
  var scrollRubberBand: Double = 0.55
  var scrollBounceTime: Double = 0.5
  var scrollPageTurn: Double = 300
  var scrollPageTime: Double = 0.3
  var tableSwipe: Double = 40
  var popThreshold: Double = 15
  var popContentThreshold: Double = 30
  var popContentSideways: Double = 25
  var popCompletion: Double = 187.5
  var projection: Double = 0.35
  var sheetRest: Double = 0.4
  var sheetCompletion: Double = 0.5
  var webHighlight: Double = 0.12
  var webLongPress: Double = 0.75
  var forceScale: Double = 6.667
  var forceHint: Double = 1
  var forceSmoothing: Double = 0.4
  var forcePeek: Double = 4
  var forcePop: Double = 5.33
  var previewDuration: Double = 0.1
  var previewMovement: Double = 15

  package init() {}
}
