"""Checks that need a real process: limits under resource caps, broken streams, schemas and shell completion.

Usage: system.py REPLAY
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import jsonschema

REPLAY: str = os.path.abspath(sys.argv[1])
FIXTURES: Path = Path(__file__).resolve().parent.parent / "fixtures"
TAP: str = '[{"tap": [5, 5]}]'
SCENE: str = '{"root": {"gestureRecognizers": [{"class": "UITapGestureRecognizer"}]}}'


def run(*arguments: str, file_bytes: int = resource.RLIM_INFINITY) -> subprocess.CompletedProcess[str]:
    """With 10 s of processor time and 2 GiB of address space."""

    def cap() -> None:
        for kind, limit in [
            (resource.RLIMIT_CPU, 10),
            (resource.RLIMIT_AS, 2 << 30),
            (resource.RLIMIT_FSIZE, file_bytes),
        ]:
            resource.setrlimit(kind, (limit, limit))

    return subprocess.run([REPLAY, *arguments], capture_output=True, text=True, preexec_fn=cap, check=False)


def refuses(words: str, scene: str | None = SCENE, touches: str = TAP) -> None:
    if scene is not None:
        Path("scene").write_text(scene)
    Path("touches").write_text(touches)
    done = run("scene", "touches")
    assert (done.returncode, done.stdout) == (2, "") and words in done.stderr, (
        words,
        done.returncode,
        done.stderr[:500],
    )
    assert len(done.stderr) < 1_000, words


def limits() -> None:
    with open("scene", "wb") as file:
        file.truncate((1 << 30) + 1)
    refuses("limit of 1 GiB", scene=None)
    refuses("limit of 1,000,000 views", '{"root": {"subviews": [' + "{}," * 1_000_001 + "]}}")
    refuses("limit of 1,000 views deep", '{"root": ' + '{"subviews": [' * 1_000_000)
    refuses("limit of 20 fingers", touches=json.dumps([{"down": [1, 1], "finger": n} for n in range(21)]))
    refuses("limit of 50,000,000 events", touches='[{"drag": [0, 0], "by": [9, 9], "duration": 1e8}]')
    refuses("limit of 20,000,000 steps", touches='[{"run": "while true {}"}]')
    refuses("limit of 1,000 deep", '{"root": {}, "functions": {"f()": "f()"}}', '[{"run": "f()"}]')
    again = 'schedule("t", after: 0)'
    refuses("100,000 firings", json.dumps({"root": {}, "timers": {"t": again}}), json.dumps([{"run": again}]))
    for number in range(33):
        Path(f"link{number}").write_text(f'{{"extends": "link{number + 1}"}}')
    refuses("limit of 256 MiB", touches='[{"run": "var all = [[0]]; while true { all.append(Array(0..<99999)) }"}]')
    refuses("limit of 200", touches='[{"run": "for _ in 0...200 { Task { try await Task.sleep(for: .seconds(1)) } }"}]')
    refuses("limit of 32", '{"extends": "link0"}')
    moves = '{"t": 0, "phase": "moved", "x": 100, "y": 200},' * 1_700_000
    refuses("touches:1:", touches='[{"t": 0, "phase": "began", "x": 1, "y": 1},' + moves + "oops]")


def small_files_that_ask_for_much() -> None:
    finger = [{"type": "pointerMove", "x": 5, "y": 5}, {"type": "pointerMove", "x": 50, "y": 5, "duration": 8e8}]
    refuses("limit of 2,000,000 events", touches=json.dumps({"actions": [{"type": "pointer", "actions": finger}]}))
    Path("touches").write_text('[{"tap": [5, 5], "count": 10000000}]')
    Path("golden").write_text("")
    for arguments, words in [
        (["why", "scene", "touches", "UITapGestureRecognizer"], "limit of 1,500,000 records"),
        (["shrink", "scene", "touches"], "limit of 1,500,000 records"),
        (["scene", "touches", "--format", "json", "--expect", "golden"], "256 MiB that can be compared"),
    ]:
        done = run(*arguments)
        assert done.returncode == 2 and words in done.stderr, (arguments, done.returncode, done.stderr[:500])


def streams() -> None:
    Path("scene").write_text(SCENE)
    Path("touches").write_text('[{"tap": [5, 5], "count": 5000000}]')
    with subprocess.Popen([REPLAY, "scene", "touches"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout and process.stderr
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)

    Path("touches").write_text(TAP)
    with open("/dev/full", "w") as full:
        done = subprocess.run([REPLAY, "scene", "touches"], stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 2 and "no space left" in done.stderr, done.stderr

    # A cap on file size fails a write half way, as a full disk does.
    case = Path(shutil.copytree(FIXTURES / "basics/single-and-double-tap", "case"))
    (case / "once.kvo").write_text("old\n")
    names = sorted(case.iterdir())
    done = run("test", "case", "--record", file_bytes=10)
    assert done.returncode == 2 and "cannot write" in done.stderr, done.stderr
    assert (case / "once.kvo").read_text() == "old\n" and sorted(case.iterdir()) == names


def threads() -> None:
    """With too little address space for another thread's stack, the work is still done."""
    for caps in ("ulimit -v 200000", "ulimit -v 200000; ulimit -s 8192"):
        command = ["bash", "-c", f'{caps}; exec "$0" test "$1"', REPLAY, str(FIXTURES / "basics")]
        assert subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout.endswith(
            " 0 failed\n"
        )


def schemas() -> None:
    """Each fixture is valid, and so is what `import` makes of it."""
    for kind, pattern, wrong in [
        ("scene", "*scene.json", ['{"root": {"subveiws": []}}', '{"root": {}, "app": "Home()"}', '{"sources": "App"}']),
        ("touches", "*.touches.json", ['[{"tap": 1}]', '[{"expect": {"fire": "tap"}}]']),
    ]:
        schema = json.loads(run("schema", kind).stdout)
        jsonschema.Draft202012Validator.check_schema(schema)
        validator = jsonschema.Draft202012Validator(schema)
        paths = sorted(FIXTURES.rglob(pattern))
        assert paths and not any(validator.is_valid(json.loads(text)) for text in wrong)
        for path in paths:
            validator.validate(json.loads(path.read_text()))
            imported = run("import", str(path))
            if "needs views that are written out" not in imported.stderr:
                validator.validate(json.loads(imported.stdout))


def completions() -> None:
    probes = {
        "bash": 'source ./completion; COMP_WORDS=(replay lint --format j); COMP_CWORD=3; _replay; echo "${COMPREPLY[@]}"',
        "zsh": "compdef() { :; }; compadd() { print ${(M)@:#j*}; }; source ./completion; words=(replay lint --format j); CURRENT=4; _replay",
        "fish": "source ./completion; complete -C 'replay lint --format j'",
    }
    for shell, probe in probes.items():
        Path("completion").write_text(run("completions", shell).stdout)
        offered = subprocess.run([shell, "-c", probe], capture_output=True, text=True, check=True).stdout
        assert offered.split()[:1] == ["json"], (shell, offered)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for check in (limits, small_files_that_ask_for_much, streams, threads, schemas, completions):
        check()
        print(f"{check.__name__}: ok")
