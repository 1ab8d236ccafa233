"""Plays a bot's game on a seed, a slice at a time, since the rules must stay on the window's thread."""

import time

from msgspec.structs import replace

from game.bots.bot import BotKind
from game.bots.simulator import Stuck, play
from game.content.loader import Library
from game.engine.commands import Setup, canonical_seed
from game.engine.run import PlayerApi
from game.speedrun.ghost import Ghost
from game.storage.campaign import Campaign

RESETS = "resets"
"""A bot may give up a run that is behind its pace. For a par it must play on."""


class Par:
    def __init__(self, like: Setup, library: Library, campaign: Campaign, bot: BotKind) -> None:
        """Starts the same game that `simulate` plays, so the character is always rolled."""
        self.run = campaign.start(
            library, replace(like, rolled=True, developer=False, category=None, practice=False)
        )
        self.ghost: Ghost | None = None
        """It is set once the bot has finished, or can go no further."""
        without = RESETS if RESETS in bot.mechanisms else None
        self._commands = play(self.run, bot(PlayerApi(self.run), canonical_seed(like.seed), without))

    def work(self, seconds: float) -> None:
        """Plays at least one command, and goes on for about that long."""
        until, run = time.monotonic() + seconds, self.run
        try:
            for _ in self._commands:
                if time.monotonic() >= until:
                    return
        except Stuck:
            pass  # Under a mod it may be. Its game so far is still one to race.
        assert run.journal
        self.ghost = self.ghost or Ghost.of(run.game.setup, run.outcome, run.game.turn, run.journal.moves)
