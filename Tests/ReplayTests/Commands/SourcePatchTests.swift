import Testing

/// What `fix --diff` changes in an app's source.
struct SourcePatchTests {
  /// The lines that the patch adds and removes.
  private func changes(to source: String, _ goal: String, _ step: String = aTap) throws -> [String] {
    let folder = try Folder(["App.swift": source, "t": list([step])])
    let result = folder.replay("fix @App.swift @t \(goal) --diff")
    #expect(result.status == 0, "\(result.errors)")
    #expect(try contents(folder["App.swift"]) == source, "the input is left as it is")
    let lines = result.output.utf8.split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
    return lines.dropFirst(2).filter { $0.hasPrefix("+") || $0.hasPrefix("-") }
  }

  private static let control = """
    let control = UIControl(frame: card.frame)
    control.addTarget(self, action: #selector(act), for: .touchUpInside)
    view.addSubview(control)
    """
  private static let action = "@objc func act() {}"

  @Test func aSettingIsFlippedWhereItIsWritten() throws {
    let source = controller(didLoad: Self.control + "\ncontrol.isUserInteractionEnabled = false", members: Self.action)
    #expect(
      try changes(to: source, "--fire control") == [
        "-control.isUserInteractionEnabled = false", "+control.isUserInteractionEnabled = true",
      ])
  }

  @Test func aNewLineHasTheIndentationAndTheLineBreaksOfItsFile() throws {
    let lines = [
      "class Screen: UIViewController {", "\tlet buy = UIButton(frame: CGRect(x: 50, y: 100, width: 200, height: 200))",
      "\toverride func viewDidLoad() {", "\t\tview.addSubview(buy)", "\t\tlet cover = UIView(frame: view.bounds)",
      "\t\tview.addSubview(cover)", "\t}", "}",
    ]
    let added = try changes(to: lines.joined(separator: "\r\n"), "--fire buy")
    #expect(added.count == 1 && added[0].hasPrefix("+\t\t") && added[0].hasSuffix("\r"), "\(added)")
  }

  @Test func aRecognizerWithNoNameGetsOne() throws {
    let tap = "\nview.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(act)))"
    let changed = try changes(to: controller(didLoad: Self.control + tap, members: Self.action), "--fire control")
    let names = changed.compactMap { $0.firstMatch(of: /let (\w+) = UITapGestureRecognizer/)?.1 }
    let name = try #require(names.first)
    #expect(changed.contains { $0.contains("view.addGestureRecognizer(\(name))") }, "\(changed)")
  }

  @Test func aNewNameIsNeitherASideEffectNorASilencing() throws {
    let tap = "\nview.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(act)))"
    let folder = try Folder([
      "App.swift": controller(didLoad: Self.control + tap, members: Self.action), "t": list([aTap]),
    ])
    let freeing = folder.replay("fix @App.swift @t --fire control").output
    #expect(freeing.contains("one touch now fires both control and UITapGestureRecognizer"), "\(freeing)")
    let silencing = folder.replay("fix @App.swift @t --silence UITapGestureRecognizer").output
    #expect(silencing.hasPrefix("1. Keep touches") && !silencing.contains("cancelsTouchesInView"), "\(silencing)")
  }

  @Test func anAnswerGoesIntoTheDelegateMethodThatIsThere() throws {
    let source = controller(
      didLoad: """
        let tap = UITapGestureRecognizer(target: self, action: #selector(act))
        tap.delegate = self
        view.addGestureRecognizer(tap)
        """,
      members: """
        \(Self.action)
        func gestureRecognizer(_ recognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
          return touch.tapCount > 0
        }
        """)
    let changed = try changes(to: source, "--silence tap")
    #expect(changed.contains { $0.contains("touch.view") }, "\(changed)")
    #expect(!changed.contains { $0.contains("func ") || $0.contains("extension") || $0.hasPrefix("-") }, "\(changed)")
  }

  @Test func aHelperThatManyViewsShareIsLeftAlone() throws {
    let body = "let buy = UIButton(frame: card.frame)\nview.addSubview(buy)\nlet cover = UIView()\ncover.fill(view)"
    let helper =
      "\nextension UIView {\n  func fill(_ other: UIView) {\n    frame = other.bounds\n    other.addSubview(self)\n  }\n}\n"
    let folder = try Folder(["App.swift": controller(didLoad: body) + helper, "t": list([aTap])])
    let said = folder.replay("fix @App.swift @t --fire buy").output
    #expect(said.contains("cover.isUserInteractionEnabled = false") && !said.contains("self.isUser"), "\(said)")
  }

  @Test func aRowsButtonUnderATapGetsAGestureOfItsOwn() throws {
    let source = swiftUIScreen("List {\nButton(\"Save\") {}\n}\n.onTapGesture {}")
    let changed = try changes(to: source, "--fire Button:Save", tap(on: "Button:Save"))
    #expect(changed.last == #"+Button("Save") {}.buttonStyle(.borderless)"#, "\(changed)")
  }

  @Test func aGapThatAButtonStyleLeavesIsClosedInTheStyle() throws {
    let style = """
      struct Wide: ButtonStyle {
        func makeBody(configuration: Configuration) -> some View {
          configuration.label
            .frame(maxWidth: .infinity)
        }
      }
      """
    let source = swiftUIScreen(#"Button("Go") {}.buttonStyle(Wide())"#, others: style)
    #expect(try changes(to: source, "--fire Screen.Button", tap(at: 40, 428)) == ["+      .contentShape(Rectangle())"])
  }

  /// Each is the fix that the gallery's `Fixed.swift` has, or acts as that does.
  @Test(arguments: [
    ("dead-gap-in-a-row", "--fire Settings.TapGesture", ".contentShape(Rectangle())"),
    ("gradient-covers-button", "--fire Button", ".allowsHitTesting(false)"),
    ("drag-stops-scrolling-on-18", "--fire HostingScrollView", "minimumDistance"),
    ("row-runs-both-buttons", "--silence Button:Decline", ".buttonStyle(.borderless)"),
  ])
  func aSwiftUIBugIsMendedByAModifier(name: String, goal: String, modifier: String) {
    let files = ["scene.json", "bug.touches.json"].map { fixture("swiftui/\(name)/\($0)") }
    let result = Invocation(["fix"] + files + goal.split(separator: " ").map(String.init))
    #expect(result.output.contains(modifier), "\(result.output)\(result.errors)")
  }

  @Test func aButtonThatRunsWithItsRowFires() {
    let files = ["scene.json", "bug.touches.json"].map { fixture("swiftui/row-runs-both-buttons/\($0)") }
    #expect(Invocation(["why"] + files + ["Button:Decline"]).output.contains("Button#2 runs with its row"))
  }
}
