import TouchEngine
import UIKitModel

/// A view that is drawn, and holds no other.
package struct Leaf: ViewValue {
  package enum Sizing {
    /// It takes what it is offered, as a colour does.
    case flexible
    /// It takes the smaller side of the offer.
    case square
    /// Nil for text that is unknown.
    case text(String?)
    /// A symbol, which follows the font.
    case symbol
    /// A picture that is not known.
    case image
    /// A view that is not known, which fills the room that is made for it.
    case unknown
    /// A hair across its stack.
    case divider
  }

  let name: String
  package var sizing: Sizing
  let origin: Origin
  /// Where it can be hit.
  package var surface: Surface = .rectangle
  /// Set for a shape with no `fill` of its own.
  package var isPaintedWithForeground: Bool = false

  package init(_ name: String, _ sizing: Sizing, at origin: Origin) {
    self.name = name
    self.sizing = sizing
    self.origin = origin
  }

  package func makeNode(in graph: ViewGraph) -> Node { LeafBox(self, in: graph) }
}

final class LeafBox: ValueBox<Leaf> {
  /// Stands for text that is unknown.
  private static var someText: String { "Some words" }
  /// The side of a picture or a view that is unknown.
  private static var someSide: Double { 44 }

  var text: String? { if case .text(let text) = value.sizing { text } else { nil } }

  override func measure(_ offer: Proposal) -> Size {
    switch value.sizing {
    case .flexible: return offer.filled
    case .square:
      let side = [offer.horizontal, offer.vertical].compactMap { $0 }.min() ?? Proposal.unspecified.filled.width
      return Size(side, side)
    case .text(let text): return size(of: text ?? Self.someText, for: offer)
    case .symbol: return Size { _ in environment.font.lineHeight * stretch }
    case .image: return Size { _ in Self.someSide * stretch }
    case .unknown: return Size { unknownLength(offered: offer[$0], along: $0) }
    case .divider: return Size { $0 == environment.stackAxis ?? .vertical ? 1 / world.scale : offer.filled[$0] }
    }
  }

  override func edge(along axis: Axis, isStart: Bool) -> SpacingEdge {
    if case .text = value.sizing { .text(environment.font) } else { .plain }
  }

  override func place(in frame: Rect, offered offer: Proposal, on stage: Stage) {
    let region = region(.kind(value.name), at: value.origin)
    region.surface = value.isPaintedWithForeground && environment.isForegroundClear ? .clear : value.surface
    region.assumedRules = [stage.assumedRule, environment.isEnabled ? nil : .hitDisabledBlocks].compactMap { $0 }
    if region.text != text { region.text = text }
    stage.show(region, at: frame)
    if isEstimate { world.noteEstimate(of: region) }
  }

  private var isEstimate: Bool {
    switch value.sizing {
    case .flexible, .square, .divider: false
    case .text, .symbol, .image: true
    case .unknown: !Axis.allCases.allSatisfy(isGivenRoomToFill)
    }
  }

  private var stretch: Double { world.stretch(at: value.origin) }

  private func unknownLength(offered: Double?, along axis: Axis) -> Double {
    if let offered, isGivenRoomToFill(along: axis) { return offered }
    return Self.someSide * stretch
  }

  private func size(of text: String, for offer: Proposal) -> Size {
    var font = environment.font
    font.size *= stretch
    let fitting = offer.vertical.map { 1 + max(0, ($0 - font.lineHeight + 0.5) / font.linePitch).saturatedInt }
    let limits = [fitting, environment.lineLimit].compactMap { $0 }.filter { $0 > 0 }
    let width = offer.horizontal.flatMap { $0.isFinite && $0 > 0 ? $0 : nil }
    let size = world.estimatedSize(of: text, in: font, within: width, mostLines: limits.min() ?? 0)
    return Size(min(size.width, offer.horizontal ?? .infinity), size.height)
  }
}
