import TouchEngine
import UIKitModel

/// One key of an object in a scene.
package struct Setting: Sendable {
  package let property: Property
  package var value: SettingValue
}

package enum SettingValue: Sendable {
  case literal(Literal)
  indirect case reference(Reference)
  case references([Reference])
  indirect case code(Code)
  case actions([ActionDeclaration])
  case variables([Declaration])
}

/// A variable with its first value, a function with its body, or a timer with its body.
package struct Declaration: Sendable {
  package var name: String
  package var code: Code
  package var position: SourcePosition?

  package init(_ name: String, _ code: Code, at position: SourcePosition?) {
    self.name = name
    self.code = code
    self.position = position
  }
}

/// One entry of a control's `actions`.
package struct ActionDeclaration: Sendable {
  package var events: [ControlEvent]
  package var selector: String?
  package var target: Reference?
  package var body: Code?

  package init(events: [ControlEvent], selector: String? = nil, target: Reference? = nil, body: Code? = nil) {
    self.events = events
    self.selector = selector
    self.target = target
    self.body = body
  }
}
