import TouchEngine

/// A scene made from another format, with what that format could not tell.
struct ImportedScene {
  /// Something unknown about some objects, and the patch that would supply it.
  struct Gap: Hashable {
    let problem: String
    /// The keys to set, as JSON.
    let patch: String
    /// The setting whose change shows that a patch has supplied it; nil for a new child.
    let key: String?

    static let delegate: Gap = Gap(
      problem: "a delegate's answers are unknown, and taken as UIKit's defaults",
      patch: #""delegate": {"shouldBegin": "..."}"#, key: "delegate")
    static let contentSize: Gap = Gap(
      problem: "contentSize is not in the file, and is taken from the subviews", patch: #""contentSize": [W, H]"#,
      key: "contentSize")
    static let frame: Gap = Gap(problem: "there is no frame", patch: #""frame": [X, Y, W, H]"#, key: "frame")
    static let edges: Gap = Gap(
      problem: "an edge pan's edge is not printed, and is taken as the left", patch: #""edges": "right""#, key: "edges")
    static let stack: Gap = Gap(
      problem: "the stack is taken to hold 2 screens, with UIKit's swipe-back delegate",
      patch: #""viewControllerCount": 1, "interactivePopGestureRecognizer": {"delegate": {}}"#,
      key: "viewControllerCount")

    static func recognizers(_ problem: String) -> Gap {
      Gap(problem: problem, patch: #""addGestureRecognizers": [{"class": "UITapGestureRecognizer"}]"#, key: nil)
    }
  }

  var scene: Scene = Scene()
  /// The object at each address of the run that was dumped.
  var addresses: [String: ObjectID] = [:]
  var remarks: [String] = []
  private var gaps: [(gap: Gap, subjects: [ObjectID])] = []
  private var idUses: [String: Int] = [:]

  mutating func note(_ gap: Gap, on subject: ObjectID) {
    if let index = gaps.firstIndex(where: { $0.gap == gap }) {
      gaps[index].subjects.append(subject)
    } else {
      gaps.append((gap, [subject]))
    }
  }

  mutating func add(_ type: UIClass, className: String?, to parent: ObjectID?, at position: SourcePosition?) throws
    -> ObjectID
  {
    guard scene.objects.count < Limits.views + 4 else {
      throw Diagnostic("this scene is past the limit of 1,000,000 views", at: position)
    }
    // A name that the catalog knows as another class would not read back as this one.
    let name = className.flatMap { $0.isEmpty || UIClass.named($0).map { $0 !== type } == true ? nil : $0 }
    return scene.add(SceneObject(type, className: name, at: position), to: parent)
  }

  /// Gives an id, numbered from the second use on.
  mutating func name(_ id: ObjectID, _ name: String?) {
    guard let name = name?.trimmed, !name.isEmpty else { return }
    var unique = name
    while let uses = idUses[unique] {
      idUses[unique] = uses + 1
      unique += "_\(uses + 1)"
    }
    (idUses[unique], scene[id].id) = (1, unique)
  }

  /// Sets the flag only where it differs from the class's default, which keeps the JSON short.
  mutating func setInteraction(_ isEnabled: Bool, on id: ObjectID) {
    if isEnabled == ["UILabel", "UIImageView"].contains(scene[id].type.name) {
      scene[id]["isUserInteractionEnabled"] = .bool(isEnabled)
    }
  }

  /// One line for each kind of gap that the finished scene, patches included, still has.
  func notes(for finished: Scene) -> [Diagnostic] {
    let live = Set(finished.order)
    func state(_ scene: Scene, _ id: ObjectID, _ key: String?) -> String {
      key.map { scene.encode(scene[id][$0] ?? .none).compact() }
        ?? String(scene[id].children.count { scene[$0].partName == nil })
    }
    let lines = gaps.compactMap { gap, subjects -> String? in
      let open = subjects.filter { live.contains($0) && state(scene, $0, gap.key) == state(finished, $0, gap.key) }
      guard let first = open.first.map(finished.label) else { return nil }
      let names = open.prefix(3).map { String(finished.label($0).prefix(60)) }.joined(separator: ", ")
      return
        "\(names)\(open.count > 3 ? " and \(open.count - 3) more" : ""): \(gap.problem); to supply it: \"patch\": {\(first.jsonQuoted()): {\(gap.patch)}}"
    }
    return (remarks + lines).map { Diagnostic($0) }
  }
}

extension SourceFile {
  /// The range of each line, whichever way lines end.
  var lines: [Range<Int>] {
    var (lines, start) = ([Range<Int>](), 0)
    for index in bytes.indices where bytes[index] == 10 || bytes[index] == 13 {
      if index > start { lines.append(start..<index) }
      start = index + 1
    }
    return start < bytes.count ? lines + [start..<bytes.count] : lines
  }

  /// With the literal `\n` and `\"` of a quoted string turned into real ones, and colour codes into spaces.
  /// Every offset stays as it was.
  var unquoted: SourceFile {
    var copy = bytes
    for index in copy.indices.dropLast() where copy[index] == 92 {
      if copy[index + 1] == 34 { copy[index] = 32 }
      if copy[index + 1] == 110, copy.has("  ", at: index + 2) { (copy[index], copy[index + 1]) = (32, 10) }
    }
    for index in copy.indices.dropLast() where copy[index] == 0xC2 && copy[index + 1] == 0xA0 {
      (copy[index], copy[index + 1]) = (32, 32)
    }
    for index in copy.indices.dropLast() where copy[index] == 0x1B && copy[index + 1] == 91 {
      let end = copy[(index + 2)...].prefix(20).firstIndex { $0 >= 64 } ?? index + 1
      for inside in index...end { copy[inside] = 32 }
    }
    return SourceFile(name: name, bytes: copy, number: number)
  }
}
