"""Plays a bot through one game, and says how it went."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol, TypeAlias

from game.bots.bot import Bot
from game.engine.commands import Event, Refusal
from game.engine.run import Run

Result: TypeAlias = dict[str, Any]
"""One game's row of `simulate --json`."""

_MOST_COMMANDS_PER_TURN = 2000


class Stuck(Exception):
    """The bot gave an illegal command, or never ends its turn."""


class Observer(Protocol):
    """Takes a campaign's own measurements during a game."""

    def observe(self, run: Run[Any, Any], events: Sequence[Event]) -> None: ...

    def results(self) -> Result: ...


def play(run: Run[Any, Any], bot: Bot) -> Iterator[Sequence[Event]]:
    """Gives one command each time that it is asked, and yields its events. Raises `Stuck`."""
    commands, turn, turn_began = 0, run.game.turn, 0
    while not run.outcome:
        command = bot.choose()
        reply = run.do(command)
        if isinstance(reply, Refusal):
            raise Stuck(f"{command} was refused: {reply.reason}")
        commands += 1
        if run.game.turn != turn:
            turn, turn_began = run.game.turn, commands
        elif commands - turn_began > _MOST_COMMANDS_PER_TURN:
            raise Stuck(f"turn {turn} of seed {run.game.setup.seed} does not end: {command}")
        yield reply.events


def play_out(run: Run[Any, Any], bot: Bot, observer: Observer | None = None) -> Result:
    commands = 0
    for events in play(run, bot):
        commands += 1
        if observer:
            observer.observe(run, events)
    return {
        "seed": run.game.setup.seed,
        "outcome": run.outcome,
        "turns": run.game.turn,
        "commands": commands,
        **run.game.summary(),
        **(observer.results() if observer else {}),
        "hash": run.hash,
    }
