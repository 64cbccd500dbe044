import TouchEngine

/// `simultaneously`, `exclusively` and `sequenced`.
final class JoinTracker: Tracker {
  private let join: GestureValue.Join
  private let first: Tracker
  private let second: Tracker
  /// Those that are down, for the second part of a sequence.
  private var fingers: [Touch] = []

  init(_ join: GestureValue.Join, _ first: GestureValue, _ second: GestureValue, _ setting: Setting) {
    self.join = join
    self.first = Tracker.make(for: first, setting)
    self.second = Tracker.make(for: second, setting)
    super.init(setting)
  }

  /// The parts whose callbacks may run.
  private var leading: [Tracker] { join == .exclusively && !first.phase.isFailed ? [first] : [first, second] }

  override var deadline: Time? { [first, second].filter(\.phase.isOpen).compactMap(\.deadline).min() }
  override var hasSucceeded: Bool { leading.contains(where: \.hasSucceeded) }
  override var failsUnderActive: Bool { first.failsUnderActive && second.failsUnderActive }

  override func adopt(_ gesture: GestureValue) {
    guard case .joined(join, let newFirst, let newSecond) = gesture else { return }
    first.adopt(newFirst)
    second.adopt(newSecond)
  }

  override func deliver() {
    for part in leading { part.deliver() }
  }

  override func finish() {
    first.finish()
    second.finish()
  }

  override func handle(_ input: Input) {
    switch join {
    case .simultaneously: runTogether(input)
    case .exclusively: runExclusively(input)
    case .sequenced: runInTurn(input)
    }
  }

  private func runTogether(_ input: Input) {
    first.receive(input)
    second.receive(input)
    let isOpen = first.phase.isOpen || second.phase.isOpen
    guard let reason = (second.phase.progress ?? first.phase.progress)?.reason else {
      phase = isOpen ? .possible : first.phase
      return
    }
    let reading = Reading.both(first.phase.progress?.reading, second.phase.progress?.reading)
    phase = isOpen ? .active(reading, reason) : .ended(reading, reason)
  }

  private func runExclusively(_ input: Input) {
    first.receive(input)
    second.receive(input)
    if first.phase.progress != nil, second.failsUnderActive {
      second.phase = .failed(Reason(.joinExclusively, "the gesture that goes before it had been active"))
    }
    phase = first.phase.isFailed ? second.phase.map { .second($0, after: nil) } : first.phase.map(Reading.first)
  }

  private func runInTurn(_ input: Input) {
    if case .down(let touch) = input { fingers.append(touch) }
    if first.phase.isOpen {
      first.receive(input)
      for touch in fingers where touch.isDown && first.phase.isEnded { second.receive(.handedOver(touch)) }
    } else {
      second.receive(input)
    }
    guard case .ended(let done, let reason) = first.phase else {
      phase = first.phase.map(Reading.first)
      return
    }
    if case .possible = second.phase {
      phase = .active(.second(nil, after: done), reason)
    } else {
      phase = second.phase.map { .second($0, after: done) }
    }
  }
}

/// `onChanged`, `onEnded`, `updating` and `map`. Of the changes that came during a wait, only the last is delivered.
final class CallbackTracker: Tracker {
  private let inner: Tracker
  private var callback: GestureValue.Callback
  private var latest: Reading?
  private var delivered: Reading?
  private var isOver: Bool = false

  init(_ gesture: GestureValue, _ callback: GestureValue.Callback, _ setting: Setting) {
    var forInner = setting
    switch callback {
    case .changed, .updating, .pressing: forInner.wantsChanges = true
    case .ended, .map: break
    }
    self.inner = Tracker.make(for: gesture, forInner)
    self.callback = callback
    super.init(setting)
  }

  override var deadline: Time? { inner.deadline }
  override var hasSucceeded: Bool { inner.hasSucceeded }
  override var failsUnderActive: Bool { inner.failsUnderActive }

  override func adopt(_ gesture: GestureValue) {
    guard case .observed(let newInner, let newCallback) = gesture else { return }
    callback = newCallback
    inner.adopt(newInner)
  }

  override func handle(_ input: Input) {
    inner.receive(input)
    phase = if case .map(let transform) = callback { inner.phase.map(transform) } else { inner.phase }
    if case .active(let reading, _) = phase { latest = reading }
  }

  override func deliver() {
    guard !isOver else { return }
    guard !phase.isFailed else { return finish() }
    inner.deliver()
    if let latest, exchange(&delivered, with: latest) != latest { deliverChange(latest) }
    guard case .ended(let reading, _) = phase else { return }
    if case .ended(let action) = callback { action(reading) }
    if case .pressing = callback { finish() }
    if case .ended = callback { isOver = true }
  }

  override func finish() {
    inner.finish()
    isOver = true
    guard exchange(&delivered, with: nil) != nil else { return }
    switch callback {
    case .updating(_, let reset): reset()
    case .pressing(let tell): tell(false)
    case .changed, .ended, .map: break
    }
  }

  private func deliverChange(_ reading: Reading) {
    switch callback {
    case .changed(let action), .updating(let action, _): action(reading)
    case .pressing(let tell):
      if world.engine > .ios17 { setting.view.rest(on: .pressPressing) }
      tell(true)
    case .ended, .map: break
    }
  }
}
