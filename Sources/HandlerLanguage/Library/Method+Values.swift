import TouchEngine

extension Method {
  private static func numeric(
    _ selector: String, _ result: ValueType = .number, _ make: @escaping @Sendable ([Double]) -> Value
  ) -> Method {
    Method(nil, selector, Array(repeating: .number, count: selector.count { $0 == ":" }), result) { call in
      make(try call.arguments.indices.map { try call.argument($0) })
    }
  }

  private static func text(_ selector: String, _ test: @escaping @Sendable (String, String) -> Bool) -> Method {
    Method(.string, selector, [.string], .bool) { .bool(test(try $0.this(String.self), try $0.argument(0))) }
  }

  private static func rects(
    _ selector: String, _ result: ValueType, _ combine: @escaping @Sendable (Rect, Rect) -> Value
  ) -> Method {
    Method(.rect, selector, [.rect], result) { combine(try $0.this(Rect.self), try $0.argument(0)) }
  }

  /// `scaledBy` and its kin put the new step first.
  private static func step(_ selector: String, _ make: @escaping @Sendable ([Double]) -> Transform) -> Method {
    Method(.transform, selector, Array(repeating: .number, count: selector.count { $0 == ":" }), .transform) { call in
      .transform(
        make(try call.arguments.indices.map { try call.argument($0) }).concatenating(try call.this(Transform.self)))
    }
  }

  static let valueMethods: [Method] = [
    Method(.rect, "contains(_:)", [.point], .bool) { .bool(try $0.this(Rect.self).contains(try $0.argument(0))) },
    rects("contains(_:)", .bool) { .bool($0.union($1) == $0.standardized) },
    rects("intersects(_:)", .bool) { .bool(!$0.intersection($1).isEmpty) },
    rects("intersection(_:)", .rect) { .rect($0.intersection($1)) }, rects("union(_:)", .rect) { .rect($0.union($1)) },
    Method(.rect, "insetBy(dx:dy:)", [.number, .number], .rect) { call in
      let (dx, dy) = (try call.argument(0, Double.self), try call.argument(1, Double.self))
      return .rect(try call.this(Rect.self).inset(by: Insets(dy, dx, dy, dx)))
    },
    Method(.rect, "inset(by:)", [.insets], .rect) { .rect(try $0.this(Rect.self).inset(by: try $0.argument(0))) },
    Method(.rect, "offsetBy(dx:dy:)", [.number, .number], .rect) { call in
      let rect = try call.this(Rect.self)
      return .rect(Rect(origin: rect.origin + Point(try call.argument(0), try call.argument(1)), size: rect.size))
    },
    Method(.point, "applying(_:)", [.transform], .point) {
      .point(try $0.argument(0, Transform.self).apply(to: try $0.this(Point.self)))
    },
    step("scaledBy(x:y:)") { Transform(scale: Point($0[0], $0[1])) },
    step("translatedBy(x:y:)") { Transform(translation: Point($0[0], $0[1])) },
    step("rotated(by:)") { Transform(degrees: $0[0] * 180 / .pi) },
    Method(.number, "rounded()", [], .number) { .number(try $0.this(Double.self).rounded()) },
    text("contains(_:)") { $0.firstRange(of: $1) != nil }, text("hasPrefix(_:)") { $0.hasPrefix($1) },
    text("hasSuffix(_:)") { $0.hasSuffix($1) },
  ]

  static let functions: [Method] = [
    numeric("CGPoint(x:y:)", .point) { .point(Point($0[0], $0[1])) },
    numeric("CGPoint()", .point) { _ in .point(.zero) },
    numeric("CGSize(width:height:)", .size) { .size(Size($0[0], $0[1])) },
    numeric("CGRect(x:y:width:height:)", .rect) { .rect(Rect($0[0], $0[1], $0[2], $0[3])) },
    Method(nil, "CGRect(origin:size:)", [.point, .size], .rect) {
      .rect(Rect(origin: try $0.argument(0), size: try $0.argument(1)))
    },
    numeric("UIEdgeInsets(top:left:bottom:right:)", .insets) { .insets(Insets($0[0], $0[1], $0[2], $0[3])) },
    numeric("CGAffineTransform(translationX:y:)", .transform) {
      .transform(Transform(translation: Point($0[0], $0[1])))
    },
    numeric("CGAffineTransform(scaleX:y:)", .transform) { .transform(Transform(scale: Point($0[0], $0[1]))) },
    numeric("CGAffineTransform(rotationAngle:)", .transform) { .transform(Transform(degrees: $0[0] * 180 / .pi)) },
    numeric("CGFloat(_:)") { .number($0[0]) }, numeric("Double(_:)") { .number($0[0]) },
    numeric("Float(_:)") { .number($0[0]) },
    numeric("Int(_:)", .int) { .int($0[0].saturatedInt) },
    numeric("hypot(_:_:)") { .number(Point($0[0], $0[1]).length) }, numeric("sqrt(_:)") { .number($0[0].squareRoot()) },
    numeric("pow(_:_:)") { .number(Math.power($0[0], $0[1])) },
    numeric("atan2(_:_:)") { .number(Math.angle(y: $0[0], x: $0[1])) },
    numeric("atan(_:)") { .number(Math.angle(y: $0[0], x: 1)) },
    numeric("sin(_:)") { .number(Math.sine($0[0])) }, numeric("cos(_:)") { .number(Math.cosine($0[0])) },
    numeric("floor(_:)") { .number($0[0].rounded(.down)) }, numeric("ceil(_:)") { .number($0[0].rounded(.up)) },
    numeric("round(_:)") { .number($0[0].rounded()) },
    Method(nil, "NSClassFromString(_:)", [.string], .metatype) { .type(try $0.argument(0)) },
    Method(nil, "NSStringFromClass(_:)", [.metatype], .string) { .string($0.arguments[0].text) },
    Method(nil, "type(of:)", [.object("NSObject")], .metatype) { .type(try $0.object(0, Object.self).className) },
    Method(nil, "String(describing:)", [.any], .string) { .string($0.arguments[0].text) },
    Method(nil, "CACurrentMediaTime()", [], .number) { .number($0.frame.world.clock.now.seconds) },
  ]
}
