/// A kind of bug that `lint` looks for. The raw values are part of the stable output.
package enum LintRule: String, CaseIterable, Sendable {
  case deadControl = "dead-control"
  case coveredControl = "covered-control"
  case deadRow = "dead-row"
  case slowButton = "slow-button"
  case deadScroll = "dead-scroll"
  case blocksScrolling = "blocks-scrolling"
  case deadRecognizer = "dead-recognizer"
  case neverWins = "never-wins"
  case deadGap = "dead-gap"
  case deadSwipeBack = "dead-swipe-back"
  case swipeBackOnRoot = "swipe-back-on-root"
  case singleInDouble = "single-in-double"
  case requirementCycle = "requirement-cycle"
  case smallTarget = "small-target"

  /// A small target is a matter of design, and most screens have one.
  package static var usual: Set<LintRule> { Set(allCases).subtracting([.smallTarget]) }

  package var summary: String {
    switch self {
    case .deadControl: "A control is in sight, and a tap on it does not fire it."
    case .coveredControl: "Most of a control lies under a view that takes touches and does nothing with them."
    case .deadRow: "A row is in sight, and no tap selects it."
    case .slowButton: "A recognizer holds back a button's lift for over 0.1 s."
    case .deadScroll: "A scroll view has more content than it shows, and no drag scrolls it."
    case .blocksScrolling: "A SwiftUI gesture stops a scroll view from scrolling on some versions of iOS."
    case .deadRecognizer: "A recognizer is on a view that takes no touches."
    case .neverWins: "A recognizer loses its own gesture wherever that is made."
    case .deadGap: "A SwiftUI tap or button has a wide gap in which nothing is drawn, and so nothing is hit."
    case .deadSwipeBack: "No drag from the edge goes back."
    case .swipeBackOnRoot: "Swipe-back begins with no screen to go back to."
    case .singleInDouble: "A tap also fires in the course of a double tap."
    case .requirementCycle: "Recognizers wait for one another to fail."
    case .smallTarget: "A button takes touches over less than 44 by 44 pt."
    }
  }
}
