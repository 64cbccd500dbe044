import ConstraintSolver
import TouchEngine

/// `UITextField`.
final class TextField: Control, TextInput {
  var placeholder: String?
  var hasRoundedBorder: Bool = false

  override var refusesTaps: Bool { true }
  override var firesThrough: Recognizer? { part(.textTap) as? Recognizer }
  var isEditable: Bool { isEnabled }
  var isSelectable: Bool { isEnabled }

  override func didLoad() {
    if world.hasSources { setHasTaps(true) }
  }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    let shown = text?.isEmpty == false ? text : placeholder
    let width = typesetter.width(of: shown ?? "")
    let height = typesetter.roundedUp(font.lineHeight) + 1.5
    guard hasRoundedBorder else { return IntrinsicSize(width: width, height: height, estimated: [.horizontal]) }
    return IntrinsicSize(width: width + 28, height: max(height, world.ios < 13 ? 30 : 34), estimated: [.horizontal])
  }

  override func offset(of baseline: Baseline, in list: EquationList) -> Expression? {
    offsetOfCenteredBaseline(in: list)
  }
}

extension Key<String> {
  package static var placeholder: Key { Key("placeholder") }
}

extension Key<Bool> {
  package static var hasRoundedBorder: Key { Key("hasRoundedBorder") }
}

extension UIClass {
  package static let textField: UIClass = UIClass(
    "UITextField", control, TextField.self,
    later: Property.font + [
      .stored(Key.placeholder.name, \TextField.placeholder, access: .scene),
      .stored(.hasRoundedBorder, \TextField.hasRoundedBorder, access: .scene),
      .editsText,
    ])
}
