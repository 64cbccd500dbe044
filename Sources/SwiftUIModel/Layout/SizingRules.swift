import TouchEngine

extension Rule {
  static let layoutRoot: Rule = Rule(
    "sw.layout.root", .assumed, .recollection,
    "The root is centred in the safe area. ignoresSafeArea extends a view at those edges that it touches.")
  static let layoutFlexible: Rule = Rule(
    "sw.layout.flexible", .assumed, .recollection,
    "A colour, a shape or a resizable image takes its offer, or 10 pt with none. A circle is square.")
  static let swLayoutStack: Rule = Rule(
    "sw.layout.stack", .derived, .reconstructed("StackLayout"),
    "A stack serves its children by priority, and the least flexible first. Each is offered an equal share.")
  static let spacerLength: Constant = Constant(
    "sw.layout.spacer", 8, "pt", .derived, .reconstructed("Spacer"),
    "A Spacer's least length by default. It is served last.")
  static let defaultSpacing: Constant = Constant(
    "sw.layout.spacing", 8, "pt", .derived, .reconstructed("Spacing"),
    "A stack's spacing by default, where no Text is above or below.")
  static let layoutTextSpacing: Rule = Rule(
    "sw.layout.text-spacing", .derived, .reconstructed("Text+Spacing"),
    "For the body font it is 6.43 pt above a Text, 10.64 pt below one, and 2 pt between two.")
  package static let defaultPadding: Constant = Constant(
    "sw.layout.padding", 16, "pt", .derived, .reconstructed("DefaultPadding"),
    "The padding by default.")
  static let layoutFrame: Rule = Rule(
    "sw.layout.frame", .derived, .reconstructed("FrameLayout"),
    "A fixed frame has its size whatever its content's. A flexible one follows the offer within its limits.")
  static let layoutZStack: Rule = Rule(
    "sw.layout.zstack", .derived, .reconstructed("ZStack"),
    "A ZStack is as large as the largest of its children that have the highest priority.")
  static let layoutLayers: Rule = Rule(
    "sw.layout.layers", .assumed, .recollection,
    "A background or an overlay is offered its content's size. Neither it nor an effect changes the layout.")
  static let layoutScroll: Rule = Rule(
    "sw.layout.scroll", .assumed, .recollection,
    "A ScrollView takes its offer along its axis, and lets its content have any length there.")
  static let layoutType: Rule = Rule(
    "sw.layout.type", .documented, Source("developer.apple.com/design/human-interface-guidelines/typography"),
    "A text style has the size and the line pitch of the default Dynamic Type setting.")
  static let layoutLine: Rule = Rule(
    "sw.layout.line", .recorded, Source("UIFont values that several public repositories print"),
    "One line of the system font is 1.193 times as high as its size.")
  static let layoutTextWidth: Rule = Rule(
    "sw.layout.text-width", .assumed, .project,
    "The width of a Text is estimated as that of a UILabel is.")
  static let layoutList: Rule = Rule(
    "sw.layout.list", .assumed, .recollection,
    "A row is at least 44 pt high, with 11 pt above and below its content. On iOS 26 those are 52 and 15.")
  static let layoutDevice: Rule = Rule(
    "sw.layout.device", .assumed, .recollection,
    "Safe areas and bars are as high as UIKit's.")

  static let layoutRules: [Rule] = [
    layoutRoot, layoutFlexible, swLayoutStack, spacerLength, defaultSpacing, layoutTextSpacing, defaultPadding,
    layoutFrame, layoutZStack, layoutLayers, layoutScroll, layoutType, layoutLine, layoutTextWidth, layoutList,
    layoutDevice,
  ]
}
