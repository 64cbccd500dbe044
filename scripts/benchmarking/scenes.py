"""Work on scenes that are written in JSON."""

import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from measuring import (
    REPLAY,
    ROOT,
    SCREEN,
    TAP,
    Cost,
    Row,
    expect,
    measure,
    measure_with_memory,
    python_load,
    recognizer,
    write,
)

Fingers = list[tuple[float, float]]


def hundred_events() -> Iterator[tuple[int, str, Fingers]]:
    """A tap, a double tap, a long press, a slow pan, a swipe and a pinch: milliseconds since the last event, phase, fingers."""
    strokes: list[tuple[int, int, list[Fingers]]] = [
        (1000, 50, [[(120, 120)]]),
        (1000, 50, [[(160, 220)]]),
        (100, 50, [[(160, 220)]]),
        (1000, 800, [[(210, 310)]]),
        (1000, 16, [[(110, 410 + 3 * i)] for i in range(61)]),
        (1000, 16, [[(60 + 25 * i, 310)] for i in range(9)]),
        (1000, 16, [[(150 - 2.5 * i, 420), (250 + 2.5 * i, 420)] for i in range(19)]),
    ]
    for before, until_lift, path in strokes:
        yield before, "began", path[0]
        yield from ((16, "moved", fingers) for fingers in path[1:])
        yield until_lift, "ended", path[-1]


def events(folder: Path, rounds: int) -> tuple[Path, Cost]:
    recognizers = [
        recognizer("Pinch", "pinch"),
        recognizer("Swipe", "swipe", simultaneousWith=["pan"]),
        recognizer("Pan", "pan"),
        recognizer("Tap", "double", numberOfTapsRequired=2),
        recognizer("Tap", "tap", requireToFail=["double"]),
        recognizer("LongPress", "hold"),
    ]
    scene = write(folder / "six.json", {"root": {"frame": SCREEN, "gestureRecognizers": recognizers}})
    path, clock, separator = folder / f"events{rounds}.json", 0, '{"events": [\n'
    with path.open("w") as file:
        for _ in range(rounds):
            for pause, phase, fingers in hundred_events():
                clock += pause
                for number, (x, y) in enumerate(fingers, 1):
                    file.write(
                        f'{separator}{{"t": {clock / 1000}, "finger": {number}, "phase": "{phase}", "x": {x}, "y": {y}}}'
                    )
                    separator = ",\n"
        file.write("\n]}\n")
    cost = measure_with_memory(REPLAY, scene, path)
    wanted = {"tap": rounds, "double": rounds, "hold": rounds, "pan": 2 * rounds, "swipe": rounds, "pinch": rounds}
    expect({name: cost.output.count(f"{name} state changed to 3") for name in wanted}, wanted)
    return path, cost._replace(output="")


