"""Sends random keys, clicks and resizes through the screens, from the title to the last days."""

from pathlib import Path
from random import Random

from game.city.clock import Clock
from game.storage.history import History
from game.storage.replay import read_summary
from game.ui.screens.common.new_game import NewGameScreen
from game.ui.screens.common.progress.codex import CodexScreen
from game.ui.screens.common.speedrun.viewer import watch
from game.ui.screens.common.title import TitleScreen
from tools.headless.driver import Driver
from tools.headless.files import document, written
from tools.headless.setups import drawn_setup
from tools.reliability.headless_game import SAVE, at_title, continue_saved
from tools.reliability.random_input import RandomInput
from tools.reliability.sample_saves import campaign_of, finished_save, random_save

EVENTS = 100
CASES = 200_000 // EVENTS
CASES_PER_GAME = 40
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
    "menu",
    "saved",
)


def attempt(case: int, folder: Path, events: int = EVENTS) -> list[str]:
    rng, campaign, start = Random(case), campaign_of(case), STARTS[case % len(STARTS)]
    replay = _write_files(folder, campaign, case // CASES_PER_GAME, start, rng)
    settings = {"language": rng.choice(("en", "ru")), "reduced_motion": rng.random() < 0.3}
    with at_title(folder, everything_open=rng.random() < 0.5, **settings) as player:
        app, launcher, random_input, seen = player.app, player.launcher, RandomInput(player, rng), []
        if start == "new":
            launcher.enter(app, launcher.store.start(drawn_setup(campaign, str(case), rng)))
        elif start == "menu":
            app.push(rng.choice((NewGameScreen, CodexScreen))(app, launcher))
        elif start == "viewer":
            watch(app, launcher, replay)
        elif start != "title":
            assert continue_saved(player), player.text
        for _ in range(events):
            app.frame()
            seen += [*_coverage(player), f"event: {random_input.act()}"]
            if not app.running:
                app.push(TitleScreen(app, launcher))
                launcher.leave(app)
        if (playthrough := launcher.playthrough) and not playthrough.run.outcome:
            assert launcher.store.resume(playthrough.path).run.hash == playthrough.run.hash
        assert not (folder / "reports").exists(), "a save could not be drawn"
    return seen


def _write_files(folder: Path, campaign: str, game: int, start: str, rng: Random) -> Path:
    """Writes a save and a finished run, and returns the path of that run's replay."""
    saved = random_save(campaign, game, rng)
    marks = {"speedrun": {"category": "set"}, "developer": {"developer": True}}
    written(folder / SAVE, document(saved) | marks[start] if start in marks else saved)
    history, past = History(folder), finished_save(campaign, game)
    replay = written(history.replay_path("past"), past)
    history.add("past", read_summary(replay), past)
    return replay


def _coverage(player: Driver) -> list[str]:
    screen, playthrough = type(player.app.top), player.launcher.playthrough
    places = [f"on screen: {screen.__module__.split('.')[3]} {screen.__name__}"]
    if playthrough:
        game = playthrough.run.game
        stage = "after the end" if game.outcome else "late" if Clock(game.turn).day >= LATE_DAY else "early"
        places.append(f"in a game: {game.setup.campaign}, {stage}")
        places += [f"in force: {key.partition('.')[0]}" for key in game.modifiers]
    return list(dict.fromkeys(places))
