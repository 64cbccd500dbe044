/// Why a decision went as it did. It is made where the decision is, and becomes text only if it is printed.
public struct Reason: Sendable {
  package var rule: Rule { storedRule.object }
  /// The object that had the say, if another had.
  package let other: Identity?
  /// The record of what led to it.
  package private(set) var cause: RecordID?

  private let storedRule: Unowned<Rule>
  private let phrase: StaticString
  private let first: Double
  private let second: Double

  /// In the phrase, `{1}` and `{2}` stand for the numbers, and `{other}` for the other object's label.
  package init(
    _ rule: Rule, _ phrase: StaticString, _ first: Double = 0, _ second: Double = 0, other: Identity? = nil,
    cause: RecordID? = nil
  ) {
    self.storedRule = Unowned(rule)
    self.phrase = phrase
    self.first = first
    self.second = second
    self.other = other
    self.cause = cause
  }

  package var text: String {
    let pieces = phrase.description.split(omittingEmptySubsequences: false) { $0 == "{" || $0 == "}" }
    var text = ""
    for (index, piece) in pieces.enumerated() {
      let isPlaceholder = !index.isMultiple(of: 2)
      text += isPlaceholder ? value(of: piece) : String(piece)
    }
    return text
  }

  private func value(of placeholder: Substring) -> String {
    switch placeholder {
    case "1": first.short
    case "2": second.short
    default: other?.label ?? "another view"
    }
  }
}