def views(folder: Path, count: int, *, with_recognizers: bool = False) -> tuple[Path, Cost]:
    """Rows of 100 views. The tap misses every row, so that all of them are asked."""
    extra = {"gestureRecognizers": [{"class": "UITapGestureRecognizer"}]} if with_recognizers else {}
    path = folder / f"views{count}.json"
    with path.open("w") as file:
        file.write(
            json.dumps({"root": {"frame": SCREEN, "gestureRecognizers": [recognizer("Tap", "tap")]}})[:-2]
            + ', "subviews": ['
        )
        for row in range(count // 100):
            cells = [{"id": f"v{row}_{i}", "frame": [3 * i, 0, 3, 1], **extra} for i in range(99)]
            file.write(
                ("," if row else "")
                + json.dumps({"id": f"row{row}", "frame": [0, 10 + row, 390, 1], "subviews": cells})
            )
        file.write("]}}")
    cost = measure_with_memory(REPLAY, path, write(folder / "tap.json", TAP))
    expect(cost.output, "tap state changed to 3\n")
    return path, cost


def crowd(folder: Path, count: int) -> float:
    """Seconds for ten taps on recognizers that may all run together, so that every pair is asked."""
    taps = [recognizer("Tap", f"t{i}", delegate={"shouldRecognizeSimultaneously": True}) for i in range(count)]
    scene = write(folder / "crowd.json", {"root": {"frame": SCREEN, "gestureRecognizers": taps}})
    cost = measure(REPLAY, scene, write(folder / "taps.json", json.loads(TAP) * 10))
    expect(Counter(line[-1] for line in cost.output.splitlines()), {"3": 10 * count})
    return cost.seconds


def lint(folder: Path, count: int) -> float:
    """Seconds for a screen that is tiled with buttons, all of which work."""
    side = (390 * 844 / count) ** 0.5 * 0.9
    across = int(390 / side)
    frames = [[i % across * side, i // across * side, side, side] for i in range(count)]
    buttons = [{"class": "UIButton", "frame": frame} for frame in frames]
    cost = measure(REPLAY, "lint", write(folder / "buttons.json", {"root": {"frame": SCREEN, "subviews": buttons}}))
    expect(cost.output, "")
    return cost.seconds


def slowest_fix() -> float:
    goals = {
        "01": "--fire row1", "02": "--fire row1", "03": "--fire volume", "04": "--fire edit", "05": "--fire row2",
        "06": "--fire canvas", "07": "--silence select", "08": "--silence nav.interactivePopGestureRecognizer",
        "09": "--fire nav.interactiveContentPopGestureRecognizer", "10": "--fire nav.interactiveContentPopGestureRecognizer",
        "11": "--silence hideBar", "12": "--silence panelPan", "13": "--fire drawerPan", "14": "--silence press", "15": "--fire list",
    }  # fmt: skip
    folders = {number: next((ROOT / "fixtures/bug-reports").glob(number + "-*")) for number in goals}
    return max(
        measure(
            REPLAY, "fix", folders[number] / "scene.json", folders[number] / "bug.touches.json", *goal.split(), runs=3
        ).seconds
        for number, goal in goals.items()
    )


def laid_out(folder: Path, root: dict[str, object]) -> tuple[float, dict[str, list[float]]]:
    """The seconds that a tap on the scene takes, layout included, and then each view's frame."""
    root = {"id": "screen", "gestureRecognizers": [recognizer("Tap", "tap")], **root}
    scene = write(folder / "layout.json", {"device": "iPhone 14", "root": root})
    cost = measure(REPLAY, scene, write(folder / "tap.json", TAP), runs=21)
    expect(cost.output, "tap state changed to 3\n")
    lines = measure(REPLAY, "tree", scene, "--format", "json", runs=1).output.splitlines()
    return cost.seconds, {view["label"]: view["frame"] for view in map(json.loads, lines)}


def constrained_screen(folder: Path) -> float:
    """60 cards, one below the other. Each has an icon, two labels and a button, and is as high as they need."""
    free = {"translatesAutoresizingMaskIntoConstraints": False}
    cards: list[dict[str, object]] = []
    for n in range(60):
        parts = [
            {"id": f"icon{n}", "class": "UIImageView", **free},
            {"id": f"title{n}", "class": "UILabel", "text": "A title", **free},
            {"id": f"detail{n}", "class": "UILabel", "text": "Words that wrap. " * 3, "numberOfLines": 0, **free},
            {"id": f"more{n}", "class": "UIButton", "text": "More", "horizontalHuggingPriority": 760, **free},
        ]
        formats = [
            f"|-16-[icon{n}(40)]-[title{n}]-[more{n}]-16-|", f"[icon{n}]-[detail{n}]-80-|", f"V:|-8-[icon{n}(40)]-(>=8)-|",
            f"V:|-8-[title{n}]-4-[detail{n}]-8-|", f"V:|-8-[more{n}]",
        ]  # fmt: skip
        cards.append({"id": f"card{n}", "subviews": parts, "constraints": formats, **free})
    column = "V:|" + "-".join(f"[card{n}]" for n in range(60))
    seconds, frames = laid_out(
        folder, {"subviews": cards, "constraints": [column, *(f"|[card{n}]|" for n in range(60))]}
    )
    # A card is three lines of text and 20 pt high.
    expect(frames["card59"], [0, 59 * (81 + 8), 390, 81])
    return seconds


def stack(folder: Path, count: int) -> float:
    """A column of rows, each a stack of a label and a switch."""
    row = {
        "class": "UIStackView",
        "arrangedSubviews": [{"class": "UILabel", "text": "A setting"}, {"class": "UISwitch"}],
    }
    column = {
        "id": "column", "class": "UIStackView", "axis": "vertical", "spacing": 2, "arrangedSubviews": [row] * count,
        "translatesAutoresizingMaskIntoConstraints": False,
    }  # fmt: skip
    seconds, frames = laid_out(folder, {"subviews": [column], "constraints": ["|[column]|", "V:|[column]"]})
    expect(frames["column"], [0, 0, 390, count * (28 + 2) - 2])
    return seconds


def event_rows(folder: Path) -> Iterator[Row]:
    (path, million), (_, tenth) = events(folder, 10_000), events(folder, 1_000)
    yield Row(
        "a million events, to a kvo log", million.seconds, "Python's `json.load` of them", python_load(path), 0.25
    )
    yield Row("the peak memory of that", million.megabytes, "the file's size", path.stat().st_size / 1e6, 0.75, "MB")
    for name, ending in [("json", '"state":"ended"'), ("trace", "ended")]:
        command = [REPLAY, folder / "six.json", path, "--format", name]
        sample = measure(REPLAY, folder / "six.json", folder / "events1000.json", "--format", name, runs=1)
        expect(sample.output.replace(": ", ":").count(ending) >= 7_000, True)
        yield Row(f"a million events, to `{name}`", measure(*command, keep=False).seconds, "to kvo", million.seconds, 3)
    yield from tenfold("a million events", million, tenth)


def tenfold(name: str, more: Cost, less: Cost) -> Iterator[Row]:
    yield Row(name, more.seconds, "a tenth of them", less.seconds, 12)
    yield Row("the peak memory of that", more.megabytes, "that of a tenth", less.megabytes, 12, "MB")


def small_rows(folder: Path) -> Iterator[Row]:
    source = write(folder / "empty.swift", "import Foundation\n")
    subprocess.run(["swiftc", "-O", source, "-o", folder / "empty"], check=True)
    case = ROOT / "fixtures/basics/single-and-double-tap"
    empty = measure(folder / "empty", runs=200)
    small = measure(REPLAY, case / "scene.json", case / "twice.touches.json", runs=200)
    expect(small.output, (case / "twice.kvo").read_text())
    yield Row("one small JSON scene", small.seconds, "an empty Foundation program", empty.seconds, 1.3)
    for number in range(1_000):
        for name in ("scene.json", "twice.touches.json", "twice.kvo", "twice.outcome"):
            write(folder / f"cases/{number}/{name}", (case / name).read_text())
    suite = measure(REPLAY, "test", folder / "cases")
    expect(suite.output, "1000 passed, 0 failed\n")
    yield Row("`test` of 1,000 such cases", suite.seconds, "one small scene", small.seconds, 50)
    yield Row("300 constrained views", constrained_screen(folder), "one small scene", small.seconds, 10)
    yield Row("the slowest `fix` of the bug reports", slowest_fix(), "one second", 1, 1)


def size_rows(folder: Path) -> Iterator[Row]:
    (_, fewer), (path, many) = views(folder, 10_000), views(folder, 100_000)
    yield Row("100,000 views", many.seconds, "Python's `json.load` of them", python_load(path), 2)
    yield from tenfold("100,000 views", many, fewer)
    less, more = (views(folder, count, with_recognizers=True)[1] for count in (10_000, 100_000))
    yield from tenfold("100,000 recognizers that get no touch", more, less)
    ten, hundred, thousand = (crowd(folder, count) for count in (10, 100, 1_000))
    yield Row("100 recognizers on one touch", hundred, "10 of them", ten, 100)
    yield Row("1,000 recognizers on one touch", thousand, "100 of them", hundred, 100)
    yield Row("`lint` of 5,000 buttons", lint(folder, 5_000), "500 of them", lint(folder, 500), 12)
    yield Row("1,000 rows of a stack", stack(folder, 1_000), "100 of them", stack(folder, 100), 20)
