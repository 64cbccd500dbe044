/// The name of a setting that code reads or writes, with the type of its value, so that a slip does not compile.
///
/// Several classes can share a key, as controls and recognizers share `isEnabled`. A setting that only files mention
/// needs none: its row in the class's table names it.
package struct Key<Held>: Sendable {
  package let name: String

  package init(_ name: String) { self.name = name }
}
