/// Adds up the memory that values hold, counting what they share once.
struct MemoryAudit {
  private static let bytesOfBox: Int = 64
  /// A shorter string is not worth remembering, and is counted each time.
  private static let longString: Int = 1024

  private let limit: Int
  private var bytes: Int = 0
  private(set) var valueCount: Int = 0
  /// The longest chain of values with no object in it.
  private(set) var deepest: Int = 0
  private var seen: Set<ObjectIdentifier> = []
  private var seenStrings: Set<UInt> = []
  private var pending: [(values: [Value], depth: Int)] = []

  /// It stops counting there.
  init(limit: Int) { self.limit = limit }

  var isOverLimit: Bool { bytes > limit }

  mutating func add(_ roots: [Value]) {
    pending.append((roots, 0))
    while let (values, depth) = pending.popLast(), !isOverLimit {
      valueCount += values.count
      deepest = max(deepest, depth)
      bytes += values.count * MemoryLayout<Value>.stride
      for value in values { visit(value, depth: depth + 1) }
    }
  }

  private mutating func visit(_ value: Value, depth: Int) {
    switch value {
    case .string(let text): count(text)
    case .substring(let text): count(text.base)
    case .some(let inner): pending.append(([inner], depth))
    case .tuple(let elements, _): pending.append((elements, depth))
    case .list(let list): open(list, depth: depth, list.items)
    case .table(let table): open(table, depth: depth, table.entries.flatMap { [$0.key, $0.value, .void, .void] })
    case .structure(let instance): open(instance, depth: depth, instance.fields)
    case .object(let instance): open(instance, depth: 0, instance.fields)
    case .variant(let variant): open(variant, depth: depth, variant.payload)
    case .unknown(let unknown): open(unknown, depth: depth, Array(unknown.members.values))
    case .function(let callable):
      if case .closure(_, let context, _) = callable.kind {
        open(callable, depth: depth, context.locals.map(\.variable.value))
      }
    default: return
    }
  }

  private mutating func open(_ box: AnyObject, depth: Int, _ contents: @autoclosure () -> [Value]) {
    guard seen.insert(ObjectIdentifier(box)).inserted else { return }
    bytes += Self.bytesOfBox
    pending.append((contents(), depth))
  }

  private mutating func count(_ text: String) {
    let length = text.utf8.count
    if length >= Self.longString {
      let address = text.utf8.withContiguousStorageIfAvailable { UInt(bitPattern: $0.baseAddress) }
      guard seenStrings.insert(address ?? 0).inserted else { return }
    }
    bytes += length
  }
}
