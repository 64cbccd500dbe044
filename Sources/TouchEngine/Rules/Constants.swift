/// The values of the rules that have one: each its default, unless a scene has changed it.
package struct Constants: Sendable {
  /// Absorbs rounding where a distance lands exactly on a limit.
  package static var tolerance: Double { 1e-9 }

  private var changed: [Constant: Double] = [:]

  package init() {}

  var hasChanges: Bool { !changed.isEmpty }

  package subscript(constant: Constant) -> Double {
    get { changed[constant, default: constant.defaultValue] }
    set { changed[constant] = newValue }
  }

  func applying(_ variation: Variation?) -> Constants {
    guard case .constant(let constant, let factor) = variation else { return self }
    var varied = self
    varied[constant] *= factor
    return varied
  }
}
