import TouchEngine

extension JSONParser {
  func decode(_ node: Node) throws -> String {
    let inside = (node.range.lowerBound + 1)..<(node.range.upperBound - 1)
    guard node.needsDecoding else { return file.text(inside) }
    var decoded: [UInt8] = []
    var index = inside.lowerBound
    while index < inside.upperBound {
      guard bytes.decodeJSONCharacter(at: &index, into: &decoded) else {
        throw Diagnostic("JSON has no such escape; a backslash is written '\\\\'", at: file.position(index))
      }
    }
    let text = String(decoding: decoded, as: UTF8.self)
    guard text.utf8.elementsEqual(decoded) else {
      throw Diagnostic("this text is not valid UTF-8; save the file as UTF-8", at: file.position(Int(node.start)))
    }
    return text
  }
}

extension [UInt8] {
  private static let simpleEscapes: [Unicode.Scalar: Unicode.Scalar] = [
    "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
  ]
  /// The length of `\uXXXX`.
  private static var unitLength: Int { 6 }

  /// Moves past one byte or one escape of a JSON string.
  /// - Returns: False for an escape that JSON does not have.
  package func decodeJSONCharacter(at index: inout Int, into decoded: inout [UInt8]) -> Bool {
    if self[index] != .backslash {
      decoded.append(self[index])
      index += 1
    } else if let first = escapedUnit(at: index) {
      var units = [first]
      if UTF16.isLeadSurrogate(first), let second = escapedUnit(at: index + Self.unitLength) { units.append(second) }
      decoded += String(decoding: units, as: UTF16.self).utf8
      index += Self.unitLength * units.count
    } else {
      guard let letter = byte(at: index + 1), let meant = Self.simpleEscapes[Unicode.Scalar(letter)] else {
        return false
      }
      decoded.append(UInt8(ascii: meant))
      index += 2
    }
    return true
  }

  private func escapedUnit(at start: Int) -> UInt16? {
    guard start + Self.unitLength <= count, has("\\u", at: start) else { return nil }
    return UInt16(String(decoding: self[(start + 2)..<(start + Self.unitLength)], as: UTF8.self), radix: 16)
  }
}
