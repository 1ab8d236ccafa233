"""Labels a run in a few words. A stored run may name a difficulty that is gone."""

from pathlib import Path

from game.city.clock import Clock
from game.content.errors.problems import printable
from game.content.text import Catalogue
from game.engine.commands import Setup
from game.speedrun.categories import variant_names
from game.storage.hidden_seed import SEED_IS_HIDDEN, seed_is_hidden
from game.storage.replay import Summary
from game.ui.app import App
from game.ui.narration.shared_names import phase_name
from game.ui.screens.common.launcher import RunLauncher
from game.ui.spans import Line, Span, shortened
from game.ui.widgets.buttons import button

SEED_WIDTH = 24


def campaign_name(tr: Catalogue, launcher: RunLauncher, setup: Setup) -> str:
    return tr(launcher.cover(setup.campaign).name)


def difficulty_name(tr: Catalogue, launcher: RunLauncher, setup: Setup) -> str:
    known = launcher.cover(setup.campaign).difficulties
    return tr(known[setup.difficulty].name) if setup.difficulty in known else setup.difficulty


def choice_names(tr: Catalogue, launcher: RunLauncher, setup: Setup) -> list[str]:
    """Names the start, the city, the omen and the level, where they are not the plain ones."""
    return variant_names(tr, launcher.store.library, setup)


def seed_span(setup: Setup) -> Line:
    return shortened(setup.seed.replace("\n", " "), SEED_WIDTH)


def guarded_seed(tr: Catalogue, run: Summary, path: Path) -> Line:
    """Returns the seed of a run that may be under way. A random one is then hidden."""
    if seed_is_hidden(run, path):
        return [Span(tr("hidden"), "dim", tip=[tr(SEED_IS_HIDDEN)].copy)]
    return seed_span(run.setup)


def mod_list(run: Summary) -> str:
    return ", ".join(printable(f"{mod.name} {mod.version}".strip()) for mod in run.mods)


def moment(tr: Catalogue, turn: int) -> str:
    clock = Clock(turn)
    return tr("Day {day} · {phase}", day=clock.day, phase=phase_name(tr, clock.phase))


def copy_seed_button(app: App, run: Summary, path: Path) -> Line:
    reason = app.tr(SEED_IS_HIDDEN) if seed_is_hidden(run, path) else None
    return button(app, "menus.copy", app.tr("copy the seed"), reason=reason)


def copy_seed(app: App, run: Summary, path: Path) -> None:
    if seed_is_hidden(run, path):
        app.refuse(app.tr(SEED_IS_HIDDEN))
        return
    app.clipboard.copy(run.seed)
    app.notify(app.tr("The seed is on the clipboard."), "good")
