import Testing

/// Bodies in the styles of panels, drawers, swipe cells, charts and paging headers. Each is tried both ways.
struct IdiomTests {
  private static let top = """
    "variables": {"isLocked": false, "grabHeight": 120, "tracked": "list"},
    "functions": {"enclosingCell(of view: UIView?) -> UITableViewCell?": "view == nil ? nil : view as? UITableViewCell ?? enclosingCell(of: view?.superview)"}
    """
  private static let down = drag(0, 90)
  private static let upwards = drag(0, -90)
  private static let sideways = drag(90, 0)
  private static let leftwards = drag(-90, 0)
  private static let onButton = drag(0, 90, from: [320, 200])
  private static let onHeader = drag(0, 90, from: [150, 40])

  @Test(arguments: [
    (
      "shouldBegin",
      "let v = (gestureRecognizer as! UIPanGestureRecognizer).velocity(in: self)\nreturn abs(v.y) > abs(v.x)", down,
      sideways
    ),
    (
      "shouldBegin",
      "guard let pan = gestureRecognizer as? UIPanGestureRecognizer, let view = pan.view else { return true }\nlet t = pan.translation(in: view)\nreturn t.x < 0 && abs(t.y) <= abs(t.x)",
      leftwards, sideways
    ),
    (
      "shouldBegin",
      "let angle = atan2(abs(pan.velocity(in: nil).y), abs(pan.velocity(in: nil).x))\nreturn angle < .pi / 6", sideways,
      down
    ),
    (
      "shouldBegin", "tracked.contentOffset.y <= -tracked.adjustedContentInset.top && pan.velocity(in: tracked).y > 0",
      down, upwards
    ),
    (
      "shouldBegin",
      "let grab = CGRect(x: 0, y: 0, width: bounds.width, height: grabHeight)\nreturn grab.contains(gestureRecognizer.location(in: self))",
      onHeader, down
    ),
    (
      "shouldBegin",
      "let start = pan.location(in: self).x - pan.translation(in: self).x\nreturn start > UIScreen.main.bounds.width * 0.75",
      onButton, down
    ),
    (
      "shouldBegin",
      "switch gestureRecognizer {\ncase is UITapGestureRecognizer: return false\ncase let p as UIPanGestureRecognizer: return p.numberOfTouches == 1\ndefault: return true\n}",
      down, drag(0, 90, #""fingers": 2"#)
    ),
    (
      "shouldBegin",
      "if isLocked || list.isDecelerating { return false }\nreturn !list.visibleCells.contains(where: { $0.isEditing })",
      down, run("row.isEditing = true") + ", " + down
    ),
    ("shouldReceiveTouch", "!(touch.view is UIControl)", down, onButton),
    (
      "shouldReceiveTouch",
      "var view = touch.view\nwhile view != nil {\n  if view!.isKind(of: UITableViewCell.self) { return false }\n  view = view?.superview\n}\nreturn true",
      onHeader, down
    ),
    ("shouldReceiveTouch", "enclosingCell(of: touch.view) != nil", down, onHeader),
    (
      "shouldReceiveTouch",
      "guard let view = touch.view else { return false }\nreturn !String(describing: type(of: view)).contains(\"Button\")",
      down, onButton
    ),
    (
      "shouldReceiveTouch", "[header, row].contains { touch.view?.isDescendant(of: $0) ?? false }", onHeader,
      drag(0, 90, from: [150, 600])
    ),
    (
      "shouldReceiveTouch",
      "let point = touch.location(in: header)\nreturn header.bounds.inset(by: UIEdgeInsets(top: 0, left: 0, bottom: -20, right: 0)).contains(point)",
      onHeader, down
    ),
    ("shouldReceiveTouch", "touch.view === gestureRecognizer.view?.subviews.last", onHeader, down),
    (
      "shouldRequireFailureOf",
      "guard let scroll = other.view as? UIScrollView, other == scroll.panGestureRecognizer else { return false }\nreturn scroll.contentOffset.y > 0",
      down, run("list.contentOffset.y = 9") + ", " + down
    ),
  ])
  func aDelegateLetsOneDragThroughAndNotTheOther(method: String, body: String, accepted: String, refused: String) throws
  {
    let subviews = (table(inRow: [view("button", [280, 0, 90, 44], "UIButton")]), view("header", [0, 0, 390, 100]))
    let keys = #""delegate": {"shouldRecognizeSimultaneously": true, \#(code(method, body))}"#
    let scene = screen(subviews.0, subviews.1, with: [pan("pan", keys)], top: Self.top)
    #expect(try Replayed(scene, accepted).fired.contains("pan"))
    #expect(try !Replayed(scene, refused).fired.contains("pan"))
  }

  @Test(arguments: [
    (
      "hitTest", "let view = super.hitTest(point, with: event)\nreturn view == self ? nil : view",
      ["screen", "knob", "screen"]
    ),
    (
      "hitTest",
      "for subview in subviews.reversed() where !subview.isHidden {\n  if let hit = subview.hitTest(convert(point, to: subview), with: event) { return hit }\n}\nreturn super.hitTest(point, with: event)",
      ["card", "knob", "knob"]
    ),
    ("hitTest", "self.point(inside: point, with: event) ? knob : nil", ["knob", "knob", "screen"]),
    (
      "hitTest",
      "guard isUserInteractionEnabled, alpha > 0.01 else { return nil }\nreturn knob.frame.insetBy(dx: -8, dy: -8).contains(point) ? knob : nil",
      ["screen", "knob", "knob"]
    ),
    (
      "pointInside", "subviews.contains { !$0.isHidden && $0.point(inside: convert(point, to: $0), with: event) }",
      ["screen", "knob", "knob"]
    ),
    (
      "pointInside", "hypot(point.x - bounds.midX, point.y - bounds.midY) <= bounds.width / 2",
      ["card", "screen", "screen"]
    ),
    ("pointInside", "super.point(inside: point, with: event) || knob.frame.contains(point)", ["card", "knob", "knob"]),
  ])
  func anOverrideRoutesThreeTaps(method: String, body: String, hits: [String]) throws {
    let scene = screen(
      view("card", [50, 100, 200, 200], "UIView", code(method, body), holding: [view("knob", [-20, -20, 40, 40])]))
    #expect(try Replayed(scene, aTap, #"{"tap": [55, 105]}"#, #"{"tap": [40, 90]}"#).hits == hits)
  }

  @Test func aPanelPinsItsListWhileItMoves() throws {
    let action =
      "guard sender.state != .ended else { return }\nlist.frame.origin.y += sender.translation(in: screen).y\nsender.setTranslation(.zero, in: screen)"
    let keys = #""simultaneousWith": "list.panGestureRecognizer", "# + code("action", action)
    let scene = screen(
      table(code("scrollViewDidScroll", "if frame.minY > -200 { scrollView.contentOffset = .zero }")),
      with: [pan("pan", keys)])
    let trace = try Replayed(scene, drag(0, -120, in: 1), run("print(list.frame.minY, list.contentOffset.y)"))
    #expect(trace.printed == ["-110.0 0.0"])
  }

  @Test func aChartSwitchesScrollingOffFromItsAction() throws {
    let keys =
      #""delegate": {"shouldRecognizeSimultaneously": true}, "#
      + code("action", "if sender.state == .changed { list.isScrollEnabled = false }")
    #expect(
      try Replayed(screen(table(), with: [pan("pan", keys)]), drag(0, -120)).states("list.panGestureRecognizer") == [
        1, 2, 4,
      ])
  }

  @Test func aSubclassOfAPanKeepsToOneDirection() throws {
    let body =
      "super.touchesMoved(touches, with: event)\nif state == .began, abs(velocity(in: view).x) > abs(velocity(in: view).y) { state = .cancelled }"
    #expect(
      try Replayed(screen(with: [pan("pan", code("touchesMoved", body))]), Self.down, Self.sideways).states("pan") == [
        1, 2, 3, 5,
      ])
  }

  @Test func aScrollViewCanKeepATouchFromItsContent() throws {
    #expect(
      try Replayed(
        screen(scroll("scroll", code("touchesShouldBegin", "!(view is UIButton)"), holding: [card("UIButton")])),
        press(1)
      ).all(.touches).isEmpty)
  }
}
