"""Work on an app's Swift source."""

from collections.abc import Iterator
from pathlib import Path

from measuring import REPLAY, Row, expect, measure, write

# A cover takes the touch of the first button, so that why, fix and lint have something to find.
UIKIT_SCREEN: str = """import UIKit

final class Home: UIViewController, UITableViewDataSource {
    let table = UITableView(frame: CGRect(x: 0, y: 700, width: 390, height: 144))
    let covered = UIButton(frame: CGRect(x: 0, y: 50, width: 100, height: 44))
    let cover = UIView(frame: CGRect(x: 0, y: 50, width: 100, height: 44))
    let save = UIButton(frame: CGRect(x: 200, y: 50, width: 100, height: 44))
    let titles = (0..<ROWS).map { "Row \\($0)" }

    override func viewDidLoad() {
        table.dataSource = self
        table.register(UITableViewCell.self, forCellReuseIdentifier: "row")
        for index in 0..<CONTROLS {
            let button = UIButton(frame: CGRect(x: index % 30 * 13, y: 100 + index / 30 * 13, width: 12, height: 12))
            button.addTarget(self, action: #selector(press), for: .touchUpInside)
            view.addSubview(button)
        }
        for button in [covered, save] { button.addTarget(self, action: #selector(press), for: .touchUpInside) }
        for part in [table, covered, cover, save] { view.addSubview(part) }
    }

    @objc func press() { print(Panel7().update1(45)) }

    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { titles.count }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = titles[indexPath.row]
        return cell
    }
}
"""

SWIFTUI_SCREEN: str = """import SwiftUI

struct Home: View {
    @State private var presses = 0

    var body: some View {
        ZStack(alignment: .topLeading) {
            ForEach(0..<CONTROLS, id: \\.self) { index in
                Button(action: press) { Color.red.frame(width: 12, height: 12) }
                    .offset(x: CGFloat(index % 30 * 13), y: CGFloat(100 + index / 30 * 13))
            }
            List(0..<ROWS, id: \\.self) { Text("Row \\($0) of \\(presses)") }.frame(height: 144).offset(y: 700)
            Button(action: press) { Color.red.frame(width: 100, height: 44) }
                .accessibilityIdentifier("covered").offset(y: 50)
            Color.blue.frame(width: 100, height: 44).offset(y: 50)
            Button(action: press) { Color.red.frame(width: 100, height: 44) }
                .accessibilityIdentifier("save").offset(x: 200, y: 50)
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
        .ignoresSafeArea()
    }

    func press() {
        presses += 1
        print(Panel7().update1(45))
    }
}
"""

TOUCHES: list[dict[str, object]] = [{"tap": [50, 70]}, {"tap": [250, 70]}, {"drag": [200, 800], "by": [0, -90]}]


def models(folder: Path, file_count: int) -> list[Path]:
    """Files of 100 lines, each a class with properties, closures and branches."""
    method = """
    func update{n}(_ offset: CGFloat, animated: Bool = true) -> [CGFloat] {{
        guard let last = stops.last, offset < last else {{ return [] }}
        let near = stops.filter {{ abs($0 - offset) < {n} * 10 }}.map {{ $0 / 2 }}
        switch (near.count, animated) {{
        case (0, _): title = "none of \\(stops.count)"
        default: title = nil
        }}
        return near
    }}
"""
    methods = "".join(method.format(n=n) for n in range(9))
    head = "import UIKit\n\n/// A panel.\nfinal class Panel{n} {{\n    var stops: [CGFloat] = [0, 40, 80]\n"
    tail = "\n    var title: String?\n    // It has no other state.\n\n}\n"
    return [write(folder / f"App/Panel{n}.swift", head.format(n=n) + methods + tail) for n in range(file_count)]


def app(folder: Path, screen: str = UIKIT_SCREEN, *, files: int = 10, rows: int = 20, controls: int = 10) -> Path:
    """Writes an app with one screen, and a case for it. Returns the case's scene."""
    models(folder, files)
    write(folder / "App/Home.swift", screen.replace("ROWS", str(rows)).replace("CONTROLS", str(controls)))
    write(folder / "case/a.touches.json", TOUCHES)
    return write(folder / "case/scene.json", {"sources": ["../App"], "app": "Home()"})


