import TouchEngine

package enum PresentationStyle: String, NamedCase {
  case fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover, automatic

  package static var typeName: String { "UIModalPresentationStyle" }

  package func isSheet(ios: Int) -> Bool {
    self == .pageSheet || self == .formSheet || (self == .automatic && ios >= 13)
  }

  /// What it comes to on a phone.
  package func resolved(ios: Int) -> PresentationStyle {
    guard self == .automatic || self == .popover else { return self }
    return ios >= 13 ? .pageSheet : .fullScreen
  }

  var removesPresenter: Bool { self == .fullScreen || self == .currentContext }
  var coversContextOnly: Bool { self == .currentContext || self == .overCurrentContext }
}

extension Key<PresentationStyle> {
  package static var modalPresentationStyle: Key { Key("modalPresentationStyle") }
}
