"""Labels a run in a few words. A stored run may name a difficulty that is gone."""

from game.city.clock import Clock
from game.content.errors.problems import printable
from game.content.text import Catalogue
from game.engine.commands import Setup
from game.storage.replay import Summary
from game.ui.app import App
from game.ui.narration.number_format import phase_name
from game.ui.screens.common.launcher import RunLauncher
from game.ui.spans import Line, shortened

SEED_WIDTH = 24


def campaign_name(tr: Catalogue, launcher: RunLauncher, setup: Setup) -> str:
    return tr(launcher.cover(setup.campaign).name)


def difficulty_name(tr: Catalogue, launcher: RunLauncher, setup: Setup) -> str:
    known = launcher.cover(setup.campaign).difficulties
    return tr(known[setup.difficulty].name) if setup.difficulty in known else setup.difficulty


def seed_span(setup: Setup) -> Line:
    return shortened(setup.seed.replace("\n", " "), SEED_WIDTH)


def mod_list(run: Summary) -> str:
    return ", ".join(printable(f"{mod.name} {mod.version}".strip()) for mod in run.mods)


def moment(tr: Catalogue, turn: int) -> str:
    clock = Clock(turn)
    return tr("Day {day} · {phase}", day=clock.day, phase=phase_name(tr, clock.phase))


def copy_seed(app: App, setup: Setup) -> None:
    app.clipboard.copy(setup.seed)
    app.notify(app.tr("The seed is on the clipboard."), "good")
