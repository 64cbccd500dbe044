import SourceParser
import TouchEngine
import UIKitModel

/// Writing delegate methods and overrides.
extension SourcePatcher {
  private static var delegateProtocol: String { "UIGestureRecognizerDelegate" }

  func answering(_ answer: Answer, for recognizer: Identity) -> [[Splice]] {
    if let delegate = situation[recognizer].delegateClass {
      return [adding(answer, for: recognizer, to: delegate)].compactMap { $0 }
    }
    if recognizer.isKind(of: .scrollPan), let scrollView = recognizer.owner {
      return answering(answer, in: scrollView, for: recognizer)
    }
    return finder.sites(of: recognizer).compactMap { site in
      guard !site.isStatic, let type = site.type?.name,
        index.declaration(ofClass: type)?.header.inherited.isEmpty == false,
        let name = names(at: site, of: recognizer).name(of: recognizer),
        let wiring = site.splices(adding: ["\(name.member("delegate").text) = self"]),
        let method = adding(answer, for: recognizer, to: type)
      else { return nil }
      return wiring + method
    }
  }

  func removingAnswer(_ hookName: String, of recognizer: Identity) -> [[Splice]] {
    guard let method = Method.ofDelegate.first(where: { $0.hook.name == hookName }),
      let delegate = situation[recognizer].delegateClass,
      let (function, _) = index.method(of: delegate, where: method.isDeclared)
    else { return [] }
    return [[Splice(function.span.wholeLines, in: function.span.source, with: "")]]
  }

  func overriding(_ override: Override, in view: Identity) -> [[Splice]] {
    guard let own = index.declaration(ofClass: view.shortClassName) else {
      return subclassing(view, with: override.method.declaration(body: override.body), conformances: [])
    }
    let method = override.method.declaration(body: override.body, access: own.access)
    return [Splice(appending: [""] + method, to: own.span).map { [$0] }].compactMap { $0 }
  }

  /// A scroll view is the delegate of its own pan.
  private func answering(_ answer: Answer, in scrollView: Identity, for pan: Identity) -> [[Splice]] {
    guard index.declaration(ofClass: scrollView.shortClassName) == nil else {
      return [adding(answer, for: pan, to: scrollView.shortClassName)].compactMap { $0 }
    }
    let method = answer.method == .shouldBegin ? .viewShouldBegin : answer.method
    guard let test = answer.statement(for: pan, names: SubclassNames(own: scrollView)) else { return [] }
    return subclassing(
      scrollView, with: method.declaration(body: test + [method.fallback]),
      conformances: method.isOverride ? [] : [Self.delegateProtocol])
  }

  /// Makes the view an instance of a new class, at the end of the file that makes it.
  private func subclassing(_ view: Identity, with members: [String], conformances: [String]) -> [[Splice]] {
    guard view.hasStockClass, index.parts(ofType: view.subclassName).isEmpty else { return [] }
    let head = "final class \(view.subclassName): " + ([view.className] + conformances).joined(separator: ", ")
    return index.expressions(at: view.place).compactMap { expression, _ in
      guard case .call(let callee, _) = expression.kind, callee.name == view.className else { return nil }
      return [
        Splice(replacing: callee.span, withName: view.subclassName, for: view),
        Splice(appending: block(head, members), toFile: callee.span.source),
      ]
    }
  }

  /// At the top of the method if the type has it, and else in a new one.
  private func adding(_ answer: Answer, for recognizer: Identity, to typeName: String) -> [Splice]? {
    guard let own = index.declaration(ofClass: typeName) else { return nil }
    let names = SourceNames(finder: finder, typeName: typeName)
    let conforming = index.conformance(of: typeName, to: Self.delegateProtocol)
    // One that is the delegate already conforms, if only through a superclass that is not in the sources.
    let isDelegate = situation[recognizer].delegateClass == typeName
    if let (function, part) = index.method(of: typeName, where: answer.method.isDeclared) {
      let parameters = function.signature.parameters.map(\.name)
      let scope = SourceNames(finder: finder, typeName: part.name)
      guard !parameters.contains("_"),
        let test = answer.statement(for: recognizer, names: scope, parameters: parameters)
      else { return nil }
      let conformance =
        conforming == nil && !isDelegate
        ? [Splice(appending: ["extension \(typeName): \(Self.delegateProtocol) {}"], toFile: own.span.source)] : []
      return prepending(test, to: function).map { $0 + conformance }
    }
    guard let test = answer.statement(for: recognizer, names: names) else { return nil }
    let isView = UIClass.named(index.lineage(of: typeName).last ?? "")?.kind == .view
    let method = isView && answer.method == .shouldBegin ? .viewShouldBegin : answer.method
    let declaration = method.declaration(body: test + [method.fallback], access: own.access)
    guard let conforming = conforming ?? (isDelegate ? own : nil) else {
      return [
        Splice(
          appending: block("extension \(typeName): \(Self.delegateProtocol)", declaration), toFile: own.span.source)
      ]
    }
    // Only the type's own file can see its private properties.
    let home = conforming.name == typeName && conforming.span.source === own.span.source ? conforming : own
    let splice =
      Splice(appending: [""] + declaration, to: home.span) ?? Splice(appending: [""] + declaration, to: own.span)
    return splice.map { [$0] }
  }

  /// A body of one expression then needs its `return`, and one on the method's line needs lines of its own.
  private func prepending(_ lines: [String], to function: FunctionDeclaration) -> [Splice]? {
    guard let body = function.body, let first = body.code.statements.first else { return nil }
    let lead = body.code.statements.count == 1 && first.isImplicitResult ? "return " : ""
    let source = first.span.source
    if first.span.startsItsLine {
      return [Splice(inserting: lines, before: first.span), Splice(inserting: lead, at: first.span.start, in: source)]
    }
    let style = Style(of: source)
    let statements = indented(lines + [lead + body.span.text.trimmed])
    let indentation = function.span.indentation
    return [
      Splice(replacing: body.span, with: style.lineBreak + style.text(of: statements, at: indentation) + indentation)
    ]
  }
}

/// In a new subclass only the view itself has a name.
private struct SubclassNames: Names {
  let own: Identity

  func ownName(of object: Identity) -> Name? { object == own ? Name(text: "self") : nil }
}

extension Splice {
  fileprivate init(appending lines: [String], toFile source: SourceText) {
    let style = Style(of: source)
    let lead = source.bytes.last == UInt8(ascii: "\n") ? "" : style.lineBreak
    self.init(inserting: lead + style.text(of: [""] + lines, at: ""), at: source.bytes.count, in: source)
  }
}

extension TypeDeclaration {
  /// What a method needs before it to meet a protocol or to override, with a space after it.
  fileprivate var access: String {
    let words = span.source.text(span.wholeLines.lowerBound..<header.name.span.start).split(
      whereSeparator: \.isWhitespace)
    return words.contains("open") ? "open " : words.contains("public") ? "public " : ""
  }
}
