import TouchEngine

/// `UISwipeActionsConfiguration`: the buttons behind one side of a row, from the edge inwards.
package struct SwipeActions {
  package enum Side {
    case leading, trailing

    /// Of the offset at which they show.
    var sign: Double { self == .leading ? 1 : -1 }
  }

  package struct Item {
    let title: String
    /// Is given what closes the row.
    let perform: (_ done: @escaping () -> Void) -> Void

    package init(title: String, perform: @escaping (_ done: @escaping () -> Void) -> Void) {
      self.title = title
      self.perform = perform
    }
  }

  let items: [Item]
  let allowsFullSwipe: Bool

  /// Nil for no items.
  package init?(_ items: [Item], allowsFullSwipe: Bool) {
    guard !items.isEmpty else { return nil }
    self.items = items
    self.allowsFullSwipe = allowsFullSwipe
  }
}

/// What a scene says of one cell's actions.
struct StatedSwipeActions {
  var leading: [String] = []
  var trailing: [String] = []
  var allowsFullSwipe: Bool = true

  var isEmpty: Bool { leading.isEmpty && trailing.isEmpty }

  func actions(on side: SwipeActions.Side) -> SwipeActions? {
    let items = (side == .leading ? leading : trailing).map { SwipeActions.Item(title: $0) { done in done() } }
    return SwipeActions(items, allowsFullSwipe: allowsFullSwipe)
  }
}

extension Property {
  /// What every cell has.
  static var swipeActions: [Property] {
    [
      .stored(
        "leadingSwipeActions", \Cell.swipeActions.leading, "The titles of the buttons that a swipe shows.",
        access: .scene),
      .stored("trailingSwipeActions", \Cell.swipeActions.trailing, access: .scene),
      .stored("performsFirstActionWithFullSwipe", \Cell.swipeActions.allowsFullSwipe, access: .scene),
    ]
  }
}

extension Key<[String]> {
  /// The keys whose items become buttons when a row or a menu opens.
  package static var buttonTitles: [Key] {
    [Key("leadingSwipeActions"), Key("trailingSwipeActions"), Key("contextMenu")]
  }
}
