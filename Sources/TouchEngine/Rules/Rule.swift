/// One modelled rule of UIKit's, with the evidence for it. Each feature declares its own, as static members.
package class Rule: Hashable, @unchecked Sendable {
  package enum Grade: String, CaseIterable, Sendable {
    /// Printed by real UIKit.
    case recorded
    /// Stated by Apple, or read in WebKit's source.
    case documented
    /// Read from published decompilations of UIKit.
    case derived
    /// A first-hand account with no log.
    case reported
    case assumed
  }

  /// Who has the say when the rule decides against something.
  package enum Decider: Sendable {
    /// Another recognizer, which won or was waited for.
    case rival
    /// A delegate, an override or a control, which declined on purpose.
    case objector
    /// A responder further down the chain, which kept the touch.
    case keeper
  }

  package final let id: String
  package final let grade: Grade
  package final let source: Source
  package final let summary: String
  package final let decider: Decider?

  package init(_ id: String, _ grade: Grade, _ source: Source, _ summary: String, decidedBy decider: Decider? = nil) {
    self.id = id
    self.grade = grade
    self.source = source
    self.summary = summary
    self.decider = decider
  }

  /// A rule that holds on some versions of iOS only says so in its summary.
  package final var dependsOnVersion: Bool { summary.split(separator: " ").contains("iOS") }

  package static func == (a: Rule, b: Rule) -> Bool { a === b }

  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// A rule that has a value, which a scene can change. `world[.tapMovement]` reads it.
package final class Constant: Rule, @unchecked Sendable {
  package let defaultValue: Double
  package let unit: String

  package init(_ id: String, _ value: Double, _ unit: String, _ grade: Grade, _ source: Source, _ summary: String) {
    self.defaultValue = value
    self.unit = unit
    super.init(id, grade, source, summary)
  }

  /// For a ratio, or another value with no unit.
  package convenience init(_ id: String, _ value: Double, _ grade: Grade, _ source: Source, _ summary: String) {
    self.init(id, value, "", grade, source, summary)
  }
}
