/// What a world starts from, such as a scene. It is a value, from which any number of worlds can be built.
package protocol Blueprint: Sendable {
  var environment: Environment { get }
  /// The ids below this are the blueprint's to declare. They include the three that every world has.
  var declaredCount: Int { get }
  /// Those of them that go to the first objects that code makes.
  var indicesForSetUp: Range<Int> { get }
  /// The recognizers that the KVO log shows; nil for all.
  var observed: [ObjectID]? { get }

  /// Makes the first objects.
  func populate(_ world: World)
  /// Asked only about the objects that a record or a handler mentions, since a large scene has many that none does.
  func naming(of id: ObjectID) -> Naming
  /// Whether the label is taken, so that an object made later needs another.
  func uses(label: String) -> Bool
  /// The label for something that code makes at that place, and that would go by that name.
  func label(forName name: String, madeAt place: AppGap.Place?) -> String

  /// The name of UIKit's class for the entity, if what that does with touches is missing from the model.
  func unmodelledClass(of entity: Entity) -> String?
}

extension Blueprint {
  package var indicesForSetUp: Range<Int> { 0..<0 }

  package func label(forName name: String, madeAt place: AppGap.Place?) -> String { name }

  package func unmodelledClass(of entity: Entity) -> String? { nil }
}

/// The device and the system that a world stands for.
package struct Environment: Sendable {
  package let ios: Int
  /// The major version that the app is linked with.
  package var sdk: Int
  package let screen: Size
  /// That of the device, where a scene shows a screen of another size on it.
  package let deviceWidth: Double
  /// Pixels to a point.
  package let scale: Double
  package let safeArea: Insets
  package let constants: Constants
  /// Whether the app's own code is at hand. Screens then really change, and take their time over it.
  package let hasSources: Bool
  package var variation: Variation?

  package init(
    ios: Int, screen: Size, deviceWidth: Double? = nil, scale: Double = 3, safeArea: Insets = .zero,
    constants: Constants, hasSources: Bool = false
  ) {
    self.hasSources = hasSources
    self.ios = ios
    self.sdk = ios
    self.screen = screen
    self.deviceWidth = deviceWidth ?? screen.width
    self.scale = scale
    self.safeArea = safeArea
    self.constants = constants
  }
}

/// What people call an entity.
package struct Naming: Sendable {
  /// Unique within a world.
  package let label: String
  /// The app's name for its class, which may be UIKit's.
  package let className: String
  /// The name that the app or the scene gave it, if any.
  package let identifier: String?
  /// Where a file declares it.
  package let position: SourcePosition?

  package init(label: String, className: String, identifier: String?, position: SourcePosition? = nil) {
    self.position = position
    self.label = label
    self.className = className
    self.identifier = identifier
  }
}
