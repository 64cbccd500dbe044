import TouchEngine

extension Rule {
  static let buttonGesture: Rule = Rule(
    "sw.button.gesture", .derived, .reconstructed("ButtonGesture"),
    "A Button is a normal gesture on its label, with no limit on time or movement.")
  static let buttonOutset: Constant = Constant(
    "sw.button.outset", 70, "pt", .derived, .reconstructed("ButtonGesture"),
    "It fires if the finger lifts no further than this outside it.")
  static let button17: Rule = Rule(
    "sw.button.17", .derived, .reconstructed("ButtonGesture"),
    "Through iOS 17 it decides at the lift, so any recognizer of UIKit's that begins sooner ends it.",
    decidedBy: .rival)
  static let button18: Constant = Constant(
    "sw.button.18", 0.012, "s", .derived, .reconstructed("ButtonGesture"),
    "From iOS 18 it is active after this time. In a scroll view it also waits for the content's delay.")
  static let buttonCancel: Rule = Rule(
    "sw.button.cancel", .derived, .reconstructed("UIKitResponderGestureRecognizer"),
    "From iOS 18 a pan, a drag's lift or a menu cancels it, even once it is active.",
    decidedBy: .rival)
  static let buttonRegion: Rule = Rule(
    "sw.button.region", .assumed, .recollection,
    "A Button is hit on its whole frame. With the plain style or one of the app's, only where its label draws.")

  static let buttonRules: [Rule] = [
    buttonGesture, buttonOutset, button17, button18, buttonCancel, buttonRegion,
  ]

  static let scrollClass: Rule = Rule(
    "sw.scroll.class", .recorded, .simulatorRuns,
    "A ScrollView is a UIScrollView, with the usual pan.")
  static let scroll17: Rule = Rule(
    "sw.scroll.17", .assumed, Source("fits github.com/feedback-assistant/reports/issues/542"),
    "Through iOS 17 a ScrollView's pan wins a tie with a gesture of any priority.",
    decidedBy: .rival)
  static let scrollCell17: Rule = Rule(
    "sw.scroll.cell-17", .assumed, Source("fits github.com/fermoya/SwiftUIPager/issues/243"),
    "Through iOS 17 a gesture in a cell wins a tie with its list's pan.",
    decidedBy: .rival)
  static let scrollPrevent: Rule = Rule(
    "sw.scroll.prevent", .derived, .reconstructed("UIKitResponderGestureRecognizer"),
    "From iOS 18 only a gesture inside a ScrollView, or a high one, can exclude its pan. A Button never does.")
  static let scrollRace: Rule = Rule(
    "sw.scroll.race", .recorded, .simulatorRuns,
    "From iOS 18 the first to begin of a gesture and a pan around it wins, and in a tie the gesture does.",
    decidedBy: .rival)
  static let scrollAround: Rule = Rule(
    "sw.scroll.around", .assumed, .project,
    "From iOS 18 a normal drag around a scroll view loses to its pan. On 26 it also waits for that pan to fail.")
  static let scrollCrossAxis: Rule = Rule(
    "sw.scroll.cross-axis", .recorded, .simulatorRuns,
    "A drag across a scroll view's axis is left to the gesture.")
  static let swScrollDisabled: Rule = Rule(
    "sw.scroll.disabled", .documented, .reference("view/scrolldisabled(_:)"),
    "scrollDisabled(true) stops every scroll view inside it. That disabled(true) does too is assumed.")

  static let scrollRules: [Rule] = [
    scrollClass, scroll17, scrollCell17, scrollPrevent, scrollRace, scrollAround, scrollCrossAxis, swScrollDisabled,
  ]

