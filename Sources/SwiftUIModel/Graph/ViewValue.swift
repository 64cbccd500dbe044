import TouchEngine

/// One of SwiftUI's views, as a `body` gives it. It is a value: a `Node` keeps what lasts from one to the next.
package protocol ViewValue {
  func makeNode(in graph: ViewGraph) -> Node
}

/// Something of the app's that the model carries, and can only compare.
package protocol Opaque {
  /// Whether a view would show nothing else for it than for the other.
  func isSame(as other: any Opaque) -> Bool
}

extension (any Opaque)? {
  func isSame(as other: Self) -> Bool {
    guard let self, let other else { return self == nil && other == nil }
    return self.isSame(as: other)
  }
}

/// Where the app's code made a view or a gesture. The line is looked for only if something asks.
package struct Origin {
  private let find: () -> AppGap.Place

  package init(_ find: @escaping () -> AppGap.Place) { self.find = find }

  package static var nowhere: Origin { Origin { .scene(nil) } }

  package var place: AppGap.Place { find() }
}

/// SwiftUI's `Binding`.
package struct Bound<Held> {
  let get: () -> Held
  let set: (Held) -> Void

  package init(get: @escaping () -> Held, set: @escaping (Held) -> Void) {
    self.get = get
    self.set = set
  }
}
