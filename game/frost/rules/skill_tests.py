"""Rolls a skill test, and asks for rerolls for as long as one could help.

A test is a `RollTestStep`. The step after it reads the result in `game.last_test`.
"""

from msgspec import Struct

from game.engine.commands import Decision, Refusal, Step
from game.frost.content.stats import RerollReach
from game.frost.events import DiceRolled, DiceSettled
from game.frost.rolls import SkillTest, Source
from game.frost.rules.boons import active_boons, reroll_applies
from game.frost.rules.costs import require_affordable
from game.frost.rules.statuses import after_test, hinder
from game.frost.rules.wear import wear
from game.frost.state import State

ENERGY, LEAD = Source("energy"), Source("lead")


class RerollOffer(Struct, frozen=True):
    reach: RerollReach
    cost: dict[str, int]
    times: int
    """It could be paid for this many times in this test."""


class AskReroll(Decision, frozen=True):
    test: SkillTest
    faces: tuple[int, ...]
    pledged: dict[str, int]
    used: tuple[Source, ...] = ()
    drained: bool = False
    """It is true once a reroll has taken the last Energy."""

    @property
    def successes(self) -> int:
        return self.test.pool.successes(self.faces)

    def best_dice(self, reach: RerollReach) -> tuple[int, ...]:
        places = tuple(range(len(self.faces)))
        failures = tuple(place for place in places if self.faces[place] < self.test.pool.on)
        return places if reach == "all" else failures[:1] if reach == "one" else failures


def reroll_offers(game: State, question: AskReroll) -> dict[Source, RerollOffer]:
    """Returns each source that this test has not used up, whether or not it can be paid for."""
    rules, test = game.rules.dice, question.test
    energy = game.reserves.now["energy"] - question.pledged.get("energy", 0)
    found = {
        ENERGY: RerollOffer("one", {"energy": rules.energy}, energy // rules.energy),
        LEAD: RerollOffer(rules.lead, {"leads": 1}, game.count("leads") - question.pledged.get("leads", 0)),
    }
    # All helpers give the same reroll, so only the next is offered.
    if (night := game.progress.last_night) and night.helpers:
        found[Source("helper", night.helpers[0])] = RerollOffer(
            game.rules.last_night.reroll, {}, len(night.helpers)
        )
    for source, boon in active_boons(game, test.hands).items():
        if (
            (reroll := boon.reroll)
            and source not in question.used
            and reroll_applies(reroll, (test.skill, test.purpose))
        ):
            cost = dict[str, int](reroll.cost.items())
            if reroll.spent and source.kind == "item":
                cost[source.id] = 1
            found[source] = RerollOffer(reroll.dice, cost, _affordable(game, question, cost))
    return found


def require_reroll_affordable(game: State, question: AskReroll, cost: dict[str, int]) -> None:
    require_affordable(game, {what: amount + question.pledged.get(what, 0) for what, amount in cost.items()})


def _affordable(game: State, question: AskReroll, cost: dict[str, int]) -> bool:
    try:
        require_reroll_affordable(game, question, cost)
    except Refusal:
        return False
    return True


def _reroll_could_help(game: State, question: AskReroll) -> bool:
    test, successes = question.test, question.successes
    if (goal := test.next_goal(successes)) is None:
        return False
    failures = test.pool.dice - successes
    reach = sum(
        offer.times * (1 if offer.reach == "one" else failures)
        for offer in reroll_offers(game, question).values()
    )
    return min(reach, failures) >= goal - successes


def ask_or_settle(game: State, question: AskReroll) -> None:
    game.schedule(question if _reroll_could_help(game, question) else SettleTestStep(question))


class RollTestStep(Step, frozen=True):
    test: SkillTest
    pledged: dict[str, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """This is to be paid after the test, and so cannot be spent on its rerolls."""

    def run(self, game: State) -> None:
        pool = self.test.pool
        faces = tuple(pool.throw(game.streams["dice"]) for _ in range(pool.dice))
        game.record_roll(pool, pool.successes(faces) >= pool.need)
        game.emit(DiceRolled(self.test, faces))
        ask_or_settle(game, AskReroll(self.test, faces, self.pledged))


class SettleTestStep(Step, frozen=True):
    question: AskReroll

    def run(self, game: State) -> None:
        question, test, result = self.question, self.question.test, game.last_test
        result.successes, result.missing = question.successes, max(0, test.pool.need - question.successes)
        game.emit(
            DiceSettled(test, question.faces, question.successes, not result.missing, len(question.used))
        )
        after_test(game, test.skill, passed=not result.missing)
        wear(game, test.hands)
        if question.drained:
            hinder(game, "exhausted")
