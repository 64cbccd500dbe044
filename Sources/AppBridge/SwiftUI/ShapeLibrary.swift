import Interpreter
import SourceParser
import SwiftUIModel
import TouchEngine

/// A `Path`'s outline, as the app holds it. It never changes, so paths can share it.
private final class OutlineBox {
  let outline: Outline

  init(_ outline: Outline) { self.outline = outline }
}

/// Shapes and paths.
enum ShapeLibrary {
  static var units: [LibraryUnit] {
    [
      .line("protocol Shape: View {}"), .line("protocol InsettableShape: Shape {}"),
      LibraryUnit("extension Shape", painting, code: ofShape),
      shape("Rectangle", "init() {}", path: "Path(rect)"),
      shape("Ellipse", "init() {}", path: "Path(ellipseIn: rect)"),
      shape(
        "Circle", "init() {}",
        path:
          "Path(ellipseIn: rect.insetBy(dx: max(0, rect.width - rect.height) / 2, dy: max(0, rect.height - rect.width) / 2))"
      ),
      shape("Capsule", "init(style: _Outside = nil) {}", path: "Path(roundedRect: rect, cornerRadius: .infinity)"),
      shape(
        "RoundedRectangle", roundedRectangle,
        path: "Path(roundedRect: rect, cornerRadius: _isUnknown(_radius) ? 8 : _radius)"),
      shape("AnyShape", "let _shape: Shape\ninit(_ shape: Shape) { _shape = shape }", path: "_shape.path(in: rect)"),
      .line("typealias ContainerRelativeShape = Rectangle"),
      LibraryUnit("@chaining struct Path: Shape", ofPath, code: path),
      LibraryUnit("@partial struct StrokeStyle", code: strokeStyle),
    ]
  }

  private static func shape(_ name: String, _ code: String, path: String) -> LibraryUnit {
    LibraryUnit(
      "@chaining struct \(name): InsettableShape", code: "\(code)\nfunc path(in rect: CGRect) -> Path { \(path) }")
  }

  private static let roundedRectangle: String = """
    let _radius: CGFloat
    init(cornerRadius: CGFloat, style: _Outside = nil) { _radius = cornerRadius }
    init(cornerSize: CGSize, style: _Outside = nil) { _radius = cornerSize.width }
    """

  private static let strokeStyle: String = """
    var lineWidth: CGFloat = 1, lineCap: _Outside = nil, lineJoin: _Outside = nil, miterLimit: _Outside = nil
    var dash: _Outside = nil, dashPhase: _Outside = nil
    """

  private static let ofShape: String = """
    static var rect: Rectangle { Rectangle() }
    static var containerRelative: Rectangle { Rectangle() }
    static var circle: Circle { Circle() }
    static var ellipse: Ellipse { Ellipse() }
    static var capsule: Capsule { Capsule() }
    static func rect(cornerRadius: CGFloat, style: _Outside = nil) -> RoundedRectangle { RoundedRectangle(cornerRadius: cornerRadius) }
    func stroke(_ paint: Color = .black, style: StrokeStyle) -> View { stroke(paint, lineWidth: style.lineWidth) }
    func strokeBorder(_ paint: Color = .black, style: StrokeStyle) -> View { strokeBorder(paint, lineWidth: style.lineWidth) }
    func strokeBorder(_ paint: Color = .black, lineWidth: CGFloat = 1, antialiased: Bool = true) -> View {
      stroke(paint, lineWidth: lineWidth).padding(_isUnknown(lineWidth) ? 0 : lineWidth / 2)
    }
    """

  private static var painting: [Native] {
    ["Color", "View"].flatMap { paint -> [Native] in
      [
        .wrapper("fill(_ paint: \(paint) = Color.black, style: _Outside = nil)") { $0.painted(strokedWith: nil) },
        .wrapper("stroke(_ paint: \(paint) = Color.black, lineWidth: CGFloat = 1, antialiased: Bool = true)") {
          $0.painted(strokedWith: $0.app(1).number ?? 1)
        },
      ]
    }
  }

  // MARK: Path

