"""Sends random keys, clicks and resizes through the screens, from the title to the last days."""

from pathlib import Path
from random import Random

from game.city.clock import Clock
from game.engine.commands import Setup
from game.storage.history import History
from game.storage.replay import read_summary
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.screens.common.title import TitleScreen
from tests.storage.runs import document, written
from tests.ui.driver import Driver
from tools.reliability.moments import campaign_of, finished, moment
from tools.reliability.monkey import Monkey
from tools.reliability.window import SAVE, at_title, continue_saved

EVENTS = 200
CASES = 200_000 // EVENTS
CASES_A_GAME = 100
LATE_DAY = 12
STARTS = (
    "saved",
    "title",
    "saved",
    "new",
    "saved",
    "speedrun",
    "saved",
    "developer",
    "saved",
    "viewer",
    "saved",
)


def attempt(case: int, folder: Path, events: int = EVENTS) -> list[str]:
    dice, campaign, start = Random(case), campaign_of(case), STARTS[case % len(STARTS)]
    replay = _furnish(folder, campaign, case // CASES_A_GAME, start, dice)
    settings = {"language": dice.choice(("en", "ru")), "reduced_motion": dice.random() < 0.3}
    with at_title(folder, **settings) as player:
        app, launcher, monkey, seen = player.app, player.launcher, Monkey(player, dice), []
        if start == "new":
            launcher.enter(app, launcher.store.start(Setup(campaign, str(case), rolled=False)))
        elif start == "viewer":
            watch(app, launcher, replay)
        elif start != "title":
            assert continue_saved(player), player.text
        for _ in range(events):
            app.frame()
            seen += [*_whereabouts(player), f"event: {monkey.act()}"]
            if not app.running:
                app.push(TitleScreen(app, launcher))
                launcher.leave(app)
        if (playthrough := launcher.playthrough) and not playthrough.run.outcome:
            assert launcher.store.resume(playthrough.path).run.hash == playthrough.run.hash
        assert not (folder / "reports").exists(), "a save could not be drawn"
    return seen


def _furnish(folder: Path, campaign: str, game: int, start: str, dice: Random) -> Path:
    """Leaves a save and a past run. Returns that run's replay."""
    saved = moment(campaign, game, dice)
    marks = {"speedrun": {"category": "set"}, "developer": {"developer": True}}
    written(folder / SAVE, document(saved) | marks[start] if start in marks else saved)
    history, past = History(folder), finished(campaign, game)
    replay = written(history.replay_path("past"), past)
    history.add("past", read_summary(replay), past)
    return replay


def _whereabouts(player: Driver) -> list[str]:
    screen, playthrough = type(player.app.top), player.launcher.playthrough
    places = [f"on screen: {screen.__module__.split('.')[3]} {screen.__name__}"]
    if playthrough:
        game = playthrough.run.game
        stage = "after the end" if game.outcome else "late" if Clock(game.turn).day >= LATE_DAY else "early"
        places.append(f"in a game: {game.setup.campaign}, {stage}")
    return places
