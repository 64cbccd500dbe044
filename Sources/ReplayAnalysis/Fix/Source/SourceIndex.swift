import ReplayFormats
import SceneModel
import SourceParser
import TouchEngine

/// Finds the syntax at a line of the app's sources, and the members of its types.
final class SourceIndex {
  /// Classes could inherit from one another in a circle.
  private static var deepestInheritance: Int { 20 }

  private let scene: Scene
  private var outlines: [String: FileOutline] = [:]

  init(_ scene: Scene) { self.scene = scene }

  // MARK: By line

  /// Nil for a place that is in no Swift file.
  func outline(at place: AppGap.Place) -> (outline: FileOutline, line: Int)? {
    guard case .file(let path, let line) = place else { return nil }
    if outlines[path] == nil {
      outlines[path] = scene.parsedSources.first { $0.source.name == path }.map(FileOutline.init)
    }
    return outlines[path].map { ($0, line) }
  }

  /// Those that start on the line, the outer ones first.
  func expressions(at place: AppGap.Place) -> [(expression: SourceParser.Expression, scope: FileOutline.Scope)] {
    guard let (outline, line) = outline(at: place) else { return [] }
    return outline.expressions.filter { $0.expression.span.line == line }
  }

  // MARK: By type

  /// The class itself, which may be in one of several files.
  func declaration(ofClass name: String) -> TypeDeclaration? {
    scene.sourceTypes(named: name).first { $0.kind == .class }
  }

  /// Its declaration and its extensions, and then those of each superclass in the sources.
  func parts(ofType name: String) -> [TypeDeclaration] { lineage(of: name).flatMap(scene.sourceTypes) }

  func property(_ name: String, of typeName: String) -> VariableDeclaration? {
    let own = scene.sourceTypes(named: typeName)
    return parts(ofType: typeName).lazy.flatMap { part in
      part.members.compactMap { member -> VariableDeclaration? in
        guard case .variable(let variable) = member, variable.pattern.names == [name] else { return nil }
        let isHidden = variable.prelude.modifiers.contains(.isPrivate) && !own.contains { $0 === part }
        return isHidden || variable.prelude.modifiers.contains(.isStatic) ? nil : variable
      }
    }.first
  }

  func method(of typeName: String, where isMeant: (FunctionDeclaration) -> Bool) -> (
    function: FunctionDeclaration, type: TypeDeclaration
  )? {
    for part in parts(ofType: typeName) {
      for case .function(let function) in part.members where isMeant(function) { return (function, part) }
    }
    return nil
  }

  /// The part that names the protocol.
  func conformance(of typeName: String, to protocolName: String) -> TypeDeclaration? {
    parts(ofType: typeName).first { $0.header.inherited.contains { $0.typeName?.name == protocolName } }
  }

  /// The class, its superclasses in the sources, and the first that is outside them.
  func lineage(of name: String) -> [String] {
    let names = sequence(first: name) { [self] in declaration(ofClass: $0)?.header.inherited.first?.typeName?.name }
    return Array(names.prefix(Self.deepestInheritance)).uniqued
  }
}

extension SourceParser.Expression {
  /// The name of the method or the function that it calls, what that is called on, and the arguments.
  var call: (name: String, receiver: SourceParser.Expression?, arguments: [Argument])? {
    guard case .call(let callee, let arguments) = kind else { return nil }
    if case .member(let base, let name) = callee.kind { return (name, base, arguments) }
    return callee.name.map { ($0, nil, arguments) }
  }

  /// The property that it sets, whose that is, and the value.
  var assignment: (property: String, receiver: SourceParser.Expression?, value: SourceParser.Expression)? {
    guard case .assignment(var target, let value) = kind else { return nil }
    if case .optionalChain(let inner) = target.kind { target = inner }
    if case .member(let base, let name) = target.kind { return (name, base, value) }
    return target.name.map { ($0, nil, value) }
  }

  /// For a variable or a chain of properties, which can be written again on the next line.
  var asName: Name? {
    switch kind {
    case .name(let name): name.hasPrefix("$") ? nil : Name(text: span.text)
    case .member(let base, _): base.asName.map { Name(text: span.text, isOptional: $0.isOptional) }
    case .optionalLink(let inner), .forced(let inner): inner.asName.map { Name(text: $0.text, isOptional: true) }
    case .optionalChain(let inner): inner.asName
    default: nil
    }
  }
}
