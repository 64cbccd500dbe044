import ReplayFormats

// Scenes and scripts are built as JSON text, so that every test also goes through the readers.

private func object(_ parts: String...) -> String { "{" + parts.filter { !$0.isEmpty }.joined(separator: ", ") + "}" }
func list(_ items: [String]) -> String { "[" + items.joined(separator: ", ") + "]" }

func view(
  _ id: String, _ frame: [Double] = [0, 0, 390, 844], _ className: String = "UIView", _ keys: String = "",
  with recognizers: [String] = [], holding subviews: [String] = []
) -> String {
  object(
    #""id": "\#(id)", "class": "\#(className)", "frame": \#(frame)"#, keys,
    #""gestureRecognizers": \#(list(recognizers)), "subviews": \#(list(subviews))"#)
}

func screen(_ subviews: String..., with recognizers: [String] = [], keys: String = "", top: String = "") -> String {
  object(#""root": \#(view("screen", [0, 0, 390, 844], "UIView", keys, with: recognizers, holding: subviews))"#, top)
}

/// A view under `spot`.
func card(_ className: String = "UIView", _ keys: String = "", with recognizers: [String] = []) -> String {
  view("card", [50, 100, 200, 200], className, keys, with: recognizers)
}

/// A table whose cell `row` is under `spot`.
func table(_ keys: String = "", inRow subviews: [String] = []) -> String {
  view(
    "list", [0, 0, 390, 844], "UITableView", #""contentSize": [390, 2000]"# + (keys.isEmpty ? "" : ", " + keys),
    holding: [view("row", [0, 180, 390, 44], "UITableViewCell", holding: subviews)])
}

func scroll(
  _ id: String = "scroll", content: [Double] = [390, 3000], _ keys: String = "", holding subviews: [String] = []
) -> String {
  view(
    id, [0, 0, 390, 844], "UIScrollView", #""contentSize": \#(content)"# + (keys.isEmpty ? "" : ", " + keys),
    holding: subviews)
}

func navigation(_ keys: String = "") -> String {
  #""controller": "# + object(#""id": "nav", "class": "UINavigationController""#, keys)
}

func recognizer(_ kind: String, _ id: String, _ keys: String = "") -> String {
  object(#""id": "\#(id)", "class": "UI\#(kind)GestureRecognizer""#, keys)
}
func tap(_ id: String = "tap", _ keys: String = "") -> String { recognizer("Tap", id, keys) }
func pan(_ id: String = "pan", _ keys: String = "") -> String { recognizer("Pan", id, keys) }
func hold(_ keys: String = "") -> String { recognizer("LongPress", "hold", keys) }
func doubleTap(_ keys: String = "") -> String {
  tap("double", #""numberOfTapsRequired": 2"# + (keys.isEmpty ? "" : ", " + keys))
}

/// A key whose value is Swift code.
func code(_ key: String, _ body: String) -> String { "\(key.jsonQuoted()): \(body.jsonQuoted())" }
func delegate(_ key: String, _ body: String) -> String { #""delegate": {\#(code(key, body))}"# }

let spot = [150.0, 200.0]
let aTap = #"{"tap": \#(spot)}"#
let twoTaps = #"{"tap": \#(spot), "count": 2}"#
let edgeDrag = drag(300, 0, in: 0.8, from: [2, 400])
let pop = "nav.interactivePopGestureRecognizer"
let contentPop = "nav.interactiveContentPopGestureRecognizer"

func press(_ seconds: Double) -> String { #"{"press": \#(spot), "duration": \#(seconds)}"# }

func drag(_ dx: Double, _ dy: Double, in seconds: Double = 0.5, from start: [Double] = spot, _ keys: String = "")
  -> String
{
  object(#""drag": \#(start), "by": [\#(dx), \#(dy)], "duration": \#(seconds)"#, keys)
}

func down(_ x: Double, _ y: Double, _ finger: Int = 1) -> String { #"{"down": [\#(x), \#(y)], "finger": \#(finger)}"# }
func move(_ x: Double, _ y: Double, _ finger: Int = 1) -> String { #"{"move": [\#(x), \#(y)], "finger": \#(finger)}"# }
func up(_ finger: Int = 1) -> String { #"{"up": \#(finger)}"# }
func wait(_ seconds: Double) -> String { #"{"wait": \#(seconds)}"# }
func run(_ body: String) -> String { "{\(code("run", body))}" }

func event(_ t: Double, _ phase: String, _ x: Double, _ y: Double, _ finger: Int = 1) -> String {
  #"{"t": \#(t), "finger": \#(finger), "phase": "\#(phase)", "x": \#(x), "y": \#(y)}"#
}

/// Keys that make a recognizer print each of its touches callbacks, as in "R began".
func logging(as name: String = "R") -> String {
  let overrides = ["Began", "Moved", "Ended"].map { phase in
    code("touches\(phase)", #"print("\#(name) \#(phase.lowercased())"); super.touches\#(phase)(touches, with: event)"#)
  }
  return overrides.joined(separator: ", ")
}
