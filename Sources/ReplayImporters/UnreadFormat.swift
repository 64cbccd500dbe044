import ReplayFormats
import TouchEngine

/// A format that people bring and that `replay` does not read, with what to give in its place.
struct UnreadFormat {
  private static let all: [UnreadFormat] = [
    UnreadFormat("<plist", is: "a property list, not a scene or a script"),
    UnreadFormat("<html", "<!DOCTYPE html", is: "a web page, not a scene or a script"),
    UnreadFormat(
      "appId:", "- tapOn", "- launchApp", is: "a Maestro flow; write its taps and swipes as a script's steps"),
    UnreadFormat("element_num,depth", is: "Maestro's compact hierarchy; run 'maestro hierarchy' without --compact"),
    UnreadFormat("UIATarget", "UIAApplication", is: "a UI Automation log; give XCUITest's debugDescription instead"),
    UnreadFormat("RenderView#", "SemanticsNode#", is: "a Flutter tree; replay models UIKit and SwiftUI only"),
    UnreadFormat("@interface ", "@implementation ", is: "Objective-C; replay runs Swift only, so give a view dump"),
    UnreadFormat(
      "import UIKit", "import SwiftUI", is: "Swift, which is run only from a file whose name ends in .swift"),
    UnreadFormat("Incident Identifier:", "Exception Type:", is: "a crash report, which holds no views or touches"),
  ]

  private let marks: [String]
  private let description: String

  private init(_ marks: String..., is description: String) {
    self.marks = marks
    self.description = description
  }

  /// For a file of no kind that is read.
  static func refusal(of file: SourceFile) -> Diagnostic {
    let unknown = "not a scene or a script: expected JSON, a view dump, a storyboard, page source or a touch log"
    let format = all.first { $0.marks.contains(where: file.hasNearStart) }
    return Diagnostic("this is \(format?.description ?? unknown)", at: file.position(0))
  }
}

extension SourceFile {
  func hasNearStart(_ text: String) -> Bool { bytes.find(text, before: 4096) != nil }
}
