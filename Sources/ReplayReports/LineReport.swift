import ReplayFormats
import TouchEngine

/// A format that writes a line as each record comes.
protocol LineReport: RecordSink {
  var output: ByteWriter { get }
}

extension LineReport {
  var passedLimit: Diagnostic? { output.passedLimit }
}
