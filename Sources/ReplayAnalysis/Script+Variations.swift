import TouchEngine

extension Script {
  /// Samples a second, on a screen with ProMotion.
  private static var fastRate: Double { 120 }

  /// The same gesture as another hand might make it.
  var variations: [(name: String, script: Script)] {
    [
      ("20% faster", scaled(by: 0.8)), ("20% slower", scaled(by: 1.2)), ("2 pt up and left", shifted(by: -2)),
      ("2 pt down and right", shifted(by: 2)),
    ]
  }

  /// The same gesture at whichever of 60 and 120 samples a second is further from its own rate.
  var atOtherRate: Script {
    let isFast = (recordedRate ?? rate) > (Self.defaultRate + Self.fastRate) / 2
    var copy = self
    copy.rate = isFast ? Self.defaultRate : Self.fastRate
    copy.samples = SampleList(isFast ? withEveryOtherMove : withMovesBetween)
    return copy
  }

  private func scaled(by factor: Double) -> Script {
    var copy = self
    copy.samples = samples.changingEach { $0.time = Time(seconds: $0.time.seconds * factor) }
    for index in steps.indices {
      copy.steps[index].duration *= factor
      copy.steps[index].interval *= factor
      copy.steps[index].hold *= factor
    }
    return copy
  }

  private func shifted(by distance: Double) -> Script {
    var copy = self
    copy.shift = Point(distance, distance)
    copy.samples = samples.changingEach { $0.point += Point(distance, distance) }
    return copy
  }

  // MARK: Recorded samples

  /// Each move, with the sample of its finger before it.
  private var pairsOfMoves: [(before: Sample, move: Sample)] {
    var last: [Int32: Sample] = [:]
    return samples.compactMap { sample in
      guard let before = last.updateValue(sample, forKey: sample.finger), sample.phase == .moved else { return nil }
      return (before, sample)
    }
  }

  /// From the typical time between moves; nil if there are none.
  private var recordedRate: Double? {
    let gaps = pairsOfMoves.map { $0.move.time - $0.before.time }.filter { $0 > 0 }.sorted()
    return gaps.isEmpty ? nil : 1 / gaps[gaps.count / 2].seconds
  }

  /// A finger's last move stays, so that it ends at the same place.
  private var withEveryOtherMove: [Sample] {
    var dropsNext: Set<Int32> = []
    let kept = samples.reversed().filter { sample in
      guard sample.phase == .moved else {
        dropsNext.remove(sample.finger)
        return true
      }
      if dropsNext.remove(sample.finger) != nil { return false }
      dropsNext.insert(sample.finger)
      return true
    }
    return kept.reversed()
  }

  /// A finger that has rested is taken to have started moving one frame before its next sample.
  private var withMovesBetween: [Sample] {
    let frame = Time(seconds: 1 / Self.defaultRate)
    let between = pairsOfMoves.filter { $0.move.time - $0.before.time > 1 }.map { before, move in
      var middle = move
      middle.time = move.time - min(move.time - before.time, frame) / 2
      middle.point = (before.point + move.point) / 2
      middle.force = (before.force + move.force) / 2
      return middle
    }
    return (Array(samples) + between).sorted { $0.time < $1.time }
  }
}
