import TouchEngine

/// Where the items of a navigation bar or a toolbar go.
package struct BarLayout {
  package static var height: Double { 44 }
  private static var margin: Double { 16 }

  package private(set) var left: [Rect] = []
  package private(set) var right: [Rect] = []
  package private(set) var title: Rect?

  /// - Parameters:
  ///   - width: The bar's.
  ///   - left: The items' sizes, from that edge inwards. Nil is a flexible space, which takes a share of what is spare.
  ///   - right: The same, from the right edge.
  ///   - title: The size that the title view asks for.
  package init(width: Double, left: [Size?], right: [Size?], title: Size?) {
    self.left = Self.frames(of: left, from: Self.margin, direction: 1, barWidth: width)
    self.right = Self.frames(of: right, from: width - Self.margin, direction: -1, barWidth: width)
    guard var size = title else { return }
    let leftEnd = self.left.last?.maxX ?? Self.margin
    let rightEnd = self.right.last?.minX ?? width - Self.margin
    size.width = min(size.width, max(0, rightEnd - leftEnd))
    self.title = Self.frame(at: ((width - size.width) / 2).clamped(leftEnd, rightEnd - size.width), size: size)
  }

  /// For one of UIKit's own buttons, where there is no running bar to measure it.
  package static func estimatedSize(ofButtonTitled title: String?) -> Size {
    let typesetter = Typesetter(font: Font(size: 17), scale: 1, stretch: 1)
    return Size(max(Rule.barItem.defaultValue, typesetter.width(of: title ?? "")), height)
  }

  private static func frames(of sizes: [Size?], from start: Double, direction: Double, barWidth: Double) -> [Rect] {
    let spare = max(0, barWidth - 2 * margin - sizes.reduce(0) { $0 + ($1?.width ?? 0) })
    let space = Size(spare / Double(max(1, sizes.count { $0 == nil })), 0)
    var edge = start
    return sizes.map { stated in
      let size = stated ?? space
      let next = edge + direction * size.width
      defer { edge = next }
      return frame(at: min(edge, next), size: size)
    }
  }

  private static func frame(at left: Double, size: Size) -> Rect {
    Rect(origin: Point(left, (height - size.height) / 2), size: size)
  }
}
