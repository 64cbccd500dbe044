import Testing

struct PatchTests {
  private static let base = screen(
    view(
      "bar", [0, 0, 390, 99],
      holding: [#"{"class": "UIButton", "frame": [0, 0, 50, 50], "subviews": [{"class": "UILabel", "text": "Buy"}]}"#]),
    card(),
    with: [tap("single", #""requireToFail": ["double"], "delegate": {"shouldBegin": true}"#), doubleTap()],
    top: #""variables": {"a": 1, "b": 2}"#)

  private func outcome(_ keys: String, _ steps: String = aTap) throws -> Invocation {
    let folder = try Folder([
      "base/scene.json": Self.base, "fix.json": #"{"extends": "base/scene.json", \#(keys)}"#, "t": list([steps]),
    ])
    return folder.replay("@fix.json @t --format outcome --show hit,action,print")
  }

  @Test func removingARecognizerDropsRequirementsOnIt() throws {
    #expect(
      try outcome(#""patch": {"double": {"remove": true}}"#).lines == ["0 hit card 1", "0.05 action single ended"])
  }

  @Test func aDelegateAndVariablesMergeByKey() throws {
    let keys =
      #""variables": {"b": 3}, "patch": {"single": {"delegate": {"shouldReceiveTouch": "print(a, b); return true"}}}"#
    #expect(try outcome(keys).lines == ["0 hit card 1", "0 print 1 3", "0.4 action single ended"])
  }

  @Test func aViewIsFoundByItsTextMovedAndGivenChildren() throws {
    let keys =
      #""patch": {"UIButton:Buy": {"id": "buy", "moveTo": "card", "addSubviews": [{"id": "badge", "frame": [0, 0, 9, 9]}]}}"#
    #expect(
      try outcome(keys, #"{"tap": [52, 102]}, {"tap": [80, 130]}"#).lines.filter { $0.contains(" hit ") } == [
        "0 hit badge 1", "0.55 hit buy 1",
      ])
  }

  @Test(arguments: [
    (#""patch": {"crad": {}}"#, "did you mean 'card'?"),
    (#""patch": {"screen": {"moveTo": "card"}}"#, "cannot move into itself"),
    (#""patch": {"card": {"id": "bar"}}"#, "duplicate id"), (#""root": {}"#, "only one of"),
  ])
  func aBadPatchIsRefused(keys: String, message: String) throws {
    let result = try outcome(keys)
    #expect(
      result.status == 2 && result.errors.contains(message) && result.errors.contains("fix.json:1:"), "\(result.errors)"
    )
  }

  @Test func extendsStopsAtACircleAndAt32InARow() throws {
    let chain = (0...33).map { ("\($0)", $0 == 33 ? Self.base : #"{"extends": "\#($0 + 1)"}"#) }
    let folder = try Folder(Dictionary(uniqueKeysWithValues: chain + [("loop", #"{"extends": "./loop"}"#)]))
    #expect(folder.replay("hit @1 1,1").status == 0 && folder.replay("hit @0 1,1").errors.contains("limit of 32"))
    #expect(folder.replay("hit @loop 1,1").errors.contains("in a circle"))
  }
}
