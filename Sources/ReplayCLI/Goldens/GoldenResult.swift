import ReplayFormats
import TouchEngine

/// How one case fared.
struct GoldenResult: Sendable {
  enum Verdict {
    case passed, failed, bad, recorded
  }

  let goldenCase: GoldenCase
  /// Where an annotation points.
  var place: (file: String, line: Int)
  var verdict: Verdict = .passed
  var details: [String] = []
  /// No recording would make it pass.
  var hasUnmetExpectation: Bool = false
  /// The gaps that what has been recorded rests on.
  var warnings: [String] = []
  /// The goldens that a recording changes.
  var newGoldens: [(path: String, text: String)] = []
  /// The files that it read, but for goldens and the app's sources.
  var inputs: [String] = []
  var seconds: Double = 0

  mutating func fail(with error: any Error, in files: SourceFiles) {
    let diagnostic = error as? Diagnostic
    hasUnmetExpectation = diagnostic?.isUnmetExpectation == true
    verdict = hasUnmetExpectation ? .failed : .bad
    details = [files.render(error)]
    newGoldens = []
    if let location = files.locate(diagnostic?.position) { place = (location.file, location.line) }
  }
}

extension [GoldenResult] {
  func count(_ verdict: GoldenResult.Verdict) -> Int { count { $0.verdict == verdict } }
}
