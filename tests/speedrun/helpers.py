"""These helpers make summaries, bots' replays and drivers for the speedrun tests."""

from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count, islice

from game.bots.registry import BOTS
from game.bots.simulator import play
from game.cli.campaigns import CAMPAIGN_MODULES, CAMPAIGNS
from game.engine.commands import Setup
from game.engine.run import PlayerApi
from game.storage.compression import pack
from game.storage.pace import GainTime
from game.storage.recorder import Recorder
from game.storage.replay import Summary
from tools.headless.driver import library
from tools.headless.launch import at_title

_minutes = count()


def fake_summary(seconds=(), outcome="held", ms=100_000, turns=40, **fields):
    """Returns a summary dated after the one before. `seconds` has the time of each gain."""
    usual = {
        "version": 1,
        "campaign": "sunset",
        "seed": "oak",
        "difficulty": "normal",
        "rolled": True,
        "category": "set",
        "rules_version": 1,
        "fingerprint": "f",
        "mods": (),
        "date": datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=next(_minutes)),
        "continued": False,
        "altered": False,
        "command_count": 1,
        "hash": "h",
        "tally": {},
        "pace": tuple(GainTime(turn, each * 1000) for turn, each in enumerate(seconds)),
    }
    return Summary(outcome=outcome, ms=ms, turns=turns, **usual | fields)


def bot_run(campaign, seed, commands=None, bot="careful", without=None):
    run = CAMPAIGNS[campaign].start(library(), Setup(campaign, seed, "easy"))
    for _ in islice(play(run, BOTS[campaign][bot](PlayerApi(run), seed, without)), commands):
        pass
    return run


@cache
def short_replay(campaign):
    return pack(Recorder(bot_run(campaign, "reel", 45), library()).as_json())


@cache
def winning_game(campaign):
    """Returns a seed, and commands that win it on easy."""
    runs = (bot_run(campaign, str(seed)) for seed in range(20))
    run = next(run for run in runs if run.outcome != "lost")
    return run.game.setup.seed, [move.command for move in run.journal.moves]


def at_title_as_new_player(folder, campaign="sunset", longer_text=False):
    """Returns a driver at the title, with animations and hints on."""
    player = at_title(folder, longer_text)
    player.launcher.frontends = {campaign: CAMPAIGN_MODULES[campaign].frontend()}
    player.launcher.campaign = campaign
    player.app.settings = player.app.settings.model_copy(update={"reduced_motion": False, "hints": True})
    return player


def start_speedrun(player, seed, commands=()):
    launcher = player.launcher
    playthrough = launcher.store.start(Setup(launcher.campaign, seed, "easy", category="set"))
    launcher.enter(player.app, playthrough)
    for command in commands[:-1]:  # These skip the autosave, which would be slow.
        playthrough.run.do(command, playthrough.ms)
    for command in commands[-1:]:
        playthrough.do(command)
    launcher.reopen(player.app)
    return playthrough
