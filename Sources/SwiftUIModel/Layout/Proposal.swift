import TouchEngine

/// The size that a parent offers. A side that is nil asks for the ideal length.
package typealias Proposal = PerAxis<Double?>

extension Proposal {
  package init(_ size: Size) { self.init(horizontal: size.width, vertical: size.height) }

  /// As `==`, which is generic and in another module, and so takes a tenth of the time of a layout.
  func isSame(as other: Proposal) -> Bool { horizontal == other.horizontal && vertical == other.vertical }

  package static var unspecified: Proposal { Proposal(both: nil) }

  /// What a view takes that has no size of its own.
  package var filled: Size { Size(horizontal ?? 10, vertical ?? 10) }

  func with(_ length: Double?, along axis: Axis) -> Proposal {
    var changed = self
    changed[axis] = length
    return changed
  }

  func less(_ insets: Insets) -> Proposal {
    Proposal(each: { axis in self[axis].map { max(0, $0 - insets.total(along: axis)) } })
  }
}

/// Where a view lies in more room than it takes: on each axis 0 at the start, and 1 at the end.
package typealias Alignment = Point

extension Alignment {
  package static var center: Alignment { Point(0.5, 0.5) }
  static var leading: Alignment { Point(0, 0.5) }
}

extension Rect {
  func placing(_ size: Size, at alignment: Alignment) -> Rect {
    let start = Point(minX + (width - size.width) * alignment.x, minY + (height - size.height) * alignment.y)
    return Rect(origin: start, size: size)
  }

  func start(_ axis: Axis) -> Double { axis == .horizontal ? minX : minY }
  func end(_ axis: Axis) -> Double { axis == .horizontal ? maxX : maxY }

  /// The part of it that has that start and that length along the axis.
  func slice(from start: Double, length: Double, along axis: Axis) -> Rect {
    var part = self
    part.origin[axis] = start
    part.size[axis] = length
    return part
  }
}

extension Size {
  init(each length: (Axis) -> Double) { self.init(length(.horizontal), length(.vertical)) }

  init(_ length: Double, along axis: Axis, across: Double) { self.init { $0 == axis ? length : across } }

  func adding(_ insets: Insets) -> Size { Size { max(0, self[$0] + insets.total(along: $0)) } }
}

extension Insets {
  func total(along axis: Axis) -> Double { before(along: axis) + after(along: axis) }
}

extension Sequence<Size> {
  /// The least that holds each of them.
  var enclosing: Size { reduce(.zero) { Size(Swift.max($0.width, $1.width), Swift.max($0.height, $1.height)) } }
}
