import SourceParser

/// What a host needs to write its natives and to pass values in.
extension Machine {
  /// Notes that the host used its own default, because the handler's answer was unknown.
  package func noteUnknownAnswer(of snippet: Snippet) {
    guess(.defaultAnswer, at: snippet.resultSpan)
  }

  /// The type that a file of the sources means by this spelling.
  package func type(spelled text: String, in source: SourceText) -> SwiftType {
    catalog.resolve(TypeSyntax(spelled: text), in: Context(site: catalog.site(of: source)))
  }

  /// Evaluates an expression at the top level of its file. A closure is called.
  package func result(of expression: Expression) throws -> Value {
    try inContext(Context(site: catalog.site(of: expression.span.source))) {
      let value = try evaluate(expression)
      return expression.closure == nil ? value : try call(value, with: [])
    }
  }

  /// The expression that an `@autoclosure` parameter was given, as it is written.
  package func text(ofAutoclosure function: Value) -> String? {
    guard case .function(let callable) = function, case .autoclosure(let expression, _) = callable.kind else {
      return nil
    }
    return expression.span.text
  }

  package func makeFunction(_ work: @escaping ([Value]) throws -> Value) -> Value { .function(Callable(.native(work))) }

  /// The type that a handler means by this spelling.
  package func handlerType(spelled text: String) -> SwiftType {
    catalog.resolve(TypeSyntax(spelled: text), in: Context(site: catalog.site(of: .emptyHandler)))
  }

  package func makeCase(_ name: String, of type: SwiftType, with payload: [Value] = []) -> Value {
    let element = type.nominal.flatMap { catalog.contents(of: $0).cases.first { $0.name == name } }
    return element.map { .variant(Variant($0, of: type, payload: payload)) } ?? .newUnknown
  }

  package func make(_ type: SwiftType, with argument: Value, labelled label: String) throws -> Value {
    try construct(type, with: [Operand(argument, label: label)])
  }

  /// The protocol is a library's.
  package func conforms(_ value: Value, to protocolName: String) -> Bool {
    switch value {
    case .structure, .object, .variant, .foreign: conforms(type(of: value), to: protocolName)
    default: false
    }
  }

  package func conforms(_ type: SwiftType, to protocolName: String) -> Bool {
    let classes = type.nominal.map(catalog.classes) ?? []
    let conformances = classes.lazy.flatMap { self.catalog.ancestry(of: $0).conformances }
    return conformances.contains { $0.nominal.isInLibrary && $0.nominal.name == protocolName }
  }

  /// How many arguments a closure or a method takes; nil if that is not known.
  package func parameterCount(of function: Value) -> Int? {
    guard case .function(let callable) = function.unwrapped else { return nil }
    switch callable.kind {
    case .closure(let closure, _, _): return closure.parameterCount
    case .routines(let routines, _): return routines.first?.parameters.count
    default: return nil
    }
  }

  // MARK: The call that is running

  private var currentCall: (callee: Expression, arguments: [Argument])? {
    if case .call(let callee, let arguments) = thread.location?.kind { (callee, arguments) } else { nil }
  }

  /// The end of the name that it calls, which in a chain is on a later line than its start.
  package var calledName: Span? {
    currentCall.map { Span($0.callee.span.end - 1..<$0.callee.span.end, in: $0.callee.span.source) } ?? location
  }

  /// Its first argument with that label.
  package func argument(labelled label: String?) -> Span? {
    currentCall?.arguments.first { $0.label == label }?.value.span ?? location
  }

  /// The innermost type of the sources whose own code is running, or that an extension of a protocol is running for.
  package var callingType: Nominal? {
    let owners = sequence(first: frame, next: \.caller).lazy.compactMap(\.site.owner)
    return owners.first { !$0.isInLibrary && $0.kind != .protocol }
  }

  package func makeStructure(_ type: SwiftType, _ fields: [Value]) -> Value {
    type.nominal.map { .structure(Instance($0, typeArguments: type.arguments, fields: fields)) } ?? .newUnknown
  }
}
