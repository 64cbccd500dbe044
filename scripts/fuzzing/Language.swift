import Interpreter
import SourceParser

/// Every error must lie within the text.
func parse(_ bytes: [UInt8]) {
  let source = SourceText(name: "input", bytes: bytes)
  for error in ParsedFile(source).allErrors() { precondition(error.span.end <= bytes.count) }
  _ = source.spelling()
}

/// Runs `main()`. Whatever goes wrong in a source file must be a gap.
func interpret(_ bytes: [UInt8]) {
  let host = ImpatientHost()
  let machine = Machine(Program(module: Module([ParsedFile(SourceText(name: "input", bytes: bytes))])), host: host)
  _ = machine.run(Snippet(SourceText("main()"), result: "Void"), on: nil, with: [], as: .call)
  while !host.pending.isEmpty, !host.isStopped { host.pending.removeFirst()() }
  host.pending = []
  machine.shutDown()
}

/// It stops code long before the limit would, since an endless loop is valid and merely slow.
private final class ImpatientHost: Host {
  let systemVersion: Int = 26
  let now: Double = 0
  let eventCount: Int = 0
  let heldValues: [Value] = []
  var pending: [() -> Void] = []
  private var patience: Int = 20_000

  var isStopped: Bool {
    patience -= 1
    return patience < 0
  }

  func print(_ line: String) {}
  func note(_ gap: Gap) {}
  func stop(_ fault: Fault) { preconditionFailure("an error in source code: \(fault.message)") }
  func describe(_ value: Value) -> String? { nil }

  func schedule(after seconds: Double, _ work: @escaping () -> Void) -> () -> Void {
    pending.append(work)
    return {}
  }
}
