import TouchEngine

extension AppRun {
  /// A replay of a SwiftUI view named `Screen`. The centre of its safe area is (195, 428.5).
  init(body: String, members: String = "", others: String = "", ios: Int = 18, sdk: Int? = nil, _ steps: String...)
    throws
  {
    let keys = [#""ios": \#(ios)"#, sdk.map { #""sdk": \#($0)"# }].compactMap { $0 }.joined(separator: ", ")
    try self.init(files: ["App.swift": swiftUIScreen(body, members: members, others: others)], keys: keys, steps)
  }

  /// What it printed, with repeats collapsed.
  var said: [String] { replayed.printed.reduce(into: []) { if $0.last != $1 { $0.append($1) } } }

  var scrolls: Bool { replayed.all(.scroll).contains { $0.hasSuffix("willBeginDragging") } }
}

func swiftUIScreen(_ body: String, members: String = "", others: String = "") -> String {
  """
  import SwiftUI
  struct Screen: View {
    var body: some View {
  \(body)
    }
  \(members)
  }
  extension View {
    func says(_ word: String) -> some View { onTapGesture { print(word) } }
    func square(_ side: CGFloat) -> some View { frame(width: side, height: side) }
  }
  \(others)
  """
}

let centreTap = tap(at: 195, 428.5)
let settle = wait(1)

/// From the centre, in samples of under 4 pt.
func slowDrag(_ dx: Double, _ dy: Double) -> String { drag(dx, dy, in: 1, from: [195, 428.5]) }
func hold(for seconds: Double) -> String { #"{"press": [195, 428.5], "duration": \#(seconds)}"# }
