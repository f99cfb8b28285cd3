"""Times what a student waits for after an edit, against the compiler, and prints a Markdown table.

Usage: measure.py CPKIT
Each command gets a solution and a reference that the kit has never built, with its headers warm.
The rounds are interleaved, and each ratio is the median of its rounds.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable, Dict, List, NamedTuple

ROOT = Path(__file__).resolve().parents[3]
KIT = str(Path(sys.argv[1]).resolve())
ROUNDS = 5


class Slip(NamedTuple):
    """A right program, and the one change that makes it wrong."""
    name: str
    statement: Path
    source: str
    right: str
    wrong: str


SLIPS = [
    Slip("Trade, 15 lines", ROOT / "docs/example/statement.md",
         (ROOT / "docs/example/mine.cpp").read_text().replace("best = 0", "best = -1000000000"),
         "best = -1000000000", "best = 0"),
    Slip("Roads, 80 lines", ROOT / "problems/roads/statement.md",
         (ROOT / "problems/roads/reference.cpp").read_text(), "best[1] = 0", "best[1] = 1"),
]


def save(slip: Slip) -> None:
    shutil.rmtree("work", ignore_errors=True)
    Path("work").mkdir()
    shutil.copy(slip.statement, "work/statement.md")
    source = f"#include <bits/stdc++.h>\n{slip.source}// {time.time_ns()}\n"
    Path("work/ref.cpp").write_text(source)
    Path("work/mine.cpp").write_text(source.replace(slip.right, slip.wrong))


def seconds(commands: List[List[str]], status: int, must_print: str = "") -> float:
    """Until all have ended, side by side."""
    start = time.perf_counter()
    running = [subprocess.Popen(command, cwd="work", stdout=subprocess.PIPE, text=True,
                                stderr=subprocess.DEVNULL) for command in commands]
    for process in running:
        output = process.communicate()[0]
        if must_print not in output or process.returncode != status:
            sys.exit(f"{process.args!r} did not end as it should:\n{output}")
    return time.perf_counter() - start


def compile_each(*names: str) -> float:
    return seconds([["g++", "-O2", f"{name}.cpp", "-o", name] for name in names], 0)


def stress_to_failure() -> float:
    """The failure is shown before its diagnosis."""
    start = time.perf_counter()
    taken = 0.0
    with subprocess.Popen([KIT, "stress", "mine.cpp", "--ref", "ref.cpp"], cwd="work", text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as kit:
        assert kit.stdout is not None
        for line in kit.stdout:
            if line.startswith("Wrong answer"):
                taken = time.perf_counter() - start
    return taken or sys.exit("stress found no failure")


def kit(status: int, must_print: str, *arguments: str) -> Callable[[], float]:
    return lambda: seconds([[KIT, *arguments]], status, must_print)


def grade_two() -> float:
    """A class of the right program and the wrong one, on the plan's tests."""
    seconds([[KIT, "gen", "--statement", "statement.md", "--ref", "ref.cpp", "--out", "data", "--plan"]], 0)
    Path("work/class").mkdir()
    for name in "mine.cpp", "ref.cpp":
        Path("work/class", name).write_text(Path("work", name).read_text() + "// submitted\n")
    return seconds([[KIT, "grade", "--data", "data", "class", "--reveal", "none"]], 0)


TIMINGS: Dict[str, Callable[[], float]] = {
    "both": lambda: compile_each("mine", "ref"),
    "one": lambda: compile_each("ref"),
    "stress": stress_to_failure,
    "explain": kit(0, "A fix that has been", "explain", "mine.cpp", "--ref", "ref.cpp", "--fix"),
    "test": kit(0, "", "test", "ref.cpp", "--no-ref"),
    "trace": kit(0, "", "trace", "ref.cpp", "--no-ref"),
    "gen": kit(0, "", "gen", "--statement", "statement.md", "--ref", "ref.cpp", "--out", "data",
               "--plan"),
    "grade": grade_two,
}

Times = Dict[str, float]
MEASURES: Dict[str, Callable[[Times], float]] = {
    "`stress` to the failure, against compiling both": lambda t: t["stress"] / t["both"],
    "`explain --fix` to its end, against the same": lambda t: t["explain"] / t["both"],
    "`test`, against compiling one": lambda t: t["test"] / t["one"],
    "`trace`, against the same": lambda t: t["trace"] / t["one"],
    "What `trace` adds to `test`, against that build and a second":
        lambda t: (t["trace"] - t["test"]) / (t["one"] + 1),
    "`gen --out --plan`, against compiling one": lambda t: t["gen"] / t["one"],
    "`grade` of those two, against compiling both": lambda t: t["grade"] / t["both"],
}


def wait_for_headers() -> None:
    """The kit makes them in the background, and holds a lock on each until it is whole."""
    for folder in Path("cpkit/programs").glob("pending-*"):
        subprocess.run(["flock", folder, "true"], check=True)


def time_all(slip: Slip) -> Times:
    times = {}
    for name, timing in TIMINGS.items():
        save(slip)
        times[name] = timing()
        wait_for_headers()
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = folder
        for slip in SLIPS:
            time_all(slip)
        rounds = [[time_all(slip) for slip in SLIPS] for _ in range(ROUNDS)]
    print("| Measure | " + " | ".join(slip.name for slip in SLIPS) + " |")
    print("|---" * (len(SLIPS) + 1) + "|")
    for name, measure in MEASURES.items():
        cells = []
        for place in range(len(SLIPS)):
            ratios = [measure(times[place]) for times in rounds]
            cells.append(f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
        print(f"| {name} | {' | '.join(cells)} |")


main()
