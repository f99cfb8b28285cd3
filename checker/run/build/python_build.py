"""Checks a Python program's syntax, and copies the modules that it imports from its own folder.

Usage: python_build.py SOURCE FOLDER FILE, in the folder to build in. FILE is the user's own name
for SOURCE. With the copies, a confined run needs no access to FOLDER and the other files in it.
"""

import ast
import os
import py_compile
import sys
import warnings
from typing import Iterator, List


def imported_names(text: bytes, package: List[str]) -> Iterator[List[str]]:
    """Each dotted name that may be a module."""
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return  # Importing it will say so.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[:len(package) - node.level + 1] if node.level else []
            start += node.module.split(".") if node.module else []
            yield from (start + [alias.name] for alias in node.names)


def candidate_files(text: bytes, file: str) -> Iterator[str]:
    for name in imported_names(text, file.split("/")[:-1]):
        for length in range(1, len(name) + 1):
            stem = "/".join(name[:length])
            yield stem + "/__init__.py"
            yield stem + ".py"


def copy_modules(source: str, folder: str, own_file: str) -> List[str]:
    """Returns every file looked for, since one that appears later changes the program too."""
    sought: List[str] = []
    waiting = [source]
    while waiting:
        file = waiting.pop()
        with open(file, "rb") as module:
            text = module.read()
        for wanted in candidate_files(text, file):
            # A solution named heapq.py means the library's heapq, as it does on a judge.
            if wanted in sought or wanted == own_file or "*" in wanted:
                continue
            sought.append(wanted)
            if not os.path.isfile(os.path.join(folder, wanted)):
                continue
            if wanted == source:
                sys.exit(f"{source} is imported, so this file must be named _{source}")
            os.makedirs(os.path.dirname(wanted) or ".", exist_ok=True)
            with open(os.path.join(folder, wanted), "rb") as original, open(wanted, "wb") as copy:
                copy.write(original.read())
            py_compile.compile(wanted, quiet=2)
            waiting.append(wanted)
    return sought


def main() -> None:
    source, folder, own_file = sys.argv[1:]
    try:
        py_compile.compile(source, doraise=True)
    except py_compile.PyCompileError as error:
        sys.exit(error.msg)
    warnings.simplefilter("ignore")  # Compiling has shown them once.
    sought = copy_modules(source, folder, own_file)
    with open("modules.d", "w", encoding="utf-8") as rule:
        print("program:", *sought, file=rule)


main()
