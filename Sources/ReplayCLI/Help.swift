import ReplayFormats

enum Help {
  static var overview: String {
    let commands = Command.all.map { "  \($0.name.padded(to: 13))\($0.summary)\n" }.joined()
    let examples = [Command.run, .why, .fix, .lint, .test].map { "  replay \($0.examples[0])" }
    return """
      replay: UIKit's touch system on the command line

      Examples:
      \(examples.joined(separator: "\n"))

      Usage: \(Command.run.usage)
             replay COMMAND ...

      Commands:
      \(commands)
      Options of run:
      \(options(of: .run))
      A scene is JSON, a view dump, a storyboard or Appium page source. A script is JSON,
      W3C Actions or a touch log. '-' is standard input.
      Exit status: 0 done, 1 differs or found something, 2 bad input or usage.
      'replay COMMAND --help' says more; 'replay --version' gives the version.

      """
  }

  static func page(_ command: Command) -> String {
    """
    replay \(command.name): \(command.summary)

    Examples:
    \(command.examples.map { "  replay \($0)\n" }.joined())
    Usage: \(command.usage)
    \(command.options.isEmpty ? "" : "\nOptions:\n" + options(of: command))
    """
  }

  private static func options(of command: Command) -> String {
    let lines = command.options.map { option in
      let form = "\(option.name) \(option.value ?? "")"
      return "  \(form.padded(to: 22))\(option.summary)\(option.isRepeatable ? " (repeatable)" : "")\n"
    }
    return lines.joined()
  }
}
