import ReplayFormats
import TouchEngine

extension Command {
  static var rules: Command {
    Command(
      name: "rules", operands: ["[ID]"], summary: "list the modelled rules, with their values and evidence",
      examples: ["rules", "rules tap.interval", "rules scroll", "rules assumed"]
    ) { arguments, context in
      let wanted = arguments.operands.first
      let rules =
        wanted.flatMap(Rule.named).map { [$0] }
        ?? Rule.all.filter { rule in wanted.map { rule.id.hasPrefix($0 + ".") || rule.grade.rawValue == $0 } ?? true }
      guard !rules.isEmpty else {
        throw Diagnostic(
          "there is no rule '\(wanted ?? "")'\(Spelling.hint(for: wanted ?? "", in: Rule.all.map(\.id)))")
      }
      for rule in rules {
        context.print("\(rule.id)\(rule.defaultValue.map { " = " + "\($0.exact) \(rule.unit)".trimmed } ?? "")")
        context.print("  \(rule.summary)")
        context.print("  \(rule.grade.rawValue): \(rule.source.text)")
      }
      return .done
    }
  }
}
