/// Comparing values with no code run, as a host does to learn whether anything has changed.
extension Value {
  /// Values that are nested deeper are taken to differ.
  private static let deepestCompared: Int = 32

  /// Objects and functions are the same only if they are identical. Two unknowns cannot be told apart.
  package func isSame(as other: Value) -> Bool { isSame(as: other, depth: 0) }

  private func isSame(as other: Value, depth: Int) -> Bool {
    func areSame(_ a: [Value], _ b: [Value]) -> Bool {
      depth < Self.deepestCompared && a.elementsEqual(b) { $0.isSame(as: $1, depth: depth + 1) }
    }
    switch (self, other) {
    case (.void, .void), (.none, .none), (.unknown, .unknown), (.unset, .unset): return true
    case (.bool(let a), .bool(let b)): return a == b
    case (.integer(let a, _), .integer(let b, _)): return a == b
    case (.real(let a, _), .real(let b, _)): return a == b || (a.isNaN && b.isNaN)
    case (.some(let a), .some(let b)), (.some(let a), let b), (let a, .some(let b)): return areSame([a], [b])
    case (.tuple(let a, _), .tuple(let b, _)): return areSame(a, b)
    case (.list(let a), .list(let b)): return a === b || areSame(a.items, b.items)
    case (.table(let a), .table(let b)): return a === b || areSame(a.keysAndValues, b.keysAndValues)
    case (.structure(let a), .structure(let b)):
      return a === b || (a.nominal === b.nominal && areSame(a.fields, b.fields))
    case (.variant(let a), .variant(let b)): return a.element === b.element && areSame(a.payload, b.payload)
    case (.keyPath(let a), .keyPath(let b)): return areSame(a.flatMap(\.parts), b.flatMap(\.parts))
    case (.function(let a), .function(let b)): return a === b
    case (.weak(let a), .weak(let b)): return a.instance === b.instance
    case (.stringIndex(let a), .stringIndex(let b)): return a == b
    default: return text.map { $0 == other.text } ?? (identity != nil && identity === other.identity)
    }
  }

  /// A text that is the same for values that are, and in every run. Nil for one that holds an unknown.
  package var key: String? { key(depth: 0) }

  private func key(depth: Int) -> String? {
    func key(_ head: String, _ parts: [Value]) -> String? {
      let keys = depth < Self.deepestCompared ? parts.compactMap { $0.key(depth: depth + 1) } : []
      return keys.count == parts.count ? "\(head)(\(keys.listed))" : nil
    }
    switch unwrapped {
    case .unknown, .unset: return nil
    case .bool(let flag): return String(flag)
    case .integer(let number, _): return String(number)
    case .real(let number, _): return Int(exactly: number).map(String.init) ?? String(number)
    case .tuple(let parts, _): return key("", parts)
    case .list(let list): return key("", list.items)
    case .table(let table): return key("", table.keysAndValues)
    case .structure(let instance): return key(instance.nominal.name, instance.fields)
    case .variant(let variant): return key(variant.name, variant.payload)
    case .object(let instance): return "#\(instance.serial)"
    case .type(let type): return type.spelling
    default: return unwrapped.text.map { "\"\($0)\"" } ?? ""
    }
  }
}

extension Table {
  fileprivate var keysAndValues: [Value] { entries.flatMap { [$0.key, $0.value] } }
}
