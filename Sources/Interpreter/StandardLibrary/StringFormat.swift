import Foundation

/// `String(format:)`. Each conversion is checked here, since a wrong one would crash the real function.
enum StringFormat {
  private static let widestField: Int = 999
  private static let lengthModifiers: String = "hlqzt"

  @Sendable static func make(_ call: Call) throws -> Value {
    var rest = try call.text(call[0])
    let arguments = try call.elements(call[1])
    var nextArgument = 0
    var result = ""
    while let character = rest.popFirst() {
      guard character == "%" else {
        result.append(character)
        continue
      }
      var options = rest.prefix { $0.isASCII && ($0.isNumber || "+-#. $".contains($0)) }
      rest = rest[options.endIndex...].drop(while: lengthModifiers.contains)
      guard let conversion = rest.popFirst(), conversion != "%" else {
        result.append("%")
        continue
      }
      if let dollar = options.firstIndex(of: "$") {
        nextArgument = (Int(options[..<dollar]) ?? 0) - 1
        options = options[dollar...].dropFirst()
      }
      guard let argument = arguments[safe: nextArgument] else {
        throw call.machine.trap("the format has too few arguments")
      }
      nextArgument += 1
      result += try convert(argument, conversion, options: options, in: call)
    }
    try call.machine.reserve(result.utf8.count, bytesEach: 1)
    return .string(result)
  }

  private static func convert(_ value: Value, _ conversion: Character, options: Substring, in call: Call) throws
    -> String
  {
    let sizes = options.split { !$0.isNumber }.map { Int($0) ?? .max }
    guard sizes.allSatisfy({ $0 <= widestField }), !options.contains("$") else {
      throw call.machine.trap("the format cannot be read")
    }
    switch conversion {
    case "d", "i", "u", "x", "X", "o": return String(format: "%\(options)l\(conversion)", try call.int(value))
    case "f", "e", "E", "g", "G": return String(format: "%\(options)\(conversion)", try call.double(value))
    default:
      if value.isUnknown { throw Interruption.unknownOperand }
      return try call.machine.describe(value.unwrapped)
    }
  }
}
