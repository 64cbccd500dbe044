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
    var text = ""
    forEachPiece { piece in
      switch piece {
      case .words(let utf8): text += String(decoding: utf8, as: UTF8.self)
      case .number(let number): text += number.short
      case .label(let label): text += label
      }
    }
    return text
  }

  /// A part of the text.
  package enum Piece {
    /// Of the phrase. They need no escape in any format.
    case words(UnsafeBufferPointer<UInt8>)
    case number(Double)
    case label(String)
  }

  package func forEachPiece(_ body: (Piece) -> Void) {
    phrase.withUTF8Buffer { utf8 in
      var rest = utf8[...]
      while let open = rest.firstIndex(of: UInt8(ascii: "{")),
        let close = rest[open...].firstIndex(of: UInt8(ascii: "}"))
      {
        body(.words(UnsafeBufferPointer(rebasing: rest[..<open])))
        body(piece(forPlaceholderStartingWith: rest[open + 1]))
        rest = rest[(close + 1)...]
      }
      body(.words(UnsafeBufferPointer(rebasing: rest)))
    }
  }

  private func piece(forPlaceholderStartingWith byte: UInt8) -> Piece {
    switch byte {
    case UInt8(ascii: "1"): .number(first)
    case UInt8(ascii: "2"): .number(second)
    default: .label(other?.label ?? "another view")
    }
  }
}