  static let stockClasses: Rule = Rule(
    "sw.stock.classes", .recorded, Source("github.com/siteline/swiftui-introspect"),
    "List, NavigationStack, Toggle, Slider and Stepper are made of UIKit's own views and controllers.")
  static let listButtons: Rule = Rule(
    "sw.list.buttons", .reported, Source("openillumi.com/en/en-swiftui-list-multiple-button-conflict-fix"),
    "A tap on a row runs all its Buttons of the default style. One with another style has its own gesture.")
  static let listLink: Rule = Rule(
    "sw.list.link", .reported, Source("github.com/sealvault/sealvault/pull/90"),
    "A row's NavigationLink works by selection, so a gesture that takes the touch stops it.")
  static let listAncestorTap: Rule = Rule(
    "sw.list.ancestor-tap", .assumed, .project,
    "A tap gesture around a List takes the touch from its rows, so their links and default Buttons stop.")
  static let listPan: Rule = Rule(
    "sw.list.pan", .assumed, .project,
    "From iOS 18 a List's pan meets a gesture as any other recognizer of UIKit's does.")
  static let listSwipe: Rule = Rule(
    "sw.list.swipe", .assumed, .recollection,
    "swipeActions is UIKit's pan on the list, which meets a row's drag as the list's own pan does.")
  static let linkButton: Rule = Rule(
    "sw.link.button", .assumed, Source("fits github.com/fermoya/SwiftUIPager/issues/48"),
    "A NavigationLink that is in no List acts as a Button.")
  static let pageScroll: Rule = Rule(
    "sw.page.scroll", .reported, Source("github.com/damus-io/damus/issues/1408"),
    "A TabView with the page style is a scroll view that pages sideways.")
  static let toggleSwitch: Rule = Rule(
    "sw.toggle.switch", .derived, .reconstructed("UIKitResponderGestureRecognizer"),
    "From iOS 18 no gesture around a Toggle stops it. Before, one that begins before the lift does.")
  static let sliderTouches: Rule = Rule(
    "sw.slider.touches", .recorded, .simulatorRuns,
    "Through iOS 18 only a drag with no minimum distance stops a Slider inside it. On 26 none does.",
    decidedBy: .objector)
  static let controlTouches: Rule = Rule(
    "sw.control.touches", .recorded, .simulatorRuns,
    "Any gesture that recognizes takes the touch from a Stepper or a segmented Picker inside it.")
  static let swSheetScroll: Rule = Rule(
    "sw.sheet.scroll", .recorded, .simulatorRuns,
    "A sheet and its ScrollView share a drag as UIKit's do.")
  static let sheetDrag: Rule = Rule(
    "sw.sheet.drag", .recorded, .simulatorRuns,
    "A sheet does not move while a drag gesture of any priority has the finger.",
    decidedBy: .rival)
  static let popHidden: Rule = Rule(
    "sw.pop.hidden", .reported, Source("swiftprogramming.com/enable-swipe-back-swiftui"),
    "With its back button or its bar hidden, a screen has no swipe-back.")
  static let popDrag: Rule = Rule(
    "sw.pop.drag", .assumed, .project,
    "Swipe-back from the edge beats a drag gesture. That from the content needs more movement, and so loses.")
  static let menuContext: Rule = Rule(
    "sw.menu.context", .reported, Source("github.com/teya-engineering/lemonade-design-system/issues/370"),
    "contextMenu is UIKit's. As it opens it cancels the gestures that have the finger.",
    decidedBy: .rival)
  static let menuButton: Rule = Rule(
    "sw.menu.button", .recorded, .simulatorRuns,
    "A Menu is a button of UIKit's. With a primary action a tap runs that, and a hold opens the menu.")
  static let dndLift: Rule = Rule(
    "sw.dnd.lift", .assumed, .project,
    "onDrag and draggable lift as UIKit's drags do, unless a gesture has begun first.")

  static let stockRules: [Rule] = [
    stockClasses, listButtons, listLink, listAncestorTap, listPan, listSwipe, linkButton, pageScroll, toggleSwitch,
    sliderTouches, controlTouches, swSheetScroll, sheetDrag, popHidden, popDrag, menuContext, menuButton, dndLift,
  ]
}
