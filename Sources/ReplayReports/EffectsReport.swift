import ReplayFormats
import TouchEngine
import UIKitModel

/// What the app did, with no times: the golden that sees what its user sees.
final class EffectsReport: LineReport {
  let interest: Interest = Interest([.call, .control, .select, .screen, .print])
  let output: ByteWriter
  /// The calls and selectors since the last line of another kind. A drag repeats them many times.
  private var recent: Set<String> = []

  init(_ output: ByteWriter) { self.output = output }

  func receive(_ record: Record) {
    let label = record.subject?.label ?? ""
    switch record.body {
    case .call(let method, _, _): writeOnce("call \(method)")
    case .event(let event as SentControlEvent):
      if let selector = event.selector { writeOnce("send \(label) \(selector)") }
    case .event(let selection as Selection):
      write("select " + (selection.path.map { "\(record.subject?.className ?? "") \($0.section).\($0.item)" } ?? label))
    case .event: write("screen \(label) \(record.what)")
    default: write("print \(record.what)")
    }
  }

  private func writeOnce(_ line: String) {
    // Only a line that follows itself, or its own selector, is a repeat.
    guard !recent.contains(line) else { return }
    if line.hasPrefix("send") || recent.contains(where: { $0.hasPrefix("call") }) { recent = [] }
    recent.insert(line)
    output.line(line.terminalSafe)
  }

  private func write(_ line: String) {
    recent = []
    output.line(line.terminalSafe)
  }

  func play(_ script: Script, in world: World) -> ReplaySummary {
    let start = world.snapshot
    let summary = world.play(script)
    if world.fault == nil { finish(from: start, to: world.snapshot) }
    return summary
  }

  /// Writes how each view that has a name of its own has changed.
  private func finish(from start: [ViewSnapshot], to end: [ViewSnapshot]) {
    let before = Dictionary(uniqueKeysWithValues: start.map { ($0.view.id, $0) })
    let remaining = Set(end.map(\.view.id))
    for view in end where view.view.identifier != nil {
      for change in view.changes(from: before[view.view.id]) { write("view \(view.view.label) \(change)") }
    }
    for view in start where view.view.identifier != nil && view.isVisible && !remaining.contains(view.view.id) {
      write("view \(view.view.label) gone")
    }
  }
}

extension ViewSnapshot {
  fileprivate func changes(from old: ViewSnapshot?) -> [String] {
    func text(_ literal: Literal?) -> String? { literal.map { JSONValue($0).compact(rounding: true) } }
    let measures: [(name: String, of: (ViewSnapshot) -> Literal?)] = [
      ("frame", { .rect($0.frame) }), ("offset", { $0.scroll.map { .point($0.offset) } }),
      ("zoom", { $0.scroll.map { .number($0.zoomScale) } }),
    ]
    let wasVisible = old?.isVisible ?? false
    guard let old else { return isVisible ? ["shown \(text(.rect(frame)) ?? "")"] : [] }
    let moved = measures.filter { text($0.of(self)) != text($0.of(old)) }.map {
      "\($0.name) \(text($0.of(self)) ?? "")"
    }
    return moved + (isVisible == wasVisible ? [] : [isVisible ? "shown" : "hidden"])
  }
}