def commands(scene: Path) -> dict[str, float]:
    """The seconds that each command takes. `import` and `shrink` refuse a screen that code builds."""
    case, sources = scene.parent, scene.parent.parent / "App"
    touches = case / "a.touches.json"
    measure(REPLAY, "test", case, "--record", runs=1)
    runs: list[tuple[str, list[object], int, str]] = [
        ("run", [scene, touches, "--format", "trace"], 0, "[20.0]"),
        ("hit", [scene, "250,70"], 0, "save"),
        ("tree", [scene], 0, "covered"),
        ("test", [case], 0, "1 passed"),
        ("why", [scene, touches, "covered"], 0, "covered does not fire"),
        ("gaps", [scene, touches], 0, ""),
        ("fix", [scene, touches, "--fire", "covered"], 0, "1. "),
        ("lint", [sources], 1, "which covers"),
        ("survey", [sources], 0, "1 of 1 screen built"),
    ]
    seconds: dict[str, float] = {}
    for name, arguments, status, words in runs:
        cost = measure(REPLAY, name, *arguments, runs=1 if name == "fix" else 3, status=status)
        expect((name, words in cost.output), (name, True))
        seconds[name] = cost.seconds
    return seconds


def growth_rows(folder: Path) -> Iterator[Row]:
    """Each row is for the command whose time grows most."""
    for kit, screen, noun, count in [
        ("UIKit", UIKIT_SCREEN, "files", 1_500),
        ("UIKit", UIKIT_SCREEN, "rows", 2_000),
        ("UIKit", UIKIT_SCREEN, "controls", 1_000),
        ("SwiftUI", SWIFTUI_SCREEN, "rows", 2_000),
        ("SwiftUI", SWIFTUI_SCREEN, "controls", 1_000),
    ]:
        less, more = (commands(app(folder / f"{kit}-{noun}-{n}", screen, **{noun: n})) for n in (count // 10, count))
        name = max((more[name] / less[name], name) for name in more)[1]
        yield Row(f"{count:,} {noun} in {kit}, by `{name}`", more[name], "a tenth of them", less[name], 12)


def large_app_rows(folder: Path) -> Iterator[Row]:
    scene = app(folder / "large", files=1_500)
    case, sources = scene.parent, folder / "large/App"
    compiler = measure("swiftc", "-frontend", "-parse", *sources.iterdir(), runs=3).seconds
    parsing = "`swiftc -frontend -parse` of that app"
    screen = measure(REPLAY, scene, case / "a.touches.json", "--format", "trace")
    expect("[20.0]" in screen.output, True)
    yield Row("one screen of an app of 150,000 lines", screen.seconds, parsing, compiler, 1)
    survey = measure(REPLAY, "survey", sources)
    expect("all parse; 1 of 1 screen built" in survey.output, True)
    yield Row("`survey` of that app", survey.seconds, parsing, compiler, 1)

    measure(REPLAY, "test", case, "--record", runs=1)
    for number in range(200):
        for path in case.iterdir():
            write(folder / f"large/cases/{number}/{path.name}", path.read_text().replace("../App", "../../App"))
    one, many = measure(REPLAY, "test", case), measure(REPLAY, "test", folder / "large/cases")
    expect(many.output, "200 passed, 0 failed\n")
    yield Row("`test` of 200 cases on that app", many.seconds, "one case", one.seconds, 10)


def interpreter_rows(folder: Path) -> Iterator[Row]:
    def appends(count: int) -> float:
        body = f"var all = [0]; for i in 1..<{count} {{ all.append(i) }}; print(all.count)"
        scene = write(folder / "bare.json", {"root": {}})
        cost = measure(REPLAY, scene, write(folder / "run.json", [{"run": body}]))
        expect(cost.output, f"{count}\n")
        return cost.seconds

    yield Row("a million appends to an array", appends(1_000_000), "a tenth of them", appends(100_000), 12)
