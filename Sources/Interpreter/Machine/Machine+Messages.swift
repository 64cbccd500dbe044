import SourceParser

/// A method that an object has, as the host finds it.
package struct Method {
  let routine: Routine

  /// The declaring type and the name without labels, such as `Card.slide`.
  package var title: String {
    [routine.context.site.owner?.path, routine.name].compactMap { $0 }.joined(separator: ".")
  }
  package var isInSources: Bool { routine.context.site.dialect == .source }
  package var parameterCount: Int { routine.parameters.count }
  package var span: Span? { routine.span }
}

/// The host's calls into code, by name.
extension Machine {
  /// - Parameters:
  ///   - selector: Such as `tableView(_:didSelectRowAt:)`.
  ///   - receiver: An object.
  ///   - arguments: If given, only a method that takes their types will do.
  /// - Returns: The nearest that is written in Swift.
  package func method(_ selector: String, of receiver: Value, fitting arguments: [Value]? = nil) -> Method? {
    let candidates = routines(named: String(selector.prefix { $0 != "(" }), of: receiver)
    let found = candidates.first { routine in
      guard routine.selector == selector || routine.importedSelector == selector else { return false }
      let plan = Plan(routine, on: Receiver(.temporary(receiver), of: type(of: receiver.unwrapped)), slots: [])
      return (arguments ?? []).prefix(routine.parameters.count).enumerated().allSatisfy { index, argument in
        let wanted = parameterType(index, of: plan).unwrapped
        let isRivalOverload = wanted.isUnknown && argument.peer != nil
        return !isRivalOverload && (argument.peer == nil || cost(of: type(of: argument), as: wanted) != nil)
      }
    }
    return found.map(Method.init)
  }

  /// - Parameters:
  ///   - name: A `Selector`'s, which is Swift's `tap` or `tap(_:)`, or Objective-C's `tapWithSender:`.
  ///   - receiver: An object, or a class.
  /// - Returns: The method that it would reach.
  package func method(forSelector name: String, of receiver: Value) -> Method? {
    let stem = String(name.prefix { $0 != "(" && $0 != ":" })
    let stems = [stem] + stem.indices.dropFirst().filter { stem[$0].isUppercase }.map { String(stem[..<$0]) }
    let candidates = stems.flatMap { routines(named: $0, of: receiver) }
    let exact = candidates.first { $0.selector == name || $0.objectiveCName == name }
    let sameStem = candidates.filter { $0.name == stem }
    guard let named = exact ?? sameStem.first(where: \.isExposed) ?? sameStem.first else { return nil }
    // An override is exposed without saying so, and comes first.
    return Method(
      routine: candidates.first { $0.selector == named.selector && $0.modifiers.contains(.isOverride) } ?? named)
  }

  private func routines(named name: String, of receiver: Value) -> [Routine] {
    let value = receiver.unwrapped
    let own = self.receiver(.temporary(value), holding: value)
    return members(named: name, on: own).compactMap(\.routine).filter { $0.body != nil }
  }

  /// Passes it as many of the arguments as it takes.
  @discardableResult
  package func invoke(_ method: Method, on receiver: Value, with arguments: [Value]) throws -> Value {
    let value = receiver.unwrapped
    let count = method.parameterCount
    let operands = (0..<count).map { Operand(arguments[safe: $0] ?? .newUnknown) }
    let plan = Plan(
      method.routine, on: self.receiver(.temporary(value), holding: value), slots: (0..<count).map { $0..<$0 + 1 })
    unknownResult = nil
    return try invoke(plan, operands, as: .open)
  }

  /// For a closure, the member that it is written in. Nil for a function that is not in the sources.
  package func origin(of function: Value) -> (title: String, span: Span)? {
    guard case .function(let callable) = function.unwrapped else { return nil }
    switch callable.kind {
    case .closure(let closure, let context, _):
      guard context.site.dialect == .source, let span = closure.code.statements.first?.span else { return nil }
      let path = catalog.program.module.path(to: span)
      return (path.isEmpty ? "closure" : path.joined(separator: "."), span)
    case .routines(let routines, _):
      guard let method = routines.first.map(Method.init), method.isInSources else { return nil }
      return method.span.map { (method.title, $0) }
    default: return nil
    }
  }

  // MARK: Properties

  package func value(of name: String, in receiver: Value) throws -> Value {
    try passingUnknowns { try read(try place(ofMember: name, of: .temporary(receiver))) }
  }

  package func setValue(_ value: Value, of name: String, in receiver: Value) throws {
    try assign(value, to: try place(ofMember: name, of: .temporary(receiver)))
  }

  /// Where the sources declare the property; nil if they do not.
  package func declaration(ofProperty name: String, in receiver: Value) -> Span? {
    sourceFields(named: name, of: receiver).first?.declaration.span
  }

  package func observesProperty(_ name: String, in receiver: Value) -> Bool {
    sourceFields(named: name, of: receiver).contains { $0.accessors.didSet != nil }
  }

  /// Runs the `didSet` of each override, for a change that the host has made.
  package func runObservers(ofProperty name: String, in receiver: Value, oldValue: Value) throws {
    let own = Receiver(.temporary(receiver), of: type(of: receiver))
    for field in sourceFields(named: name, of: receiver).reversed() where field.modifiers.contains(.isOverride) {
      guard let didSet = field.accessors.didSet else { continue }
      try run(didSet, of: field, on: own, passing: oldValue, as: "oldValue", role: .observer(field))
    }
  }

  private func sourceFields(named name: String, of receiver: Value) -> [Field] {
    let members = receiver.instance.map { catalog.members(named: name, of: $0.nominal) } ?? []
    return members.compactMap(\.field).filter { $0.context.site.dialect == .source }
  }

  // MARK: Selectors

  /// What `#selector(…)` or `#keyPath(…)` names, less the type before it.
  func memberName(in expression: Expression) -> String? {
    switch expression.kind {
    case .name(let name), .member(_, let name): return name
    case .labelled(let base, let labels): return memberName(in: base).map { Routine.selector($0, labels: labels) }
    case .cast(_, let inner, _), .parenthesized(let inner), .optionalChain(let inner), .forced(let inner):
      return memberName(in: inner)
    case .sequence(let sequence): return memberName(in: fold(sequence, of: expression))
    default: return nil
    }
  }
}

extension Routine {
  fileprivate var isExposed: Bool { prelude.hasAttribute("objc") || prelude.hasAttribute("IBAction") }

  /// A first label joins the name, after `With` unless one of the two has a preposition of its own.
  fileprivate var objectiveCName: String {
    guard let first = parameters.first else { return name }
    let label = first.label ?? ""
    let prepositions = ["with", "for", "to", "from", "at", "in", "on", "by", "of"]
    let hasPreposition = prepositions.contains(String(label.prefix(while: \.isLowercase)))
    let head = label.isEmpty ? "" : (hasPreposition ? "" : "With") + label.prefix(1).uppercased() + label.dropFirst()
    return name + head + ":" + parameters.dropFirst().map { ($0.label ?? "") + ":" }.joined()
  }

  /// An `@objc` method is found by its Objective-C name, so `didSelectRowAtIndexPath:` stands for `didSelectRowAt:`.
  fileprivate var importedSelector: String? {
    guard isExposed else { return nil }
    return selector.replacing("AtIndexPath:", with: "At:").replacing("AtIndex:", with: "At:")
  }
}
