// Swift as lines. Each level of indentation is a tab, which a `Style` replaces.

/// The head, and the body in braces.
func block(_ head: String, _ body: [String]) -> [String] { [head + " {"] + indented(body) + ["}"] }

/// An `if`. Conditions that would make a long line get one each.
func conditional(_ conditions: [String], _ body: [String]) -> [String] {
  let longestLine = 90
  let list = conditions.joined(separator: ", ")
  guard let first = conditions.first, let last = conditions.last else { return block("if true", body) }
  guard conditions.count > 1, list.count > longestLine else { return block("if " + list, body) }
  let rest = conditions.dropFirst().dropLast().map { $0 + "," } + [last]
  return ["if \(first),"] + indented(rest) + ["{"] + indented(body) + ["}"]
}

func indented(_ lines: [String]) -> [String] { lines.map { $0.isEmpty ? "" : "\t" + $0 } }
