"""Defines storage's errors and messages. They are put into words later, once the language is known."""

from pathlib import Path

from game.content.errors.problems import Problem, printable
from game.content.text import Catalogue


class Message:
    """A message is made as `tr` is called. Its values may be a stranger's, so they are shown cut short."""

    def __init__(self, message: str, /, **values: object) -> None:
        self._problem = Problem((), message, **values)

    def worded(self, tr: Catalogue) -> str:
        return self._problem.worded(tr)


class UserError(Exception):
    """Something that was asked for cannot be done, for reasons that the player can read."""

    def __init__(self, *messages: Message) -> None:
        super().__init__(*messages)
        self.messages = messages

    def worded(self, tr: Catalogue) -> str:
        return " ".join(message.worded(tr) for message in self.messages)

    def __str__(self) -> str:
        return self.worded(Catalogue())


class NeedsCopy(UserError):
    """A run cannot go on as it was played. It can go on in a copy, if the player agrees."""


class UnreadableFile(UserError):
    """A file was refused, and left as it was."""

    def __init__(self, path: Path, *messages: Message) -> None:
        super().__init__(*messages)
        self.path = path

    def worded(self, tr: Catalogue) -> str:
        return f"{printable(self.path.name or str(self.path))}: {super().worded(tr)}"


class DamagedFile(UnreadableFile):
    """The fault is in the file itself: no other release and no mod would read it."""


def cause(error: OSError | ValueError) -> str:
    """Returns the system's own account of why a file could not be used."""
    return getattr(error, "strerror", None) or str(error)
