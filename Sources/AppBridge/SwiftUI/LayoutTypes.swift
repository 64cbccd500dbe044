import Interpreter
import UIKitModel

/// The small values that SwiftUI's layout takes. An alignment is a share of the room, from 0 to 1.
enum LayoutTypes {
  static var units: [LibraryUnit] {
    [
      alignment("HorizontalAlignment", "leading = Self(_share: 0), trailing = Self(_share: 1)"),
      alignment(
        "VerticalAlignment",
        "top = Self(_share: 0), bottom = Self(_share: 1), firstTextBaseline = center, lastTextBaseline = center"),
      LibraryUnit(
        "@partial struct Alignment: Equatable",
        code: "var horizontal: HorizontalAlignment, vertical: VerticalAlignment\n"
          + places {
            "Self(horizontal: HorizontalAlignment(_share: \($0)), vertical: VerticalAlignment(_share: \($1)))"
          }),
      LibraryUnit(
        "@partial struct UnitPoint: Hashable",
        code: "var x: CGFloat = 0, y: CGFloat = 0\nstatic let zero = Self()\n" + places { "Self(x: \($0), y: \($1))" }),
      LibraryUnit("enum Edge: Int, CaseIterable", code: "case top, leading, bottom, trailing\n" + edgeSet),
      .line("typealias VerticalEdge = Edge"), .line("typealias HorizontalEdge = Edge"),
      LibraryUnit("enum Axis: Int, CaseIterable", code: "case horizontal, vertical\n" + axisSet),
      LibraryUnit(
        "struct EdgeInsets: Equatable",
        code: "var top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0"),
      .line("enum ContentMode { case fit, fill }"), .line("enum Visibility { case automatic, visible, hidden }"),
      LibraryUnit("struct Angle: Hashable, Comparable", code: angle),
      LibraryUnit("struct CoordinateSpace: Hashable", code: coordinateSpace),
      .line("typealias CoordinateSpaceProtocol = CoordinateSpace"),
      .line("typealias NamedCoordinateSpace = CoordinateSpace"),
      LibraryUnit("@partial struct Font: Hashable", code: font),
    ]
  }

  private static func alignment(_ name: String, _ members: String) -> LibraryUnit {
    LibraryUnit(
      "@partial struct \(name): Equatable",
      code: "let _share: CGFloat\nstatic let center = Self(_share: 0.5), \(members)")
  }

  /// A static property for each of the nine places.
  private static func places(_ make: (Double, Double) -> String) -> String {
    let names = [
      "topLeading", "top", "topTrailing", "leading", "center", "trailing", "bottomLeading", "bottom", "bottomTrailing",
    ]
    return names.enumerated().map { "static let \($1) = \(make(Double($0 % 3) / 2, Double($0 / 3) / 2))" }
      .joined(separator: "\n")
  }

  private static let edgeSet: String = """
    struct Set: OptionSet {
      let rawValue: Int
      init(rawValue: Int) { self.rawValue = rawValue }
      init(_ edge: Edge) { rawValue = 1 << edge.rawValue }
      static let top = Self(rawValue: 1), leading = Self(rawValue: 2), bottom = Self(rawValue: 4), trailing = Self(rawValue: 8)
      static let vertical = Self(rawValue: 5), horizontal = Self(rawValue: 10), all = Self(rawValue: 15)
    }
    """

  private static let axisSet: String = """
    struct Set: OptionSet {
      let rawValue: Int
      static let horizontal = Self(rawValue: 1), vertical = Self(rawValue: 2)
    }
    """

  private static let angle: String = """
    var radians: Double
    var degrees: Double { get { radians * 180 / .pi } set { radians = newValue * .pi / 180 } }
    init() { radians = 0 }
    init(radians: Double) { self.radians = radians }
    init(degrees: Double) { radians = degrees * .pi / 180 }
    static let zero = Angle()
    static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
    static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }
    static func < (a: Angle, b: Angle) -> Bool { a.radians < b.radians }
    static func + (a: Angle, b: Angle) -> Angle { Angle(radians: a.radians + b.radians) }
    static func - (a: Angle, b: Angle) -> Angle { Angle(radians: a.radians - b.radians) }
    static func * (a: Angle, factor: Double) -> Angle { Angle(radians: a.radians * factor) }
    static func / (a: Angle, divisor: Double) -> Angle { Angle(radians: a.radians / divisor) }
    static func += (a: inout Angle, b: Angle) { a = a + b }
    static func -= (a: inout Angle, b: Angle) { a = a - b }
    static prefix func - (a: Angle) -> Angle { Angle(radians: -a.radians) }
    """

  private static let coordinateSpace: String = """
    let _name: Any
    static let local = Self(_name: "local"), global = Self(_name: "global"), scrollView = Self(_name: "scrollView")
    static func scrollView(axis: _Outside) -> Self { Self(_name: "scrollView") }
    static func named(_ name: Any) -> Self { Self(_name: [name]) }
    """

  /// It holds a size, or the name of one of UIKit's text styles. A change of weight or design leaves it as it is.
  private static var font: String {
    let styles = TextStyle.allCases.map { (name: $0.rawValue.replacing("1", with: ""), style: $0.rawValue) }
    let unchanged = [
      "bold()", "italic()", "monospaced()", "monospacedDigit()", "smallCaps()", "weight(_ weight: _Outside)",
      "width(_ width: _Outside)", "leading(_ leading: _Outside)",
    ]
    return """
      let _size: Any
      typealias TextStyle = Font
      static let \(styles.map { "\($0.name) = Font(_size: \"\($0.style)\")" }.joined(separator: ", "))
      init(_size: Any) { self._size = _size }
      init(_ font: UIFont) { _size = font.pointSize }
      static func system(size: CGFloat, weight: _Outside = nil, design: _Outside = nil) -> Font { Font(_size: size) }
      static func system(_ style: Font, design: _Outside = nil, weight: _Outside = nil) -> Font { style }
      static func custom(_ name: Any, size: CGFloat, relativeTo: _Outside = nil) -> Font { Font(_size: size) }
      \(unchanged.map { "func \($0) -> Font { self }" }.joined(separator: "\n"))
      """
  }
}
