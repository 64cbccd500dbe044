import Interpreter
import TouchEngine
import UIKitModel

/// `UIViewPropertyAnimator`. While it is active, it has one of the model's animations.
enum PropertyAnimators {
  static var units: [LibraryUnit] {
    [
      .line("enum UIViewAnimatingPosition { case end, start, current }"),
      .line("enum UIViewAnimatingState { case inactive, active, stopped }"),
      .line("protocol UIViewAnimating {}"), .line("protocol UIViewImplicitlyAnimating: UIViewAnimating {}"),
      LibraryUnit("@foreign final class _Animation", animation),
      LibraryUnit("class UIViewPropertyAnimator: NSObject, UIViewImplicitlyAnimating", [make], code: animator),
    ]
  }

  private static var make: Native {
    Native("func _makeAnimation(_ duration: Double, curve: Int, then completion: Any) -> _Animation") { call in
      let duration = call.app(0).answer(estimating: ViewAnimations.usualDuration, "s")
      let animation = Animation(duration: duration, in: call.runtime.world)
      animation.curve = call.app(1).model().flatMap(AnimationCurve.init) ?? .easeInOut
      animation.addCompletion { [completion = call.app(2)] outcome in
        completion.call(completion.runtime.libraryCase(outcome.rawValue, of: "UIViewAnimatingPosition"))
      }
      return call.runtime.handle(animation, as: "_Animation")
    }
  }

  private static var animation: [Native] {
    [
      Native("var progress: CGFloat") { .cgFloat(try $0.this(Animation.self).progress) },
      Native("var isPlaying: Bool") { .bool(try $0.this(Animation.self).isPlaying) },
      .action("func record(_ changes: () -> Void)") { call in
        try call.this(Animation.self).record { call.app(0).call() }
      },
      .action("func configure(takesTouches: Bool, isManual: Bool, pauses: Bool)") { call in
        let animation = try call.this(Animation.self)
        let place: Animation.Touches = try call.bool(1) ? .whereGoing : .whereDrawn
        animation.touches = try call.bool(0) ? place : .nowhere
        animation.pausesOnCompletion = try call.bool(2)
      },
      .action("func play(backwards: Bool, share: Double, after delay: Double)") { call in
        let animation = try call.this(Animation.self)
        let target: Double = try call.bool(0) ? 0 : 1
        let stated = call.app(1).number ?? 0
        let share = stated > 0 ? stated : abs(target - animation.progress)
        animation.delay = max(0, call.app(2).number ?? 0)
        animation.play(to: target, in: animation.duration * share, after: animation.delay)
      },
      .action("func hold(at progress: CGFloat)") { $0.app(0).number.map(try $0.this(Animation.self).hold) },
      .action("func stop()") { try $0.this(Animation.self).stop() },
      .action("func finish(at position: UIViewAnimatingPosition, stoppedAt progress: CGFloat)") { call in
        let outcome = call.app(0).caseName.flatMap(Animation.Outcome.init) ?? .current
        try call.this(Animation.self).finish(at: outcome, stoppedAt: call.app(1).number ?? 1)
      },
    ]
  }

  /// A spring's own duration is taken to be half a second.
  private static let animator: String = """
    let duration: Double
    var delay: Double = 0, state: UIViewAnimatingState = .inactive, timingParameters: _Outside? = nil
    var isInterruptible = true, scrubsLinearly = true
    var isUserInteractionEnabled = true { didSet { _configure() } }
    var isManualHitTestingEnabled = false { didSet { _configure() } }
    var pausesOnCompletion = false { didSet { _configure() } }
    var isReversed = false { didSet { if isRunning, isReversed != oldValue { startAnimation() } } }
    var _curve: UIView.AnimationCurve = .easeOut, _core: _Animation?, _stoppedAt: CGFloat = 0
    var _waiting: [() -> Void] = [], _completions: [(UIViewAnimatingPosition) -> Void] = []
    init(duration: Double, timingParameters: _Outside) {
      self.duration = !_isUnknown(duration) && duration == 0 ? 0.5 : duration
      self.timingParameters = timingParameters
    }
    init(duration: Double = 0, curve: UIView.AnimationCurve = .easeInOut, animations: (() -> Void)? = nil) {
      self.duration = duration
      _curve = curve
      if let animations { _waiting = [animations] }
    }
    convenience init(duration: Double, dampingRatio: CGFloat, animations: (() -> Void)? = nil) {
      self.init(duration: duration, curve: .easeOut, animations: animations)
    }
    convenience init(duration: Double, controlPoint1: CGPoint, controlPoint2: CGPoint, animations: (() -> Void)? = nil) {
      self.init(duration: duration, curve: .easeInOut, animations: animations)
    }
    static func runningPropertyAnimator(
      withDuration duration: Double, delay: Double, options: UIView.AnimationOptions = [], animations: @escaping () -> Void,
      completion: ((UIViewAnimatingPosition) -> Void)? = nil
    ) -> UIViewPropertyAnimator {
      let animator = UIViewPropertyAnimator(duration: duration, animations: animations)
      animator._curve = UIView.AnimationCurve(rawValue: Int(options.rawValue >> 16 & 3))!
      if let completion { animator.addCompletion(completion) }
      animator.startAnimation(afterDelay: delay)
      return animator
    }
    var isRunning: Bool { _core?.isPlaying == true }
    var fractionComplete: CGFloat {
      get {
        guard let progress = state == .stopped ? _stoppedAt : _core?.progress else { return 0 }
        return isReversed ? 1 - progress : progress
      }
      set {
        let wasRunning = isRunning
        _activate().hold(at: isReversed ? 1 - newValue : newValue)
        if wasRunning { startAnimation() }
      }
    }
    func _configure() {
      _core?.configure(takesTouches: isUserInteractionEnabled, isManual: isManualHitTestingEnabled, pauses: pausesOnCompletion)
    }
    func _activate() -> _Animation {
      if state == .active, let _core { return _core }
      let core = _makeAnimation(duration, curve: _curve.rawValue) { position in self._complete(at: position) }
      _core = core
      state = .active
      _configure()
      while !_waiting.isEmpty { core.record(_waiting.removeFirst()) }
      return core
    }
    func _complete(at position: UIViewAnimatingPosition) {
      let completions = _completions
      _deactivate()
      for completion in completions { completion(position) }
    }
    func _deactivate() {
      _core = nil
      _completions = []
      state = .inactive
      isReversed = false
    }
    func addAnimations(_ animations: @escaping () -> Void, delayFactor: CGFloat = 0) {
      if state == .active { _core?.record(animations) } else { _waiting.append(animations) }
    }
    func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) { _completions.append(completion) }
    func startAnimation() { _activate().play(backwards: isReversed, share: 0, after: 0) }
    func startAnimation(afterDelay delay: Double) {
      self.delay = delay
      _activate().play(backwards: isReversed, share: 0, after: delay)
    }
    func continueAnimation(withTimingParameters: _Outside, durationFactor: CGFloat) {
      _activate().play(backwards: isReversed, share: durationFactor, after: 0)
    }
    func pauseAnimation() {
      let core = _activate()
      core.hold(at: core.progress)
    }
    func stopAnimation(_ withoutFinishing: Bool) {
      guard state == .active, let core = _core else { return }
      _stoppedAt = core.progress
      core.stop()
      if withoutFinishing { _deactivate() } else { state = .stopped }
    }
    func finishAnimation(at position: UIViewAnimatingPosition) {
      if state == .stopped { _core?.finish(at: position, stoppedAt: _stoppedAt) }
    }
    """
}
