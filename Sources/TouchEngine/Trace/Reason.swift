/// Why a decision went as it did. It is made where the decision is, and becomes text only if it is printed.
package struct Reason: Sendable {
  /// The id of a row of `Rule.all`.
  package let rule: StaticString
  /// A sentence in which `$1` and `$2` stand for the numbers, `$o` for the other object and `$h` for the hook.
  package let phrase: StaticString
  package let first: Double
  package let second: Double
  package let other: ObjectID?
  package let hook: Hook?

  package init(
    _ rule: StaticString, _ phrase: StaticString, _ first: Double = 0, _ second: Double = 0, other: Object? = nil,
    hook: Hook? = nil
  ) {
    (self.rule, self.phrase, self.first, self.second) = (rule, phrase, first, second)
    (self.other, self.hook) = (other?.id, hook)
  }
}
