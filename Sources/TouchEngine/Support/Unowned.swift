/// An element of a list of objects that something else owns, which for entities is their world.
package struct Unowned<Referent: AnyObject> {
  package unowned let object: Referent

  package init(_ object: Referent) { self.object = object }
}
