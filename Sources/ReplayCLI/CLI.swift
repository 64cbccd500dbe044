import Foundation
import ReplayFormats
import TouchEngine

package enum CLI {
  package static let version: String = "1.0.0"

  /// Runs with the process's own streams, and exits.
  package static func main(_ arguments: [String]) -> Never {
    // Both are seen as failed writes instead.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    var console = Console(output: ByteWriter(descriptor: STDOUT_FILENO), errors: ByteWriter(descriptor: STDERR_FILENO))
    console.variable = { getenv($0).map { String(cString: $0) } }
    console.leave = { exit(0) }
    console.hasLargeStack = LargeStack.enlargeMainStack()
    exit(run(arguments, console: console))
  }

  /// - Returns: The exit status.
  package static func run(_ arguments: [String], console: Console) -> Int32 {
    let context = Context(console: console)
    var status = Status.badInput
    do {
      let work = { try dispatch(arguments, context) }
      status = try console.hasLargeStack ? work() : LargeStack.run(work)
      console.output.flush()
      if let code = console.output.error, code != EPIPE {
        throw ByteWriter.failure(writing: "to standard output", code)
      }
    } catch {
      console.output.flush()
      console.errors.line(context.files.render(error))
      status = (error as? Diagnostic)?.isUnmetExpectation == true ? .found : .badInput
    }
    console.errors.flush()
    return status.rawValue
  }

  private static func dispatch(_ arguments: [String], _ context: Context) throws -> Status {
    let output = context.console.output
    guard let first = arguments.first else {
      context.console.errors.write(Help.overview)
      return .badInput
    }
    let named = Command.named(first == "help" ? arguments.dropFirst().first ?? "" : first)
    let command = named ?? .run
    let options = arguments.prefix { $0 != "--" }
    if first == "help" || options.contains("--help") || options.contains("-h") {
      output.write(named.map(Help.page) ?? Help.overview)
      return .done
    }
    if options.contains("--version") {
      output.line("replay \(version)")
      return .done
    }
    if named == nil, first.allSatisfy(\.isLetter), !Path.exists(first),
      let meant = Spelling.nearest(to: first, in: Command.all.map(\.name))
    {
      throw Diagnostic("'\(first)' is neither a command nor a file; did you mean '\(meant)'?")
    }
    return try command.perform(try Arguments(arguments.dropFirst(named == nil ? 0 : 1), for: command), context)
  }
}

enum Status: Int32 {
  case done = 0
  /// Differs, or found something; for `fix`, found nothing.
  case found = 1
  case badInput = 2
}

/// The streams and the environment, which tests replace.
package struct Console {
  static let outputDescriptor: Int32 = STDOUT_FILENO
  static let errorsDescriptor: Int32 = STDERR_FILENO

  package let output: ByteWriter
  package let errors: ByteWriter
  package var standardInput: () throws -> [UInt8] = ByteReader.readStandardInput
  package var variable: (String) -> String? = { _ in nil }
  /// Ends the process once nobody reads its log.
  var leave: () -> Void = {}
  var hasLargeStack: Bool = false

  package init(output: ByteWriter, errors: ByteWriter) {
    self.output = output
    self.errors = errors
  }

  var isInGitHubActions: Bool { variable("GITHUB_ACTIONS") == "true" }

  var usesColour: Bool { output.isTerminal && variable("NO_COLOR")?.isEmpty != false && variable("TERM") != "dumb" }
}

extension Console {
  /// - Returns: What to call as each is done. It shows a count, on a terminal only.
  func progress(of total: Int) -> () -> Void {
    var count = 0
    return {
      count += 1
      showStatus(count == total ? "" : "\(count) of \(total)")
    }
  }

  /// Writes over the last status, on a terminal only. An empty one clears the line.
  func showStatus(_ text: String) {
    guard errors.isTerminal else { return }
    errors.write("\r\(text)\u{1B}[K")
    errors.flush()
  }
}
