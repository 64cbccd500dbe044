import Foundation
import Testing

/// Inputs that once made the program trap, hang, or write what it could not read.
struct FuzzFindingTests {
  @Test func anXMLNameThatIsNotUTF8IsRefused() throws {
    let folder = try Folder()
    try folder.write(
      Data("<XCUIElementTypeWindow><XCU".utf8) + [0xE4] + Data("I a=\"1\"/></XCUIElementTypeWindow>".utf8), to: "source"
    )
    #expect(folder.replay("import @source").errors.contains("source:1:28: error: this text is not valid UTF-8"))
  }

  @Test func malformedXMLIsNotRepairedInSilence() {
    let window =
      #"<XCUIElementTypeWindow width="9" height="9"><XCUIElementTypeButton width44"/></XCUIElementTypeWindow>"#
    #expect(refusal(window).contains("not well formed"))
  }
}
