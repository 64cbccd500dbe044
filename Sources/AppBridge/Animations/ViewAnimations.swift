import Interpreter
import TouchEngine
import UIKitModel

/// `UIView.animate` and its kin, transactions and display links.
enum ViewAnimations {
  /// `UIView.AnimationOptions`, with UIKit's raw values.
  private struct Options: OptionSet {
    let rawValue: Int

    static let allowUserInteraction: Options = Options(rawValue: 1 << 1)
    static let repeats: Options = Options(rawValue: 1 << 3)
    static let autoreverse: Options = Options(rawValue: 1 << 4)
    static let overrideInheritedDuration: Options = Options(rawValue: 1 << 5)

    var curve: AnimationCurve { AnimationCurve(rawValue: rawValue >> 16 & 3) ?? .easeInOut }
  }

  /// What an unknown duration is taken for.
  static var usualDuration: Double { 0.3 }

  static var natives: [Native] {
    [
      .action(
        "static func _animate(_ duration: Double, _ delay: Double, _ options: Int, _ changes: Any?, _ completion: Any?)",
        animate),
      .action("static func performWithoutAnimation(_ changes: () -> Void)") { call in
        call.runtime.world.animationSystem.withoutAnimation { call.app(0).call() }
      },
      Native("static var inheritedAnimationDuration: Double") {
        .double($0.runtime.world.animationSystem.recording?.duration ?? 0)
      },
      .action("func _looksDidChange()") { call in
        (call.runtime.world.animations as? AnimationSystem)?.looksDidChange(of: try call.this(View.self))
      },
      .action("func _removeAnimations()") {
        $0.runtime.world.animationSystem.removeAnimations(of: try $0.this(View.self))
      },
      Native("var _isAnimated: Bool") { .bool($0.runtime.world.animationSystem.isAnimating(try $0.this(View.self))) },
      Native("func _drawn(_ key: String) -> Any?", drawnValue),
    ]
  }

  @Sendable private static func animate(_ call: Call) throws {
    let world = call.runtime.world
    let completion = call.app(4)
    let options = options(in: call)
    // One that is nested in another takes its time and its options from that.
    let outer = options.contains(.overrideInheritedDuration) ? nil : world.animationSystem.recording
    let animation = outer ?? Animation(duration: call.app(0).answer(estimating: usualDuration, "s"), in: world)
    animation.addCompletion { completion.call(.bool($0 != .current)) }
    animation.record { call.app(3).call() }
    guard outer == nil else { return }
    animation.delay = max(0, call.app(1).number ?? 0)
    animation.curve = options.curve
    animation.touches = options.contains(.allowUserInteraction) ? .whereGoing : .nowhere
    animation.repeats = options.contains(.repeats)
    animation.autoreverses = options.contains(.autoreverse)
    animation.start()
  }

  private static func options(in call: Call) -> Options {
    if let bits = call[2].unwrapped.number { return Options(rawValue: bits.saturatedInt) }
    let way = call.machine.guess(Guess("assumed not to allow user interaction", otherWays: 1), at: nil)
    return way == 0 ? [] : .allowUserInteraction
  }

  /// A property of the view as its presentation layer has it.
  @Sendable private static func drawnValue(_ call: Call) throws -> AppValue {
    let view = try call.this(View.self)
    let own = view.pose
    view.pose = call.runtime.world.animationSystem.drawnPose(of: view)
    defer { view.pose = own }
    return call.result(view.type.property(try call.string(0))?.get(view) ?? .none)
  }

