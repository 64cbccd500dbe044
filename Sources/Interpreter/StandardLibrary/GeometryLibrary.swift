import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// CoreGraphics' points, sizes, rectangles and transforms.
enum GeometryLibrary {
  static let units: [LibraryUnit] = [
    pair("CGPoint", "x", "y"), pair("CGSize", "width", "height"), pair("CGVector", "dx", "dy"),
    LibraryUnit(
      "extension CGPoint",
      code: """
        func applying(_ t: CGAffineTransform) -> CGPoint {
          CGPoint(x: t.a * x + t.c * y + t.tx, y: t.b * x + t.d * y + t.ty)
        }
        """),
    LibraryUnit(
      "extension CGSize",
      code: """
        func applying(_ t: CGAffineTransform) -> CGSize {
          CGSize(width: t.a * width + t.c * height, height: t.b * width + t.d * height)
        }
        """),
    .line("enum CGRectEdge { case minXEdge, minYEdge, maxXEdge, maxYEdge }"),
    LibraryUnit("@printedAsNumbers struct CGRect: Hashable, Codable", code: "var origin: CGPoint, size: CGSize"),
    LibraryUnit("extension CGRect", rectMembers, code: rect),
    LibraryUnit(
      "@printedAsNumbers struct CGAffineTransform: Hashable, Codable",
      code: "var a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat"),
    LibraryUnit("extension CGAffineTransform", code: transform),
  ]

  /// As in CoreGraphics, integer literals choose the initializer that takes integers.
  private static func pair(_ name: String, _ first: String, _ second: String) -> LibraryUnit {
    LibraryUnit(
      "@printedAsNumbers struct \(name): Hashable, Codable",
      ["CGFloat", "Int"].map { number in
        Native("init(\(first): \(number), \(second): \(number))") { call in
          call.machine.makeStructure(name, try call.arguments.map { try call.length($0) })
        }
      },
      code: """
        var \(first): CGFloat, \(second): CGFloat
        init() { self = .zero }
        static let zero = \(name)(\(first): 0, \(second): 0)
        func equalTo(_ other: \(name)) -> Bool { self == other }
        """)
  }

  private static var rectMembers: [Native] {
    let measures: KeyValuePairs<String, @Sendable (CGRect) -> CGFloat> = [
      "minX": \.minX, "midX": \.midX, "maxX": \.maxX, "minY": \.minY, "midY": \.midY, "maxY": \.maxY,
      "width": \.width, "height": \.height,
    ]
    let initializers = ["CGFloat", "Int"].map { number in
      Native("init(x: \(number), y: \(number), width: \(number), height: \(number))") { call in
        call.machine.makeRect(try call.arguments.map { try call.length($0) })
      }
    }
    return initializers
      + measures.map { name, measure in Native("var \(name): CGFloat") { try $0.measure(name, measure) } } + [
        Native("static var null: CGRect") { $0.value(.null) },
        Native("static var infinite: CGRect") { $0.value(.infinite) },
        Native("var isNull: Bool") { .bool(try $0.rect().isNull) },
        Native("var isEmpty: Bool") { .bool(try $0.rect().isEmpty) },
        Native("var isInfinite: Bool") { .bool(try $0.rect().isInfinite) },
        Native("var standardized: CGRect") { $0.value(try $0.rect().standardized) },
        Native("var integral: CGRect") { $0.value(try $0.rect().integral) },
        Native("func contains(_ point: CGPoint) -> Bool") { call in
          let point = try call.numbers(call[0], of: "CGPoint")
          return .bool(try call.rect().contains(CGPoint(x: point[0], y: point[1])))
        },
        Native("func contains(_ other: CGRect) -> Bool") { .bool(try $0.rect().contains(try $0.rect($0[0]))) },
        Native("func intersects(_ other: CGRect) -> Bool") { .bool(try $0.rect().intersects(try $0.rect($0[0]))) },
        Native("func intersection(_ other: CGRect) -> CGRect") {
          $0.value(try $0.rect().intersection(try $0.rect($0[0])))
        },
        Native("func union(_ other: CGRect) -> CGRect") { $0.value(try $0.rect().union(try $0.rect($0[0]))) },
        Native("func insetBy(dx: CGFloat, dy: CGFloat) -> CGRect") {
          $0.value(try $0.rect().insetBy(dx: try $0.double(0), dy: try $0.double(1)))
        },
        Native("func offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect") {
          $0.value(try $0.rect().offsetBy(dx: try $0.double(0), dy: try $0.double(1)))
        },
        Native(
          "func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect)"
        ) { call in
          let edges: [String: CGRectEdge] = ["minYEdge": .minYEdge, "maxXEdge": .maxXEdge, "maxYEdge": .maxYEdge]
          let parts = try call.rect().divided(
            atDistance: try call.double(0), from: edges[try call.caseName(call[1])] ?? .minXEdge)
          return .tuple([call.value(parts.slice), call.value(parts.remainder)], labels: [nil, nil])
        },
      ]
  }

