import SourceParser

/// The places in the sources where the user's value stands in for an expression.
package struct Assumptions: Sendable {
  private var byFile: [ObjectIdentifier: [Range<Int>: Expression]] = [:]

  package init() {}

  func replacements(in source: SourceText) -> [Range<Int>: Expression] { byFile[ObjectIdentifier(source)] ?? [:] }

  /// A later entry wins where two match one place.
  /// - Parameters:
  ///   - spelling: The expression, as the source spells it.
  ///   - typeName: The type to which it is limited.
  ///   - value: What replaces it.
  ///   - module: Where to look.
  /// - Returns: Whether it matches anything.
  package mutating func add(_ spelling: String, in typeName: String?, value: Expression, to module: Module) -> Bool {
    let wanted = SourceText(spelling).spelling().map(\.text)
    guard let rarest = wanted.max(by: { $0.utf8.count < $1.utf8.count }) else { return false }
    var didMatch = false
    for file in module.files where file.source.bytes.holds(Array(rarest.utf8)) {
      let bounds = typeName.map { Self.ranges(ofType: $0, in: file.declarations) } ?? [file.source.bytes.indices]
      for range in Self.occurrences(of: wanted, in: file.source) where bounds.contains(where: range.overlaps) {
        byFile[ObjectIdentifier(file.source), default: [:]][range] = value
        didMatch = true
      }
    }
    return didMatch
  }

  /// The chains of names in the sources that start or end as this one does, for a hint.
  package static func chains(like spelling: String, in module: Module) -> [String] {
    let wanted = SourceText(spelling).spelling().map(\.text)
    guard let first = wanted.first, let last = wanted.last else { return [] }
    let files = module.files.filter { file in [first, last].contains { file.source.bytes.holds(Array($0.utf8)) } }
    let chains = files.flatMap { file in
      let pieces = file.source.spelling()
      let runs = pieces.indices.filter { !pieces[$0].isDependent }.lazy.map { pieces[$0...].prefix(wanted.count) }
      return runs.filter { $0.first?.text == first || $0.last?.text == last }.map { $0.map(\.text).joined() }
    }
    return Set(chains).sorted()
  }

  private static func occurrences(of wanted: [String], in source: SourceText) -> [Range<Int>] {
    let pieces = source.spelling()
    return pieces.indices.compactMap { start in
      let run = pieces[start...].prefix(wanted.count)
      guard !pieces[start].isDependent, run.lazy.map(\.text).elementsEqual(wanted) else { return nil }
      return pieces[start].range.lowerBound..<pieces[run.endIndex - 1].range.upperBound
    }
  }

  private static func ranges(ofType path: String, in declarations: [Declaration]) -> [Range<Int>] {
    let name = path.split(separator: ".").last.map(String.init)
    return declarations.flatMap { declaration -> [Range<Int>] in
      guard case .type(let type) = declaration else { return [] }
      return type.name == name ? [type.span.range] : ranges(ofType: path, in: type.members)
    }
  }
}

extension [UInt8] {
  fileprivate func holds(_ part: [UInt8]) -> Bool {
    indices.contains { self[$0] == part.first && self[$0...].starts(with: part) }
  }
}
