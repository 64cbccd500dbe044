import Foundation

/// Finding, replacing and trimming in strings.
enum StringSearch {
  static var natives: [Native] {
    [
      Native("func hasPrefix(_ start: some StringProtocol) -> Bool") {
        .bool(try $0.own().starts(with: try $0.text($0[0])))
      },
      Native("func hasSuffix(_ end: some StringProtocol) -> Bool") {
        .bool(try $0.own().reversed().starts(with: try $0.text($0[0]).reversed()))
      },
      Native("func contains(_ part: some StringProtocol) -> Bool") { .bool(try !ranges(in: $0).isEmpty) },
      Native("func range(of part: some StringProtocol) -> Range<Index>?") { call in
        let bounds = try ranges(in: call).first.map { [Value.stringIndex($0.lowerBound), .stringIndex($0.upperBound)] }
        return .optional(bounds.map { call.machine.makeStructure("Range", $0) })
      },
      Native("func components(separatedBy separator: some StringProtocol) -> [String]") {
        .array(try parts(in: $0).map { .string(String($0)) })
      },
      Native("func components(separatedBy separators: CharacterSet) -> [String]") { call in
        let parts = try call.own().unicodeScalars.split(omittingEmptySubsequences: false) { try call.set(holds: $0) }
        return .array(parts.map { .string(String($0)) })
      },
      Native("func replacingOccurrences(of old: some StringProtocol, with new: some StringProtocol) -> String") {
        call in
        let parts = try parts(in: call)
        let replacement = try call.string(1)
        try call.machine.reserve(parts.count, bytesEach: max(1, replacement.utf8.count))
        return .string(parts.joined(separator: replacement))
      },
      Native("func trimmingCharacters(in unwanted: CharacterSet) -> String") { call in
        var scalars = try call.own().unicodeScalars.drop { try call.set(holds: $0) }
        while let last = scalars.last, try call.set(holds: last) { scalars.removeLast() }
        return .string(String(scalars))
      },
      Native("var capitalized: String") { .string(try $0.own().capitalized) },
      Native("func padding(toLength length: Int, withPad pad: String, startingAt start: Int) -> String") { call in
        let length = try call.count(0)
        let pad = try call.string(1)
        try call.machine.reserve(length)
        guard (0..<pad.utf16.count).contains(try call.int(2)) else {
          throw call.machine.trap("the index is outside the pad")
        }
        return .string(try call.own().padding(toLength: length, withPad: pad, startingAt: try call.int(2)))
      },
    ]
  }

  /// Where the first argument stands in the receiver.
  private static func ranges(in call: Call) throws -> [Range<String.Index>] {
    let text = try call.own()
    let part = try call.text(call[0])
    try call.machine.spend(text.utf8.count / 4)
    return part.isEmpty ? [] : text.ranges(of: part)
  }

  /// What stands around those.
  private static func parts(in call: Call) throws -> [Substring] {
    let text = try call.own()
    let ranges = try ranges(in: call)
    return zip([text.startIndex] + ranges.map(\.upperBound), ranges.map(\.lowerBound) + [text.endIndex]).map {
      text[$0..<$1]
    }
  }
}

extension Call {
  /// Asks the `CharacterSet` that is the first argument.
  fileprivate func set(holds scalar: Unicode.Scalar) throws -> Bool {
    let value = machine.makeStructure("UnicodeScalar", [.integer(Int(scalar.value), .uint32)])
    return try machine.isTrue(try machine.call(method: "contains", on: self[0], with: [value]))
  }
}
