import Interpreter
import TouchEngine

/// Values on their way between the model and the app's code.
extension AppRuntime {
  /// A record shows no more of a nested value than this.
  private static let deepestRecorded: Int = 8

  func type(named name: String) -> SwiftType {
    if let known = types[name] { return known }
    let type = machine.handlerType(spelled: name)
    types[name] = type
    return type
  }

  func appValue(_ value: ModelValue, of type: ValueType = .any) -> AppValue {
    switch (value, type) {
    case (.name(let name), .choice(let choice)): return machine.makeCase(name, of: self.type(named: choice.name))
    case (.array(let names), .options(let choice)):
      return machine.makeStructure(self.type(named: choice.name), [.int(Enumerations.rawValue(of: names, in: choice))])
    case (.array(let items), .array(let element)):
      return .array(items.map { appValue($0, of: element) }, of: self.type(named: element.name))
    case (.array(let items), _): return .array(items.map { appValue($0) })
    case (.none, _): return .null
    case (.bool(let flag), _): return .bool(flag)
    case (.int(let number), _): return .int(number)
    case (.number(let number), _): return .cgFloat(number)
    case (.string(let text), _), (.name(let text), _), (.type(let text), _): return .string(text)
    case (.point(let point), _): return structure("CGPoint", point.x, point.y)
    case (.size(let size), _): return structure("CGSize", size.width, size.height)
    case (.rect(let rect), _):
      return machine.makeStructure("CGRect", [appValue(.point(rect.origin)), appValue(.size(rect.size))])
    case (.insets(let insets), _):
      return structure("UIEdgeInsets", insets.top, insets.left, insets.bottom, insets.right)
    case (.transform(let m), _): return structure("CGAffineTransform", m.a, m.b, m.c, m.d, m.tx, m.ty)
    case (.object(let entity as Entity), _) where hasSources: return pairedValue(of: entity)
    case (.object(let object), _): return appValue(object, as: scope.swiftName(ofClassOf: object))
    }
  }

  func appValue(_ object: Object, as className: String) -> AppValue {
    let nominal = type(named: className).nominal ?? type(named: object.type.name).nominal
    return nominal.map { .foreign(object, $0) } ?? .newUnknown
  }

  private func structure(_ name: String, _ numbers: Double...) -> AppValue {
    machine.makeStructure(name, numbers.map(AppValue.cgFloat))
  }

  /// Nil for an unknown, and for a value that holds one. What the model has no type for becomes its description.
  func modelValue(_ value: AppValue, depth: Int = 0) -> ModelValue? {
    switch value.unwrapped {
    case .unknown: return nil
    case .none: return ModelValue.none
    case .bool(let flag): return .bool(flag)
    case .integer(let number, _): return .int(number)
    case .real(let number, _): return .number(number)
    case .foreign(let object as Object, _): return .object(object)
    case .object(let instance) where instance.peer is Object: return ModelValue(instance.peer as? Object)
    case .variant(let variant) where Enumerations.isModelled(machine.type(of: value.unwrapped)):
      return .name(variant.name)
    case .table where hasSources && depth < Self.deepestRecorded:
      return (try? machine.elements(of: value)).flatMap { modelValue(.array($0), depth: depth) }
    case .list(let list) where depth < Self.deepestRecorded:
      guard (try? machine.spend(list.items.count)) != nil else { return nil }
      let items = list.items.compactMap { modelValue($0, depth: depth + 1) }
      return items.count == list.items.count ? .array(items) : nil
    case .structure(let instance) where Self.geometryNames.contains(instance.nominal.name): return geometry(instance)
    default:
      if let names = Enumerations.names(inOptions: value.unwrapped) { return .array(names.map(ModelValue.name)) }
      return (try? machine.describe(value.unwrapped)).map(ModelValue.string)
    }
  }

  private static let geometryNames: Set<String> = ["CGPoint", "CGSize", "CGRect", "UIEdgeInsets", "CGAffineTransform"]

  private func geometry(_ instance: Instance) -> ModelValue? {
    let numbers = instance.fields.flatMap { $0.instance?.fields ?? [$0] }.compactMap(\.number)
    switch (instance.nominal.name, numbers.count) {
    case ("CGPoint", 2): return .point(Point(numbers[0], numbers[1]))
    case ("CGSize", 2): return .size(Size(numbers[0], numbers[1]))
    case ("CGRect", 4): return .rect(Rect(numbers[0], numbers[1], numbers[2], numbers[3]))
    case ("UIEdgeInsets", 4): return .insets(Insets(numbers[0], numbers[1], numbers[2], numbers[3]))
    case ("CGAffineTransform", 6):
      return .transform(Transform(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]))
    default: return nil
    }
  }
}

/// A native's typed access to the model.
extension Call {
  var runtime: AppRuntime {
    guard let runtime = machine.host as? AppRuntime else { preconditionFailure("only a replay runs UIKit's members") }
    return runtime
  }

  func this<Kind: AnyObject>(_ kind: Kind.Type) throws -> Kind { try object(receiver) }

  func object<Kind: AnyObject>(_ value: AppValue, _ kind: Kind.Type = Kind.self) throws -> Kind {
    guard let object = value.peer as? Kind else {
      throw machine.mismatch(value.unwrapped, wanted: "an object that has this member")
    }
    return object
  }

  func model<Held: ValueConvertible>(_ index: Int, _ type: Held.Type = Held.self) throws -> Held {
    let converted = runtime.modelValue(self[index])
    guard let held = converted.flatMap(Held.init(value:)) else {
      throw machine.mismatch(converted == nil ? .newUnknown : self[index].unwrapped, wanted: Held.valueType.name)
    }
    return held
  }

  /// Nil for an unknown one, which is a gap.
  func subview(_ index: Int, for parent: View) throws -> View? {
    guard self[index].unwrapped.isUnknown else { return try object(self[index], View.self) }
    runtime.noteLeftOut("this subview", of: parent)
    return nil
  }

  /// A view whose coordinates are meant; nil means the screen's.
  func space(_ index: Int) throws -> View? { self[index].unwrapped.isNil ? nil : try object(self[index], View.self) }

  func result(_ value: ModelValue) -> AppValue { runtime.appValue(value) }
}
