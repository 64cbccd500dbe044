import SourceParser

/// What a host needs to write its natives and to pass values in.
extension Machine {
  /// Notes that the host used its own default, because the handler's answer was unknown.
  package func noteUnknownAnswer(of snippet: Snippet) {
    guess(.defaultAnswer, at: snippet.resultSpan)
  }

  /// Notes what a native did for want of a value.
  package func noteGuess(_ detail: String) { note(.guess, at: nil, detail) }

  /// The type that a handler means by this spelling.
  package func handlerType(spelled text: String) -> SwiftType {
    catalog.resolve(TypeSyntax(spelled: text), in: Context(site: catalog.site(of: .emptyHandler)))
  }

  /// A case that has no associated values.
  package func makeCase(_ name: String, of type: SwiftType) -> Value {
    let element = type.nominal.flatMap { catalog.contents(of: $0).cases.first { $0.name == name } }
    return element.map { .variant(Variant($0, of: type)) } ?? .newUnknown
  }

  package func makeStructure(_ type: SwiftType, _ fields: [Value]) -> Value {
    type.nominal.map { .structure(Instance($0, typeArguments: type.arguments, fields: fields)) } ?? .newUnknown
  }
}
