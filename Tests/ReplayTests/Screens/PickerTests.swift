import Testing

/// A picker's rules are assumed: its rows are 32 pt high.
struct PickerTests {
  @Test func aWheelTakesAVerticalDragFromAnAncestorsPan() throws {
    let scene = screen(card("UIPickerView"), with: [pan()])
    #expect(try Replayed(scene, drag(0, -60)).fired == ["card", "card.wheel", "card.wheel.panGestureRecognizer"])
    #expect(try Replayed(scene, drag(60, 0)).fired == ["pan"])
  }

  @Test func itStopsOnARowAndTellsTheDelegate() throws {
    let members = """
      func numberOfComponents(in picker: UIPickerView) -> Int { 2 }
      func pickerView(_ picker: UIPickerView, numberOfRowsInComponent component: Int) -> Int { 10 }
      func pickerView(_ picker: UIPickerView, didSelectRow row: Int, inComponent component: Int) { print(row, component) }
      """
    let setUp = """
      let picker = UIPickerView(frame: card.bounds)
      picker.dataSource = self
      picker.delegate = self
      picker.selectRow(3, inComponent: 1, animated: false)
      card.addSubview(picker)
      """
    let app = try AppRun(didLoad: setUp, members: members, drag(0, -80, in: 2, from: [200, 250]))
    #expect(app.printed == ["5 1"])
    #expect(app.gaps == ["assumed: picker.wheels"])
  }
}
