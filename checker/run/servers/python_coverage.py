"""What a Python program does in one run, for the edit server's mode "cover".

The features are those of feature_of in checker/run/protocol.hpp.
"""

import ast
import types
from typing import Any, Callable, Dict, List, Set, Tuple

EDGE, OUTCOMES, NEARNESS = 1, 2, 3
PLACES = 1 << 16
UNKNOWN = -(1 << 63) + 1
HOOK = "_cpkit_compare"


class Comparisons(ast.NodeTransformer):
    """Has each side of a comparison pass through the hook, with its number."""

    def __init__(self) -> None:
        self.count = 0
        self.constants: Set[int] = set()

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if any(isinstance(sign, (ast.In, ast.NotIn, ast.Is, ast.IsNot)) for sign in node.ops):
            return node
        sides: List[ast.expr] = []
        for index, side in enumerate([node.left, *node.comparators]):
            if isinstance(side, ast.Constant) and type(side.value) is int and 2 < side.value < 1 << 62:
                self.constants.add(side.value)
            self.count += 1
            arguments = [ast.Constant(self.count), ast.Constant(index > 0), side]
            sides.append(ast.copy_location(ast.Call(ast.Name(HOOK, ast.Load()), arguments, []), side))
        node.left, *node.comparators = sides
        return node


def hooked(source: bytes, path: str) -> Tuple[types.CodeType, List[int]]:
    """The program, and the constants that it compares with."""
    comparisons = Comparisons()
    tree = ast.fix_missing_locations(comparisons.visit(ast.parse(source, path)))
    return compile(tree, path, "exec"), sorted(comparisons.constants)[:24]


class Coverage:
    def __init__(self, path: str, most_steps: int, give_up: Callable[[], None]) -> None:
        self.path = path
        self.most_steps = most_steps
        self.give_up = give_up
        self.steps = 0
        self.last_line = 0
        self.edges: Dict[int, int] = {}
        self.sides: Dict[int, Any] = {}
        self.outcomes: Dict[int, int] = {}
        self.nearness: Dict[int, int] = {}

    def enter(self, frame: types.FrameType, _event: str, _value: object) -> Any:
        return self.step if frame.f_code.co_filename == self.path else None

    def step(self, frame: types.FrameType, event: str, _: object) -> Any:
        if event == "line":
            line = frame.f_lineno or 0
            edge = self.last_line * 251 + line
            self.edges[edge] = self.edges.get(edge, 0) + 1
            self.last_line = line
            self.steps += 1
            if self.steps == self.most_steps:
                self.give_up()
        return self.step

    def compare(self, place: int, follows: bool, value: Any) -> Any:
        self.sides[place] = value
        other = self.sides.get(place - 1) if follows else None
        if type(value) is int and type(other) is int:
            outcome = 1 if other < value else 2 if other == value else 4
            self.outcomes[place] = self.outcomes.get(place, 0) | outcome
            self.nearness[place] = max(self.nearness.get(place, 0), 64 - (other - value).bit_length())
        return value

    def told(self, constants: List[int]) -> List[int]:
        edges = {edge: count.bit_length() for edge, count in self.edges.items()}
        return [*constants, UNKNOWN] + [
            (kind * PLACES + place % PLACES) * 256 + detail
            for kind, found in ((EDGE, edges), (OUTCOMES, self.outcomes), (NEARNESS, self.nearness))
            for place, detail in found.items()]
