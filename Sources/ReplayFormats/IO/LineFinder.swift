import TouchEngine

/// A line of a file, counted from 1.
package struct FileLine: Hashable, Sendable {
  package let file: String
  package let line: Int

  package var text: String { "\(file):\(line)" }
}

/// Finds the lines of many positions, for the cost of reading each file once.
package struct LineFinder {
  private let files: SourceFiles
  /// By file: the offset of each byte that ends a line.
  private var lineEnds: [Int32: [Int]] = [:]

  package init(_ files: SourceFiles) { self.files = files }

  /// As `file:line`.
  package mutating func text(of place: AppGap.Place) -> String? {
    self.place(of: place)?.text
  }

  package mutating func place(of place: AppGap.Place) -> FileLine? {
    switch place {
    case .file(let path, let line): return FileLine(file: path, line: line)
    case .scene(let position):
      guard let position, let line = line(of: position) else { return nil }
      return FileLine(file: files.all[Int(position.file)].shownName, line: line)
    }
  }

  package mutating func line(of position: SourcePosition?) -> Int? {
    guard let position, files.all.indices.contains(Int(position.file)) else { return nil }
    let file = files.all[Int(position.file)]
    let ends = lineEnds[position.file] ?? file.bytes.indices.filter(file.endsLine)
    lineEnds[position.file] = ends
    var earlier = 0
    var later = ends.count
    while earlier < later {
      let middle = (earlier + later) / 2
      if ends[middle] < position.offset { earlier = middle + 1 } else { later = middle }
    }
    return earlier + 1
  }
}
