import Testing

struct HostingTests {
  private let represented = """
    struct Knob: UIViewRepresentable {
      let count: Int
      final class Coordinator: NSObject { @objc func pressed() { print("pressed") } }
      func makeCoordinator() -> Coordinator { Coordinator() }
      func makeUIView(context: Context) -> UIButton {
        let button = UIButton()
        button.addTarget(context.coordinator, action: #selector(Coordinator.pressed), for: .touchUpInside)
        return button
      }
      func updateUIView(_ view: UIButton, context: Context) { print("count", count) }
    }
    """

  @Test func aRepresentedViewGetsItsTouchesAndItsUpdates() throws {
    let body = "VStack { Knob(count: count); Color.red.onTapGesture { count += 1 } }"
    let run = try AppRun(
      body: body, members: "@State var count = 0", others: represented, tap(at: 195, 200), tap(at: 195, 700))
    #expect(run.said == ["count 0", "pressed", "count 1"])
  }

  @Test func aRepresentedControllerAppears() throws {
    let others = """
      final class Inner: UIViewController { override func viewDidAppear(_ animated: Bool) { print("appeared") } }
      struct Wrapper: UIViewControllerRepresentable {
        func makeUIViewController(context: Context) -> Inner { Inner() }
        func updateUIViewController(_ controller: Inner, context: Context) {}
      }
      """
    #expect(try AppRun(body: "Wrapper()", others: others, settle).printed == ["appeared"])
  }

  @Test func aHostingViewKeepsTouchesWhereItIsEmpty() throws {
    let run = try AppRun(
      didLoad: """
        card.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(tapped)))
        let host = UIHostingController(rootView: Color.clear)
        host.view.frame = CGRect(x: 0, y: 0, width: 390, height: 200)
        view.addSubview(host.view)
        """, members: #"@objc func tapped(_ tap: UITapGestureRecognizer) { print(tap.location(in: view).y) }"#,
      tap(at: 100, 150), tap(at: 100, 250))
    #expect(run.printed == ["250.0"])
  }

  /// The two tests that libraries have used to tell a hosting view's content from its empty parts.
  @Test(arguments: [
    ("hit !== root", [true, false, false]),
    ("root.subviews.contains { $0.bounds.contains($0.convert(point, from: root)) }", [true, true, false]),
  ])
  func aPassThroughWindowBreaksWithTheVersion(keepsTouch: String, works: [Bool]) throws {
    let source = """
      final class Overlay: UIWindow {
        override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
          guard let hit = super.hitTest(point, with: event), let root = rootViewController?.view else { return nil }
          return \(keepsTouch) ? hit : nil
        }
      }
      final class Screen: UIViewController {
        let overlay = Overlay(frame: UIScreen.main.bounds)
        override func viewDidAppear(_ animated: Bool) {
          overlay.rootViewController = UIHostingController(rootView: Button("Undo") { print("undo") })
          overlay.isHidden = false
        }
      }
      """
    #expect(
      try [17, 18, 26].map { try AppRun(source, keys: #""ios": \#($0)"#, centreTap).printed == ["undo"] } == works)
  }

  @Test func aCellWithHostedContentIsSelectedBesideItsButton() throws {
    let source = """
      final class Screen: UITableViewController {
        override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 5 }
        override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
          let cell = UITableViewCell()
          cell.contentConfiguration = UIHostingConfiguration {
            HStack { Text("Row").frame(height: 78); Spacer(); Button("Like \\(path.row)") { print("liked") } }
          }
          return cell
        }
        override func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { print("row", path.row) }
      }
      """
    #expect(try AppRun(source, tap(at: 150, 200), tap(on: "Button:Like 2")).printed == ["row 1", "liked"])
  }
}
