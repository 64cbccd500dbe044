import TouchEngine

extension Script {
  /// A script file that replays as this script does. Labels are written as the scene, if one is given, now has them.
  package func json(in scene: Scene? = nil) -> JSONValue {
    var top: [(key: String, value: JSONValue)] = [("version", 1)]
    guard steps.isEmpty else {
      if rate != Self.defaultRate { top.append(("rate", .number(rate))) }
      return .object(top + [("steps", .array(steps.map { $0.json(in: scene) }))])
    }
    let hasForce = samples.contains { $0.force != 0 }
    let events = samples.map { sample -> JSONValue in
      let keys: [(key: String, value: JSONValue)] = [
        ("t", .number(sample.time.seconds)), ("finger", .number(Double(sample.finger))),
        ("phase", .string(sample.phase.rawValue)),
        ("x", .number(sample.point.x)), ("y", .number(sample.point.y)),
      ]
      return .object(keys + (hasForce ? [("force", .number(sample.force))] : []))
    }
    return .object(top + [("timeUnit", "seconds"), ("events", .array(events))])
  }
}

extension Step {
  package func json(in scene: Scene?) -> JSONValue {
    func place(_ target: Target?) -> JSONValue? {
      switch target {
      case .point(let point): .point(point)
      case .view(let reference): scene?.encode(.reference(reference)) ?? .string(reference.label)
      case nil: nil
      }
    }
    let plain = Step(kind)
    func changed(_ value: Double, _ usual: Double) -> JSONValue? { value == usual ? nil : .number(value) }
    let options: [String: JSONValue?] = [
      "count": changed(Double(count), 1), "fingers": changed(Double(fingers), 1), "finger": changed(Double(finger), 1),
      "duration": changed(duration, plain.duration), "interval": changed(interval, plain.interval),
      "hold": changed(hold, 0),
      "force": force.map(JSONValue.number), "by": destination == nil ? .point(offset) : nil,
      "to": kind == .pinch ? .number(endSpan) : place(destination), "from": .number(startSpan),
      "span": changed(startSpan, plain.startSpan), "degrees": .number(degrees),
    ]
    let head = place(target) ?? code?.json ?? .number(kind == .wait ? duration : Double(finger))
    return .object([(kind.rawValue, head)] + kind.options.compactMap { name in options[name]?.map { (name, $0) } })
  }
}