  private static var ofPath: [Native] {
    [
      Native("init()") { $0.path(Outline()) },
      drawing("move(to point: CGPoint)") { $0.move(to: try $1.model(0)) },
      drawing("addLine(to point: CGPoint)") { $0.addLine(to: try $1.model(0)) },
      drawing("addQuadCurve(to end: CGPoint, control: CGPoint)") {
        $0.addCurve(through: [try $1.model(1), try $1.model(0)])
      },
      drawing("addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint)") {
        $0.addCurve(through: [try $1.model(1), try $1.model(2), try $1.model(0)])
      },
      drawing("_addArc(center: CGPoint, radius: CGFloat, from start: Double, by sweep: Double)") { outline, call in
        let radius = try call.double(1)
        outline.addArc(
          around: try call.model(0), radii: Size(radius, radius), from: try call.double(2), by: try call.double(3))
      },
      drawing("addRoundedRect(in rect: CGRect, cornerSize: CGSize, style: _Outside = nil)") {
        $0.add(Outline(try $1.model(0), radii: try $1.model(1)))
      },
      drawing("addPath(_ other: Path)") { $0.add(try $1.outline($1[0])) },
      drawing("closeSubpath()") { outline, _ in outline.close() },
      drawing("_apply(_ transform: CGAffineTransform)") { $0.apply(try $1.model(0)) },
      Native("var boundingRect: CGRect") { $0.result(.rect(try $0.outline($0.receiver).bounds)) },
      Native("func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool") {
        .bool(try $0.outline($0.receiver).contains(try $0.model(0), isEvenOdd: try $0.bool(1)))
      },
    ]
  }

  private static func drawing(_ head: String, _ draw: @escaping @Sendable (inout Outline, Call) throws -> Void)
    -> Native
  {
    .action("mutating func \(head)") { call in
      var outline = try call.outline(call.receiver)
      try call.machine.spend(bulk: outline.pointCount)
      try draw(&outline, call)
      call.receiver = call.path(outline)
    }
  }

  private static let path: String = """
    var _outline: Any
    init(_ draw: (inout Path) -> Void) {
      var path = Path()
      draw(&path)
      self = path
    }
    init(_ rect: CGRect) { self.init { $0.addRect(rect) } }
    init(ellipseIn rect: CGRect) { self.init { $0.addEllipse(in: rect) } }
    init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: _Outside = nil) {
      let radius = min(cornerRadius, rect.width / 2, rect.height / 2)
      self.init { $0.addRoundedRect(in: rect, cornerSize: CGSize(width: radius, height: radius)) }
    }
    func path(in rect: CGRect) -> Path { self }
    mutating func addRect(_ rect: CGRect) { addRoundedRect(in: rect, cornerSize: .zero) }
    mutating func addEllipse(in rect: CGRect) { addRoundedRect(in: rect, cornerSize: rect.size) }
    mutating func addLines(_ points: [CGPoint]) {
      if let first = points.first { move(to: first) }
      for point in points.dropFirst() { addLine(to: point) }
    }
    mutating func addRelativeArc(center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle) {
      _addArc(center: center, radius: radius, from: startAngle.radians, by: delta.radians)
    }
    mutating func addArc(center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool) {
      var sweep = (endAngle - startAngle).radians
      if clockwise, sweep > 0 { sweep = sweep >= 2 * .pi ? -2 * .pi : sweep - 2 * .pi }
      if !clockwise, sweep < 0 { sweep += 2 * .pi }
      _addArc(center: center, radius: radius, from: startAngle.radians, by: sweep)
    }
    mutating func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) { addLine(to: tangent1End) }
    func applying(_ transform: CGAffineTransform) -> Path {
      var path = self
      path._apply(transform)
      return path
    }
    func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }
    """
}

extension Call {
  fileprivate func outline(_ path: AppValue) throws -> Outline {
    try object(path.unwrapped.instance?.fields.first ?? path, OutlineBox.self).outline
  }

  fileprivate func path(_ outline: Outline) -> AppValue {
    machine.makeStructure("Path", [runtime.handle(OutlineBox(outline), as: "AnyObject")])
  }

  /// The receiver, in the paint of the first argument.
  fileprivate func painted(strokedWith width: Double?) -> any ViewValue {
    let shape = app()
    var leaf = shape.shapeLeaf(at: machine.location)
    if let width { leaf.surface = .stroked(shape.outline, width: width) }
    if app(0).isClear { leaf.surface = .clear }
    return leaf
  }
}

/// For a shape.
extension AppObject {
  /// One whose path is unknown fills its bounds.
  func outline(in bounds: Rect) -> Outline {
    let path = send("path(in:)", runtime.appValue(.rect(bounds)))
    return (path?.value.instance?.fields.first?.peer as? OutlineBox)?.outline ?? Outline(bounds)
  }

  func surface(isEvenOdd: Bool) -> Surface {
    isUnknown || typeName == "Rectangle" ? .rectangle : .filled(outline, isEvenOdd: isEvenOdd)
  }

  fileprivate func shapeLeaf(at span: Span?) -> Leaf {
    var leaf = Leaf(typeName ?? "Shape", typeName == "Circle" ? .square : .flexible, at: Origin(span))
    leaf.surface = surface(isEvenOdd: false)
    return leaf
  }

  func shapeView(at span: Span?) -> any ViewValue {
    var leaf = shapeLeaf(at: span)
    leaf.isPaintedWithForeground = true
    return leaf
  }
}
