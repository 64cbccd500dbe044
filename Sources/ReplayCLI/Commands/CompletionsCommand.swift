import ReplayFormats

extension Command {
  static var completions: Command {
    Command(
      name: "completions", operands: ["bash|zsh|fish"], summary: "print a shell's completion script",
      words: ["bash", "zsh", "fish"],
      examples: [
        "completions bash > ~/.local/share/bash-completion/completions/replay",
        "completions zsh > ~/.zfunc/_replay  # with fpath+=~/.zfunc before compinit in ~/.zshrc",
        "completions fish > ~/.config/fish/completions/replay.fish",
      ]
    ) { arguments, context in
      let script =
        switch arguments.operands[0] {
        case "bash": bashScript
        case "zsh": zshScript
        default: fishScript
        }
      context.console.output.line(script)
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

  private static var fishScript: String { all.flatMap(\.fishLines).joined(separator: "\n") }

  private var fishLines: [String] {
    let others = Self.all.dropFirst().map(\.name).joined(separator: " ")
    let condition = name == "run" ? "not __fish_seen_subcommand_from \(others)" : "__fish_seen_subcommand_from \(name)"
    let prefix = "complete -c replay -n '\(condition)'"
    var lines = ["complete -c replay -n __fish_use_subcommand -a \(name) -d \(summary.shellQuoted)"]
    lines += options.map { "\(prefix) \($0.fishForm) -d \($0.summary.shellQuoted)" }
    if !words.isEmpty { lines.append("\(prefix) -f -a '\(words.joined(separator: " "))'") }
    return lines
  }
}

extension Option {
  fileprivate var fishForm: String {
    let flag = name.hasPrefix("--") ? "-l \(name.dropFirst(2))" : "-s \(name.dropFirst())"
    guard choices.isEmpty else { return "\(flag) -x -a '\(choices.joined(separator: " "))'" }
    return value == nil ? flag : "\(flag) -r"
  }
}
