import SourceParser

/// Runs a program's code. It holds all the state of one run; its extensions are the evaluator.
package final class Machine {
  /// What differs from one task to the next.
  struct Thread {
    var frame: Frame
    /// The innermost expression outside the libraries that is being evaluated.
    var location: Expression?
    /// The address below which the stack must not grow. Nil while no code runs.
    var stackFloor: UInt?
  }

  let catalog: Catalog
  let lifetimes: Lifetimes = Lifetimes()
  let tasks: Tasks = Tasks()
  /// It owns the machine.
  package private(set) unowned(unsafe) var host: (any Host)?
  var thread: Thread
  var budget: Budget = Budget()
  /// Holds what has been set under names that are declared nowhere.
  let outside: Unknown = Unknown()
  /// What `print` has been given since the last end of a line.
  var unfinishedLine: String = ""
  var isEndingObjects: Bool = false
  /// These bound the work of finding a value's type and an expression's.
  var typeDepth: Int = 0
  var inferenceDepth: Int = 0
  var inferenceWork: Int = 0
  /// The trees of the operator sequences that have been met.
  var folded: [ObjectIdentifier: Expression] = [:]
  private(set) lazy var intType: SwiftType = libraryType("Int")
  /// Where to report what happens outside any expression of the sources: at the last of their statements that ran.
  package var fallbackLocation: Span?
  /// The last expression in the sources that gave an unknown as its function's result.
  package internal(set) var unknownResult: Span?
  var guessCount: Int = 0
  /// That of the scheduled work that ran last.
  var guessedChain: GuessedChain = GuessedChain()
  var endlessStatements: Set<ObjectIdentifier> = []
  /// The loops, and the types of the sequences, that only a guess has ended.
  var endlessLoops: Set<ObjectIdentifier?> = []
  var notedGaps: Set<GapPlace> = []

  struct GapPlace: Hashable {
    let file: ObjectIdentifier
    let range: Range<Int>
    let kind: Gap.Kind
  }

  /// One without a host can only check code.
  package init(_ program: Program, host: (any Host)? = nil) {
    self.catalog = Catalog(program)
    self.host = host
    let nowhere = SourceText(name: "", bytes: [], origin: LibraryOrigin())
    self.thread = Thread(frame: Frame(Context(site: catalog.site(of: nowhere)), caller: nil))
    catalog.didMeetUnparsed = { [unowned self] in note(.syntax, at: $0.span, $0.message) }
  }

  /// Ends the tasks that are waiting, and lets go of every value. Call it before the machine is released.
  package func shutDown() {
    host = nil
    tasks.haltAll(in: self)
    catalog.releaseAll()
    outside.members = [:]
    lifetimes.releaseAll()
  }

  var frame: Frame { thread.frame }

  /// That of the innermost code which is not a library's.
  var callerDialect: Dialect { frame.callerDialect }

  package var isRunningSources: Bool { callerDialect == .source }

  // MARK: Entering

  /// Runs a handler. Nil if it failed, which the host has then been told.
  package func run(_ snippet: Snippet, on receiver: Value?, with arguments: [Value], as occasion: Occasion) -> Value? {
    enter(occasion) {
      let frame = makeFrame(for: snippet, on: receiver, with: arguments)
      return try inFrame(frame) { try runBody(snippet.body.code) }
    }
  }

  func makeFrame(for snippet: Snippet, on receiver: Value?, with arguments: [Value]) -> Frame {
    var context = Context(site: catalog.site(of: snippet.body.span.source))
    context.site.ownNames = snippet.ownNames
    if let receiver {
      context.selfType = type(of: receiver).or(catalog.resolve(snippet.selfType, in: context))
      context.locals.append(Local(name: "self", variable: Variable(receiver, type: context.selfType ?? .open)))
    }
    for (parameter, argument) in zip(snippet.parameters, arguments) {
      let variable = Variable(argument, type: argument.isUnset ? catalog.resolve(parameter.type, in: context) : .open)
      context.locals += parameter.names.map { Local(name: $0, variable: variable) }
    }
    let frame = Frame(context, caller: self.frame)
    frame.result = catalog.resolve(snippet.result, in: context)
    return frame
  }

  /// Every call from the host passes here, also one that code has led to.
  @discardableResult
  package func enter(_ occasion: Occasion, _ work: () throws -> Value) -> Value? {
    guard host?.isStopped != true else { return nil }
    let isOutermost = thread.stackFloor == nil
    if isOutermost {
      thread.stackFloor = Budget.stackFloor(leaving: Budget.mainStackBytes)
      budget.begin(occasion)
    }
    defer { if isOutermost { leave() } }
    do {
      let value = try work()
      try runDeinitializers()
      return value
    } catch {
      report(error)
      return nil
    }
  }

  private func leave() {
    thread.stackFloor = nil
    budget.end()
    if !unfinishedLine.isEmpty { write("\n") }
  }

  /// Deals with an interruption that nothing caught.
  func report(_ error: any Error) {
    switch error as? Interruption {
    case .trap(let fault, let kind): report(fault, as: kind)
    case .limit(let fault): report(fault, as: .limit)
    case .thrown(let thrown):
      let text = (try? describe(thrown.value)) ?? "an error"
      report(Fault("nothing catches the error '\(text.prefix(60))'", at: thrown.span), as: .trap)
    case .chainBroken, .initializerFailed, .unknownOperand, .halted, nil: return
    }
  }

  /// A gap in the sources, and an error anywhere else.
  func report(_ fault: Fault, as kind: Gap.Kind) {
    // Where the host has called a library's code, that acts for the sources.
    guard let span = fault.span ?? fallbackLocation, Dialect(of: span.source) == .source else {
      host?.stop(fault)
      return
    }
    note(kind, at: span, fault.message)
  }

  func write(_ text: String) {
    unfinishedLine += text
    guard unfinishedLine.utf8.last == UInt8(ascii: "\n") else { return }
    unfinishedLine.unicodeScalars.removeLast()
    // A handler's `print` is one record, whatever it holds.
    let lines =
      callerDialect == .handler
      ? [unfinishedLine[...]] : unfinishedLine.split(separator: "\n", omittingEmptySubsequences: false)
    for line in lines { host?.print(String(line)) }
    unfinishedLine = ""
  }
}
