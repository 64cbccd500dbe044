import Interpreter
import SceneModel
import SourceParser
import TouchEngine

/// A value as the app's code has it, and as the model does.
typealias AppValue = Interpreter.Value
typealias ModelValue = TouchEngine.Value
/// A variable, a function, a timer or an assumption, as a scene writes it.
typealias SceneEntry = SceneModel.Declaration
typealias SwiftDeclaration = SourceParser.Declaration

extension ValueType {
  /// As Swift spells it.
  package var name: String {
    switch self {
    case .void: "Void"
    case .any, .numberOr, .handler, .actions, .variables: "Any"
    case .bool: "Bool"
    case .int: "Int"
    case .number: "CGFloat"
    case .string: "String"
    case .point: "CGPoint"
    case .size: "CGSize"
    case .rect: "CGRect"
    case .insets: "UIEdgeInsets"
    case .transform: "CGAffineTransform"
    case .metatype: "AnyClass"
    case .choice(let choice), .options(let choice): choice.name
    case .object(let name): name
    case .array(let element): "[\(element.name)]"
    }
  }

  /// The type of a property or a result. Any object may be nil.
  var declaredName: String { if case .object = self { name + "!" } else { name } }
}

extension String {
  /// In backticks, so that it may be a keyword or hold a period. Nil if even that would not make it a name.
  var asSwiftName: String? {
    let isWritable = !isEmpty && unicodeScalars.allSatisfy { $0 != "`" && $0 != "\\" && $0.value >= 0x20 }
    return isWritable ? "`\(self)`" : nil
  }

  /// A class's name without its module.
  var withoutModule: String { contains("<") ? self : String(split(separator: ".").last ?? "") }
}
