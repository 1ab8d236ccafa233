"""Keeps a random seed from its runner until the run ends, since a second game on it would show the city."""

from pathlib import Path

from game.content.text import N_
from game.storage.errors import Message, UserError
from game.storage.replay import Summary

SAVES_FOLDER = "games"
SEED_IS_HIDDEN = N_("A random seed stays hidden until the run ends.")


def seed_is_hidden(run: Summary, path: Path) -> bool:
    """A restarted run has ended with no outcome, so only its file's place tells it from a live one."""
    live = run.outcome is None and path.absolute().parent.name == SAVES_FOLDER
    return live and run.category == "random" and not run.practice


def require_open_seed(run: Summary, path: Path) -> None:
    if seed_is_hidden(run, path):
        raise UserError(Message(SEED_IS_HIDDEN))
