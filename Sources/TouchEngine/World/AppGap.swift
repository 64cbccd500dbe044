/// Something in the app's code or its layout that a replay had to guess, or could not run.
package struct AppGap: Sendable {
  package enum Place: Hashable, Sendable {
    case file(String, line: Int)
    /// In one of a scene's handlers or objects.
    case scene(SourcePosition?)

    /// Nil unless it is in one of the app's files.
    package var path: String? { if case .file(let path, _) = self { path } else { nil } }
    package var isInCode: Bool { path != nil }
  }

  /// How to find out whether a gap can change the result.
  package enum Trial: Sendable {
    /// It can if one of these replays gives another result.
    case replay([Variation])
    /// It can if a touch reaches one of these objects.
    case reach([ObjectID])
    /// It can if a touch reaches any view of these classes.
    case reachAny([UIClass])
    /// It can if it was met once the script had begun.
    case whileTouched
  }

  package let kind: String
  /// The code as it is written, or the view or the constraint.
  package let text: String
  /// What was done instead, or why.
  package let detail: String
  package let place: Place
  package var trial: Trial = .whileTouched
  /// For a guess: what `assume` can say of its text.
  package var assumption: Assumption?
  package internal(set) var wasMetInScript: Bool = false

  package init(kind: String, text: String, detail: String, place: Place) {
    self.kind = kind
    self.text = text
    self.detail = detail
    self.place = place
  }
}

extension AppGap {
  /// One at the place where the entity was made, which matters if a touch reaches that entity.
  package init(kind: String, text: String, detail: String, reaching entity: Entity) {
    self.init(kind: kind, text: text, detail: detail, place: entity.place)
    trial = .reach([entity.id])
  }

  package struct Assumption: Sendable {
    /// In JSON.
    package let value: String
    /// What else the value can be, in words.
    package let others: String

    package init(_ value: String, or others: String) {
      self.value = value
      self.others = others
    }
  }
}

/// One way in which a replay departs from its usual guesses.
package enum Variation: Equatable, Sendable {
  /// The guess about these bytes of a file goes another way. The ways are counted from 1.
  case guess(file: String, range: Range<Int>, way: Int)
  /// The estimated sizes of the views that are made there are multiplied.
  case size(at: AppGap.Place, factor: Double)
  /// A constant that is only assumed is multiplied.
  case constant(Constant, factor: Double)
}
