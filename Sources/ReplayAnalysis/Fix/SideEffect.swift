import TouchEngine

/// A change in what fires.
struct SideEffect: Equatable {
  enum Change: Equatable {
    case nowFires, stopsFiring
    case firesLater(by: Time)
  }

  let subject: Identity
  let change: Change

  static func all(from old: Run, to new: Run) -> [SideEffect] {
    let subjects = old.significantFirings.union(new.significantFirings).sorted { $0.id < $1.id }
    return subjects.compactMap { subject in
      guard let before = old.firing(of: subject.id) else { return SideEffect(subject: subject, change: .nowFires) }
      guard let after = new.firing(of: subject.id) else { return SideEffect(subject: subject, change: .stopsFiring) }
      let delay = after.time - before.time
      return delay.seconds > Lint.noticeableDelay ? SideEffect(subject: subject, change: .firesLater(by: delay)) : nil
    }
  }

  var text: String {
    switch change {
    case .nowFires: "\(subject.label) now fires"
    case .stopsFiring: "\(subject.label) no longer fires"
    case .firesLater(let delay): "\(subject.label) fires \(delay.seconds.short) s later"
    }
  }
}
