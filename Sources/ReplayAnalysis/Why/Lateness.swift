import TouchEngine

extension Cause {
  /// The first touchesBegan and the first touchesEnded that reached the view late, with what had held each.
  static func lateTouches(on view: ObjectID, in run: Run) -> [Cause] {
    let late = run.records.filter { record in
      guard let touches = record.touches, touches.heldBy != nil, touches.delay > 0 else { return false }
      return touches.chain.contains { $0.id == view }
    }
    return [TouchPhase.began, .ended].compactMap { phase in
      guard let record = late.first(where: { $0.touches?.phase == phase }), let touches = record.touches,
        let holder = touches.heldBy, let subject = record.subject
      else { return nil }
      let text = """
        \(phase.hook.name) reached \(subject.label) \(touches.delay.seconds.short) s late: \(holder.label) held it back
        """
      return Cause(record.time, text, rule: phase == .began ? .delayBegan : .delayEnded, about: holder, subject)
    }
  }
}
