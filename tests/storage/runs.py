"""Random play, and the editing of its files, for the tests of storage and the command line."""

from functools import cache

from game.bots.random_play import RandomBot
from game.cli.campaigns import CAMPAIGNS
from game.engine.codec import decoder
from game.engine.commands import Command, Refusal, Setup
from game.engine.run import PlayerApi
from game.storage.compression import pack
from game.storage.recorder import Recorder
from tools.headless.driver import library
from tools.headless.files import written

BUSY_MACHINE = 600
"""Seconds of patience with a save, for a test that must not take a busy machine for a stalled disk."""


def choice(run):
    """Returns a random command that depends on the run alone, so a loaded one goes on the same way."""
    visits = sum(move.hash == run.hash for move in run.journal.moves[:-1]) if run.journal else 0
    # A state that has come round again needs another choice, or two commands could undo each other for ever.
    return RandomBot(PlayerApi(run), run.hash + "+" * visits).choose()


def play(player, commands=10_000, until=lambda run: False):
    """Gives random commands to `player`, which is a run or a playthrough."""
    run = getattr(player, "run", player)
    for _ in range(commands):
        if run.outcome or until(run):
            break
        ms = [run.journal.moves[-1].ms] if player is run and run.journal and run.journal.moves else []
        assert not isinstance(player.do(choice(run), *ms), Refusal)
    return player


def resign(playthrough):
    run = play(playthrough, until=lambda run: not run.game.decision).run
    playthrough.do(decoder(Command, type(run.game))(b'{"do": "resign"}'))
    assert run.outcome == "lost"


def recorder(campaign, seed="1"):
    return Recorder(CAMPAIGNS[campaign].start(library(), Setup(campaign, seed)), library())


@cache
def sample(campaign, turns=4):
    """Returns the bytes of a save, some turns in."""
    made = recorder(campaign)
    play(made.run, until=lambda run: run.game.turn >= turns)
    return pack(made.as_json())


def mod(folder, name, tables=""):
    written(folder / name / "mod.toml", f'name = "{name}"\n{tables}'.encode())
    return folder / name


def renaming(campaign, name="Other"):
    """Returns the tables of a mod that changes a campaign's content, and nothing in its play."""
    return f'[{campaign}]\nname = "{name}"\n'


def other_rules(campaign, count=1):
    """The tables of a mod that changes a campaign's rules, since a die draws from the list of names."""
    return f"[{campaign}.names]\nmale.add = {['Nobody'] * count}\n"
