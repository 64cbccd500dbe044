"""Opens an HTML report in headless Chromium, and drives it with the keyboard and the pointer.

Usage: browser.py REPLAY
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

FIXTURES: Path = Path(__file__).resolve().parent.parent / "fixtures"


class Browser:
    """One page, reached by the DevTools protocol over a pair of pipes."""

    def __init__(self, profile: str) -> None:
        flags = f"--headless --no-sandbox --disable-gpu --disable-background-networking --window-size=1200,800 --user-data-dir={profile}"
        command = f"exec chromium {flags} --remote-debugging-pipe about:blank 3<&0 4>&1 >/dev/null 2>&1 </dev/null"
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            ["sh", "-c", command], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.events: list[dict[str, Any]] = []
        self.pending: bytes = b""
        self.serial: int = 0
        self.session: dict[str, str] = {}
        target = self.send("Target.createTarget", url="about:blank")["targetId"]
        self.session = {"sessionId": self.send("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]}
        for domain in ("Page", "Runtime", "Network"):
            self.send(f"{domain}.enable")
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)

    def receive(self) -> Any:
        assert self.process.stdout
        while b"\0" not in self.pending:
            block = os.read(self.process.stdout.fileno(), 1 << 16)
            assert block, "Chromium has gone"
            self.pending += block
        message, self.pending = self.pending.split(b"\0", 1)
        self.events.append(json.loads(message))
        return self.events[-1]

    def send(self, method: str, **parameters: object) -> Any:
        assert self.process.stdin
        self.serial += 1
        self.process.stdin.write(
            json.dumps({"id": self.serial, "method": method, "params": parameters, **self.session}).encode() + b"\0"
        )
        self.process.stdin.flush()
        while (reply := self.receive()).get("id") != self.serial:
            pass
        return reply["result"]

    def seen(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, page: Path) -> None:
        self.send("Page.navigate", url=page.as_uri())
        while not self.value("location.protocol === 'file:' && document.readyState === 'complete'"):
            pass

    def value(self, expression: str) -> Any:
        return self.send("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def press(self, key: str, code: int) -> None:
        for kind in ("keyDown", "keyUp"):
            self.send("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code)

    def close(self) -> None:
        self.session = {}
        self.send("Browser.close")
        self.process.wait(timeout=30)


def check_controls(browser: Browser, page: Path) -> None:
    browser.open(page)
    state = "[clock.textContent, document.querySelector('.tip').getAttribute('cx'), getComputedStyle(document.querySelector('.track'), '::after').left]"
    at_end = browser.value(state)
    assert at_end[1] == "302", at_end
    for key, code in [("Tab", 9), ("Tab", 9), ("Home", 36)]:
        browser.press(key, code)
    assert browser.value(state) == ["0.000 s", "2", "0px"], browser.value(state)
    browser.press("ArrowRight", 39)
    moved = browser.value(state)
    assert moved[:2] == ["0.017 s", "8.25"] and moved[2] not in ("0px", at_end[2]), moved

    browser.press("Tab", 9)
    assert "is Possible" in browser.value("reason.textContent")
    x, y = browser.value(
        "(b => [b.x + 9, b.y + 9])([...document.querySelectorAll('.mark.excluded')].find(m => m.title.includes('Pop')).getBoundingClientRect())"
    )
    browser.send("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
    assert "recognized first" in browser.value("reason.textContent")

    backgrounds = set()
    for scheme in ("light", "dark"):
        browser.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])
        backgrounds.add(browser.value("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
    assert not browser.seen("Runtime.exceptionThrown")
    assert [event["request"]["url"] for event in browser.seen("Network.requestWillBeSent")] == [page.as_uri()]


def check_movement(browser: Browser, page: Path) -> None:
    """The sheet is 403 pt down at first, and 57 at its top. The list scrolls only once it is there."""
    browser.open(page)
    state = "[document.querySelector('.screen').getBBox().y, ...all('.chart output').map(o => Number(o.textContent))]"
    start, rising, scrolling = (browser.value(f"show({time}), {state}") for time in (0, 350_000, 1_000_000))
    assert round(start[0]) == 403 and start[2] == 0, start
    assert 57 < rising[0] < 403 and abs(rising[0] - rising[1]) < 0.1 and rising[2] == 0, rising
    assert scrolling[:2] == [57, 57] and scrolling[2] > 0, scrolling

    browser.value("document.querySelector('td a').click()")
    assert browser.value("document.querySelector('.source.shown mark').textContent").endswith("UITableViewCell()")
    assert not browser.seen("Runtime.exceptionThrown")


def report(scene: str, script: str, page: Path) -> Path:
    files = [FIXTURES / scene, (FIXTURES / scene).with_name(script)]
    subprocess.run([sys.argv[1], *files, "--format", "html", "-o", page], check=True, capture_output=True)
    return page


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        swipe = report("articles/swipe-back/replaced.scene.json", "edge.touches.json", Path(folder, "swipe.html"))
        sheet = report("basics/sheet-hands-drag-to-list/scene.json", "raise.touches.json", Path(folder, "sheet.html"))
        browser = Browser(folder)
        try:
            check_controls(browser, swipe)
            check_movement(browser, sheet)
        finally:
            browser.close()
    print("report: ok")


if __name__ == "__main__":
    main()
