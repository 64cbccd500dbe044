"""Runs a process, and says what it cost."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT: Path = Path(__file__).resolve().parent.parent.parent
REPLAY: str = os.environ.get("REPLAY", str(ROOT / ".build/release/replay"))
SCREEN: list[int] = [0, 0, 390, 844]
TAP: str = '[{"tap": [5, 5]}]'


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


class Row(NamedTuple):
    """One cost divided by another, each with the words that say what it is."""

    work: str
    cost: float
    yardstick: str
    yardstick_cost: float
    target: float
    unit: str = "s"


def measure(*command: object, runs: int = 5, keep: bool = True, status: int = 0) -> Cost:
    """The median time of a whole process, which must end with the status."""
    times: list[float] = []
    for _ in range(runs):
        with tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            done = subprocess.run([str(word) for word in command], stdout=output, stderr=subprocess.PIPE, check=False)
            times.append(time.perf_counter() - start)
            if done.returncode != status:
                sys.exit(f"exit status {done.returncode} from {command[:3]}: {done.stderr.decode()[:400]}")
            output.seek(0)
            text = output.read() if keep else ""
    return Cost(statistics.median(times), 0, text)


def measure_with_memory(*command: object) -> Cost:
    """A child's peak memory counts its parent's, so a fresh, small parent takes that figure."""
    code = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    peak = int(measure(sys.executable, "-S", "-c", code, *command, runs=1).output)
    return measure(*command)._replace(megabytes=peak * (1 if sys.platform == "darwin" else 1024) / 1e6)


def python_load(path: Path) -> float:
    """Only the call is timed, not Python's start."""
    code = "import json, sys, time; f = open(sys.argv[1]); t = time.perf_counter(); x = json.load(f); print(time.perf_counter() - t)"
    return statistics.median(float(measure(sys.executable, "-c", code, path, runs=1).output) for _ in range(3))


def recognizer(kind: str, name: str, **keys: object) -> dict[str, object]:
    return {"id": name, "class": f"UI{kind}GestureRecognizer", **keys}


def write(path: Path, value: object) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(value if isinstance(value, str) else json.dumps(value))
    return path


def expect(got: object, wanted: object) -> None:
    if got != wanted:
        sys.exit(f"wrong result: {str(got)[:200]}, not {str(wanted)[:200]}")
