import TouchEngine

/// Reads steps, and checks their fingers and their size before anything is replayed.
enum StepDecoder {
  static func decode(_ items: [JSON], rate: Double) throws -> [Step] {
    var (down, used, events, seconds) = (Set<Int32>(), Set<Int32>(), 0.0, 0.0)
    return try items.map { item in
      let step = try step(item)
      if let phase = [Step.Kind.down: TouchPhase.began, .move: .moved, .up: .ended, .cancel: .cancelled][step.kind] {
        guard down.contains(step.finger) != (phase == .began) else {
          throw EventLog.fingerError(step.finger, phase, hasLifted: used.contains(step.finger), at: item.position)
        }
        used.insert(step.finger)
        if phase.isLift { down.remove(step.finger) } else { down.insert(step.finger) }
      }
      (events, seconds) = (events + step.eventCount(rate: rate), seconds + step.length(rate: rate))
      if down.count + (step.kind.isWholeGesture ? step.fingers : 0) > Limits.fingers {
        throw item.error("this is past the limit of 20 fingers down at once")
      }
      if events > Double(Limits.events) {
        throw item.error("this step takes the script past the limit of 50,000,000 events")
      }
      if seconds > Limits.seconds { throw item.error("this step takes the script past the limit of 10^12 seconds") }
      return step
    }
  }

  private static func step(_ json: JSON) throws -> Step {
    let members = try json.object()
    let heads = members.compactMap { member in Step.Kind(rawValue: member.name).map { (kind: $0, member: member) } }
    guard let (kind, head) = heads.first else {
      let (kinds, options) = (Step.Kind.allCases.map(\.rawValue), Step.Kind.allCases.flatMap(\.options))
      let stray = members.first { !options.contains($0.name) }
      let hint = stray.map { Spelling.hint(for: $0.name, in: kinds + ScriptDecoder.topKeys) } ?? ""
      throw (stray?.key ?? json).error(
        "\(stray.map { "unknown step '\($0.name.prefix(80))'" } ?? "this is no step")\(hint.isEmpty ? "; use one of " + kinds.joined(separator: ", ") : hint)"
      )
    }
    if heads.count > 1 {
      throw heads[1].member.key.error(
        "a step does one thing, and this has '\(head.name)' and '\(heads[1].member.name)'")
    }
    try json.object(keys: [head.name] + kind.options, of: "a '\(head.name)' step")
    var step = Step(kind)
    switch kind {
    case .up, .cancel: step.finger = try head.value.finger()
    case .wait: step.duration = try head.value.seconds()
    case .run: step.code = try head.value.code()
    default: step.target = try head.value.target()
    }
    for option in members where option.name != head.name && option.value.kind != .null { try set(option, on: &step) }
    let needed = kind == .pinch ? ["from", "to"] : kind == .rotate ? ["degrees"] : []
    if let missing = needed.first(where: { json[$0] == nil }) {
      throw json.error("a '\(head.name)' step needs '\(missing)'")
    }
    if kind == .drag, (json["to"] == nil) == (json["by"] == nil) {
      throw json.error("a 'drag' step needs either 'to' or 'by'")
    }
    return step
  }

  private static func set(_ option: JSON.Member, on step: inout Step) throws {
    let (value, positive) = (option.value, 0...Double.greatestFiniteMagnitude)
    switch option.name {
    case "count": step.count = try value.int(in: 1...Double(Limits.events))
    case "fingers": step.fingers = try value.int(in: 1...Double(Limits.fingers))
    case "finger": step.finger = try value.finger()
    case "duration": step.duration = try value.seconds()
    case "interval": step.interval = try value.seconds()
    case "hold": step.hold = try value.seconds()
    case "force": step.force = try value.number(in: positive)
    case "by": step.offset = try value.point()
    case "to" where step.kind == .drag: step.destination = try value.target()
    case "to": step.endSpan = try value.number(in: positive)
    case "from": step.startSpan = try value.number(in: positive)
    case "span": (step.startSpan, step.endSpan) = (try value.number(in: positive), try value.number())
    default: step.degrees = try value.number()
    }
  }
}

extension JSON {
  fileprivate func seconds() throws -> Double { try number(in: 0...Limits.seconds) }

  fileprivate func target() throws -> Target {
    guard let text, !(text.first.map("{(".contains) == true && text.numbers.count == 2) else {
      return .point(try point())
    }
    return .view(try reference())
  }
}
