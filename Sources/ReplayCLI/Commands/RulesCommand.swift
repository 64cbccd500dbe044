import ReplayFormats
import SceneModel
import TouchEngine

extension Command {
  static var rules: Command {
    Command(
      name: "rules", operands: ["[ID]"], summary: "list the modelled rules, with their values and evidence",
      examples: ["rules", "rules tap.interval", "rules scroll", "rules assumed"]
    ) { arguments, context in
      for rule in try arguments.operands.first.map(rules(matching:)) ?? Rule.all {
        let value = (rule as? Constant).map { " = " + "\($0.defaultValue.exact) \($0.unit)".trimmed } ?? ""
        context.print(rule.id + value)
        context.print("  \(rule.summary)")
        context.print("  \(rule.grade.rawValue): \(rule.source.text)")
      }
      return .done
    }
  }

  /// The word is a rule's id, the start of several, or a grade.
  private static func rules(matching word: String) throws -> [Rule] {
    if let rule = Rule.named(word) { return [rule] }
    let rules = Rule.all.filter { $0.id.hasPrefix(word + ".") || $0.grade.rawValue == word }
    guard rules.isEmpty else { return rules }
    throw Diagnostic("there is no rule '\(word)'\(Spelling.hint(for: word, in: Rule.all.map(\.id)))")
  }
}
