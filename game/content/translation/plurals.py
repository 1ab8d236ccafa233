"""The plural rule in a .po header: a little of C, read as data and never run as code."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

LONGEST_RULE = 300

_Tree = int | str | tuple["_Tree", ...]

_OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {  # How tightly each binds, and its meaning.
    "||": (1, lambda left, right: bool(left or right)),
    "&&": (2, lambda left, right: bool(left and right)),
    "==": (3, operator.eq),
    "!=": (3, operator.ne),
    "<": (4, operator.lt),
    "<=": (4, operator.le),
    ">": (4, operator.gt),
    ">=": (4, operator.ge),
    "+": (5, operator.add),
    "-": (5, operator.sub),
    "*": (6, operator.mul),
    "/": (6, lambda left, right: left // right if right else 0),
    "%": (6, lambda left, right: left % right if right else 0),
}


@dataclass(frozen=True)
class PluralRule:
    """Picks a form for a count. gettext's own reader hands the rule to `exec`, so it is not used."""

    tree: _Tree

    @classmethod
    def parse(cls, header: str) -> "PluralRule":
        """Reads `nplurals=2; plural=n != 1;`, or raises ValueError."""
        rule = re.search(r"\bplural\s*=([^;]*)", header)
        if not rule or len(rule[1]) > LONGEST_RULE:
            raise ValueError(header)
        tokens = ["", *reversed(re.findall(r"[0-9]+|[<>=!]=|&&|\|\||\S", rule[1]))]
        try:
            tree = _choice(tokens)
        except RecursionError:
            raise ValueError(header) from None
        _expect(tokens, "")
        return cls(tree)

    def __call__(self, count: int) -> int:
        return max(0, _value(self.tree, count))


def _choice(tokens: list[str]) -> _Tree:
    condition = _operation(tokens, 1)
    if tokens[-1] != "?":
        return condition
    tokens.pop()
    then = _choice(tokens)
    _expect(tokens, ":")
    return "?", condition, then, _choice(tokens)


def _operation(tokens: list[str], loosest: int) -> _Tree:
    tree = _operand(tokens)
    while tokens[-1] in _OPERATORS and _OPERATORS[tokens[-1]][0] >= loosest:
        sign = tokens.pop()
        tree = sign, tree, _operation(tokens, _OPERATORS[sign][0] + 1)
    return tree


def _operand(tokens: list[str]) -> _Tree:
    match token := tokens.pop():
        case "(":
            tree = _choice(tokens)
            _expect(tokens, ")")
            return tree
        case "!":
            return "==", _operand(tokens), 0
        case "n":
            return token
    return int(token)


def _expect(tokens: list[str], wanted: str) -> None:
    if (token := tokens.pop()) != wanted:
        raise ValueError(token)


def _value(tree: _Tree, count: int) -> int:
    if not isinstance(tree, tuple):
        return tree if isinstance(tree, int) else count
    if tree[0] == "?":
        return _value(tree[2] if _value(tree[1], count) else tree[3], count)
    return int(_OPERATORS[str(tree[0])][1](_value(tree[1], count), _value(tree[2], count)))
