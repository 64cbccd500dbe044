import TouchEngine

/// Which views have read which pieces of the app's state.
package final class Dependencies: WorldState {
  /// A property of one object.
  package struct Key: Hashable {
    private let object: Int
    private let property: String

    package init(object: Int, property: String) {
      self.object = object
      self.property = property
    }
  }

  private struct Reader {
    weak var scope: Scope?
  }

  private var readers: [Key: [ObjectIdentifier: Reader]] = [:]
  /// That of the view that is being computed.
  package private(set) var current: Scope?

  package init() {}

  package func didRead(_ key: Key) {
    guard let current else { return }
    readers[key, default: [:]][ObjectIdentifier(current)] = Reader(scope: current)
  }

  /// As in SwiftUI, a view that changes state while it is computed is not computed again for that.
  package func didChange(_ key: Key) {
    guard let told = readers.removeValue(forKey: key) else { return }
    for scope in told.values.compactMap(\.scope) {
      if scope === current { didRead(key) } else { scope.invalidate() }
    }
  }

  func recordingReads(by scope: Scope, _ work: () -> Void) {
    let outer = exchange(&current, with: scope)
    work()
    current = outer
  }
}

extension World {
  package var dependencies: Dependencies { state(Dependencies.self) }
}
