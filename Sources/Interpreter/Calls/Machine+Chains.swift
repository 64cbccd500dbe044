import SourceParser

/// Chains of calls on a type that its library marks `@chaining`, as SwiftUI's views are. Such a type has far more
/// methods than a library can declare, and each gives back much the same value.
extension Machine {
  /// - Returns: Nil unless the receiver, or the `self` of an extension of such a type, is a link of a chain.
  func callMissingLink(_ name: String, on receiver: Value?, _ operands: [Operand]) throws -> Value? {
    let isInExtension = frame.site.owner?.isChaining == true && name.first?.isLowercase == true
    guard let link = (receiver ?? (isInExtension ? frame.context.local("self")?.value : nil))?.unwrapped,
      link.instance?.peer == nil, let nominal = type(of: link).nominal,
      catalog.ancestry(of: nominal).conformances.contains(where: \.nominal.isChaining)
    else { return nil }
    _ = try callUnknown(operands)
    return host?.result(ofMissing: name, chainedTo: link)
  }

  /// For an unknown receiver: what starts a chain in its place, if that has such a method.
  func startOfChain(for place: Place, calling name: String, _ operands: [Operand]) throws -> Place? {
    guard host?.isBuildingChains == true, try read(place).unwrapped.isUnknown, let start = host?.startOfChain() else {
      return nil
    }
    let receiver = receiver(.temporary(start), holding: start)
    let routines = members(named: name, on: receiver).compactMap(\.routine)
    return plans(for: routines, on: receiver, operands).isEmpty ? nil : receiver.place
  }

  /// An app's method that calls its own name means an overload that the library lacks, and not itself.
  func isOwnLink(_ routine: Routine) -> Bool {
    routine === frame.routine && frame.dialect == .source && routine.context.site.owner?.isChaining == true
  }
}

extension Nominal {
  fileprivate var isChaining: Bool { isInLibrary && hasAttribute("chaining") }
}
