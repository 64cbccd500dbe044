/// Keys of dictionaries and sets. A hash is the same in every run.
extension Machine {
  func position(of key: Value, in table: Table) throws -> Int? {
    try position(of: key, hash: try hash(key), in: table)
  }

  private func position(of key: Value, hash: Int, in table: Table) throws -> Int? {
    let candidates = table.positions(withHash: hash)
    try spend(candidates.count / 4)
    return try candidates.first { try areEqual(table.entries[$0].key, key) }
  }

  func store(_ value: Value, for key: Value, in table: Table) throws {
    let hash = try hash(key)
    guard let position = try position(of: key, hash: hash, in: table) else {
      return table.append(Table.Entry(key: key, hash: hash, value: value))
    }
    table[valueAt: position] = value
  }

  func hash(_ value: Value) throws -> Int {
    switch value {
    case .bool(let flag): return flag ? 1 : 0
    case .integer(let bits, _): return bits
    case .real(let number, _): return Int(exactly: number) ?? Int(truncatingIfNeeded: number.bitPattern)
    case .string, .substring, .character: return try hash(text: value.text ?? "")
    case .some(let inner): return try hash(inner)
    case .tuple(let elements, _): return try hash(elements)
    case .list(let list): return try hash(list.items)
    case .table(let table): return table.entries.reduce(0) { $0 &+ $1.hash }
    case .keyPath(let path): return try hash(path.flatMap(\.parts))
    case .type(let type): return try hash(text: type.printed[...])
    case .structure(let instance): return try declaredHash(of: value) ?? hash(instance.fields)
    case .variant(let variant):
      return try declaredHash(of: value) ?? hash([.int(variant.element.index)] + variant.payload)
    case .object(let instance): return try declaredHash(of: value) ?? instance.serial
    // An address differs from run to run, but only equal hashes ever show.
    case .foreign(let object, _): return ObjectIdentifier(object).hashValue
    case .unknown, .unset: throw Interruption.unknownOperand
    case .void, .none, .stringIndex, .function, .weak: return 0
    }
  }

  private func hash(_ values: [Value]) throws -> Int {
    try checkStack()
    try spend(1 + values.count / 4)
    return try values.reduce(values.count) { Self.mix($0, try hash($1)) }
  }

  /// Texts that are equal can be encoded differently, so only ASCII is told apart by its bytes.
  private func hash(text: Substring) throws -> Int {
    try spend(bulk: text.utf8.count)
    let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
    return isASCII ? text.utf8.reduce(0) { Self.mix($0, Int($1)) } : text.hashValue
  }

  /// A type with an `==` of its own and no hash puts all its values in one bucket.
  private func declaredHash(of value: Value) throws -> Int? {
    guard let nominal = type(of: value).nominal, !nominal.isInLibrary else { return nil }
    guard declares("hash", nominal), catalog.members(named: "hash", of: nominal).first?.routine != nil else {
      return declares("==", nominal) || declares("isEqual", nominal) ? 0 : nil
    }
    let hasher = Variable(makeStructure("Hasher", [.int(0)]), isMutable: true)
    _ = try call(method: "hash", on: .temporary(value), [Operand(place: .variable(hasher), label: "into")])
    return try hash(hasher.value.instance?.fields.first ?? .void)
  }

  /// A step of FNV-1a.
  static func mix(_ hash: Int, _ part: Int) -> Int { (hash ^ part) &* 0x100_0000_01b3 }
}