  private static let rect: String = """
    init() { self = .zero }
    static let zero = CGRect(origin: .zero, size: .zero)
    func equalTo(_ other: CGRect) -> Bool { self == other }
    static func == (a: CGRect, b: CGRect) -> Bool {
      (a.minX, a.minY, a.width, a.height) == (b.minX, b.minY, b.width, b.height)
    }
    func applying(_ transform: CGAffineTransform) -> CGRect {
      let corners = [(minX, minY), (maxX, minY), (minX, maxY), (maxX, maxY)]
        .map { CGPoint(x: $0, y: $1).applying(transform) }
      return corners.reduce(CGRect.null) { $0.union(CGRect(origin: $1, size: .zero)) }
    }
    """

  private static let transform: String = """
    init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
      self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
    }
    init(translationX x: CGFloat, y: CGFloat) { self.init(1, 0, 0, 1, x, y) }
    init(scaleX x: CGFloat, y: CGFloat) { self.init(x, 0, 0, y, 0, 0) }
    init(rotationAngle angle: CGFloat) { self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0) }
    static let identity = CGAffineTransform(1, 0, 0, 1, 0, 0)
    var isIdentity: Bool { self == .identity }
    func concatenating(_ t: Self) -> Self {
      Self(a * t.a + b * t.c, a * t.b + b * t.d, c * t.a + d * t.c, c * t.b + d * t.d,
        tx * t.a + ty * t.c + t.tx, tx * t.b + ty * t.d + t.ty)
    }
    func translatedBy(x: CGFloat, y: CGFloat) -> Self { Self(translationX: x, y: y).concatenating(self) }
    func scaledBy(x: CGFloat, y: CGFloat) -> Self { Self(scaleX: x, y: y).concatenating(self) }
    func rotated(by angle: CGFloat) -> Self { Self(rotationAngle: angle).concatenating(self) }
    func inverted() -> Self {
      let area = a * d - b * c
      guard area != 0 else { return self }
      return Self(d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area)
    }
    """
}

extension Machine {
  /// From x, y, width and height.
  package func makeRect(_ numbers: [Value]) -> Value {
    makeStructure(
      "CGRect", [makeStructure("CGPoint", Array(numbers[..<2])), makeStructure("CGSize", Array(numbers[2...]))])
  }
}

extension Call {
  /// An unknown stays one, so that the rest of a point or a rectangle is still known.
  fileprivate func length(_ value: Value) throws -> Value { value.isUnknown ? value : .cgFloat(try double(value)) }

  fileprivate func rect(_ value: Value? = nil) throws -> CGRect {
    let numbers = try numbers(value ?? receiver, of: "CGRect")
    return CGRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }

  /// It is known if the numbers that it is made of are.
  fileprivate func measure(_ name: String, _ measure: (CGRect) -> CGFloat) throws -> Value {
    let parts = receiver.instance?.fields.flatMap { $0.instance?.fields ?? [$0, $0] } ?? []
    guard parts.count == 4 else { throw machine.mismatch(receiver, wanted: "CGRect") }
    let axis = name.hasSuffix("X") || name == "width" ? 0 : 1
    let start = name == "width" || name == "height" ? 0 : try double(parts[axis])
    let length = try double(parts[axis + 2])
    return .cgFloat(measure(CGRect(x: start, y: start, width: length, height: length)))
  }

  fileprivate func value(_ rect: CGRect) -> Value {
    machine.makeRect([rect.origin.x, rect.origin.y, rect.size.width, rect.size.height].map { .cgFloat($0) })
  }
}
