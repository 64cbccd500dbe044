import TouchEngine

package enum FontWeight: String, NamedCase {
  case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

  package static var typeName: String { "UIFont.Weight" }

  /// How much wider than regular its text is.
  var widthFactor: Double {
    switch self {
    case .ultraLight, .thin, .light: 0.991
    case .regular: 1
    case .medium: 1.029
    case .semibold: 1.043
    case .bold: 1.081
    case .heavy, .black: 1.1
    }
  }
}

package enum TextStyle: String, NamedCase {
  case largeTitle, title1, title2, title3, headline, body, callout, subheadline, footnote, caption1, caption2

  package static var typeName: String { "UIFont.TextStyle" }

  package var pointSize: Double { font.size }

  /// At the default setting of Dynamic Type.
  package var font: Font {
    switch self {
    case .largeTitle: Font(size: 34, lineStep: 41)
    case .title1: Font(size: 28, lineStep: 34)
    case .title2: Font(size: 22, lineStep: 28)
    case .title3: Font(size: 20, lineStep: 25)
    case .headline: Font(size: 17, weight: .semibold, lineStep: 22)
    case .body: Font(size: 17, lineStep: 22)
    case .callout: Font(size: 16, lineStep: 21)
    case .subheadline: Font(size: 15, lineStep: 20)
    case .footnote: Font(size: 13, lineStep: 18)
    case .caption1: Font(size: 12, lineStep: 16)
    case .caption2: Font(size: 11, lineStep: 13)
    }
  }
}

/// The system font. Every other is measured as if it were this one.
package struct Font {
  package var size: Double
  package var weight: FontWeight = .regular
  /// From one line to the next, where that is not the line's height.
  var lineStep: Double?

  package init(size: Double, weight: FontWeight = .regular, lineStep: Double? = nil) {
    self.size = size
    self.weight = weight
    self.lineStep = lineStep
  }

  package var lineHeight: Double { 1.193 * size }
  package var linePitch: Double { lineStep ?? lineHeight }
  /// From the top of a line to its baseline.
  var ascent: Double { 0.95 * size }

  func height(ofLines count: Int) -> Double { lineHeight + Double(count - 1) * linePitch }
}

/// A font as a scene gives it, with any part left out.
struct FontSettings {
  var style: TextStyle?
  var size: Double?
  var weight: FontWeight?

  func font(defaultSize: Double) -> Font {
    var font = size.map { Font(size: $0) } ?? style?.font ?? Font(size: defaultSize)
    if let weight { font.weight = weight }
    return font
  }
}

extension Key<Double> {
  package static var fontSize: Key { Key("fontSize") }
}

extension Key<FontWeight> {
  package static var fontWeight: Key { Key("fontWeight") }
}

extension Key<TextStyle> {
  package static var textStyle: Key { Key("textStyle") }
}

extension Property {
  /// For each class that shows text.
  static var font: [Property] {
    [
      .stored(Key.fontSize.name, \StockView.fontSettings.size, access: .scene, range: 0...10_000),
      .stored(Key.fontWeight.name, \StockView.fontSettings.weight, access: .scene),
      .stored(
        Key.textStyle.name, \StockView.fontSettings.style, "Gives the font's size, if you do not give `fontSize`.",
        access: .scene),
    ]
  }
}
