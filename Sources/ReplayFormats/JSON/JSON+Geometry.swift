import TouchEngine

extension JSON {
  package func point() throws -> Point {
    let values = try numbers(["x", "y"])
    return Point(values[0], values[1])
  }

  func size() throws -> Size {
    let values = try numbers(["width", "height"])
    return Size(values[0], values[1])
  }

  package func rect() throws -> Rect {
    if let clean = try cleanRect() { return clean }
    let values = try numbers(["x", "y", "width", "height"])
    return Rect(values[0], values[1], values[2], values[3])
  }

  func insets() throws -> Insets {
    let values = try numbers(["top", "left", "bottom", "right"])
    return Insets(values[0], values[1], values[2], values[3])
  }

  func transform() throws -> Transform {
    guard kind == .object, self["a"] == nil else {
      let values = try numbers(["a", "b", "c", "d", "tx", "ty"])
      return Transform(values[0], values[1], values[2], values[3], values[4], values[5])
    }
    try object(keys: ["rotate", "scale", "translate"], of: "a transform")
    return Transform(
      scale: try self["scale"]?.scale() ?? Point(1, 1), degrees: try self["rotate"]?.number() ?? 0,
      translation: try self["translate"]?.point() ?? .zero)
  }

  /// Nil unless it is a list of four numbers. That form is most of a large scene, and needs no array made.
  private func cleanRect() throws -> Rect? {
    guard isList(ofNumbers: 4) else { return nil }
    func item(_ offset: Int) throws -> Double { try JSON(parser: parser, index: index + 1 + offset).number() }
    return Rect(try item(0), try item(1), try item(2), try item(3))
  }

  /// One factor for both axes, or one for each.
  private func scale() throws -> Point {
    guard let factor = try? number() else { return try point() }
    return Point(factor, factor)
  }

  /// From a list, a list of lists, an object, or text such as `{{0, 0}, {390, 844}}`.
  private func numbers(_ names: [String]) throws -> [Double] {
    var found: [Double] = []
    if kind == .array {
      found.reserveCapacity(names.count)
      for item in descendants where item.kind != .array { found.append(try item.number()) }
    } else if names.count == 4, let origin = self["origin"], let size = self["size"] {
      found = try origin.numbers(["x", "y"]) + size.numbers(["width", "height"])
    } else if kind == .object {
      try object(keys: names, of: "this value")
      found = try names.compactMap { try self[$0]?.number() }
    } else {
      found = text?.numbers ?? []
    }
    guard found.count == names.count else { throw expected("[\(names.joined(separator: ", "))]") }
    return found
  }
}
