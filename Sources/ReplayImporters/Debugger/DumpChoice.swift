import TouchEngine

/// Which of the trees in some text make the scene.
enum DumpChoice {
  case windows([DumpLine])
  case tree(DumpLine)
  /// Views whose parent is not in the text: a printed list of subviews, or the middle of a dump.
  case siblings([DumpLine])

  init?(among roots: [DumpLine]) {
    guard let largest = roots.reversed().max(by: { $0.count < $1.count }) else { return nil }
    if largest.isWindow {
      self = .windows(Self.latest(of: roots.filter { $0.isWindow && (!$0.children.isEmpty || $0 === largest) }))
      return
    }
    let isList = largest.children.isEmpty
    let siblings = Self.latest(of: roots.filter { $0.depth == largest.depth && !$0.isWindow }, keepingUnnamed: true)
    self = siblings.count > 1 && (isList || largest.depth > 0) ? .siblings(siblings) : .tree(largest)
  }

  /// Of two printouts of one view, the later is taken.
  private static func latest(of lines: [DumpLine], keepingUnnamed: Bool = false) -> [DumpLine] {
    var seen: Set<String?> = []
    return lines.reversed().filter { line in
      let address = line.description?.address
      return (keepingUnnamed && address == nil) || seen.insert(address).inserted
    }.reversed()
  }

  var trees: [DumpLine] {
    switch self {
    case .windows(let lines), .siblings(let lines): lines
    case .tree(let line): [line]
    }
  }

  /// What the user should know of the choice.
  var remark: String? {
    switch self {
    case .siblings(let lines):
      "the parent of these \(lines.count) views is not in the text, so they are put side by side on the screen"
    case .tree(let line) where line.depth > 0:
      "the dump starts \(line.depth.counted("level")) down, so its place on the screen and what covers it are unknown"
    case .windows, .tree: nil
    }
  }

  var description: String {
    if case .windows = self { "the last dump of each window" } else { "the largest" }
  }
}
