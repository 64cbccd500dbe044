import Interpreter
import SwiftUIModel
import TouchEngine
import UIKitModel

/// The modifiers that change a view's size or place.
enum LayoutModifiers {
  /// What a length that is unknown is taken for.
  private static var someLength: Double { 44 }

  static var units: [LibraryUnit] {
    [LibraryUnit("extension View", frames + layers + ofText, code: shorthands), regions]
  }

  private static var regions: LibraryUnit {
    LibraryUnit(
      "struct _SafeAreaRegions: OptionSet",
      code:
        "let rawValue: Int\nstatic let container = Self(rawValue: 1), keyboard = Self(rawValue: 2), all = Self(rawValue: 3)"
    )
  }

  private static var frames: [Native] {
    let limits = ["Width", "Height"].flatMap { side in ["min", "ideal", "max"].map { $0 + side } }
    return [
      .modifier("frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center)") { call in
        FrameModifier(
          width: FrameModifier.Lengths(fixed: call.length(0, label: "width", estimate: someLength)),
          height: FrameModifier.Lengths(fixed: call.length(1, label: "height", estimate: someLength)),
          alignment: call.unitPoint(2))
      },
      .modifier("frame(\(limits.map { "\($0): CGFloat? = nil, " }.joined())alignment: Alignment = .center)") { call in
        let lengths = limits.enumerated().map { index, label in
          call.length(
            index, label: label, estimate: label.hasPrefix("max") ? call.runtime.world.screen.width : someLength)
        }
        func side(from start: Int) -> FrameModifier.Lengths {
          let finite = lengths[start...].prefix(2).map { $0.flatMap { $0.isFinite ? $0 : nil } }
          return FrameModifier.Lengths(least: finite[0], ideal: finite[1], greatest: lengths[start + 2])
        }
        return FrameModifier(width: side(from: 0), height: side(from: 3), alignment: call.unitPoint(6))
      },
      .modifier("padding(_ length: CGFloat)") { Padding(Insets(all: $0.finiteLength(0, estimate: 16) ?? 0)) },
      .modifier("padding(_ insets: EdgeInsets)") { Padding($0.insets(0)) },
      .modifier("padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil)") { call in
        let length = call.finiteLength(1, estimate: 16) ?? call.runtime.world[.defaultPadding]
        return Padding(call.edges(0).picking(Insets(all: length)))
      },
      .modifier("fixedSize(horizontal: Bool = true, vertical: Bool = true)") { call in
        FixedSize(along: Axis.allCases.filter { call.app($0 == .horizontal ? 0 : 1).model() == true })
      },
      .modifier("aspectRatio(_ ratio: CGFloat? = nil, contentMode: ContentMode)") { call in
        let size: Size? = call.app(0).model()
        return AspectRatio(
          size.map { $0.width / $0.height } ?? call.app(0).number, fills: call.app(1).caseName == "fill")
      },
      .modifier("position(x: CGFloat = 0, y: CGFloat = 0)") { call in
        Position(
          Point(call.finiteLength(0, label: "x", estimate: 0) ?? 0, call.finiteLength(1, label: "y", estimate: 0) ?? 0))
      },
      .modifier(
        "containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center, _ length: (CGFloat, Axis) -> CGFloat)"
      ) { call in
        let length = call.app(2)
        return ContainerRelativeFrame(along: call.axes(0), alignment: call.unitPoint(1)) { whole, axis in
          length.call(.cgFloat(whole), length.runtime.libraryCase(axis.rawValue, of: "SwiftUI.Axis")).number ?? whole
        }
      },
      .modifier("layoutPriority(_ priority: Double)") { LayoutPriorityTrait($0.app(0).number ?? 0) },
      .modifier("zIndex(_ level: Double)") { ZIndex($0.finiteLength(0, estimate: 0) ?? 0) },
      .modifier("edgesIgnoringSafeArea(_ edges: Edge.Set)") { IgnoredSafeArea(at: $0.edges(0)) },
    ]
  }

  private static var layers: [Native] {
    let inset =
      "safeAreaInset(edge: Edge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> View)"
    return layers(named: "background", isInFront: false) + layers(named: "overlay", isInFront: true) + [
      .modifier(inset) { call in
        let edges: [String: Edges] = ["top": .top, "leading": .leading, "trailing": .trailing]
        let edge = call.app(0).caseName.flatMap { edges[$0] } ?? .bottom
        var inset = SafeAreaInset(try call.built(3), at: edge, origin: call.origin)
        inset.alignment = call.share(1)
        inset.spacing = call.app(2).number
        return inset
      }
    ]
  }

  /// A colour also reaches out of the safe area. It has an overload of its own, so that `.clear` means something.
  private static func layers(named name: String, isInFront: Bool) -> [Native] {
    let ofValues = ["Color", "View"].map { type in
      Native.modifier(
        "\(name)(_ layer: \(type), alignment: Alignment = .center, ignoresSafeAreaEdges: Edge.Set = .all)"
      ) { call in
        let isStyle = call.app(0).typeName == "Color"
        let layer = call.view(0).modified(by: IgnoredSafeArea(at: isStyle ? call.edges(2) : []))
        return Layer(layer, isInFront: isInFront, alignment: call.unitPoint(1), at: call.origin)
      }
    }
    let ofBuilder = Native.modifier("\(name)(alignment: Alignment = .center, @ViewBuilder content: () -> View)") {
      Layer(try $0.built(1), isInFront: isInFront, alignment: $0.unitPoint(0), at: $0.origin)
    }
    return ofValues + [ofBuilder]
  }

  private static var ofText: [Native] {
    [
      .setting("font(_ font: Font?)", \.font) { call in
        guard call.app(0).typeName == "Font" else { return nil }
        let size = call.app(0)["_size"]
        return size.number.map { Font(size: $0.clamped(1, 10_000)) } ?? size.string.flatMap(TextStyle.init)?.font
      },
      .setting("lineLimit(_ limit: Int?, reservesSpace: Bool = false)", \.lineLimit) {
        max(0, $0.app(0).numbers.last?.saturatedInt ?? 0)
      },
    ]
  }

  private static let shorthands: String = """
    func scaledToFit() -> View { aspectRatio(contentMode: .fit) }
    func scaledToFill() -> View { aspectRatio(contentMode: .fill) }
    func position(_ point: CGPoint) -> View { position(x: point.x, y: point.y) }
    func safeAreaPadding(_ length: CGFloat) -> View { padding(length) }
    func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> View { padding(edges, length) }
    func safeAreaBar(edge: Edge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> View) -> View {
      safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
    }
    func ignoresSafeArea(_ regions: _SafeAreaRegions = .all, edges: Edge.Set = .all) -> View {
      edgesIgnoringSafeArea(!_isUnknown(regions) && regions == .keyboard ? [] : edges)
    }
    func background(_ style: Color = .white, in shape: Shape, fillStyle: _Outside = nil) -> View { background { shape.fill(style) } }
    func overlay(_ style: Color, in shape: Shape, fillStyle: _Outside = nil) -> View { overlay { shape.fill(style) } }
    func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> View {
      containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
    }
    func containerRelativeFrame(_ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center) -> View {
      containerRelativeFrame(axes, alignment: alignment) { length, _ in (length + spacing) / CGFloat(count) * CGFloat(span) - spacing }
    }
    """
}
