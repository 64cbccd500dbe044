/// Saying that a result rests on thin evidence, or on a class that is not modelled.
extension Entity {
  /// Notes a gap, since what has just become of this entity followed from a rule that is only assumed.
  package final func rest(on rule: Rule) {
    var gap = AppGap(kind: "assumed", text: rule.id, detail: rule.summary, place: place)
    if let constant = rule as? Constant { gap.trial = .replay([1.25, 0.75].map { .constant(constant, factor: $0) }) }
    world.noteOnce(gap)
  }

  package final func noteAsUnmodelled(className name: String) {
    let detail = "what a \(name) does with touches is not modelled"
    world.noteOnce(AppGap(kind: "unmodelled", text: name, detail: detail, reaching: self))
  }
}

extension Responder {
  /// Called when a finger lands on it, or inside it.
  final func noteGapsOfTouch() {
    for rule in assumptions { rest(on: rule) }
    guard !hasBeenTouched else { return }
    hasBeenTouched = true
    if let name = world.registry.blueprint.unmodelledClass(of: self) { noteAsUnmodelled(className: name) }
  }
}
