import TouchEngine

/// `UITextView`. One that does not scroll is as large as its text.
final class TextView: ScrollView, TextInput {
  /// Around its text.
  private static var padding: Size { Size(10, 16) }

  var isEditable: Bool = true
  var isSelectable: Bool = true

  override func didLoad() {
    if world.hasSources { setHasTaps(true) }
  }

  override var defaultFontSize: Double { 12 }
  override var wrapsText: Bool { !isScrollEnabled }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    guard !isScrollEnabled else { return .none }
    let size = typesetter.size(of: text ?? "", within: width.map { $0 - Self.padding.width }, mostLines: 0)
    let height = max(size.height, typesetter.roundedUp(font.lineHeight))
    return IntrinsicSize(
      width: size.width + Self.padding.width, height: height + Self.padding.height, estimated: Axis.allCases)
  }
}

extension Key<Bool> {
  package static var isEditable: Key { Key("isEditable") }
  package static var isSelectable: Key { Key("isSelectable") }
}

extension UIClass {
  package static let textView: UIClass = UIClass(
    "UITextView", scrollView, TextView.self,
    later: Property.font + [
      .editsText, .stored(.isEditable, \TextView.isEditable), .stored(.isSelectable, \TextView.isSelectable),
    ])
}
