"""Runs a Python program many times, each in a fork of an interpreter that has already started.

It speaks the channel's protocol in checker/run/protocol.hpp.
"""

import atexit
import ctypes
import gc
import os
import struct
import sys
import types
from typing import Optional, TextIO

CHANNEL = 4
FLUSH_FAILED = 120
PR_SET_CHILD_SUBREAPER = 36
# Importing these has no effect that a program could notice, except that it is quick afterwards.
# The random module seeds itself again in each fork.
PRELOADED = ("array", "bisect", "collections", "copy", "dataclasses", "functools", "heapq",
             "itertools", "math", "operator", "queue", "random", "re", "string", "typing")


def status_of(ending: SystemExit) -> int:
    code: object = ending.code
    if code is None:
        return 0
    if isinstance(code, int):
        return code & 0xFF if -sys.maxsize - 1 <= code <= sys.maxsize else 0xFF
    print(code, file=sys.stderr)
    return 1


def flushed(*streams: Optional[TextIO]) -> bool:
    fine = True
    for stream in streams:
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        except Exception:
            fine = False
    return fine


def run_to_the_end(program: types.CodeType, path: str) -> int:
    """Does what the interpreter does with a script, short of tearing itself down."""
    module = types.ModuleType("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module
    status = 0
    try:
        exec(program, module.__dict__)
    except SystemExit as ending:
        status = status_of(ending)
    except BaseException as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        status = 1
    flushed(sys.stdout)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if not flushed(sys.stdout, sys.stderr):
        status = FLUSH_FAILED
    module.__dict__.clear()  # Flushes any file that the program opened and left.
    flushed(sys.stdout, sys.__stdout__)
    return status


def left_nothing() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return os.stat(".").st_mtime == 0
    return False


def serve() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        program = compile(source.read(), path, "exec")
    for name in PRELOADED:
        own = os.path.join(sys.path[0], name)
        if name in program.co_names and not os.path.exists(own) and not os.path.exists(own + ".py"):
            __import__(name)
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    gc.freeze()  # Or each child's collector would touch, and so copy, every page.

    while request := os.read(CHANNEL, 65536):
        os.write(2, b"\0")
        child = os.fork()
        if child == 0:
            status = 1
            try:
                os.close(CHANNEL)
                arguments = request.split(b"\0")[1:]
                sys.argv[len(sys.argv) - len(arguments):] = map(os.fsdecode, arguments)
                status = run_to_the_end(program, path)
            finally:
                os._exit(status)
        _, status, used = os.wait4(child, 0)
        cpu_us = int((used.ru_utime + used.ru_stime) * 1e6)
        os.write(CHANNEL, struct.pack("4q", status, left_nothing(), cpu_us, used.ru_maxrss))


serve()
