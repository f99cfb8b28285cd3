"""Times `cpkit grade` against a shell loop on the same cores, and prints a Markdown table.

Usage: measure.py CPKIT [STUDENTS...]. The kit runs twice: with an empty cache, and with one that
holds only bits/stdc++.h, as after any earlier use. It and the loop must agree on how many tests
every student passes.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Dict, List, NamedTuple, Tuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
KIT = str(Path(sys.argv[1]).resolve())
CORES = str(len(os.sched_getaffinity(0)))


class Round(NamedTuple):
    first_use: float
    loop: float
    verdicts: float
    feedback: float
    late: float


def timed(command: List[str]) -> Tuple[float, str]:
    start = time.perf_counter()
    output = subprocess.check_output(command, text=True)
    return time.perf_counter() - start, output


def base_programs() -> List[str]:
    """Right and wrong ones, but not the too slow: the loop has no time limit."""
    listed = json.loads(timed([KIT, "list", "rescue", "--json"])[1])["solutions"]
    paths = [Path(one["path"]) for one in listed if one["verdict"] in ("AC", "WA")]
    paths += [path for path in sorted((ROOT / "problems/rescue/tests/programs").glob("*/*"))
              if path.parent.name != "too-slow"]
    return [path.read_text() for path in paths if path.suffix == ".cpp"]


def hand_in(number: int, programs: List[str]) -> None:
    opening = "#include <bits/stdc++.h>\n" if number % 4 == 0 else ""
    own = f"int student_{number}(int x) {{ return x * {number + 2}; }}\n"
    Path(f"class/{number}.cpp").write_text(opening + programs[number % len(programs)] + own)


def grade(cache: str) -> Tuple[float, float, List[str]]:
    """The whole command's seconds without the feedback's, the feedback's, and the marks."""
    os.environ["XDG_CACHE_HOME"] = os.path.abspath(cache)
    whole, output = timed([KIT, "grade", "rescue", "class", "--out", f"{cache}-report", "--json",
                           "--reveal", "none"])
    result = json.loads(output)
    marks = sorted(f"{one['path']} {one['passed']}" for one in result["submissions"])
    return whole - result["feedback_seconds"], result["feedback_seconds"], marks


def measure(students: int, programs: List[str]) -> Round:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.mkdir("class")
        hand_in(4 * students, programs)
        grade("used")
        os.remove(f"class/{4 * students}.cpp")
        for number in range(students):
            hand_in(number, programs)
        timed([KIT, "gen", "rescue", "--plan", "--out", "tests"])

        first_use = grade("empty")[0]
        loop, lines = timed(["bash", str(HERE / "loop.sh"), "class", "tests", CORES])
        verdicts, feedback, marks = grade("used")
        if marks != sorted(lines.splitlines()):
            sys.exit(f"the kit and the loop disagree: {set(marks) ^ set(lines.splitlines())}")
        hand_in(students, programs)
        return Round(first_use, loop, verdicts, feedback, sum(grade("used")[:2]))


def spread(values: List[float]) -> str:
    middle = f"{statistics.median(values):.2f}"
    return middle if len(values) == 1 else f"{middle} ({min(values):.2f} to {max(values):.2f})"


def main() -> None:
    programs = base_programs()
    sizes = [int(size) for size in sys.argv[2:]] or [30, 30, 300, 30]
    rounds: Dict[int, List[Round]] = {}
    for students in sizes:
        rounds.setdefault(students, []).append(measure(students, programs))
    print(f"From {len(programs)} programs, on {CORES} cores.\n")
    print("| Students | Verdicts | On first use | Feedback | One late | Seconds a verdict |")
    print("|---|---|---|---|---|---|")
    for students, all_rounds in rounds.items():
        columns = [[one.verdicts / one.loop for one in all_rounds],
                   [one.first_use / one.loop for one in all_rounds],
                   [one.feedback / one.loop for one in all_rounds],
                   [one.late / one.loop for one in all_rounds],
                   [one.verdicts / students for one in all_rounds]]
        print(f"| {students} | " + " | ".join(spread(column) for column in columns) + " |")


main()
