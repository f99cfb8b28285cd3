"""Compares the CPU time of an exam of four tasks with that of one task, as a Markdown table.

Usage: exam.py CPKIT [STUDENTS]. The lone task is graded as PROBLEM FOLDER, from a package with the
same tests. The exam is interrupted half way and run again, and both parts count.
"""

import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Dict, List

KIT = str(Path(sys.argv[1]).resolve())
STUDENTS = int(sys.argv[2]) if len(sys.argv) > 2 else 300
TASKS = {"add": "a + b", "sub": "a - b", "mul": "a * b", "mix": "2 * a + b"}
TESTS = 10


def write(path: str, text: str) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def lay_out() -> None:
    write("alone/problem.yaml", "limits: {time_limit: 2}\n")
    for task, formula in TASKS.items():
        for number in range(TESTS):
            a, b = 7**number, 3 + number
            answer = {"add": a + b, "sub": a - b, "mul": a * b, "mix": 2 * a + b}[task]
            for folder in [f"data/{task}"] + (["alone/data/secret"] if task == "add" else []):
                write(f"{folder}/{number}.in", f"{a} {b}\n")
                write(f"{folder}/{number}.ans", f"{answer}\n")
        for student in range(STUDENTS):
            slip = " + (a > 1000)" if student % 3 == 0 else ""
            source = (f'#include <cstdio>\nint student = {student};\nint main() {{\n'
                      f'    freopen("{task}.in", "r", stdin);\n'
                      f'    freopen("{task}.out", "w", stdout);\n'
                      f'    long long a, b;\n    scanf("%lld %lld", &a, &b);\n'
                      f'    printf("%lld\\n", {formula}{slip});\n}}\n')
            write(f"source/s{student}/{task}/{task}.cpp", source)
            if task == "add":
                write(f"class/s{student}.cpp", source)


def start(name: str, arguments: List[str]) -> "subprocess.Popen[str]":
    """Each name has an empty cache and report of its own."""
    return subprocess.Popen([KIT, "grade", *arguments, "--out", name, "--json", "--reveal", "none"],
                            stdout=subprocess.PIPE, text=True,
                            env={**os.environ, "XDG_CACHE_HOME": os.path.abspath(f"{name}-cache")})


def cpu_seconds() -> float:
    """Of the commands that have ended, with all that they started."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def grade(name: str, arguments: List[str]) -> Dict[str, Any]:
    result: Dict[str, Any] = json.loads(start(name, arguments).communicate()[0])
    return result


def main() -> None:
    exam = ["--data", "data", "source", "--file-io", "auto"]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        lay_out()
        grade("one", ["alone", "class", "--file-io", "add"])
        alone = cpu_seconds()
        broken = start("exam", exam)
        while len(list(Path("exam").glob("tasks/*/results/*.json"))) < 2 * STUDENTS:
            if broken.poll() is not None:
                sys.exit("the exam ended before it could be interrupted")
            time.sleep(0.5)
        broken.send_signal(signal.SIGINT)
        broken.wait()
        result = grade("exam", exam)
        scores = [total["score"] for total in result["totals"]]
        if scores != sorted((160 if s % 3 == 0 else 400 for s in range(STUDENTS)), reverse=True):
            sys.exit(f"the totals are wrong: {scores}")
    one, each = alone / STUDENTS, (cpu_seconds() - alone) / (STUDENTS * len(TASKS))
    print("| Students | CPU seconds a program, one task | In the exam | Ratio | Reused |")
    print("|---|---|---|---|---|")
    print(f"| {STUDENTS} | {one:.3f} | {each:.3f} | {each / one:.2f} | {result['reused']} |")


main()
