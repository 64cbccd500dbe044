import TouchEngine

/// One command: what it takes, which drives parsing, help and completion, and what it does.
struct Command: Sendable {
  let name: String
  /// As usage shows them: `[X]` may be left out, and `X...` repeated.
  let operands: [String]
  let summary: String
  var options: [Option] = []
  /// The words that its first operand can be, where it is no file.
  var words: [String] = []
  let examples: [String]
  let perform: @Sendable (Arguments, Context) throws -> Status

  static let all: [Command] = [
    run, hit, tree, test, why, gaps, fix, lint, shrink, importing, survey, schema, rules, completions,
  ]

  static func named(_ name: String) -> Command? { all.first { $0.name == name } }

  var usage: String {
    let words = ["replay", name == "run" ? "[run]" : name] + operands + (options.isEmpty ? [] : ["[options]"])
    return words.joined(separator: " ")
  }
}

struct Option: Sendable {
  let name: String
  /// How help shows the value; nil for a flag.
  let value: String?
  let summary: String
  var choices: [String] = []
  var isRepeatable: Bool = false

  static var scene: Option {
    Option(name: "--scene", value: "NAME", summary: "which scene of a storyboard, or screen of a Swift file")
  }
  static var device: Option {
    Option(name: "--device", value: "NAME", summary: "lay the scene out for this, such as 'iPhone 16'")
  }
  static var sources: Option {
    Option(name: "--sources", value: "PATH", summary: "a file or folder of the app's source", isRepeatable: true)
  }
  static var ios: Option { Option(name: "--ios", value: "N", summary: "the major version of iOS") }
  /// For every command that takes a scene.
  static var ofScene: [Option] { [.scene, .sources, .device, .ios] }
  /// For a command that can compare versions.
  static var versions: Option {
    Option(name: "--ios", value: "N,...", summary: "the major version of iOS; with several, show where they differ")
  }
  static var ofSceneOnVersions: [Option] { [.scene, .sources, .device, .versions] }

  static var fire: Option {
    Option(name: "--fire", value: "LABEL", summary: "something that should fire", isRepeatable: true)
  }
  static var silence: Option {
    Option(name: "--silence", value: "LABEL", summary: "something that should not", isRepeatable: true)
  }
  static var textOrJSON: Option { .format(["text", "json"]) }

  static func output(_ summary: String = "write to this file", value: String = "FILE") -> Option {
    Option(name: "-o", value: value, summary: summary)
  }

  static func format(_ choices: [String]) -> Option {
    Option(
      name: "--format", value: "NAME", summary: choices.joined(separator: ", ") + "; default \(choices[0])",
      choices: choices)
  }
}

/// A command's arguments, checked against what it takes.
struct Arguments {
  private(set) var operands: [String] = []
  private var given: [String: [String]] = [:]

  init(_ arguments: ArraySlice<String>, for command: Command) throws {
    var rest = arguments
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      // '-' is standard input, and '-5,10' is a point.
      guard word.hasPrefix("-"), let second = word.dropFirst().first, !second.isNumber, second != "." else {
        operands.append(word)
        continue
      }
      try take(word, from: &rest, for: command)
    }
    let least = command.operands.count { !$0.hasPrefix("[") }
    let most = command.operands.last?.contains("...") == true ? Int.max : command.operands.count
    guard (least...most).contains(operands.count) else {
      let problem =
        operands.count < least ? "missing \(command.operands[operands.count])" : "unexpected '\(operands[most])'"
      throw Diagnostic("\(problem); usage: \(command.usage)")
    }
    if !command.words.isEmpty { try Self.check(operands[0], in: command.words, for: "'\(command.name)'") }
  }

  private mutating func take(_ word: String, from rest: inout ArraySlice<String>, for command: Command) throws {
    let name = String(word.prefix { $0 != "=" })
    guard let option = command.options.first(where: { $0.name == (name == "--output" ? "-o" : name) }) else {
      let hint = Spelling.hint(for: name, in: command.options.map(\.name)).or("; see 'replay \(command.name) --help'")
      throw Diagnostic("'\(command.name)' has no option '\(name)'\(hint)")
    }
    let attached = word == name ? nil : String(word.dropFirst(name.count + 1))
    guard let value = option.value == nil ? "" : attached ?? rest.popFirst() else {
      throw Diagnostic("'\(name)' needs a value: \(option.value ?? "")")
    }
    if option.value == nil, attached != nil { throw Diagnostic("'\(name)' takes no value") }
    if !option.isRepeatable, given[option.name] != nil { throw Diagnostic("'\(name)' is given twice") }
    if !option.choices.isEmpty, !option.isRepeatable { try Self.check(value, in: option.choices, for: "'\(name)'") }
    given[option.name, default: []].append(value)
  }

  static func check(_ value: String, in choices: [String], for what: String) throws {
    guard !choices.contains(value) else { return }
    throw Diagnostic(
      "\(what) takes \(choices.joined(separator: ", ")), not '\(value)'\(Spelling.hint(for: value, in: choices))")
  }

  func replacing(_ option: Option, with value: String) -> Arguments {
    var changed = self
    changed.given[option.name] = [value]
    return changed
  }

  func values(_ option: Option) -> [String] { given[option.name] ?? [] }
  func value(_ option: Option) -> String? { values(option).first }
  func has(_ option: Option) -> Bool { given[option.name] != nil }
}
