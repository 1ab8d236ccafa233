"""Defines a fault, which is a problem with its file and line, and the error that lists faults."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from game.content.errors.problems import Problem, format_key, printable
from game.content.text import Catalogue


class Fault(Struct, frozen=True):
    file: str
    line: int | None
    problem: Problem

    @property
    def key(self) -> str:
        return printable(format_key(self.problem.key))

    @property
    def message(self) -> str:
        return self.problem.worded(Catalogue())

    @property
    def place(self) -> str:
        """Returns `file:line: key`, which editors can jump to."""
        parts = (printable(self.file) + (f":{self.line}" if self.line else ""), self.key)
        return ": ".join(part for part in parts if part)

    def worded(self, tr: Catalogue) -> str:
        """Returns the whole fault on one line, in the player's language."""
        return f"{self.place}: {self.problem.worded(tr)}"

    def __str__(self) -> str:
        return self.worded(Catalogue())


class ContentError(Exception):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list({str(fault): fault for fault in faults}.values())
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def file_error(file: str, line: int | None, message: str, /, **values: object) -> ContentError:
    """Makes the error for a file that cannot be read any further."""
    return ContentError([Fault(file, line, Problem((), message, **values))])


@contextmanager
def collect_faults(faults: list[Fault]) -> Iterator[None]:
    """Adds a block's faults to the list and carries on, so that they can all be reported at once."""
    try:
        yield
    except ContentError as error:
        faults += error.faults
