/// A byte in one of the files that were read.
package struct SourcePosition: Hashable, Sendable {
  package var file: Int32
  package var offset: Int32
  /// For a place inside a string: `offset` is the opening quote, and this counts bytes of the decoded text.
  package var offsetInString: Int32?

  package init(file: Int32, offset: Int32) { (self.file, self.offset) = (file, offset) }
}

/// A setting's value as a scene holds it.
package enum Literal: Sendable {
  case none
  case bool(Bool)
  case number(Double)
  case string(String)
  case point(Point)
  case size(Size)
  case rect(Rect)
  case insets(Insets)
  case name(String)
  case list([Literal])
  indirect case transform(Transform)
  indirect case reference(Reference)
  indirect case code(Code)
  case actions([ControlAction])
  case variables([Declaration])
}

/// A label in a file and, once linked, the object that it names.
package struct Reference: Sendable {
  package var label: String
  package var position: SourcePosition?
  package var object: ObjectID?

  package init(_ label: String, at position: SourcePosition? = nil, object: ObjectID? = nil) {
    (self.label, self.position, self.object) = (label, position, object)
  }
}

/// A handler as written and, once linked, as it runs.
package struct Code: Sendable {
  package struct Line: Sendable {
    package let text: String
    package let position: SourcePosition?

    package init(_ text: String, at position: SourcePosition? = nil) { (self.text, self.position) = (text, position) }
  }

  package var lines: [Line]
  /// Set where the handler is written as a bare `true` or `false`.
  package var constant: Bool?
  /// Set where a variable's first value is written as a JSON number or null.
  package var isBare: Bool = false
  package var handler: (any Handler)?

  package init(lines: [Line]) { self.lines = lines }

  package init(constant: Bool) {
    (lines, self.constant, handler) = ([Line(String(constant))], constant, ConstantHandler(answer: constant))
  }
}

/// A variable with its first value, a function with its body, or a timer with its body.
package struct Declaration: Sendable {
  package var name: String
  package var code: Code
  package var position: SourcePosition?

  package init(_ name: String, _ code: Code, at position: SourcePosition?) {
    (self.name, self.code, self.position) = (name, code, position)
  }
}

/// One entry of a control's `actions`.
package struct ControlAction: Sendable {
  package var events: [ControlEvent]
  package var selector: String?
  package var target: Reference?
  package var body: Code?

  package init(events: [ControlEvent], selector: String? = nil, target: Reference? = nil, body: Code? = nil) {
    (self.events, self.selector, self.target, self.body) = (events, selector, target, body)
  }
}
