/// The standard infix operators, by what they do.
enum Operators {
  enum Arithmetic: String, CaseIterable {
    case add = "+"
    case subtract = "-"
    case multiply = "*"
    case divide = "/"
    case remainder = "%"
    case wrappingAdd = "&+"
    case wrappingSubtract = "&-"
    case wrappingMultiply = "&*"
    case and = "&"
    case or = "|"
    case xor = "^"
    case shiftLeft = "<<"
    case shiftRight = ">>"
    case maskingShiftLeft = "&<<"
    case maskingShiftRight = "&>>"

    var isShift: Bool {
      switch self {
      case .shiftLeft, .shiftRight, .maskingShiftLeft, .maskingShiftRight: true
      default: false
      }
    }
  }

  enum Comparison: String, CaseIterable {
    case equal = "=="
    case notEqual = "!="
    case identical = "==="
    case notIdentical = "!=="
    case less = "<"
    case lessOrEqual = "<="
    case greater = ">"
    case greaterOrEqual = ">="
  }

  enum Kind {
    case arithmetic(Arithmetic)
    /// Such as `+=`.
    case compound(Arithmetic)
    case comparison(Comparison)
    case range(isClosed: Bool)
    case and, or, coalesce, match
    case custom

    var isShift: Bool { if case .arithmetic(let operation) = self { operation.isShift } else { false } }
    var isCustom: Bool { if case .custom = self { true } else { false } }
  }

  private static let kinds: NameTable<Kind> = {
    var kinds: [String: Kind] = [
      "&&": .and, "||": .or, "??": .coalesce, "~=": .match, "...": .range(isClosed: true),
      "..<": .range(isClosed: false),
    ]
    for operation in Arithmetic.allCases {
      kinds[operation.rawValue] = .arithmetic(operation)
      kinds[operation.rawValue + "="] = .compound(operation)
    }
    for comparison in Comparison.allCases { kinds[comparison.rawValue] = .comparison(comparison) }
    return kinds.reduce(into: NameTable()) { $0.set($1.key, to: $1.value) }
  }()

  static func kind(of symbol: String) -> Kind { kinds[symbol] ?? .custom }

  /// Whether its result's type follows from its operands'.
  static func keepsType(_ symbol: String) -> Bool {
    switch kind(of: symbol) {
    case .arithmetic, .range: true
    default: false
    }
  }
}
