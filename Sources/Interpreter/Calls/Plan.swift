import SourceParser

/// An argument on its way into a call. It is evaluated once, as late as its type needs.
struct Operand {
  let label: String?
  let isTrailing: Bool
  let expression: Expression?
  /// Set once it has been evaluated.
  var place: Place?
  /// Its static type, where code is checked and not run.
  var checkedType: SwiftType?

  init(_ argument: Argument) {
    label = argument.label
    isTrailing = argument.isTrailing
    expression = argument.value
  }

  init(_ expression: Expression, label: String? = nil) {
    self.label = label
    self.isTrailing = false
    self.expression = expression
  }

  init(place: Place, label: String? = nil) {
    self.label = label
    self.isTrailing = false
    self.expression = nil
    self.place = place
  }

  init(_ value: Value, label: String? = nil) { self.init(place: .temporary(value), label: label) }

  private init(_ other: Operand, label: String?) {
    self.label = label
    self.isTrailing = false
    self.expression = other.expression
    self.place = other.place
  }

  func labelled(_ label: String?) -> Operand { Operand(self, label: label) }
}

/// A routine whose labels fit a call, with what has been inferred for it so far.
struct Plan {
  let routine: Routine
  let receiver: Receiver?
  /// The operands of each parameter: none for a default, and any number for a variadic one.
  let slots: [Range<Int>]
  var context: Context
  /// Set where code is only checked, and a run may choose another overload.
  var isInDoubt: Bool = false
  /// The bindings in the context that this call infers.
  private let inferred: Range<Int>
  /// Those that only the expected result has suggested.
  private var tentative: [Int] = []

  init(_ routine: Routine, on receiver: Receiver?, slots: [Range<Int>]) {
    self.routine = routine
    self.receiver = receiver
    self.slots = slots
    context = routine.context
    context.selfType = receiver?.type ?? context.selfType
    let start = context.types.count
    context.types += Self.unstatedParameters(of: receiver, for: routine).map {
      Context.TypeBinding(name: $0, type: .open)
    }
    context.types += routine.signature.generics.parameters.map { Context.TypeBinding(name: $0, type: .open) }
    inferred = start..<context.types.count
  }

  /// An initializer or a static member can infer the generic arguments of its type.
  private static func unstatedParameters(of receiver: Receiver?, for routine: Routine) -> [String] {
    guard let receiver, receiver.isStatic, let nominal = receiver.type.nominal else { return [] }
    return nominal.genericParameters.enumerated().filter { receiver.type.argument($0.offset).isOpen }.map(\.element)
  }

  var isGeneric: Bool { !inferred.isEmpty }

  /// The receiver's type, with the generic arguments that have been inferred.
  var selfType: SwiftType? {
    guard isGeneric, let receiver, receiver.isStatic, let nominal = receiver.type.nominal else {
      return context.selfType
    }
    let arguments = nominal.genericParameters.enumerated().map { index, name in
      receiver.type.argument(index).or(context.types[inferred].first { $0.name == name }?.type ?? .open)
    }
    return .nominal(nominal, arguments)
  }

  /// The first argument to say what a parameter is decides, unless a later one is wider.
  mutating func learn(_ name: String, is type: SwiftType, isTentative: Bool) {
    guard let index = context.types[inferred].lastIndex(where: { $0.name == name }) else { return }
    let known = context.types[index].type
    let isWeak = known.isOpen || (tentative.contains(index) && !isTentative)
    guard isWeak || (!isTentative && type.widens(known)) else { return }
    context.types[index].type = type
    tentative.removeAll { $0 == index }
    if isTentative { tentative.append(index) }
  }

  /// Nil if the labels do not fit.
  static func slots(of routine: Routine, for operands: [Operand], takesClosure: (Parameter) -> Bool) -> [Range<Int>]? {
    var slots: [Range<Int>] = []
    var next = 0
    for (index, parameter) in routine.parameters.enumerated() {
      let start = next
      if let operand = operands[safe: next] {
        let isBareTrailing = operand.isTrailing && operand.label == nil
        let takesIt =
          isBareTrailing
          ? takesClosure(parameter) && !routine.leavesTrailingClosure(at: index, count: operands.count - next)
          : operand.label == parameter.label || (operand.isTrailing && operand.label == "_")
        if takesIt { next += 1 }
      }
      while parameter.isVariadic, next > start, operands[safe: next].map({ $0.label == nil && !$0.isTrailing }) == true
      {
        next += 1
      }
      guard next > start || routine.hasDefault(at: index) else { return nil }
      slots.append(start..<next)
    }
    return next == operands.count ? slots : nil
  }
}

extension Routine {
  func hasDefault(at index: Int) -> Bool {
    if case .memberwise(let fields) = implementation { return fields[index].hasDefault }
    return parameters[index].defaultValue != nil || parameters[index].isVariadic
  }

  /// A parameter with a default passes the trailing closures on, if the later ones need them all.
  fileprivate func leavesTrailingClosure(at index: Int, count: Int) -> Bool {
    hasDefault(at: index) && parameters.indices[(index + 1)...].count { !hasDefault(at: $0) } >= count
  }
}

extension SwiftType {
  /// Whether it is the optional of the other, or a fraction where that is an integer.
  fileprivate func widens(_ other: SwiftType) -> Bool {
    if case .real = builtin, case .integer = other.builtin { return true }
    return wrapped == other || (nominal != nil && nominal === other.nominal && other.arguments.contains(.open))
  }
}
