import ReplayFormats

/// Holds no times, so that one set of results always gives the same bytes.
func junitReport(_ results: [GoldenResult]) -> String {
  let counts = #"tests="\#(results.count)" failures="\#(results.count(.failed))" errors="\#(results.count(.bad))""#
  return """
    <?xml version="1.0" encoding="UTF-8"?>
    <testsuites \(counts)>
      <testsuite name="replay" \(counts)>
    \(results.map(junitCase).joined())  </testsuite>
    </testsuites>

    """
}

private func junitCase(_ result: GoldenResult) -> String {
  let path = result.goldenCase.name.terminalSafe
  let folder = String(Path.folder(of: path).dropLast())
  let opening = #"    <testcase classname="\#(folder.markupSafe)" name="\#(Path.name(of: path).markupSafe)""#
  let details = result.details.joined(separator: "\n").markupSafe
  let problem: String? =
    switch result.verdict {
    case .passed, .recorded: nil
    case .failed: #"<failure message="does not match its goldens">\#(details)</failure>"#
    case .bad: #"<error message="could not run">\#(details)</error>"#
    }
  return problem.map { "\(opening)>\n      \($0)\n    </testcase>\n" } ?? "\(opening)/>\n"
}

/// A GitHub Actions workflow command.
func annotation(_ result: GoldenResult) -> String {
  func escaped(_ text: String, reserving reserved: String) -> String {
    text.replacingScalars { scalar in
      let isReserved = reserved.unicodeScalars.contains(scalar)
      return isReserved ? "%" + scalar.hexadecimal(digits: 2).uppercased() : String(scalar).terminalSafe
    }
  }
  let file = escaped(result.place.file, reserving: "%\n:,")
  let title = escaped(result.goldenCase.name, reserving: "%\n:,")
  let message = escaped(result.details.prefix(60).joined(separator: "\n"), reserving: "%\n")
  return "::error file=\(file),line=\(result.place.line),title=\(title)::\(message)"
}
