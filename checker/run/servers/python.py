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

CHANNEL = 4
PR_SET_CHILD_SUBREAPER = 36
# Importing these has no effect that a program could notice, except that it is quick afterwards.
# The random module seeds itself again in each fork.
PRELOADED = ("array", "bisect", "collections", "copy", "dataclasses", "functools", "heapq",
             "itertools", "math", "operator", "queue", "random", "re", "string", "typing")


def run_to_the_end(program: types.CodeType, path: str) -> int:
    """Does what the interpreter does with a script, short of tearing itself down."""
    module = types.ModuleType("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module
    try:
        exec(program, module.__dict__)
    except SystemExit as ending:
        if ending.code is not None and ending.code != 0:
            return 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    module.__dict__.clear()  # Flushes any file that the program opened and left.
    sys.stdout.flush()
    return 0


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
        if name in program.co_names:
            __import__(name)
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    gc.freeze()  # Or each child's collector would touch, and so copy, every page.

    while request := os.read(CHANNEL, 65536):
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
        os.write(CHANNEL, struct.pack("3q", status == 0 and left_nothing(), cpu_us, used.ru_maxrss))


serve()
