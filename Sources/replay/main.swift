import ReplayCLI

CLI.main(Array(CommandLine.arguments.dropFirst()))
