import Interpreter
import TouchEngine
import UIKitModel

/// Making constraints, and switching them on and off.
enum ConstraintMembers {
  static var methods: [Native] {
    [
      Native(
        """
        init(item: Any, attribute first: Attribute, relatedBy relation: Relation, toItem other: Any?, \
        attribute second: Attribute, multiplier: CGFloat, constant: CGFloat)
        """, make),
      Native(
        """
        static func constraints(withVisualFormat format: String, options: FormatOptions = [], \
        metrics: [String: Any]?, views: [String: Any]) -> [NSLayoutConstraint]
        """, makeFromVisualFormat),
      .action("func _measure(_ end: Attribute, from start: Attribute?, of item: Any?, isFirst: Bool)") { call in
        let constraint = try call.this(LayoutConstraint.self)
        let origin = try call.app(1).model().map { LayoutConstraint.Anchor($0, of: try call.layoutItem(call[2])) }
        if try call.bool(3) {
          constraint.firstAttribute = try call.model(0)
          constraint.firstOrigin = origin
        } else {
          constraint.secondAttribute = try call.model(0)
          constraint.secondOrigin = origin
        }
      },
      .action("static func activate(_ constraints: [NSLayoutConstraint])") { try $0.setIsActive(true, ofEach: $0[0]) },
      .action("static func deactivate(_ constraints: [NSLayoutConstraint])") {
        try $0.setIsActive(false, ofEach: $0[0])
      },
    ]
  }

  static var properties: [Native] {
    [
      Native(
        "var isActive: Bool", get: { .bool(try $0.this(LayoutConstraint.self).isActive) },
        set: { try $0.setIsActive(try $0.bool(0), of: $0.receiver) }),
      Native(
        "var priority: UILayoutPriority", get: { $0.result(priority: try $0.this(LayoutConstraint.self).priority) },
        set: { call in
          let constraint = try call.this(LayoutConstraint.self)
          constraint.priority = try call.priority(0)
          call.runtime.noteSet("priority", to: .number(constraint.priority), on: constraint)
        }),
    ]
  }

  @Sendable private static func make(_ call: Call) throws -> AppValue {
    let first = (item: try call.layoutItem(call[0]), attribute: try call.model(1, LayoutAttribute.self))
    let second = call[3].unwrapped.isNil ? nil : (try call.layoutItem(call[3]), try call.model(4, LayoutAttribute.self))
    let multiplier = try call.number(5, within: Limits.multiplier, ifUnknown: 1, named: "multiplier")
    let constant = try call.number(6, within: Limits.points, ifUnknown: 0, named: "constant")
    let constraint = try call.makeConstraint(first, try call.model(2), second)
    constraint.multiplier = multiplier
    constraint.constant = constant
    return call.result(.object(constraint))
  }

  // MARK: The visual format

  /// Each option's bit is the raw value of its attribute.
  private static let alignments: KeyValuePairs<String, LayoutAttribute> = [
    "Left": .left, "Right": .right, "Top": .top, "Bottom": .bottom, "Leading": .leading, "Trailing": .trailing,
    "CenterX": .centerX, "CenterY": .centerY, "LastBaseline": .lastBaseline, "FirstBaseline": .firstBaseline,
  ]

  private static func bit(of attribute: LayoutAttribute) -> Int {
    1 << (LayoutAttribute.allCases.firstIndex(of: attribute) ?? 0)
  }

  static var formatOptions: String {
    let options = alignments.map { "static let alignAll\($0.key) = Self(rawValue: \(bit(of: $0.value)))" }
    return """
      struct FormatOptions: OptionSet, Hashable {
        let rawValue: Int
        static let directionLeadingToTrailing = Self(rawValue: 0), directionLeftToRight = Self(rawValue: 1 << 16)
        \(options.joined(separator: "\n"))
      }
      """
  }

