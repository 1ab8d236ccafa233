"""Runs a reliability check at full size: `python -m tools.reliability CHECK`."""

import argparse
import faulthandler
import math
import sys
import tempfile
import time
import traceback
from collections import Counter
from importlib import import_module
from pathlib import Path

CHECKS = ("kills", "games", "screens", "loaders", "pipe")
MEMORY_CAP = 2 << 30
HUNG = 300
"""Seconds after which a case is given up, with its traceback."""


def cap_memory() -> None:
    if sys.platform == "linux":  # Windows has no such limit, and macOS does not hold to it.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.reliability", description=__doc__)
    parser.add_argument("check", choices=CHECKS)
    parser.add_argument("--cases", type=int, help="default: the check's full size")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--minutes", type=float, default=math.inf, help="begin no case after this long")
    arguments = parser.parse_args()
    cap_memory()
    check = import_module(f"tools.reliability.{arguments.check}")
    cases = range(arguments.first, arguments.first + (arguments.cases or check.CASES))
    seen, faults, slowest = Counter[str](), Counter[tuple[str, int | None]](), (0.0, 0)
    deadline = time.monotonic() + 60 * arguments.minutes
    for case in cases:
        if time.monotonic() > deadline:
            cases = range(cases.start, case)
            break
        faulthandler.dump_traceback_later(HUNG, exit=True)
        began = time.process_time()
        try:
            with tempfile.TemporaryDirectory(prefix="after-sunset-") as folder:
                seen.update(check.attempt(case, Path(folder)))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            faults[place.filename, place.lineno] += 1
            is_new = faults[place.filename, place.lineno] == 1
            told = traceback.format_exception(error, limit=-6 if is_new else 0, chain=is_new)
            print(f"Case {case}:", "".join(told), file=sys.stderr, flush=True)
        slowest = max(slowest, (time.process_time() - began, case))
    for name, count in sorted(seen.items()):
        print(f"{count:9,}  {name}")
    print(f"{faults.total()} of {len(cases):,} cases failed. Slowest: {slowest[1]}, {slowest[0]:.1f} s.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
