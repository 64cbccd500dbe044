import ConstraintSolver
import TouchEngine

/// `UILabel`, which takes no touches by default.
final class Label: StockView {
  var numberOfLines: Int = 1 { didSet { contentDidChange() } }
  var preferredMaxLayoutWidth: Double = 0 { didSet { contentDidChange() } }

  required init(_ seed: Seed) {
    super.init(seed)
    isUserInteractionEnabled = false
  }

  override var wrapsText: Bool { numberOfLines != 1 && preferredMaxLayoutWidth <= 0 }

  override func intrinsicSize(within width: Double?) -> IntrinsicSize {
    let text = text ?? ""
    let limit = numberOfLines == 1 ? nil : preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : width
    let size = typesetter.size(of: text, within: limit, mostLines: numberOfLines)
    let estimated: [Axis] = text.isEmpty ? [] : limit == nil ? [.horizontal] : Axis.allCases
    return IntrinsicSize(width: size.width, height: size.height, estimated: estimated)
  }

  override func offset(of baseline: Baseline, in list: EquationList) -> Expression? {
    if baseline == .first { return Expression(font.ascent) }
    return list.place(.length, of: self, along: .vertical) + (font.ascent - font.lineHeight)
  }
}

extension UIClass {
  package static let label: UIClass = UIClass(
    "UILabel", view, Label.self,
    later: Property.font + [
      .stored("numberOfLines", \Label.numberOfLines, "Use 0 for as many lines as the text needs.", range: 0...1e6),
      .stored("preferredMaxLayoutWidth", \Label.preferredMaxLayoutWidth, range: 0...Limits.points),
    ])
}
