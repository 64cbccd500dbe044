import SourceParser
import TouchEngine
import UIKitModel

/// Writes an edit into the app's source, where the object is set up.
///
/// It goes by syntax, so it offers each way that it sees, and a replay of the patched source has the last word.
struct SourcePatcher {
  private static var mostWays: Int { 3 }

  let situation: Situation
  let index: SourceIndex

  var finder: SiteFinder { SiteFinder(situation: situation, index: index) }

  init(_ situation: Situation) {
    self.situation = situation
    index = SourceIndex(situation.scene)
  }

  /// The likeliest first.
  func ways(toMake edit: Edit) -> [[Splice]] { Array(allWays(toMake: edit).uniqued.prefix(Self.mostWays)) }

  private func allWays(toMake edit: Edit) -> [[Splice]] {
    let subject = edit.subject
    switch edit.change {
    case .set(let key, let flag):
      return flipping(key, of: subject, to: flag) + adding(edit, around: [subject])
    case .wait(let other):
      return adding(edit, around: [subject, other]) + answering(.waits(for: other), for: subject)
        + answering(.goesBefore(subject), for: other)
    case .bringToFront(let cover, _): return adding(edit, around: [cover, subject])
    case .attach(let view): return redirecting(subject, to: view) + adding(edit, around: [view])
    case .moveIntoContentView: return intoContentView(subject)
    case .stopWaiting(let other): return removing(Key.requireToFail.name, of: subject, about: other)
    case .restoreDelegate: return removing(Key<Bool>.delegate.name, of: subject, about: nil)
    case .answer(let answer): return answering(answer, for: subject)
    case .removeAnswer(let method): return removingAnswer(method, of: subject)
    case .override(let override): return overriding(override, in: subject)
    case .rewrite(_, _, let splices): return [splices]
    }
  }

  func names(at site: Site, of subject: Identity) -> SourceNames {
    SourceNames(finder: finder, typeName: site.type?.name, site: site, subject: subject)
  }

  /// A new statement, where one of the objects is set up.
  private func adding(_ edit: Edit, around objects: [Identity]) -> [[Splice]] {
    objects.flatMap { object in
      finder.sites(of: object).compactMap { site in
        names(at: site, of: object).statement(for: edit).flatMap(site.splices)
      }
    }
  }

  /// The expressions on the line that last set the property.
  private func lastSetting(_ property: String, of object: Identity, about other: Identity? = nil) -> [(
    expression: SourceParser.Expression, scope: FileOutline.Scope
  )] {
    let step = situation.history.steps(on: object.id).last {
      $0.name == property && (other == nil || $0.other == other?.id)
    }
    return step.map { index.expressions(at: $0.place) } ?? []
  }

  private func flipping(_ key: String, of object: Identity, to flag: Bool) -> [[Splice]] {
    lastSetting(key, of: object).compactMap { expression, _ in
      guard let (property, _, value) = expression.assignment, property == key, case .boolean(!flag) = value.kind else {
        return nil
      }
      return [Splice(replacing: value.span, with: String(flag))]
    }
  }

  private func removing(_ property: String, of object: Identity, about other: Identity?) -> [[Splice]] {
    lastSetting(property, of: object, about: other).compactMap { expression, scope in
      guard expression.assignment?.property == property || expression.call?.name == "require",
        let statement = scope.statement, case .expression = statement.kind
      else { return nil }
      return [Splice(removing: statement.span)]
    }
  }

  /// Changes whom `addGestureRecognizer` is called on.
  private func redirecting(_ recognizer: Identity, to view: Identity) -> [[Splice]] {
    guard let site = finder.namingSites(of: recognizer).first, let name = names(at: site, of: recognizer).name(of: view)
    else { return [] }
    return replacingCallee("addGestureRecognizer", in: lastSetting(Key.view.name, of: recognizer), on: name)
  }

  private func intoContentView(_ view: Identity) -> [[Splice]] {
    let additions = lastSetting("superview", of: view)
    let receiver = additions.lazy.compactMap { $0.expression.call?.receiver?.asName }.first ?? Name(text: "self")
    return replacingCallee("addSubview", in: additions, on: receiver.member("contentView"))
  }

  private func replacingCallee(
    _ method: String, in found: [(expression: SourceParser.Expression, scope: FileOutline.Scope)], on receiver: Name
  ) -> [[Splice]] {
    found.compactMap { expression, _ in
      guard expression.call?.name == method, case .call(let callee, _) = expression.kind else { return nil }
      let prefix = callee.span.text.hasPrefix("self.") && !receiver.text.hasPrefix("self.") ? "self." : ""
      return [Splice(replacing: callee.span, with: prefix + receiver.member(method).text)]
    }
  }
}
