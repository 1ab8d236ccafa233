"""Draws the README's pictures from real play: `python -m tools.screenshots`.

A bot plays the first days of a few games, and every state is rated for each picture. The commands that led to
the best one are then given again behind a screen, so a picture shows only what a player can reach.
"""

import argparse
import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.bots.registry import BOTS
from game.city.clock import Phase
from game.cli.campaigns import CAMPAIGNS
from game.engine.codec import restore
from game.engine.commands import Refusal, Setup
from game.engine.run import PlayerApi, Run
from game.frost.view import RerollQuestion
from game.sunset.actions.fight import Fight
from game.sunset.actions.walk import Walk
from game.sunset.people import ids
from game.ui.screens.frost.frontend import FrostFrontend
from game.ui.screens.sunset.frontend import SunsetFrontend
from tools.headless.driver import library
from tools.headless.launch import at_title

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SEEDS = ("lamp", "ember", "foyer")
LAST_DAY = 16
CELL = 10
FIGHTERS = range(5, 8)
"""With more, the cards are too narrow to name their pushes."""


def is_asked(view, kind: str) -> bool:
    return view.question is not None and view.question.kind == kind


def copy_of(run: Run) -> Run:
    """Returns a run that rolls the same dice, to try commands on."""
    game = run.game
    return Run(restore(type(game), game.setup, game.content, run.state), None)


# Each of these yields a rating for the state, with any commands that must still be given to reach it.


def evening_before_an_attack(run: Run, _answer) -> Iterator:
    """The map follows a squad, so every squad must be beside the attack. Each other sign costs a point."""
    view = run.view()
    tonight = [it for it in view.attacks if it.night == view.day]
    if view.phase is not Phase.EVENING or view.question or not tonight:
        return
    near = {it: view.footways.spread([it], 1) for it in view.squads()}
    if all(lot in view.held and any(it.target in near[lot] for it in tonight) for lot in near):
        around = view.footways.spread(view.squads(), 2)
        seen = [it for it in view.attacks if it.target in around]
        signs = len(view.attacks) - len(seen) + len(view.calls) + len(view.claimed.keys() & around)
        ready = sum(bool(it.ap) for it in view.survivors.values())
        yield sum(lot in around for lot in view.held) + ready - 2 * signs, ()


def fight_to_push(run: Run, _answer) -> Iterator:
    """The bot's teams are small, so this has everyone walk to each pack nearby and fight it, on a copy."""
    view = run.view()
    rested = all(it.ap == it.full_ap for it in view.survivors.values())
    if view.question or not rested or len(view.survivors) < FIGHTERS.start:
        return
    for lot in [it for it in view.footways.spread(view.squads(), 1) if view.lots[it].packs]:
        trial = copy_of(run)
        walks = [Walk(ids(people), lot) for start, people in view.squads().items() if start != lot]
        walks = [walk for walk in walks if not isinstance(trial.do(walk), Refusal)]
        there = trial.view()
        team = ids(it for it in there.squads().get(lot, ()) if it.ap)[: FIGHTERS[-1]]
        fight = Fight(team, tuple(pack.id for pack in there.lots[lot].packs))
        if len(team) in FIGHTERS and not isinstance(trial.do(fight), Refusal):
            yield from _rate_push(trial, (*walks, fight))


def _rate_push(run: Run, commands) -> Iterator:
    """Prefers the sunset, weapons, a wide gap and many kinds of enemy. A tie would read as an equation."""
    view = run.view()
    if is_asked(view, "push"):
        odds, gap = view.question.fight.odds, view.question.count
        variety = sum(bool(it.weapon) for it in odds.line) + len(set(odds.enemies))
        is_tie = sum(it.adds for it in run.plan(run.offers()[0]).pushes) == gap
        yield min(gap, 10) + 2 * variety + 8 * (view.phase is Phase.EVENING) - 10 * is_tie, commands


def horde_at_a_wall(run: Run, answer) -> Iterator:
    view = run.view()
    for horde in (it for it in view.attacks if it.horde and it.night == view.day):
        if is_asked(view, "posts") and any(pack.wave == 2 for pack in horde.packs):
            posts = dict(answer.posts)
            jobs = [job.kind for job in answer.jobs if posts.get(job.who) == horde.target]
            if len(jobs) >= 4:
                yield len(jobs) + len(set(jobs)) + len(horde.enemies) / 10, ()


def dice_in_a_fight(run: Run, _answer) -> Iterator:
    """Prefers many dice with a success among them, company, and a strong enemy."""
    view, asked = run.view(), run.view().question
    if isinstance(asked, RerollQuestion) and asked.test.purpose == "attack":
        health = max(it.health for it in view.foes.values() if it.lot == view.lot)
        yield len(asked.faces) + health + 2 * (bool(asked.successes) + len(view.allies)), ()


PICTURES = {
    "sunset": {"city": evening_before_an_attack, "fight": fight_to_push, "horde": horde_at_a_wall},
    "frost": {"frost": dice_in_a_fight},
}


class Candidate(NamedTuple):
    picture: str
    rating: float
    setup: Setup
    commands: list


def candidates(setup: Setup) -> Iterator[Candidate]:
    """Lets a bot play, and yields each state that would do for one of the campaign's pictures."""
    run = CAMPAIGNS[setup.campaign].start(library(), setup, recorded=False)
    bot, given = BOTS[setup.campaign]["careful"](PlayerApi(run), setup.seed), []
    while not run.outcome and run.view().day <= LAST_DAY:
        command = bot.choose()
        for picture, rate in PICTURES[setup.campaign].items():
            for rating, further in rate(run, command):
                yield Candidate(picture, rating, setup, [*given, *further])
        run.do(command)
        given.append(command)


def draw(setup: Setup, commands: list, path: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        player = at_title(Path(home), frontends={"sunset": SunsetFrontend(), "frost": FrostFrontend()})
        playthrough = player.launcher.store.start(setup)
        for command in commands:
            playthrough.run.do(command)
        player.launcher.enter(player.app, playthrough)
        for _ in range(3):  # Each wait lets one banner or animation end.
            player.wait(10)
        file = BytesIO()
        file.name = path.name
        player.screenshot(file, CELL)
        player.app.close()
    Image.open(file).convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for campaign, pictures in PICTURES.items():
        found = [it for seed in SEEDS for it in candidates(Setup(campaign, seed, "normal"))]
        for picture in pictures:
            best = max((it for it in found if it.picture == picture), key=lambda it: it.rating, default=None)
            if best is None:
                raise SystemExit(f"No game had a state for {picture}.png. Add to SEEDS.")
            draw(best.setup, best.commands, FOLDER / f"{picture}.png")
            print(f"{picture}.png: seed {best.setup.seed}, after {len(best.commands)} commands")


if __name__ == "__main__":
    main()
