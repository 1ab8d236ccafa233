"""Picks states from a bot's game, and plays out the figures that each shows."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from game.bots.bot import Bot
from game.bots.registry import BOTS
from game.city.clock import Phase
from game.cli.campaigns import CAMPAIGNS
from game.engine.commands import Command, Setup
from game.engine.run import PlayerApi
from game.sunset.actions.resign import Resign
from game.sunset.ai.take import Take
from game.sunset.preview import Preview
from game.sunset.state import State
from tools.headless.driver import library
from tools.headless.setups import with_variants
from tools.truth.ledger import Claim, Ledger
from tools.truth.nights import night_claims
from tools.truth.orders import order_claims
from tools.truth.playout import Playout, SunsetRun
from tools.truth.takes import take_claims
from tools.truth.views import horde_claims, lot_claims, tonight_claims

_PLAYERS = ("careful", "reckless", "turtle", "advised")
_DIFFICULTIES = ("normal", "hard", "easy")
_SAMPLED, _SAMPLED_QUESTIONS = 0.25, 0.7
"""This share of states is looked at."""
_SLIPS = 0.4
"""In this share of those, the bot gives a random order. That leads it into trouble that it would avoid."""
_RARER = 0.1
_LONG = 5
"""What takes whole turns to play out is played this many times less often."""

Judge = Callable[[Playout], Iterable[Claim]]


def _doubt(plan: Preview) -> str:
    """Names what is uncertain about a plan, so that each sort of case gets its share of the playouts."""
    doubts = {
        "ambush": plan.ambush and plan.ambush.high > 0.15,
        "blind": plan.blind,
        "close": plan.fight and plan.fight.win_pushed < 0.95,
        "walls": len(plan.defences) > 1,
        "jobs": any(wall.jobs for wall in plan.defences),
        "chores": any(wall.chores for wall in plan.defences),
        "overrun": any(wall.overrun > 0.1 for wall in plan.defences),
        "counted": plan.take and not plan.take.guessed,
        "deadly": plan.take and (plan.death or 0) > 0.01,
    }
    return " ".join(name for name, holds in doubts.items() if holds)


def judge_of(run: SunsetRun, command: Command, plan: Preview) -> Judge:
    if plan.defences:
        return partial(night_claims, command, plan)
    if isinstance(command, Take):
        return partial(take_claims, command, plan)
    return partial(order_claims, run, command, plan)


def _cases(run: SunsetRun, options: list[tuple[Command, Preview]]) -> Iterator[tuple[str, Judge, int]]:
    """Yields the sort of each case in this state, its judge, and how many times less it is played."""
    view = run.view()
    for command, plan in options:
        chances = plan.roll or plan.blind or plan.work or plan.death or (plan.ambush and plan.ambush.high)
        sort, judge = f"{type(command).__name__} {_doubt(plan)}".strip(), judge_of(run, command, plan)
        if chances or plan.defences or plan.take or plan.gain or plan.errands or plan.cost or plan.pushes:
            yield sort, judge, 1 if (chances or plan.defences or plan.errands) and not plan.take else _LONG
    for attack in () if view.question else view.attacks:
        if attack.route and attack.target in view.held:
            yield "horde", partial(horde_claims, view, attack), 2 * _LONG
        if view.phase is Phase.EVENING and attack.night == view.day and 0.02 < attack.holds < 0.98:
            yield f"evening {attack.waves}", partial(tonight_claims, view), 2


def play_out(ledger: Ledger, run: SunsetRun, case: str, judge: Judge, repeats: int) -> None:
    for repeat in range(repeats):
        ledger.add(case, judge(Playout(run, f"{case}/{repeat}")))


class GameCheck:
    """Follows one game. Its number decides the whole setup, the bot and the states picked."""

    def __init__(self, ledger: Ledger, number: int, repeats: int, only: str = "") -> None:
        setup = Setup("sunset", str(number), _DIFFICULTIES[number % len(_DIFFICULTIES)])
        self.run: SunsetRun = CAMPAIGNS["sunset"].start(
            library(), with_variants(setup, Random(f"setup {number}")), recorded=False
        )
        self.bot: Bot = BOTS["sunset"][_PLAYERS[number % len(_PLAYERS)]](PlayerApi(self.run), setup.seed)
        self._ledger, self._number, self._repeats = ledger, number, repeats
        self._only = re.compile(only)
        self._rng, self._played, self._commands = Random(number), Counter[str](), 0

    def check_state(self, chosen: Command) -> list[Command]:
        """Plays out one case of each new sort, and seldom one of any other. Returns the legal commands."""
        run, case = self.run, f"game {self._number}, command {self._commands}"
        assert isinstance(run.game, State)
        self._ledger.add(case, lot_claims(run.game, run.view()))
        options = [(command, plan) for command, plan in run.options() if not isinstance(command, Resign)]
        if isinstance(plan := run.plan(chosen), Preview):
            options.append((chosen, plan))
        self._rng.shuffle(options)
        sorts = {sort: (judge, fewer) for sort, judge, fewer in _cases(run, options)}
        for sort, (judge, fewer) in sorts.items():
            if self._rng.random() < _RARER ** self._played[sort] and self._only.search(sort):
                self._played[sort] += 1
                play_out(self._ledger, run, f"{case}, {sort}", judge, max(1, self._repeats // fewer))
        return [command for command, _ in options]

    def play(self) -> None:
        while not self.run.outcome:
            chosen, asked = self.bot.choose(), self.run.view().question
            if self._rng.random() < (_SAMPLED_QUESTIONS if asked else _SAMPLED):
                legal = self.check_state(chosen)
                chosen = self._rng.choice(legal) if self._rng.random() < _SLIPS and not asked else chosen
            self.run.do(chosen)
            self._commands += 1
