import ReplayFormats
import TouchEngine

/// Its times are the one output that differs from run to run.

func junitReport(_ results: [GoldenResult]) -> String {
  let counts = #"tests="\#(results.count)" failures="\#(results.count(.failed))" errors="\#(results.count(.bad))""#
  let time = timeAttribute(results.map(\.seconds).reduce(0, +))
  return """
    <?xml version="1.0" encoding="UTF-8"?>
    <testsuites \(counts) \(time)>
      <testsuite name="replay" \(counts) \(time)>
    \(results.map(junitCase).joined())  </testsuite>
    </testsuites>

    """
}

private func junitCase(_ result: GoldenResult) -> String {
  let path = result.goldenCase.name.terminalSafe
  let folder = String(Path.folder(of: path).dropLast())
  let names = #"classname="\#(folder.markupSafe)" name="\#(Path.name(of: path).markupSafe)""#
  let opening = "    <testcase \(names) \(timeAttribute(result.seconds))"
  let details = result.details.joined(separator: "\n").markupSafe
  let problem: String? =
    switch result.verdict {
    case .passed, .recorded: nil
    case .failed: #"<failure message="does not match its goldens">\#(details)</failure>"#
    case .bad: #"<error message="could not run">\#(details)</error>"#
    }
  return problem.map { "\(opening)>\n      \($0)\n    </testcase>\n" } ?? "\(opening)/>\n"
}

private func timeAttribute(_ seconds: Double) -> String { #"time="\#(seconds.short)""# }

// MARK: GitHub Actions

func annotation(_ result: GoldenResult) -> String {
  let place = "file=\(property(result.place.file)),line=\(result.place.line)"
  let details = result.details.prefix(60).joined(separator: "\n")
  return "::error \(place),title=\(property(result.goldenCase.name))::\(escaped(details, reserving: "%\n"))"
}

func annotation(_ stray: CaseSearch.Stray) -> String {
  "::warning file=\(property(stray.path))::This \(stray.problem)"
}

private func property(_ text: String) -> String { escaped(text, reserving: "%\n:,") }

private func escaped(_ text: String, reserving reserved: String) -> String {
  text.replacingScalars { scalar in
    let isReserved = reserved.unicodeScalars.contains(scalar)
    return isReserved ? "%" + scalar.hexadecimal(digits: 2).uppercased() : String(scalar).terminalSafe
  }
}
