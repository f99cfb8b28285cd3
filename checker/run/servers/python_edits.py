"""The edit server for Python. See checker/run/protocol.hpp.

Thousands of edits are tried, and a fork costs ten times what a small run does. So one worker runs
them all in turn, and is replaced only when a run has spoilt it. What a run leaves in a library's
state may mislead the next, which is why no verdict rests on these runs.
"""

import builtins
import contextlib
import decimal
import functools
import gc
import os
import resource
import runpy
import signal
import struct
import sys
import threading
import time
import types
import warnings
from typing import TYPE_CHECKING, Any, Dict, List, NoReturn, Optional, Tuple

# A confined run may read the files that its command names, but not their folder.
if TYPE_CHECKING:
    from checker.run.servers import python_coverage
else:
    python_coverage = types.SimpleNamespace(**runpy.run_path(sys.argv[2]))

CHANNEL = 4
TICK = 0.004
ADDRESS_SPACE = 2 << 30
# A worker's exit statuses. Any other means that it died before it could answer.
HAS_ANSWERED = 101
KIT_HAS_GONE = 102

PATH = sys.argv[1]
with open(PATH, "rb") as file:
    SOURCE = file.read()
leave = os._exit
own_input, own_output = os.dup(0), os.dup(1)


def answer(ending: str, report: str, seconds: float) -> None:
    with contextlib.suppress(OSError):  # The output may be full.
        os.lseek(own_output, 0, os.SEEK_END)  # The program may have written through a link.
        os.write(own_output, f"\0{ending}{report}\0".encode())
    os.write(CHANNEL, struct.pack("4q", 0, 1, int(seconds * 1e6), 0))


@functools.lru_cache(maxsize=1)
def compiled(splices: Tuple[bytes, ...]) -> types.CodeType:
    text = SOURCE
    for at in reversed(range(0, len(splices), 3)):
        offset, length = int(splices[at]), int(splices[at + 1])
        text = text[:offset] + splices[at + 2] + text[offset + length:]
    program: types.CodeType = compile(text, PATH, "exec")
    return program


@functools.lru_cache(maxsize=1)
def covered() -> Tuple[types.CodeType, List[int]]:
    return python_coverage.hooked(SOURCE, PATH)


class Run:
    def __init__(self, request: List[bytes]) -> None:
        self.mode = request[0]
        microseconds, most_steps = [*map(int, request[1].split()), 0][:2]
        self.seconds = microseconds / 1e6
        self.coverage: Optional[python_coverage.Coverage] = None
        if self.mode == b"cover":
            self.coverage = python_coverage.Coverage(PATH, most_steps, self.give_up)
        self.splices = tuple(request[2:])
        self.lines: Dict[int, int] = {}
        self.start = time.perf_counter()
        self.ticks_left = self.seconds // TICK + 2

    def trace(self, frame: types.FrameType, event: str, _: object) -> Any:
        if event == "line":
            self.lines[frame.f_lineno] = 1
        return self.trace if frame.f_code.co_filename == PATH else None

    def tick(self, *_: object) -> None:
        for innermost in sys._current_frames().values() if self.mode == b"time" else ():
            frame: Any = innermost
            while frame is not None and frame.f_code.co_filename != PATH:
                frame = frame.f_back
            if frame is not None and frame.f_lineno:
                self.lines[frame.f_lineno] = self.lines.get(frame.f_lineno, 1) + 1
        self.ticks_left -= 1
        if self.ticks_left <= 0:
            self.give_up()

    def give_up(self) -> None:
        """An exception would not do: the program may catch it."""
        self.end("t")
        leave(HAS_ANSWERED)

    def end(self, ending: str) -> None:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        report = "".join(f" {line} {count}" for line, count in dict(self.lines).items())
        if self.coverage:
            report = f"{self.coverage.steps}:= " + " ".join(map(str, self.coverage.told(covered()[1])))
        answer(ending, report, time.perf_counter() - self.start)

    def execute(self, program: types.CodeType) -> bool:
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__ = PATH
        if self.coverage:
            setattr(builtins, python_coverage.HOOK, self.coverage.compare)
        if self.coverage or self.mode == b"lines":
            trace = self.coverage.enter if self.coverage else self.trace
            threading.settrace(trace)
            sys.settrace(trace)
        try:
            exec(program, module.__dict__)
        except SystemExit as ending:
            return not ending.code
        finally:
            sys.settrace(None)
            for thread in threading.enumerate()[1:]:
                thread.join()
            sys.stdout.flush()
            module.__dict__.clear()
        return True

    def go(self) -> None:
        os.dup2(own_input, 0)
        os.dup2(own_output, 1)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        output = sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
        sys.setrecursionlimit(1000)
        decimal.setcontext(decimal.DefaultContext)
        signal.signal(signal.SIGPROF, self.tick)
        try:
            # This one kills, for work in the library that heeds no signal.
            signal.setitimer(signal.ITIMER_VIRTUAL, 1.5 * self.seconds + 0.05)
            program = covered()[0] if self.coverage else compiled(self.splices)
            signal.setitimer(signal.ITIMER_PROF, TICK, TICK)
            self.start = time.perf_counter()
            finished = self.execute(program)
        except BaseException:
            finished = False
        with contextlib.suppress(OSError, ValueError):
            output.close()
        self.end("f" if finished else "c")


def work() -> NoReturn:
    while request := os.read(CHANNEL, 65536):
        Run(request.split(b"\0")[1:]).go()
    leave(KIT_HAS_GONE)


def preload() -> None:
    """Spares each new worker the program's imports."""
    for line in SOURCE.splitlines():
        if line.startswith((b"import ", b"from ")) and b";" not in line:
            with contextlib.suppress(Exception):
                exec(line, {})


def serve() -> None:
    sys.argv = [PATH]
    sys.path[0] = os.path.dirname(PATH)
    warnings.simplefilter("ignore")
    setattr(os, "_exit", sys.exit)
    preload()
    with contextlib.suppress(ValueError):  # The limit may be lower already.
        resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
    with contextlib.suppress(Exception):
        covered()
    gc.freeze()
    while True:
        if os.fork() == 0:
            work()
        status = os.waitstatus_to_exitcode(os.wait()[1])
        if status == KIT_HAS_GONE:
            return
        if status != HAS_ANSWERED:
            answer("t" if status == -signal.SIGVTALRM else "c", "", 0)


serve()
