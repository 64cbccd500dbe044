import ReplayFormats

extension Command {
  static var completions: Command {
    Command(
      name: "completions", operands: ["bash|zsh|fish"], summary: "print a shell's completion script",
      words: ["bash", "zsh", "fish"],
      examples: [
        "completions bash > ~/.local/share/bash-completion/completions/replay",
        "completions fish > ~/.config/fish/completions/replay.fish",
      ]
    ) { arguments, context in
      let shell = arguments.operands[0]
      context.console.output.line(shell == "bash" ? bashScript : shell == "zsh" ? zshScript : fishScript)
      return .done
    }
  }

  private static var names: String { all.map(\.name).joined(separator: " ") }

  /// The arms of a `case "$command $previous"` that sets `choices` for a value, or `flags` for anything else.
  private static var caseArms: String {
    let arms = (all.dropFirst() + [run]).flatMap { command -> [String] in
      let head = command.name == "run" ? "*" : command.name
      let values =
        command.options.filter { !$0.choices.isEmpty }.map { ($0.name, $0.choices) }
        + (command.words.isEmpty ? [] : [(command.name, command.words)])
      return values.map { "    \(head)\\ \($0)) choices=\"\($1.joined(separator: " "))\" ;;" }
        + ["    \(head)\\ *) flags=\"\((command.options.map(\.name) + ["--help"]).joined(separator: " "))\" ;;"]
    }
    return arms.joined(separator: "\n")
  }

  private static var bashScript: String {
    """
    _replay() {
      local word="${COMP_WORDS[COMP_CWORD]}" choices="" flags=""
      case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]}" in
    \(caseArms)
      esac
      if [[ $word == -* ]]; then choices=$flags; elif ((COMP_CWORD == 1)); then choices="\(names)"; fi
      COMPREPLY=($(compgen -W "$choices" -- "$word"))
    }
    complete -o default -F _replay replay
    """
  }

  private static var zshScript: String {
    """
    #compdef replay
    _replay() {
      local choices="" flags=""
      case "${words[2]} ${words[CURRENT - 1]}" in
    \(caseArms)
      esac
      if [[ $PREFIX == -* ]]; then choices=$flags; elif ((CURRENT == 2)); then compadd -- \(names); fi
      if [[ -n $choices ]]; then compadd -- ${=choices}; else _files; fi
    }
    if [[ ${funcstack[1]} == _replay ]]; then _replay "$@"; else compdef _replay replay; fi
    """
  }

  private static var fishScript: String {
    all.flatMap { command -> [String] in
      let others = all.dropFirst().map(\.name).joined(separator: " ")
      let prefix =
        "complete -c replay -n '\(command.name == "run" ? "not __fish_seen_subcommand_from \(others)" : "__fish_seen_subcommand_from \(command.name)")'"
      let options = command.options.map { option in
        let name = option.name.hasPrefix("--") ? "-l \(option.name.dropFirst(2))" : "-s \(option.name.dropFirst())"
        let value =
          option.choices.isEmpty
          ? (option.value == nil ? "" : " -r") : " -x -a '\(option.choices.joined(separator: " "))'"
        return "\(prefix) \(name)\(value) -d \(option.summary.shellQuoted)"
      }
      return ["complete -c replay -n __fish_use_subcommand -a \(command.name) -d \(command.summary.shellQuoted)"]
        + options
        + (command.words.isEmpty ? [] : ["\(prefix) -f -a '\(command.words.joined(separator: " "))'"])
    }.joined(separator: "\n")
  }
}
