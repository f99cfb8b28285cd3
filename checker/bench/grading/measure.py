"""Times `cpkit grade` against a shell loop on the same cores, and prints a Markdown table.

Usage: measure.py CPKIT [STUDENTS...]. Each run of the kit starts with an empty cache. The two must
agree on how many tests every student passes.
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
    loop: float
    verdicts: float
    feedback: float
    late: float


def timed(command: List[str]) -> Tuple[float, str]:
    start = time.perf_counter()
    output = subprocess.check_output(command, text=True)
    return time.perf_counter() - start, output


def base_programs() -> List[str]:
    """Right and wrong ones. A time-out would only add the same wait to both sides."""
    listed = json.loads(timed([KIT, "list", "rescue", "--json"])[1])["solutions"]
    paths = [Path(one["path"]) for one in listed if one["verdict"] in ("AC", "WA")]
    paths += [path for path in sorted((ROOT / "problems/rescue/tests/programs").glob("*/*"))
              if path.parent.name != "too-slow"]
    return [path.read_text() for path in paths if path.suffix == ".cpp"]


def hand_in(number: int, programs: List[str]) -> None:
    opening = "#include <bits/stdc++.h>\n" if number % 4 == 0 else ""
    own = f"int student_{number}(int x) {{ return x * {number + 2}; }}\n"
    Path(f"class/{number}.cpp").write_text(opening + programs[number % len(programs)] + own)


def measure(students: int, programs: List[str]) -> Round:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = folder
        os.mkdir("class")
        for number in range(students):
            hand_in(number, programs)
        timed([KIT, "gen", "rescue", "--out", "tests"])
        loop, lines = timed(["bash", str(HERE / "loop.sh"), "class", "tests", CORES])
        grade = [KIT, "grade", "rescue", "class", "--out", "report", "--json"]
        whole, output = timed(grade)
        result = json.loads(output)
        by_kit = sorted(f"{one['path']} {one['passed']}" for one in result["submissions"])
        if by_kit != sorted(lines.splitlines()):
            sys.exit(f"the kit and the loop disagree: {set(by_kit) ^ set(lines.splitlines())}")
        hand_in(students, programs)
        feedback = result["feedback_seconds"]
        return Round(loop, whole - feedback, feedback, timed(grade)[0])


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
    print("| Students | Verdicts / loop | Feedback / loop | One late / loop | Verdicts, s each |")
    print("|---|---|---|---|---|")
    for students, all_rounds in rounds.items():
        columns = [[one.verdicts / one.loop for one in all_rounds],
                   [one.feedback / one.loop for one in all_rounds],
                   [one.late / one.loop for one in all_rounds],
                   [one.verdicts / students for one in all_rounds]]
        print(f"| {students} | " + " | ".join(spread(column) for column in columns) + " |")


main()
