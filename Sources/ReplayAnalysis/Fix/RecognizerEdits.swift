import ReplayFormats
import SceneModel
import TouchEngine
import UIKitModel

/// The edits that settle a conflict among recognizers.
struct RecognizerEdits {
  let scene: Scene
  let recognizers: [Identity]
  /// Views whose touches a recognizer above them might leave alone.
  let views: [Identity]

  var all: [Edit] {
    recognizers.flatMap { recognizer in
      var edits = recognizers.filter { $0 != recognizer }.flatMap { pairEdits(recognizer, $0) }
      if !recognizer.isBuiltIn { edits += flagEdits(recognizer) }
      if scene[recognizer.id][.isEnabled] == false {
        edits.append(Edit(set: .isEnabled, to: true, on: recognizer, cost: 2))
      }
      if !recognizer.isBuiltIn { edits += refusals(recognizer) + modes(recognizer) }
      return edits + directions(recognizer) + removals(recognizer)
    }
  }

  // MARK: The scene as it is

  private func listed(_ key: Key<[Entity]>, on recognizer: Identity) -> [Identity] {
    scene[recognizer.id][key].compactMap(\.object).map(scene.identity)
  }

  private func hasAppDelegate(_ recognizer: Identity) -> Bool {
    scene[recognizer.id][.delegate] == true || !scene[recognizer.id][.simultaneousWith].isEmpty
  }

  /// The app can answer for its own recognizers and, in a subclass, for a scroll view's pan.
  private func canAnswer(for recognizer: Identity) -> Bool {
    !recognizer.isBuiltIn || recognizer.isKind(of: .scrollPan)
      || (recognizer.isKind(of: .edgePop) && hasAppDelegate(recognizer))
  }

  // MARK: Building edits

  private func change(_ key: Key<[Entity]>, to list: [Identity]) -> JSONValue {
    [key.name: .strings(list.uniqued.map(\.label))]
  }

  private func change(_ method: Hook, to body: JSONValue) -> JSONValue {
    [Key<Bool>.delegate.name: [method.name: body]]
  }

  private func delegateSwift(_ recognizer: Identity, _ method: DelegateMethod, _ body: [String]) -> [String] {
    let definition = body.map { "  " + $0 } + ["}"]
    guard recognizer.isKind(of: .scrollPan) else {
      return ["\(recognizer.swiftName).delegate = self", method.signature] + definition
    }
    let place = "// In a subclass for \((recognizer.owner ?? recognizer).swiftName), which is its pan's delegate:"
    // A view has a method of that name already.
    return [place, (method == .shouldBegin ? "override " : "") + method.signature] + definition
  }

  /// Puts a test ahead of whatever the delegate method already does.
  private func guarding(
    _ recognizer: Identity, _ method: DelegateMethod, with test: String, _ summary: String, cost: Int
  )
    -> Edit
  {
    let body = [test] + (scene[recognizer.id][method.hook]?.lines.map(\.text) ?? ["return true"])
    let swift = delegateSwift(recognizer, method, body)
    return Edit(on: recognizer, change(method.hook, to: .strings(body)), summary, swift: swift, cost: cost)
  }

  // MARK: Kinds of edit

  private func pairEdits(_ recognizer: Identity, _ other: Identity) -> [Edit] {
    var edits: [Edit] = []
    if !listed(.requireToFail, on: other).contains(recognizer) {
      let wait = Edit(
        on: recognizer, change(.requireToFail, to: listed(.requireToFail, on: recognizer) + [other]),
        "Make \(recognizer.label) wait for \(other.label) to fail",
        swift: ["\(recognizer.swiftName).require(toFail: \(other.swiftName))"], cost: 1)
      edits.append(wait)
    }
    // One yes is enough, so of two that can answer only one is tried: the app's own, or else the first.
    let isBetterAsked = recognizer.isBuiltIn == other.isBuiltIn ? recognizer.id < other.id : other.isBuiltIn
    guard canAnswer(for: recognizer), isBetterAsked || !canAnswer(for: other) else { return edits }
    var together = Edit(
      on: recognizer, change(.simultaneousWith, to: listed(.simultaneousWith, on: recognizer) + [other]),
      "Let \(recognizer.label) and \(other.label) recognize together",
      swift: delegateSwift(recognizer, .shouldRecognizeSimultaneously, ["other === \(other.swiftName)"]), cost: 3)
    if recognizer.isKind(of: .pan), other.isKind(of: .pan) { together.drawback = "one drag now drives both" }
    return edits + [together]
  }

  private func flagEdits(_ recognizer: Identity) -> [Edit] {
    func toggle(_ key: Key<Bool>, usually usual: Bool, cost: Int) -> Edit {
      Edit(set: key, to: !(scene[recognizer.id][key] ?? usual), on: recognizer, cost: cost)
    }
    return [
      toggle(.cancelsTouchesInView, usually: true, cost: 1),
      toggle(.delaysTouchesBegan, usually: recognizer.isKind(of: .screenEdgePan), cost: 4),
      toggle(.delaysTouchesEnded, usually: true, cost: 4),
    ]
  }

