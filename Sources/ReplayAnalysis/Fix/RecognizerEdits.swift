import ReplayFormats
import TouchEngine

/// The edits that settle a conflict among recognizers.
struct RecognizerEdits {
  private static let signatures: [String: String] = [
    "shouldReceiveTouch":
      "func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {",
    "shouldBegin": "func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {",
    "shouldRecognizeSimultaneously":
      "func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer) -> Bool {",
  ]

  let scene: Scene
  let recognizers: [ObjectID]
  /// Views whose touches a recognizer above them might leave alone.
  let views: [ObjectID]

  var all: [Edit] {
    recognizers.flatMap { id -> [Edit] in
      let pairs = recognizers.filter { $0 != id }.flatMap { pairEdits(id, $0) }
      return [pairs, flagEdits(id), refusals(id), modes(id), directions(id), removals(id)].flatMap { $0 }
    }
  }

  private func labels(_ key: String, of id: ObjectID, adding new: ObjectID? = nil, removing old: ObjectID? = nil)
    -> JSONValue
  {
    .strings(
      (scene[id].references(key).compactMap(\.object).filter { $0 != old } + [new].compactMap { $0 }).uniqued.map(
        scene.label))
  }

  /// The app can answer for its own recognizers and, in a subclass, for a scroll view's pan.
  private func canAnswer(for id: ObjectID) -> Bool {
    scene.isAppRecognizer(id) || scene.isKind(id, of: .scrollPan)
      || (scene.isKind(id, of: .edgePop) && scene.hasDelegate(id))
  }

  private func delegateSwift(_ id: ObjectID, _ method: String, _ body: [String]) -> [String] {
    let isScrollPan = scene.isKind(id, of: .scrollPan)
    let place =
      isScrollPan
      ? "// In a subclass for \(scene.swiftName(scene[id].parent ?? id)), which is its pan's delegate:"
      : "\(scene.swiftName(id)).delegate = self"
    let signature = (isScrollPan && method == "shouldBegin" ? "override " : "") + (Self.signatures[method] ?? "")
    return [place, signature] + body.map { "  " + $0 } + ["}"]
  }

  /// Puts a test ahead of whatever the delegate method already does.
  private func guarding(_ id: ObjectID, _ method: String, with test: String, summary: String, cost: Int) -> Edit {
    var rest = ["return true"]
    if case .code(let code) = scene[id][method] { rest = code.lines.map(\.text) }
    let body = [test] + rest
    return Edit(
      object: id, keys: [("delegate", [method: .strings(body)])], summary: summary,
      swift: delegateSwift(id, method, body), cost: cost)
  }

  private func pairEdits(_ id: ObjectID, _ other: ObjectID) -> [Edit] {
    let (a, b) = (scene.label(id), scene.label(other))
    var edits: [Edit] = []
    if !scene[other].references("requireToFail").contains(where: { $0.object == id }) {
      edits.append(
        Edit(
          object: id, keys: [("requireToFail", labels("requireToFail", of: id, adding: other))],
          summary: "Make \(a) wait for \(b) to fail",
          swift: ["\(scene.swiftName(id)).require(toFail: \(scene.swiftName(other)))"], cost: 1))
    }
    // One yes is enough, so of two that can answer only one is tried.
    let isBetterAsked = { (x: ObjectID, y: ObjectID) in
      (scene.isAppRecognizer(x) ? 0 : 1, x) < (scene.isAppRecognizer(y) ? 0 : 1, y)
    }
    if canAnswer(for: id), !canAnswer(for: other) || isBetterAsked(id, other) {
      edits.append(
        Edit(
          object: id, keys: [("simultaneousWith", labels("simultaneousWith", of: id, adding: other))],
          summary: "Let \(a) and \(b) recognize together",
          swift: delegateSwift(id, "shouldRecognizeSimultaneously", ["other === \(scene.swiftName(other))"]), cost: 3,
          drawback: scene.isKind(id, of: .pan) && scene.isKind(other, of: .pan) ? "one drag now drives both" : nil))
    }
    return edits
  }

  private func flagEdits(_ id: ObjectID) -> [Edit] {
    let usual = [
      ("cancelsTouchesInView", true), ("delaysTouchesBegan", scene.isKind(id, of: .screenEdgePan)),
      ("delaysTouchesEnded", true),
    ]
    var edits =
      scene.isAppRecognizer(id)
      ? usual.map {
        scene.setting($0, to: !(scene[id].flag($0) ?? $1), on: id, cost: $0 == "cancelsTouchesInView" ? 1 : 4)
      } : []
    if scene[id].flag("isEnabled") == false { edits.append(scene.setting("isEnabled", to: true, on: id, cost: 2)) }
    return edits
  }

