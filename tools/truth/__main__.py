"""Checks that what After Sunset shows is true: `python -m tools.truth`."""

import argparse
import sys
from collections import Counter

from tools.truth.check import GameCheck
from tools.truth.ledger import Ledger

_TOLD = 4
"""This many faults of each kind are printed."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.truth", description=__doc__)
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--repeats", type=int, default=20, help="how often each case is played out")
    parser.add_argument("--only", default="", help="a pattern for the cases to play, such as Take|horde")
    arguments, ledger = parser.parse_args(), Ledger()
    for number in range(arguments.first, arguments.first + arguments.games):
        GameCheck(ledger, number, arguments.repeats, arguments.only).play()
    for kind, count in sorted(ledger.compared.items()):
        print(f"{count:9,}  {kind}: {ledger.summary(kind)}")
    faults: Counter[str] = Counter()
    for kind, fault in ledger.faults():
        faults[kind] += 1
        if faults[kind] <= _TOLD:
            print(f"Untrue: {kind}: {fault}", file=sys.stderr)
    print(f"{len(faults)} of {len(ledger.compared)} kinds of figure were untrue.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
