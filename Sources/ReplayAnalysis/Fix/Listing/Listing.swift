import SceneModel
import SourceParser
import TouchEngine
import UIKitModel

/// Edits as Swift for a reader to carry into the app, where there is no source to patch.
struct Listing {
  /// A class or an extension that the listing writes.
  struct Section {
    /// The view whose class it is; nil for the delegate that the app's recognizers share.
    let view: Identity?
    /// Those that it is the delegate of.
    var recognizers: [Identity] = []
    fileprivate var methods: [(method: Method, lines: [String], isWhole: Bool)] = []
    var text: [String] = []
  }

  private let situation: Situation
  let names: ListingNames
  /// What to take out of the app, which no Swift can say.
  private(set) var removals: [Edit] = []
  private(set) var statements: [String] = []
  private(set) var sections: [Section] = []
  private var wiring: [String] = []

  /// Nil if an edit needs something that has no name.
  init?(_ edits: [Edit], in situation: Situation) {
    self.situation = situation
    names = ListingNames(situation.scene)
    for edit in edits {
      guard situation.scene.declares(edit.subject.id), add(edit) else { return nil }
    }
    for index in sections.indices { sections[index].text = text(of: sections[index]) }
  }

  var lines: [String] {
    let all = names.legend + removals.map(comment) + statements + wiring + sections.flatMap { lead(of: $0) + $0.text }
    return Style.plain.indent(all)
  }

  // MARK: Taking in edits

  private mutating func add(_ edit: Edit) -> Bool {
    switch edit.change {
    case .stopWaiting, .removeAnswer, .restoreDelegate:
      removals.append(edit)
      return situation.declared(edit.subject) != nil
    case .answer(let answer):
      return add(answer, for: edit.subject)
    case .override(let override):
      let index = section(for: edit.subject)
      guard !sections[index].methods.contains(where: { $0.method == override.method }) else { return false }
      sections[index].methods.append((override.method, override.body, isWhole: true))
      return true
    default:
      guard let statement = names.statement(for: edit) else { return false }
      statements += statement
      return true
    }
  }

  private mutating func add(_ answer: Answer, for recognizer: Identity) -> Bool {
    // The answers of a delegate in the sources cannot be copied into the listing.
    guard situation[recognizer].delegateClass == nil, let name = names.name(of: recognizer),
      let test = answer.statement(for: recognizer, names: names)
    else { return false }
    // A scroll view is the delegate of its pan, and has an override where a delegate has `shouldBegin`.
    let view = recognizer.isKind(of: .scrollPan) ? recognizer.owner : nil
    let method = view != nil && answer.method == .shouldBegin ? .viewShouldBegin : answer.method
    let index = section(for: view)
    if !sections[index].recognizers.contains(recognizer) {
      sections[index].recognizers.append(recognizer)
      if view == nil, !situation.hasAppDelegate(recognizer) { wiring.append("\(name.member("delegate").text) = self") }
    }
    guard let known = sections[index].methods.firstIndex(where: { $0.method == method }) else {
      sections[index].methods.append((method, test, isWhole: false))
      return true
    }
    sections[index].methods[known].lines.insert(contentsOf: test, at: 0)
    return true
  }

  private mutating func section(for view: Identity?) -> Int {
    if let known = sections.firstIndex(where: { $0.view == view }) { return known }
    sections.append(Section(view: view))
    return sections.count - 1
  }

  // MARK: Writing

  private func comment(on removal: Edit) -> String {
    let label = removal.subject.label
    switch removal.change {
    case .stopWaiting(let other): return "// Remove the call that makes \(label) require \(other.label) to fail."
    case .removeAnswer(let method): return "// Remove \(method) from the delegate of \(label)."
    default: return "// Remove the line that sets the delegate of \(label)."
    }
  }

  private func lead(of section: Section) -> [String] {
    guard let view = section.view, view.hasStockClass else { return [] }
    return ["// Make \(view.label) one of these:"]
  }

  private func text(of section: Section) -> [String] {
    let methods = section.methods.flatMap { method, lines, isWhole in
      method.declaration(body: isWhole ? lines : lines + existingAnswers(to: method, in: section))
    }
    let conformance = section.methods.contains { !$0.method.isOverride } ? ["UIGestureRecognizerDelegate"] : []
    guard let view = section.view else {
      return block(head("extension \(delegateClass(of: section))", conformance), methods)
    }
    guard view.hasStockClass else { return block(head("extension \(view.shortClassName)", conformance), methods) }
    return block(head("final class \(view.subclassName)", [view.type.name] + conformance), methods)
  }

  private func head(_ start: String, _ inherited: [String]) -> String {
    inherited.isEmpty ? start : "\(start): \(inherited.joined(separator: ", "))"
  }

  private func delegateClass(of section: Section) -> String {
    let holders = section.recognizers.flatMap { situation[$0].holders }
    return holders.first { $0.kind == .controller && !$0.hasStockClass && !$0.hasPrivateClass }?.shortClassName
      ?? "ViewController"
  }

  /// What the scene answers now, which the new method has to go on answering.
  private func existingAnswers(to method: Method, in section: Section) -> [String] {
    let hosts = method.isOverride ? [section.view].compactMap { $0 } : section.recognizers
    var lines: [String] = []
    for host in hosts {
      let partners = method == .simultaneous ? situation.partners(of: host) : []
      lines += partners.flatMap { Answer.together(with: $0).statement(for: host, names: names) ?? [] }
      let isRemoved = removals.contains { $0.subject == host && $0.change == .removeAnswer(method.hook.name) }
      guard let code = situation.scene[host.id][method.hook], !isRemoved else { continue }
      if hosts.count == 1 { return lines + code.statements }
      lines += conditional(names.tests(that: "gestureRecognizer", is: host), code.statements)
    }
    return lines + [method.fallback]
  }
}

extension Identity {
  var hasStockClass: Bool { className == type.name }

  /// For a subclass that an edit brings, such as `FeedTableView`.
  var subclassName: String {
    let kind = type.name.trimmingPrefix("UI")
    let name = stem.hasSuffix(kind) ? stem : stem + kind
    return name == kind || name.first?.isLetter != true ? "Custom" + name : name
  }
}

extension Code {
  /// A handler's lines as the tail of a longer body, where its value needs a `return`.
  var statements: [String] {
    let text = lines.map(\.text).joined(separator: "\n")
    let source = SourceText(name: "", bytes: Array(text.utf8), allowsAnySpacing: true)
    let body = Body(at: Span(source.bytes.indices, in: source)).code
    let start = body.statements.last?.isImplicitResult == true ? body.statements.last?.span.start : nil
    let explicit = start.map { source.text(0..<$0) + "return " + source.text($0..<source.bytes.count) } ?? text
    let alias = body.mentionedNames.contains("otherGestureRecognizer") ? ["let otherGestureRecognizer = other"] : []
    return alias + explicit.split(separator: "\n").map(String.init)
  }
}
