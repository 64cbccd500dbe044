import TouchEngine
import UIKitModel

/// JSON Schemas for the clean form of both files, made from the tables that the readers use.
package enum Schema {
  private typealias Keys = JSONValue.Members

  private static func reference(_ name: String) -> JSONValue { ["$ref": "#/$defs/\(name)"] }
  private static func list(of item: JSONValue) -> JSONValue { ["type": "array", "items": item] }
  private static func either(_ options: JSONValue...) -> JSONValue { ["anyOf": .array(options)] }
  private static func map(of value: JSONValue) -> JSONValue { ["type": "object", "additionalProperties": value] }
  private static func requiring(_ key: String) -> JSONValue { ["required": [.string(key)]] }
  private static var number: JSONValue { ["type": "number"] }
  private static var string: JSONValue { ["type": "string"] }
  private static var code: JSONValue { either(["type": "boolean"], string, list(of: string)) }

  private static var constraints: JSONValue { list(of: either(string, reference("constraint"))) }

  private static func numbers(_ count: Double) -> JSONValue {
    ["type": "array", "items": number, "minItems": .number(count), "maxItems": .number(count)]
  }

  private static func object(_ keys: Keys, required: [String] = []) -> JSONValue {
    let all = keys + [("comment", true), ("$schema", true)]
    let schema: Keys = [("type", "object"), ("properties", .object(all)), ("additionalProperties", false)]
    return .object(schema + (required.isEmpty ? [] : [("required", .strings(required))]))
  }

  private static func document(_ title: String, _ root: JSONValue, definitions: Keys) -> JSONValue {
    [
      "$schema": "https://json-schema.org/draft/2020-12/schema", "title": .string(title), "allOf": [root],
      "$defs": .object(definitions),
    ]
  }

  // MARK: Scenes

  private static func schema(_ type: ValueType) -> JSONValue {
    switch type {
    case .bool: ["type": "boolean"]
    case .int: ["type": "integer"]
    case .number: number
    case .string, .object, .void, .any, .metatype: string
    case .point, .size: numbers(2)
    case .rect, .insets: numbers(4)
    case .transform:
      either(
        numbers(6), object([("rotate", number), ("scale", either(number, numbers(2))), ("translate", numbers(2))]))
    case .choice(let choice): ["enum": .strings(choice.cases)]
    case .options(let choice): schema(.array(.choice(choice)))
    case .array(let element): either(schema(element), list(of: schema(element)))
    case .numberOr(let choice): either(schema(.number), schema(.choice(choice)))
    case .handler: reference("handler")
    case .actions(let events):
      list(
        of: object([
          ("event", schema(.options(events))), ("selector", string), ("target", string),
          ("body", reference("handler")),
        ]))
    case .variables: map(of: either(reference("handler"), number, ["type": "null"]))
    }
  }

  private static func keys(of properties: [Property]) -> Keys {
    properties.flatMap { property in
      let value: JSONValue =
        property.summary.isEmpty
        ? schema(property.type) : ["description": .string(property.summary), "allOf": [schema(property.type)]]
      return [property.name, property.alias].compactMap { $0.map { ($0, value) } }
    }
  }

  /// Every key that some class of these kinds takes. Which class takes which is checked on loading.
  private static func keys(_ kinds: UIClass.Kind...) -> Keys {
    let classes = UIClass.all.filter { kinds.contains($0.kind) }
    let names: JSONValue = ["type": "string", "examples": .strings(classes.map(\.name).filter { !$0.hasPrefix("_") })]
    var all: Keys = [("id", string), ("class", names), ("baseClass", names)]
    if kinds.contains(.view) {
      all += [
        ("subviews", list(of: reference("view"))), ("gestureRecognizers", list(of: reference("recognizer"))),
        ("controller", reference("controller")), ("constraints", constraints),
        ("layoutGuides", list(of: reference("guide"))),
      ]
      all += [Key.arrangedSubviews.name, Key.rows.name].map { ($0, list(of: either(string, reference("view")))) }
    }
    if kinds.contains(.recognizer) { all.append(("delegate", reference("delegate"))) }
    all += keys(of: classes.flatMap(\.properties).filter { $0.access.contains(.scene) && !$0.isInDelegate })
    all += classes.flatMap(\.parts).map { ($0.name, reference($0.type.kind.rawValue)) }
    var seen: Set<String> = []
    return all.filter { seen.insert($0.key).inserted }
  }

  /// Null unsets a key.
  private static func nullable(_ keys: Keys) -> Keys { keys.map { ($0.key, either($0.value, ["type": "null"])) } }

  package static var scene: JSONValue {
    let edits: Keys = [
      ("addSubviews", list(of: reference("view"))), ("addGestureRecognizers", list(of: reference("recognizer"))),
      ("addConstraints", constraints), ("remove", schema(.bool)), ("moveTo", string),
    ]
    let top: Keys = [
      ("version", ["const": 1]), ("root", reference("view")), ("windows", list(of: reference("view"))),
      ("screen", numbers(2)), ("safeArea", numbers(4)),
      ("device", ["type": "string", "examples": .strings(Device.all.flatMap(\.names))]),
      ("ios", number), ("sdk", number), ("observe", schema(.array(.string))), ("variables", schema(.variables)),
      ("functions", map(of: reference("handler"))),
      ("timers", map(of: reference("handler"))),
      ("constants", object(Constant.allConstants.map { ($0.id, ["type": "number", "minimum": 0]) })),
      ("sources", schema(.array(.string))), ("defines", schema(.array(.string))), ("assume", schema(.variables)),
      ("app", reference("handler")), ("extends", schema(.array(.string))), ("scene", string),
      ("appDelegate", object(keys(of: UIClass.responder.properties.filter { $0.access.contains(.scene) }))),
      (
        "patch",
        [
          "type": "object", "properties": ["comment": true],
          "additionalProperties": object(nullable(keys(.view, .controller, .recognizer, .constraint)) + edits),
        ]
      ),
    ]
    // 'app' may replace the screen of a scene that it extends, but not views that are written out.
    let elsewhere = either(requiring("extends"), requiring("app"))
    let oneSource: JSONValue = ["oneOf": [requiring("root"), requiring("windows"), elsewhere]]
    return document(
      "replay scene", ["allOf": [object(top), oneSource]],
      definitions: [
        ("view", object(keys(.view))), ("controller", object(keys(.controller))),
        ("recognizer", object(keys(.recognizer))),
        ("delegate", object(nullable(keys(of: UIClass.recognizer.properties.filter(\.isInDelegate))))),
        ("constraint", object(keys(.constraint), required: [Key.firstAttribute.name])), ("guide", object(keys(.guide))),
        ("handler", code),
      ])
  }

  // MARK: Scripts

  package static var touches: JSONValue {
    let target = either(numbers(2), string)
    let whole: JSONValue = ["type": "integer", "minimum": 0]
    let positive: JSONValue = ["type": "number", "minimum": 0]
    let firings = object(["fires", "silent"].map { ($0, schema(.array(.string))) })
    let steps = Step.Kind.allCases.map { kind in
      let heads: [Step.Kind: JSONValue] = [
        .up: whole, .cancel: whole, .wait: positive, .run: code, .expect: either(code, firings),
      ]
      let options: [String: JSONValue] = [
        "count": whole, "fingers": whole, "finger": whole, "by": numbers(2), "degrees": number,
        "to": kind == .drag ? target : positive,
      ]
      return object(
        [(kind.rawValue, heads[kind] ?? target)] + kind.options.map { ($0, options[$0] ?? positive) },
        required: [kind.rawValue])
    }
    let event = object(
      [
        ("t", number), ("finger", whole), ("phase", schema(TouchPhase.valueType)), ("x", number), ("y", number),
        ("force", positive),
      ], required: ["t", "phase"])
    let shared: Keys = [
      ("version", ["const": 1]), ("rate", positive), ("timeUnit", ["enum": ["seconds", "milliseconds"]]),
    ]
    let forms = ["event", "step"].flatMap {
      [list(of: reference($0)), object(shared + [($0 + "s", list(of: reference($0)))], required: [$0 + "s"])]
    }
    return document(
      "replay touch script", ["anyOf": .array(forms)],
      definitions: [("event", event), ("step", ["oneOf": .array(steps)])])
  }
}
