import TouchEngine

/// All that one folder of this module adds to the model.
struct Feature {
  let classes: [UIClass]
  let rules: [Rule]
  /// Those of parts that are made as a replay runs. No scene can name them, so a dump that prints one is not affected.
  var unlistedClasses: [UIClass] = []

  /// A new feature needs its line here.
  static let all: [Feature] = [
    engine, views, controls, scrolling, lists, navigation, sheets, webViews, previewing, layout, text, stacks,
    screens, animations, transitions, presenting, zooming, refreshing, swipeActions, reordering, menus, dragging,
    editing, pages, pickers, tabs, bars, maps, gates, alerts, passthrough,
  ]

  fileprivate static let engine: Feature = Feature(
    classes: [.object, .touch, .event, .responder, .recognizer]
      + [.tap, .longPress, .pan, .swipe, .pinch, .rotation, .screenEdgePan],
    rules: Rule.hitTesting + Rule.delivery + Rule.arbitration + Rule.recognizers)
}

extension UIClass {
  /// Every class that a scene or a handler can name.
  package static let all: [UIClass] = Feature.all.flatMap(\.classes)

  package static let unlisted: [UIClass] = Feature.all.flatMap(\.unlistedClasses)

  /// Plain views and recognizers are all that many scenes need. Making the other classes would slow their start.
  private static let basicByName: [String: UIClass] = index(Feature.engine.classes + Feature.views.classes)
  private static let allByName: [String: UIClass] = index(all)

  private static func index(_ classes: [UIClass]) -> [String: UIClass] {
    Dictionary(uniqueKeysWithValues: classes.map { ($0.name, $0) })
  }

  package static func named(_ name: String) -> UIClass? { basicByName[name] ?? allByName[name] }
}

extension Rule {
  package static var ofUIKit: [Rule] { Feature.all.flatMap(\.rules) }
}

extension RecordKind {
  /// The kinds that the formats with a line per record can show.
  package static let printable: [RecordKind] =
    [.hit, .state, .wait, .delegate, .action, .touches] + ofFeatures + [.call, .set, .print]

  /// Listed apart from `Feature.all`, since every run needs them and few need every feature.
  package static let ofFeatures: [RecordKind] = [.control, .scroll, .select, .screen, .system]
}