  static let ofView: String = """
    enum AnimationCurve: Int { case easeInOut, easeIn, easeOut, linear }
    struct AnimationOptions: OptionSet {
      let rawValue: UInt
      \(optionMembers)
    }
    typealias KeyframeAnimationOptions = AnimationOptions
    static var areAnimationsEnabled = true
    static func setAnimationsEnabled(_ enabled: Bool) { areAnimationsEnabled = enabled }
    var backgroundColor: _Looks = _Outside.color { didSet { _looksDidChange() } }
    static func animate(
      withDuration duration: Double, delay: Double = 0, options: AnimationOptions = [], animations: () -> Void,
      completion: ((Bool) -> Void)? = nil
    ) {
      guard areAnimationsEnabled else { return _animate(0, 0, 0, animations, completion) }
      _animate(duration, delay, options.rawValue, animations, completion)
    }
    static func animate(
      withDuration duration: Double, delay: Double, usingSpringWithDamping: CGFloat, initialSpringVelocity: CGFloat,
      options: AnimationOptions = [], animations: () -> Void, completion: ((Bool) -> Void)? = nil
    ) { animate(springDuration: duration, delay: delay, options: options, animations: animations, completion: completion) }
    static func animate(
      springDuration duration: Double = 0.5, bounce: CGFloat = 0, initialSpringVelocity: CGFloat = 0, delay: Double = 0,
      options: AnimationOptions = [], animations: () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
      let eased = options.subtracting(.curveLinear).union(.curveEaseOut)
      animate(withDuration: duration, delay: delay, options: eased, animations: animations, completion: completion)
    }
    static func animateKeyframes(
      withDuration duration: Double, delay: Double, options: AnimationOptions = [], animations: () -> Void,
      completion: ((Bool) -> Void)? = nil
    ) { animate(withDuration: duration, delay: delay, options: options, animations: animations, completion: completion) }
    static func addKeyframe(withRelativeStartTime: Double, relativeDuration: Double, animations: () -> Void) { animations() }
    static func transition(
      with view: UIView, duration: Double, options: AnimationOptions = [], animations: (() -> Void)?,
      completion: ((Bool) -> Void)? = nil
    ) {
      func change() {
        view._looksDidChange()
        animations?()
      }
      animate(withDuration: duration, options: options, animations: change, completion: completion)
    }
    static func transition(
      from old: UIView, to new: UIView, duration: Double, options: AnimationOptions = [], completion: ((Bool) -> Void)? = nil
    ) {
      guard let parent = old.superview else { return }
      func swap() {
        if options.contains(.showHideTransitionViews) {
          old.isHidden = true
          new.isHidden = false
        } else {
          parent.addSubview(new)
          old.removeFromSuperview()
        }
      }
      transition(with: parent, duration: duration, options: options, animations: swap, completion: completion)
    }

    """

  private static var optionMembers: String {
    let flags = [
      "layoutSubviews", "allowUserInteraction", "beginFromCurrentState", "`repeat`", "autoreverse",
      "overrideInheritedDuration", "overrideInheritedCurve", "allowAnimatedContent", "showHideTransitionViews",
      "overrideInheritedOptions",
    ]
    let curves = ["EaseInOut", "EaseIn", "EaseOut", "Linear"]
    let modes = ["Linear", "Discrete", "Paced", "Cubic", "CubicPaced"]
    let transitions = [
      "None", "FlipFromLeft", "FlipFromRight", "CurlUp", "CurlDown", "CrossDissolve", "FlipFromTop", "FlipFromBottom",
    ]
    func members(_ prefix: String, _ names: [String], shiftedBy bits: Int) -> [(String, Int)] {
      names.enumerated().map { (prefix + $1, $0 << bits) }
    }
    let all =
      flags.enumerated().map { ($1, 1 << $0) } + members("calculationMode", modes, shiftedBy: 10)
      + members("curve", curves, shiftedBy: 16) + members("transition", transitions, shiftedBy: 20)
    return all.map { "static let \($0) = Self(rawValue: \($1))" }.joined(separator: "\n")
  }

  static let units: [LibraryUnit] = [
    LibraryUnit(
      "final class _PresentationLayer: CALayer",
      code: """
        override var frame: CGRect { get { _view?._drawn("frame") ?? .zero } set {} }
        override var bounds: CGRect { get { _view?._drawn("bounds") ?? .zero } set {} }
        override var position: CGPoint { get { _view?._drawn("center") ?? .zero } set {} }
        override var opacity: Float { get { Float(_view?._drawn("alpha") ?? 1) } set {} }
        override func affineTransform() -> CGAffineTransform { _view?._drawn("transform") ?? .identity }
        """),
    LibraryUnit(
      "@partial final class CATransaction: NSObject",
      code: """
        static func setCompletionBlock(_ block: (() -> Void)?) { if let block { _schedule(after: 0.25, block) } }
        static func begin() {}
        static func commit() {}
        static func setDisableActions(_ flag: Bool) {}
        """),
    LibraryUnit(
      "@partial final class CADisplayLink: NSObject",
      code: """
        let duration = 1.0 / 60
        var isPaused = false, _timer: Timer?, _tick: (() -> Void)?
        init(target: Any, selector: Selector) {
          _tick = { if !self.isPaused { _perform(selector, on: target, with: [self]) } }
        }
        var timestamp: Double { CACurrentMediaTime() }
        var targetTimestamp: Double { timestamp + duration }
        func add(to loop: RunLoop, forMode mode: _Outside) {
          guard _timer == nil, let tick = _tick else { return }
          _timer = Timer.scheduledTimer(withTimeInterval: duration, repeats: true) { _ in tick() }
        }
        func remove(from loop: RunLoop, forMode mode: _Outside) { _stop() }
        func _stop() {
          _timer?.invalidate()
          _timer = nil
        }
        func invalidate() {
          _stop()
          _tick = nil
        }
        """),
  ]
}
