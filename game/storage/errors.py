"""What storage has to tell the player, kept unworded until the language is known."""

from pathlib import Path

from game.content.errors.problems import Problem, printable
from game.content.text import Catalogue


class Message:
    """Made as `tr` is called. Its values may be a stranger's text: they are shown cut short and inert."""

    def __init__(self, message: str, /, **values: object) -> None:
        self._problem = Problem((), message, **values)

    def worded(self, tr: Catalogue) -> str:
        return self._problem.worded(tr)


class UserError(Exception):
    """Something asked for cannot be done, for reasons that the player can read."""

    def __init__(self, *notices: Message) -> None:
        super().__init__(*notices)
        self.notices = notices

    def worded(self, tr: Catalogue) -> str:
        return " ".join(notice.worded(tr) for notice in self.notices)

    def __str__(self) -> str:
        return self.worded(Catalogue())


class UnreadableFile(UserError):
    """A file was refused, and left as it was."""

    def __init__(self, path: Path, *notices: Message) -> None:
        super().__init__(*notices)
        self.path = path

    def worded(self, tr: Catalogue) -> str:
        return f"{printable(self.path.name or str(self.path))}: {super().worded(tr)}"


class DamagedFile(UnreadableFile):
    """The fault is in the file itself: no other release and no mod would read it."""


def cause(error: Exception) -> str:
    """The system's or a library's own account of an error."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
