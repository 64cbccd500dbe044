import Interpreter
import SwiftUIModel
import TouchEngine
import UIKitModel

/// Stacks, grids and the views that read geometry.
enum ContainerViews {
  private static let content: String = "@ViewBuilder content: () -> View"

  static var units: [LibraryUnit] {
    [
      stack("HStack", along: .horizontal), stack("VStack", along: .vertical),
      stack("LazyHStack", along: .horizontal), stack("LazyVStack", along: .vertical),
      .view(
        "ZStack<Content>",
        [
          .view("init(alignment: Alignment = .center, \(content))") {
            ZStackValue(alignment: $0.unitPoint(0), try $0.built(1), at: $0.origin)
          }
        ]),
      .view(
        "Spacer",
        [
          .view("init(minLength: CGFloat? = nil)") {
            SpacerValue(leastLength: $0.finiteLength(0, label: "minLength", estimate: 8))
          }
        ]),
      .view(
        "ViewThatFits<Content>",
        [
          .view("init(in axes: Axis.Set = [.horizontal, .vertical], \(content))") {
            FirstFitting(along: $0.axes(0), try $0.built(1))
          }
        ]),
      .view("GlassEffectContainer<Content>", [.view("init(spacing: _Outside = nil, \(content))") { try $0.built(1) }]),
      .view(
        "TimelineView<Schedule, Content>",
        [
          .view("init(_ schedule: _Outside, @ViewBuilder content: (_Outside) -> View)") {
            $0.deferred(1, with: .newUnknown)
          }
        ]),
      lazyGrid("LazyVGrid", tracks: "columns", along: .vertical),
      lazyGrid("LazyHGrid", tracks: "rows", along: .horizontal),
      LibraryUnit("struct GridItem", code: gridItem), .view("Grid<Content>", [grid]),
      .view(
        "GridRow<Content>", [.view("init(alignment: _Outside = nil, \(content))") { GridRowValue(try $0.built(1)) }]),
      .view("GeometryReader<Content>", [geometryReader]),
      LibraryUnit("@partial struct GeometryProxy", ofProxy, code: anchors),
      LibraryUnit(
        "struct Anchor<Value>: Equatable",
        code: "let _frame: CGRect, _point: UnitPoint?"),
    ]
  }

  private static func alignmentType(across axis: Axis) -> String {
    axis == .horizontal ? "VerticalAlignment" : "HorizontalAlignment"
  }

  private static func stack(_ name: String, along axis: Axis) -> LibraryUnit {
    let head =
      "alignment: \(alignmentType(across: axis)) = .center, spacing: CGFloat? = nil, pinnedViews: _Outside = nil"
    let initializer = Native.view("init(\(head), \(content))") { call in
      var stack = StackValue(along: axis, try call.built(3), at: call.origin)
      stack.alignment = call.share(0)
      stack.spacing = call.finiteLength(1, label: "spacing", estimate: 8)
      stack.isLazy = name.hasPrefix("Lazy")
      return stack
    }
    return .view("\(name)<Content>", [initializer])
  }

  // MARK: Grids

  private static let gridItem: String = """
    struct Size {
      let _least: CGFloat, _greatest: CGFloat, _isAdaptive: Bool
      static func fixed(_ size: CGFloat) -> Size { Size(_least: size, _greatest: size, _isAdaptive: false) }
      static func flexible(minimum: CGFloat = 10, maximum: CGFloat = .infinity) -> Size {
        Size(_least: minimum, _greatest: maximum, _isAdaptive: false)
      }
      static func adaptive(minimum: CGFloat, maximum: CGFloat = .infinity) -> Size {
        Size(_least: minimum, _greatest: maximum, _isAdaptive: true)
      }
    }
    var size: Size, spacing: CGFloat?, alignment: Alignment?
    init(_ size: Size = .flexible(), spacing: CGFloat? = nil, alignment: Alignment? = nil) {
      self.size = size
      self.spacing = spacing
      self.alignment = alignment
    }
    """

  private static func lazyGrid(_ name: String, tracks: String, along axis: Axis) -> LibraryUnit {
    let head = "\(tracks): [GridItem], alignment: \(alignmentType(across: axis)) = .center, spacing: CGFloat? = nil"
    let initializer = Native.view("init(\(head), pinnedViews: _Outside = nil, \(content))") { call in
      var items = call.app(0).items
      if call.app(0).isUnknown {
        call.machine.guess(
          Guess("assumed to be two"), at: call.machine.argument(labelled: tracks), about: [UIClass.view])
        items = [call.app(0), call.app(0)]
      }
      var grid = LazyGrid(along: axis, tracks: items.map(track), try call.built(4), at: call.origin)
      grid.alignment = call.share(1)
      grid.spacing = call.finiteLength(2, label: "spacing", estimate: 8)
      return grid
    }
    return .view("\(name)<Content>", [initializer])
  }

  private static func track(_ item: AppObject) -> LazyGrid.Track {
    let size = item["size"]
    let isAdaptive: Bool = size["_isAdaptive"].model() ?? false
    var track = LazyGrid.Track(
      least: size["_least"].number ?? (isAdaptive ? 80 : 10), greatest: size["_greatest"].number ?? .infinity,
      isAdaptive: isAdaptive)
    track.spacing = item["spacing"].number
    track.alignment = item["alignment"].unitPoint ?? .center
    return track
  }

  private static var grid: Native {
    .view(
      "init(alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil, \(content))"
    ) { call in
      var grid = GridValue(try call.built(3), at: call.origin)
      grid.alignment = call.unitPoint(0)
      grid.spacing = PerAxis(horizontal: call.app(1).number, vertical: call.app(2).number)
      return grid
    }
  }

  // MARK: Geometry

  private static var geometryReader: Native {
    .view("init(@ViewBuilder content: @escaping (GeometryProxy) -> View)") { call in
      let content = call.app(0)
      let span = call.machine.calledName
      return GeometryReader(at: call.origin) { proxy in
        content.view(with: [content.runtime.handle(proxy, as: "GeometryProxy")], at: span)
      }
    }
  }

  private static var ofProxy: [Native] {
    [
      Native("var size: CGSize") { $0.result(.size(try $0.this(GeometryProxy.self).size)) },
      Native("func frame(in space: CoordinateSpace) -> CGRect") {
        $0.result(.rect(try $0.this(GeometryProxy.self).frame(in: $0.space(ofGesture: 0))))
      },
      Native("var safeAreaInsets: EdgeInsets") { call in
        let insets = try call.this(GeometryProxy.self).safeAreaInsets
        return call.machine.makeStructure(
          "EdgeInsets", [insets.top, insets.left, insets.bottom, insets.right].map(AppValue.cgFloat))
      },
    ]
  }

  private static let anchors: String = """
    subscript(anchor: Anchor<Any>) -> Any {
      let own = frame(in: .global), box = anchor._frame.offsetBy(dx: -own.minX, dy: -own.minY)
      guard let point = anchor._point else { return box }
      return CGPoint(x: box.minX + box.width * point.x, y: box.minY + box.height * point.y)
    }
    """
}
