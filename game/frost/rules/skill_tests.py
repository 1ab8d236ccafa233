"""The dice tray: throwing a test, rerolling it, and accepting it.

A test is a `RollTestStep` step. The step after it reads `survivor.successes` and `survivor.missing`.
"""

from typing import NamedTuple

from game.engine.commands import Decision, Refusal, Step
from game.frost.content.stats import Reach
from game.frost.events import DiceRolled, DiceSettled
from game.frost.rolls import Attempt, Source
from game.frost.rules.boons import helping, works_on
from game.frost.rules.costs import require_affordable
from game.frost.rules.statuses import after_test, hinder
from game.frost.state import State

ENERGY, LEAD = Source("energy"), Source("lead")


class RerollOffer(NamedTuple):
    reach: Reach
    cost: dict[str, int]
    times: int
    """How often it could be paid for in this test."""


class AskReroll(Decision, frozen=True):
    test: Attempt
    faces: tuple[int, ...]
    pledged: dict[str, int]
    used: tuple[Source, ...] = ()
    drained: bool = False
    """Whether a reroll has taken the last Energy."""

    @property
    def successes(self) -> int:
        return self.test.pool.successes(self.faces)

    def best_dice(self, reach: Reach) -> tuple[int, ...]:
        places = tuple(range(len(self.faces)))
        failures = tuple(place for place in places if self.faces[place] < self.test.pool.on)
        return places if reach == "all" else failures[:1] if reach == "one" else failures


def reroll_offers(game: State, tray: AskReroll) -> dict[Source, RerollOffer]:
    """Every source that has not been used up on this test, whether or not it can be paid for."""
    rules, test = game.rules.dice, tray.test
    energy = game.body.now["energy"] - tray.pledged.get("energy", 0)
    found = {
        ENERGY: RerollOffer("one", {"energy": rules.energy}, energy // rules.energy),
        LEAD: RerollOffer(rules.lead, {"leads": 1}, game.count("leads") - tray.pledged.get("leads", 0)),
    }
    for source, boon in helping(game, test.hands):
        if (
            (reroll := boon.reroll)
            and source not in tray.used
            and works_on(reroll, (test.skill, test.purpose))
        ):
            cost = dict[str, int](reroll.cost.items())
            if reroll.spent and source.kind == "item":
                cost[source.id] = 1
            found[source] = RerollOffer(reroll.dice, cost, _affordable(game, tray, cost))
    return found


def require_spare(game: State, tray: AskReroll, cost: dict[str, int]) -> None:
    require_affordable(game, {what: amount + tray.pledged.get(what, 0) for what, amount in cost.items()})


def _affordable(game: State, tray: AskReroll, cost: dict[str, int]) -> bool:
    try:
        require_spare(game, tray, cost)
    except Refusal:
        return False
    return True


def _can_be_helped(game: State, tray: AskReroll) -> bool:
    pool = tray.test.pool
    failures, missing = pool.dice - tray.successes, pool.need - tray.successes
    if missing <= 0:
        return False
    reach = sum(
        offer.times * (1 if offer.reach == "one" else failures)
        for offer in reroll_offers(game, tray).values()
    )
    return min(reach, failures) >= (1 if tray.test.graded else missing)


def ask_or_settle(game: State, tray: AskReroll) -> None:
    game.schedule(tray if _can_be_helped(game, tray) else SettleTestStep(tray))


class RollTestStep(Step, frozen=True):
    test: Attempt
    pledged: dict[str, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """What is to be paid after the test, and so cannot be spent on its rerolls."""

    def run(self, game: State) -> None:
        pool = self.test.pool
        faces = tuple(pool.throw(game.streams["dice"]) for _ in range(pool.dice))
        game.record_roll(pool, pool.successes(faces) >= pool.need)
        game.emit(DiceRolled(self.test, faces))
        ask_or_settle(game, AskReroll(self.test, faces, self.pledged))


class SettleTestStep(Step, frozen=True):
    tray: AskReroll

    def run(self, game: State) -> None:
        tray, test, survivor = self.tray, self.tray.test, game.survivor
        survivor.successes, survivor.missing = tray.successes, max(0, test.pool.need - tray.successes)
        game.emit(DiceSettled(test, tray.faces, tray.successes, not survivor.missing, len(tray.used)))
        after_test(game, test.skill, passed=not survivor.missing)
        if tray.drained:
            hinder(game, "exhausted")