  private func refusals(_ recognizer: Identity) -> [Edit] {
    guard let home = scene.view(ofRecognizer: recognizer.id) else { return [] }
    return views.filter { scene.ancestry(of: $0.id).dropFirst().contains(home) }.compactMap { view in
      guard let test = view.swiftRefusingItsTouches else { return nil }
      let summary = "Keep touches on \(view.label) from \(recognizer.label)"
      return guarding(recognizer, .shouldReceiveTouch, with: test, summary, cost: 2)
    }
  }

  /// Ties a recognizer to one of the app's own flags.
  private func modes(_ recognizer: Identity) -> [Edit] {
    scene.variables.filter { $0.code.constant != nil }.prefix(4).flatMap { flag in
      [true, false].map { wanted in
        let test = "if \(wanted ? "!" : "")\(flag.name) { return false }"
        let summary = "Let \(recognizer.label) take touches only while \(flag.name) is \(wanted)"
        return guarding(recognizer, .shouldReceiveTouch, with: test, summary, cost: 3)
      }
    }
  }

  private func directions(_ recognizer: Identity) -> [Edit] {
    guard canAnswer(for: recognizer), recognizer.isKind(of: .pan) else { return [] }
    if recognizer.isKind(of: .edgePop) {
      guard let stack = recognizer.owner?.handlerName else { return [] }
      let test = "if \(stack).viewControllers.count < 2 { return false }"
      let summary = "Let \(recognizer.label) begin only with a screen to go back to"
      return [guarding(recognizer, .shouldBegin, with: test, summary, cost: 2)]
    }
    return Axis.allCases.map { axis in
      func speed(_ axis: Axis) -> String { "abs(pan.velocity(in: pan.view).\(axis == .horizontal ? "x" : "y"))" }
      let condition = "let pan = gestureRecognizer as? UIPanGestureRecognizer, \(speed(axis)) < \(speed(axis.other))"
      let summary = "Let \(recognizer.label) begin only on a mainly \(axis) drag"
      let cost = recognizer.isBuiltIn ? 5 : 2
      return guarding(recognizer, .shouldBegin, with: "if \(condition) { return false }", summary, cost: cost)
    }
  }

  /// Takes away a requirement or an answer that the app has now.
  private func removals(_ recognizer: Identity) -> [Edit] {
    let label = recognizer.label
    let required = listed(.requireToFail, on: recognizer)
    var edits = required.map { other in
      Edit(
        on: recognizer, change(.requireToFail, to: required.filter { $0 != other }),
        "Stop \(label) waiting for \(other.label)",
        swift: ["// Remove: \(recognizer.swiftName).require(toFail: \(other.swiftName))"], cost: 2)
    }
    let partners = listed(.simultaneousWith, on: recognizer)
    edits += partners.map { other in
      let body = ["if other === \(other.swiftName) { return false }", "// ...the rest as it is"]
      return Edit(
        on: recognizer, change(.simultaneousWith, to: partners.filter { $0 != other }),
        "Stop \(label) recognizing together with \(other.label)",
        swift: delegateSwift(recognizer, .shouldRecognizeSimultaneously, body), cost: 2)
    }
    for property in scene[recognizer.id].settings.map(\.property) where property.isInDelegate {
      guard case .handler(let method) = property.type else { continue }
      let removal = Edit(
        on: recognizer, change(method, to: .null), "Remove \(method.name) from the delegate of \(label)",
        swift: ["// Remove \(method.name) from \(recognizer.swiftName)'s delegate."], cost: 3)
      edits.append(removal)
    }
    guard recognizer.isKind(of: .edgePop), hasAppDelegate(recognizer) else { return edits }
    let restoration = Edit(
      on: recognizer, [Key<Bool>.delegate.name: .null, Key.simultaneousWith.name: .null],
      "Leave UIKit's own delegate on \(label)", swift: ["// Remove the line that sets the delegate of \(label)."],
      cost: 4)
    return edits + [restoration]
  }
}

/// The delegate methods that an edit writes.
private enum DelegateMethod {
  case shouldReceiveTouch, shouldBegin, shouldRecognizeSimultaneously

  var hook: Hook {
    switch self {
    case .shouldReceiveTouch: .shouldReceiveTouch
    case .shouldBegin: .shouldBegin
    case .shouldRecognizeSimultaneously: .shouldRecognizeSimultaneously
    }
  }

  var signature: String {
    let sender = "_ gestureRecognizer: UIGestureRecognizer"
    return switch self {
    case .shouldReceiveTouch: "func gestureRecognizer(\(sender), shouldReceive touch: UITouch) -> Bool {"
    case .shouldBegin: "func gestureRecognizerShouldBegin(\(sender)) -> Bool {"
    case .shouldRecognizeSimultaneously:
      "func gestureRecognizer(\(sender), shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer) -> Bool {"
    }
  }
}

extension Identity {
  /// Swift can name a view by its id, or by a class that is public and says something. Nil where it has neither.
  fileprivate var swiftRefusingItsTouches: String? {
    if let handlerName { return "if touch.view?.isDescendant(of: \(handlerName)) == true { return false }" }
    let isVague = className == UIClass.view.name || className.hasSuffix("CellContentView")
    guard !isVague, !isBuiltIn, !className.hasPrefix("_") else { return nil }
    let name = type === UIClass.view ? shortClassName : type.name
    return "var next = touch.view; while let view = next { if view is \(name) { return false }; next = view.superview }"
  }
}
