import Testing

/// The source is Apple's page on `UITextFieldDelegate`. The keyboard's top is assumed to be at y 508.
struct EditingTests {
  private func replay(setUp: String = "", _ steps: String...) throws -> AppRun {
    let source = """
      let name = UITextField(frame: CGRect(x: 0, y: 100, width: 390, height: 50))
      let notes = UITextView(frame: CGRect(x: 0, y: 200, width: 390, height: 100))
      let scroll = UIScrollView(frame: CGRect(x: 0, y: 300, width: 390, height: 500))
      class Screen: UIViewController, UITextFieldDelegate, UITextViewDelegate {
        override func viewDidLoad() {
          name.delegate = self
          notes.delegate = self
          scroll.contentSize.height = 2000
          [name, notes, scroll].forEach(view.addSubview)
          view.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(hide)))
          NotificationCenter.default.addObserver(
            self, selector: #selector(willShow), name: UIResponder.keyboardWillShowNotification, object: nil)
          \(setUp)
        }
        @objc func hide() { print("hide"); view.endEditing(true) }
        @objc func willShow(_ note: Notification) {
          guard let box = note.userInfo?[UIResponder.keyboardFrameEndUserInfoKey] as? NSValue else { return }
          print(box.cgRectValue.minY)
        }
        func textFieldDidBeginEditing(_ field: UITextField) { print("name began") }
        func textFieldDidEndEditing(_ field: UITextField) { print("name ended") }
        func textViewDidBeginEditing(_ view: UITextView) { print("notes began") }
      }
      """
    return try AppRun(files: ["App.swift": source], steps)
  }

  private let onName = tap(at: 150, 120)

  @Test func aTapBeatsTheAncestorsAndTheKeyboardStaysForTheNextField() throws {
    #expect(try replay(onName, tap(at: 150, 250)).printed == ["508.0", "name began", "name ended", "notes began"])
  }

  @Test func theKeyboardCoversTheBottomUntilEditingEnds() throws {
    let app = try replay(onName, tap(at: 150, 600), tap(at: 150, 400), tap(at: 150, 600))
    #expect(app.hits == ["name", "UIRemoteKeyboardWindow", "scroll", "scroll"])
    #expect(app.gaps.contains("assumed: keyboard.cover"))
  }

  @Test func aTextViewThatCannotBeSelectedLeavesTheTapToOthers() throws {
    #expect(try replay(setUp: "notes.isEditable = false", tap(at: 150, 250)).printed.isEmpty)
    #expect(
      try replay(setUp: "notes.isEditable = false; notes.isSelectable = false", tap(at: 150, 250)).printed == ["hide"])
  }

  @Test(arguments: [
    ("none", 250.0, false), ("onDrag", 50, true), ("interactive", 50, false), ("interactive", 250, true),
  ])
  func aDragCanDismissIt(mode: String, distance: Double, ends: Bool) throws {
    let app = try replay(setUp: "scroll.keyboardDismissMode = .\(mode)", onName, drag(0, distance, from: [150, 350]))
    #expect(app.printed.contains("name ended") == ends)
  }

  @Test func aFieldThatAsksEarlyIsFirstOnceItHasAWindow() throws {
    let guide = run("print(name.superview!.keyboardLayoutGuide.layoutFrame.minY)")
    let resign = run(
      "UIApplication.shared.sendAction(#selector(UIResponder.resignFirstResponder), to: nil, from: nil, for: nil)")
    let app = try replay(setUp: "name.becomeFirstResponder()", guide, resign, guide)
    #expect(app.printed == ["508.0", "name began", "508.0", "name ended", "810.0"])
  }

  @Test func aSceneAsksForEditing() throws {
    #expect(try Replayed(screen(card("UITextField", #""editsText": true"#)), aTap).has("system editingBegan"))
    #expect(try !Replayed(screen(card("UITextField")), aTap).has("system editingBegan"))
  }
}