  private func refusals(_ id: ObjectID) -> [Edit] {
    guard scene.isAppRecognizer(id), let home = scene.home(of: id) else { return [] }
    // Swift can name a view by its id, or by a class that is public and says something.
    let nameable = views.filter { view in
      let name = scene[view].className
      return scene.handlerName(view) != nil
        || !(name.hasPrefix("_") || name == "UIView" || name.hasSuffix("CellContentView")
          || scene[view].partName != nil)
    }
    return nameable.filter { $0 != home && scene.holds(home, $0) }.map { view in
      let test =
        scene.handlerName(view).map { "if touch.view?.isDescendant(of: \($0)) == true { return false }" }
        ?? "var next = touch.view; while let view = next { if view is \(scene[view].type === UIClass.view ? String(scene[view].className.split(separator: ".").last ?? "") : scene[view].type.name) { return false }; next = view.superview }"
      return guarding(
        id, "shouldReceiveTouch", with: test, summary: "Keep touches on \(scene.label(view)) from \(scene.label(id))",
        cost: 2)
    }
  }

  /// Ties a recognizer to one of the app's own flags.
  private func modes(_ id: ObjectID) -> [Edit] {
    guard scene.isAppRecognizer(id) else { return [] }
    return scene.variables.filter { $0.code.constant != nil }.prefix(4).flatMap { flag in
      [true, false].map { wanted in
        guarding(
          id, "shouldReceiveTouch", with: "if \(wanted ? "!" : "")\(flag.name) { return false }",
          summary: "Let \(scene.label(id)) take touches only while \(flag.name) is \(wanted)", cost: 3)
      }
    }
  }

  private func directions(_ id: ObjectID) -> [Edit] {
    guard canAnswer(for: id), scene.isKind(id, of: .pan) else { return [] }
    if scene.isKind(id, of: .edgePop) {
      guard let stack = scene[id].parent.flatMap(scene.handlerName) else { return [] }
      return [
        guarding(
          id, "shouldBegin", with: "if \(stack).viewControllers.count < 2 { return false }",
          summary: "Let \(scene.label(id)) begin only with a screen to go back to", cost: 2)
      ]
    }
    return [("horizontal", "x", "y"), ("vertical", "y", "x")].map { name, along, across in
      let test =
        "if let pan = gestureRecognizer as? UIPanGestureRecognizer, abs(pan.velocity(in: pan.view).\(along)) < abs(pan.velocity(in: pan.view).\(across)) { return false }"
      return guarding(
        id, "shouldBegin", with: test, summary: "Let \(scene.label(id)) begin only on a mainly \(name) drag",
        cost: scene.isAppRecognizer(id) ? 2 : 5)
    }
  }

  /// Takes away a requirement or an answer that the app has now.
  private func removals(_ id: ObjectID) -> [Edit] {
    let (label, name) = (scene.label(id), scene.swiftName(id))
    var edits = scene[id].references("requireToFail").compactMap(\.object).map { other in
      Edit(
        object: id, keys: [("requireToFail", labels("requireToFail", of: id, removing: other))],
        summary: "Stop \(label) waiting for \(scene.label(other))",
        swift: ["// Remove: \(name).require(toFail: \(scene.swiftName(other)))"], cost: 2)
    }
    edits += scene[id].references("simultaneousWith").compactMap(\.object).map { other in
      Edit(
        object: id, keys: [("simultaneousWith", labels("simultaneousWith", of: id, removing: other))],
        summary: "Stop \(label) recognizing together with \(scene.label(other))",
        swift: delegateSwift(
          id, "shouldRecognizeSimultaneously",
          ["if other === \(scene.swiftName(other)) { return false }", "// ...the rest as it is"]), cost: 2)
    }
    edits += scene[id].settings.map(\.property).filter { $0.isInDelegate && $0.name != "owner" }.map { method in
      Edit(
        object: id, keys: [("delegate", [method.name: .null])],
        summary: "Remove \(method.name) from the delegate of \(label)",
        swift: ["// Remove \(method.name) from \(name)'s delegate."], cost: 3)
    }
    if scene.isKind(id, of: .edgePop), scene.hasDelegate(id) {
      edits.append(
        Edit(
          object: id, keys: [("delegate", .null), ("simultaneousWith", .null)],
          summary: "Leave UIKit's own delegate on \(label)",
          swift: ["// Remove the line that sets the delegate of \(label)."], cost: 4))
    }
    return edits
  }
}

extension Scene {
  func setting(_ key: String, to flag: Bool, on id: ObjectID, cost: Int) -> Edit {
    Edit(
      object: id, keys: [(key, .bool(flag))], summary: "Set \(key) to \(flag) on \(label(id))",
      swift: ["\(swiftName(id)).\(key) = \(flag)"], cost: cost)
  }
}
