import ReplayFormats

/// Holds no times, so that one set of results always gives the same bytes.
func junitReport(_ results: [GoldenResult]) -> String {
  let cases = results.map { result in
    let name = result.goldenCase.name
    let opening =
      "    <testcase classname=\"\(String(Path.folder(of: name).dropLast()).terminalSafe.markupSafe)\" name=\"\(Path.name(of: name).terminalSafe.markupSafe)\""
    guard result.verdict == .failed || result.verdict == .bad else { return opening + "/>\n" }
    let (tag, message) = result.verdict == .bad ? ("error", "could not run") : ("failure", "does not match its goldens")
    return
      "\(opening)>\n      <\(tag) message=\"\(message)\">\(result.details.joined(separator: "\n").markupSafe)</\(tag)>\n    </testcase>\n"
  }
  let counts =
    "tests=\"\(results.count)\" failures=\"\(results.count { $0.verdict == .failed })\" errors=\"\(results.count { $0.verdict == .bad })\""
  return """
    <?xml version="1.0" encoding="UTF-8"?>
    <testsuites \(counts)>
      <testsuite name="replay" \(counts)>
    \(cases.joined())  </testsuite>
    </testsuites>

    """
}

/// A GitHub Actions workflow command.
func annotation(_ result: GoldenResult) -> String {
  func escaped(_ text: String, also extra: String = "") -> String {
    text.unicodeScalars.map {
      ("%\n" + extra).unicodeScalars.contains($0)
        ? "%" + String(256 + $0.value, radix: 16, uppercase: true).dropFirst() : String($0).terminalSafe
    }.joined()
  }
  let (file, title) = (escaped(result.place.file, also: ":,"), escaped(result.goldenCase.name, also: ":,"))
  return
    "::error file=\(file),line=\(result.place.line),title=\(title)::\(escaped(result.details.prefix(60).joined(separator: "\n")))"
}
