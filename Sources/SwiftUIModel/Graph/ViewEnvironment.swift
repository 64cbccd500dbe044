import TouchEngine
import UIKitModel

/// What a view inherits from those around it.
package struct ViewEnvironment {
  /// SwiftUI's `EnvironmentValues`, as far as the app has set them.
  package var appValues: (any Opaque)?
  package var isEnabled: Bool = true
  package var isScrollEnabled: Bool = true
  package var isForegroundClear: Bool = false
  package var font: Font = TextStyle.body.font
  /// 0 for none.
  package var lineLimit: Int = 0
  package var buttonStyle: ButtonStyle = .automatic
  package var isListPlain: Bool = false
  package var isTabViewPaged: Bool = false
  package var isPagingEnabled: Bool = false
  package var keyboardDismissMode: KeyboardDismissMode = .none
  /// What a pull sets off. It is given what ends the refreshing.
  package var refresh: ((_ done: @escaping () -> Void) -> Void)?

  /// That of the stack that it is directly in.
  var stackAxis: Axis?
  /// Set for the content of a lazy container.
  var window: LazyWindow?
  var isInListRow: Bool = false
  /// The part of a bar that is being filled.
  var barPlacement: BarPlacement?
  weak var navigator: NavigationStackBox?
  /// How many computed views it is inside, and how many rows of unknown data.
  var depth: Int = 0
  var guessedRowDepth: Int = 0

  func showsAppTheSame(as other: ViewEnvironment) -> Bool {
    isEnabled == other.isEnabled && appValues.isSame(as: other.appValues)
  }

  /// For content that starts afresh in a hosting view of its own, as a screen's does.
  var forNewScreen: ViewEnvironment {
    var fresh = self
    fresh.stackAxis = nil
    fresh.window = nil
    fresh.isInListRow = false
    return fresh
  }
}
