/// An index into `Scene.objects`. It stays the same through patches.
@usableFromInline package typealias ObjectID = Int

package struct Setting: Sendable {
  package let property: Property
  package var value: Literal
}

/// A view, a controller or a recognizer as the scene describes it.
@usableFromInline
package struct SceneObject: Sendable {
  package var id: String?
  /// The app's name for the class, which may be UIKit's.
  package var className: String
  /// The UIKit class that it is or inherits from.
  package var type: UIClass
  /// In the order of the class's table.
  package private(set) var settings: [Setting] = []
  package var parent: ObjectID?
  /// Parts, the controller, recognizers and subviews. Within each kind the order is the scene's.
  package var children: [ObjectID] = []
  /// Set for a built-in part, whose owner is `parent`.
  package var partName: String?
  package var position: SourcePosition?

  package init(_ type: UIClass, className: String? = nil, id: String? = nil, at position: SourcePosition? = nil) {
    (self.type, self.className, self.id, self.position) = (type, className ?? type.name, id, position)
  }

  package var kind: UIClass.Kind { type.kind }

  /// The setting of that name. A key that the class lacks is ignored, so an importer can offer every key to any view.
  package subscript(name: String) -> Literal? {
    get { settings.first { $0.property.name == name }?.value }
    set { if let property = type.property(name) { set(property, to: newValue) } }
  }

  package mutating func set(_ property: Property, to value: Literal?) {
    if settings.isEmpty {
      settings = value.map { [Setting(property: property, value: $0)] } ?? []
      return
    }
    settings.removeAll { $0.property === property }
    guard let value else { return }
    func rank(_ property: Property) -> Int { type.properties.firstIndex { $0 === property } ?? 0 }
    let place = settings.firstIndex { rank($0.property) > rank(property) } ?? settings.count
    settings.insert(Setting(property: property, value: value), at: place)
  }

  /// A quick no for the plain views that make up most of a large scene, whose only parts depend on a flag.
  var mayHaveParts: Bool {
    type !== UIClass.view || !children.isEmpty || settings.contains { if case .bool = $0.value { true } else { false } }
  }

  package func flag(_ name: String) -> Bool? { if case .bool(let flag) = self[name] { flag } else { nil } }
  package var frame: Rect? { if case .rect(let frame) = self["frame"] { frame } else { nil } }
  package var text: String? { if case .string(let text) = self["text"] { text } else { nil } }

  package func references(_ name: String) -> [Reference] {
    switch self[name] {
    case .reference(let only): [only]
    case .list(let items): items.compactMap { if case .reference(let reference) = $0 { reference } else { nil } }
    default: []
    }
  }
}
