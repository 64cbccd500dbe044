/// Something that the app's code did to an entity, or answered for it, and the line that did.
///
/// It names entities by id, since code sets an object up before that has its label.
package struct CodeStep: Sendable {
  package enum Deed: Sendable {
    case set(property: String, value: Literal)
    /// The result is nil for a method that gives no Boolean.
    case answered(Hook, result: Bool?)
  }

  package let subject: ObjectID
  package let deed: Deed
  /// The entity that was the value, or that the question was about.
  package let other: ObjectID?
  package let place: AppGap.Place
  package let isSetUp: Bool

  package init(_ deed: Deed, on subject: Entity, other: Entity?, at place: AppGap.Place) {
    self.subject = subject.id
    self.deed = deed
    self.other = other?.id
    self.place = place
    self.isSetUp = subject.world.isSettingUp
  }

  /// The name of the property or the method.
  package var name: String {
    switch deed {
    case .set(let property, _): property
    case .answered(let hook, _): hook.name
    }
  }

  package var value: Literal? { if case .set(_, let value) = deed { value } else { nil } }
}

/// The steps of one replay's code, by the entity that they concern.
package struct CodeHistory: Sendable {
  package typealias Entry = (time: Time, step: CodeStep)

  private var entries: [ObjectID: [Entry]] = [:]
  /// Those of the script, in order.
  package private(set) var sinceSetUp: [Entry] = []

  package init() {}

  package mutating func add(_ step: CodeStep, at time: Time) {
    entries[step.subject, default: []].append((time, step))
    if !step.isSetUp { sinceSetUp.append((time, step)) }
  }

  package func steps(on id: ObjectID, until time: Time = .max) -> [CodeStep] {
    entries[id, default: []].prefix { $0.time <= time }.map(\.step)
  }

  package func last(_ name: String, on id: ObjectID, until time: Time = .max) -> CodeStep? {
    steps(on: id, until: time).last { $0.name == name }
  }
}
