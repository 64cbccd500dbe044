import TouchEngine

/// Estimates the size of text from a table of advances. There is no kerning, and no font but the system's.
struct Typesetter {
  /// In hundredths of the font's size.
  private static let advancesOfASCII: [Double] = {
    let groups: KeyValuePairs<Double, String> = [
      24: "i", 25: "jl", 26: "|", 27: "I ", 28: ".", 30: "',/:;\\", 31: "!", 35: "t", 36: "f", 37: "r", 38: "()[]{}",
      46: "1", 47: "*-", 48: "\"", 50: "`", 51: "?", 52: "svx", 54: "Jakyz", 57: "7FLce", 58: "$_u", 59: "Thno",
      60: "2E", 61: "dgq", 62: "5bp", 63: "#+03<=>^~", 64: "4689PS", 65: "BR", 66: "AKYZ", 67: "V", 68: "X", 71: "&",
      73: "CD", 74: "HNU", 75: "G", 77: "OQ", 78: "w", 88: "Mm", 92: "@", 93: "%", 97: "W",
    ]
    var advances = [Double](repeating: usualAdvance, count: 128)
    for (advance, characters) in groups {
      for byte in characters.utf8 { advances[Int(byte)] = advance }
    }
    return advances
  }()
  private static var usualAdvance: Double { 58 }
  private static var ideographAdvance: Double { 105 }
  private static var emojiAdvance: Double { 140 }

  /// The system font is set tighter at some sizes than at others.
  private static let tracking: [(size: Double, factor: Double)] = [
    (10, 1.029), (12, 1), (15, 0.975), (17, 0.955), (20, 0.934), (24, 0.906), (34, 0.928),
  ]

  private let font: Font
  private let scale: Double
  /// Points for each unit of an advance.
  private let unit: Double

  /// - Parameters:
  ///   - font: What the text is set in.
  ///   - scale: Pixels to a point.
  ///   - stretch: What every width is multiplied by.
  init(font: Font, scale: Double, stretch: Double) {
    self.font = font
    self.scale = scale
    self.unit = font.size * font.weight.widthFactor * Self.trackingFactor(at: font.size) * stretch / 100
  }

  private static func trackingFactor(at size: Double) -> Double {
    guard let next = tracking.firstIndex(where: { $0.size > size }) else { return tracking[tracking.count - 1].factor }
    guard next > 0 else { return tracking[0].factor }
    let below = tracking[next - 1]
    let above = tracking[next]
    return below.factor + (above.factor - below.factor) * (size - below.size) / (above.size - below.size)
  }

  /// On one line.
  func width(of text: String) -> Double { roundedUp(advance(of: text[...])) }

  /// - Parameters:
  ///   - text: What is set. If it is empty, its size is zero.
  ///   - width: Where lines are wrapped; nil for nowhere.
  ///   - mostLines: 0 for no limit.
  /// - Returns: The size, in whole pixels.
  func size(of text: String, within width: Double?, mostLines: Int) -> Size {
    guard !text.isEmpty else { return .zero }
    let paragraphs = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let lines = paragraphs.flatMap { lineWidths(of: $0, within: width ?? .infinity) }
    let shown = lines.prefix(mostLines > 0 ? mostLines : .max)
    // The last line of text that is cut off is filled to the edge.
    let widest = shown.count < lines.count ? width ?? shown.max() : shown.max()
    return Size(roundedUp(widest ?? 0), roundedUp(font.height(ofLines: shown.count)))
  }

  func roundedUp(_ length: Double) -> Double { (length * scale - 1e-6).rounded(.up) / scale + 0 }

  private func lineWidths(of paragraph: Substring, within limit: Double) -> [Double] {
    var widths: [Double] = []
    var filled = 0.0
    // Spaces count only once something follows them on their line.
    var spaces = 0.0
    for piece in pieces(of: paragraph, within: limit) {
      let width = advance(of: piece)
      if piece == " " {
        spaces += width
        continue
      }
      if filled > 0, filled + spaces + width > limit + LayoutEngine.slack {
        widths.append(filled)
        filled = width
      } else {
        filled += spaces + width
      }
      spaces = 0
    }
    return widths + [min(filled + spaces, max(filled, limit))]
  }

  /// The runs that stay on one line. Each space is one, and so is each character of a word that no line can hold.
  private func pieces(of paragraph: Substring, within limit: Double) -> [Substring] {
    var pieces: [Substring] = []
    var rest = paragraph
    while let first = rest.first {
      let length =
        first == " " || first.isIdeograph ? 1 : rest.prefix { $0 != " " && $0 != "-" && !$0.isIdeograph }.count
      let takesHyphen = first != " " && rest.dropFirst(length).first == "-"
      let word = rest.prefix(takesHyphen ? length + 1 : length)
      pieces += advance(of: word) > limit ? word.indices.map { word[$0...$0] } : [word]
      rest = rest[word.endIndex...]
    }
    return pieces
  }

  private func advance(of text: Substring) -> Double { unit * text.reduce(0) { $0 + Self.advance(of: $1) } }

  private static func advance(of character: Character) -> Double {
    if let byte = character.asciiValue { return advancesOfASCII[Int(byte)] }
    if character.isIdeograph { return ideographAdvance }
    return character.unicodeScalars.contains(where: \.properties.isEmojiPresentation) ? emojiAdvance : usualAdvance
  }
}

extension Character {
  /// Chinese, Japanese or Korean, with the full-width forms.
  fileprivate var isIdeograph: Bool {
    let value = unicodeScalars.first?.value ?? 0
    return (0x2E80...0xD7AF).contains(value) || (0xFF00...0xFF60).contains(value)
  }
}

extension World {
  /// For text that is in no view.
  /// - Parameters:
  ///   - text: What is set.
  ///   - fontSize: In points.
  ///   - weight: The font's.
  ///   - width: Where lines are wrapped; nil or 0 for nowhere.
  ///   - stretch: What the font's size is multiplied by.
  /// - Returns: The size, in whole pixels.
  package func estimatedSize(
    of text: String, fontSize: Double, weight: FontWeight, within width: Double?, stretch: Double
  ) -> Size {
    let font = Font(size: max(1, fontSize * stretch), weight: weight)
    return estimatedSize(of: text, in: font, within: width.flatMap { $0 > 0 ? $0 : nil }, mostLines: 0)
  }

  /// The same, in at most that many lines, or with 0 in any number.
  package func estimatedSize(of text: String, in font: Font, within width: Double?, mostLines: Int) -> Size {
    Typesetter(font: font, scale: scale, stretch: self[.textWidth]).size(of: text, within: width, mostLines: mostLines)
  }
}
