/// A reference to an object that something else owns: an entity's world, an attempt's contender or, for a rule, the
/// program.
///
/// Debug builds, and so the tests, check it at each use. Release builds do not count it at all.
package struct Unowned<Referent: AnyObject> {
  #if DEBUG
    package unowned let object: Referent

    package init(_ object: Referent) { self.object = object }

    func lend<Result>(to body: (Referent) -> Result) -> Result { body(object) }
  #else
    private let reference: Unmanaged<Referent>

    package var object: Referent { reference.takeUnretainedValue() }

    package init(_ object: Referent) { reference = .passUnretained(object) }

    /// Spares the retain and the release that `object` costs. The body must not end the object's life.
    @inline(__always)
    func lend<Result>(to body: (Referent) -> Result) -> Result { reference._withUnsafeGuaranteedRef(body) }
  #endif
}

extension Unowned {
  @inline(__always)
  func isSame(as other: Unowned) -> Bool { lend(to: ObjectIdentifier.init) == other.lend(to: ObjectIdentifier.init) }
}

extension Unowned: Sendable where Referent: Sendable {}
