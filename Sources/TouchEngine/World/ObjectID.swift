/// Names an entity. What a blueprint declares has the same id in every replay; what code makes gets the next free one.
@usableFromInline
package struct ObjectID: Hashable, Comparable, Sendable {
  @usableFromInline package let index: Int

  package init(index: Int) { self.index = index }

  @usableFromInline
  package static func < (a: ObjectID, b: ObjectID) -> Bool { a.index < b.index }

  // Every world has these three, which end the responder chain.
  package static var windowScene: ObjectID { ObjectID(index: 0) }
  package static var application: ObjectID { ObjectID(index: 1) }
  package static var appDelegate: ObjectID { ObjectID(index: 2) }
}

/// A label in a file and, once linked, the object that it names.
package struct Reference: Sendable {
  package var label: String
  package var position: SourcePosition?
  package var object: ObjectID?

  package init(_ label: String, at position: SourcePosition? = nil, object: ObjectID? = nil) {
    self.label = label
    self.position = position
    self.object = object
  }

  /// For an object that is known already, whatever label it comes to have.
  package init(to object: ObjectID) { self.init("", object: object) }
}