  @Sendable private static func makeFromVisualFormat(_ call: Call) throws -> AppValue {
    let views = try call.dictionary(3)
    func end(_ term: VisualFormat.Term) throws -> Call.End {
      switch term.item {
      case .named(let name):
        guard let view = views[name] else { throw call.machine.trap("'views' has no '\(name)'") }
        return (try call.layoutItem(view), term.attribute)
      case .superview(let name):
        let inner = try views[name].map(call.layoutItem)
        let parent = (inner as? View)?.superview ?? (inner as? LayoutGuide)?.owningView
        guard let parent else { throw call.machine.trap("'|' means nothing, since '\(name)' has no superview") }
        return (parent, term.attribute)
      }
    }
    let made = try visualFormat(in: call).equations.map { equation in
      let constraint = try call.makeConstraint(try end(equation.first), equation.relation, try equation.second.map(end))
      constraint.constant = equation.constant
      constraint.priority = equation.priority
      return ModelValue.object(constraint)
    }
    return call.runtime.appValue(.array(made), of: .array(.object(UIClass.constraint.name)))
  }

  private static func visualFormat(in call: Call) throws -> VisualFormat {
    let text = try call.string(0)
    let options = try call.int(call[1].unwrapped.instance?.fields.first ?? call[1])
    let aligned = alignments.map(\.value).filter { options & bit(of: $0) != 0 }
    let metrics = try call.dictionary(2).mapValues { value in
      try call.double(value.unwrapped.instance?.fields.first ?? value).finite.clamped(-Limits.points, Limits.points)
    }
    do {
      return try VisualFormat(text, metrics: metrics, aligning: aligned)
    } catch {
      throw call.machine.trap("this visual format cannot be read: \(error.message)")
    }
  }
}

extension Call {
  fileprivate typealias End = (item: Entity, attribute: LayoutAttribute)

  /// As in UIKit, attributes that do not go together are refused at once.
  fileprivate func makeConstraint(_ first: End, _ relation: LayoutRelation, _ second: End?) throws -> LayoutConstraint {
    if let objection = first.attribute.objection(toRelating: second?.attribute) { throw machine.trap(objection) }
    try machine.spend(AppRuntime.stepsToMake)
    let constraint: LayoutConstraint = runtime.world.make(.constraint, at: machine.location?.place)
    constraint.firstItem = first.item
    constraint.firstAttribute = first.attribute
    constraint.relation = relation
    constraint.secondItem = second?.item
    constraint.secondAttribute = second?.attribute ?? .notAnAttribute
    return constraint
  }

  fileprivate func layoutItem(_ value: AppValue) throws -> Entity {
    guard let item = value.peer as? Entity, item is View || item is LayoutGuide else {
      throw machine.mismatch(value.unwrapped, wanted: "a view or a layout guide")
    }
    return item
  }

  /// Nil counts as empty.
  fileprivate func dictionary(_ index: Int) throws -> [String: AppValue] {
    guard !self[index].unwrapped.isNil else { return [:] }
    var entries: [String: AppValue] = [:]
    for case .tuple(let pair, _) in try elements(self[index].unwrapped) where pair.count == 2 {
      entries[String(try text(pair[0]))] = pair[1]
    }
    return entries
  }

  func number(_ index: Int, within limit: Double, ifUnknown guess: Double, named name: String) throws -> Double {
    guard !self[index].unwrapped.isUnknown else {
      // The other way is a usual gap between views, or a quarter more.
      let way = machine.guess(Guess("assumed a \(name) of \(guess.short)", otherWays: 1), at: nil)
      return way == 0 ? guess : guess == 0 ? 16 : guess * Guess.factor(ofWay: way)
    }
    let number = try double(index)
    guard number.isFinite else { throw machine.trap("a \(name) must be a finite number") }
    return number.clamped(-limit, limit)
  }

  func setIsActive(_ isActive: Bool, ofEach list: AppValue) throws {
    for value in try elements(list) { try setIsActive(isActive, of: value) }
  }

  func setIsActive(_ isActive: Bool, of value: AppValue) throws {
    guard !value.unwrapped.isUnknown else {
      machine.guess(Guess("assumed that an unknown constraint moves nothing"), at: nil)
      return
    }
    let constraint = try object(value, LayoutConstraint.self)
    runtime.noteSet("isActive", to: .bool(isActive), on: constraint)
    guard isActive else { return constraint.deactivate() }
    guard let objection = constraint.activate() else { return }
    // In an app that works, one of the views has been added to something unknown. The constraints after it still count.
    guard machine.isRunningSources else { throw machine.trap(objection) }
    machine.note(.trap, at: nil, objection, about: constraint.items)
  }
}
