"""The dice tray: throwing a test, rerolling it, and accepting it.

A test is a `Throwing` step. The step after it reads `survivor.successes` and `survivor.missing`.
"""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.commands import Command, Decision, Refusal, Step
from game.frost.content.stats import Reach, Reserve
from game.frost.events import DiceRerolled, DiceRolled, DiceSettled
from game.frost.preview import Preview, RerollOdds
from game.frost.refusals import Why
from game.frost.rolls import Attempt, Pool, Source, chance_of
from game.frost.state import State
from game.frost.systems.boons import helping, works_on
from game.frost.systems.costs import pay, require
from game.frost.systems.reserves import drain
from game.frost.systems.statuses import after_test, hinder

ENERGY, LEAD = Source("energy"), Source("lead")


class Offer(NamedTuple):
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

    def answers(self, game: State) -> list[Command]:
        offered = offers(game, self).items()
        return [Accept(), *(Reroll(source, self.best_dice(offer.reach)) for source, offer in offered)]


def offers(game: State, tray: AskReroll) -> dict[Source, Offer]:
    """Every source that has not been used up on this test, whether or not it can be paid for."""
    rules, test = game.rules.dice, tray.test
    energy = game.body.now["energy"] - tray.pledged.get("energy", 0)
    found = {
        ENERGY: Offer("one", {"energy": rules.energy}, energy // rules.energy),
        LEAD: Offer(rules.lead, {"leads": 1}, game.count("leads") - tray.pledged.get("leads", 0)),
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
            found[source] = Offer(reroll.dice, cost, _affordable(game, tray, cost))
    return found


def _require_spare(game: State, tray: AskReroll, cost: dict[str, int]) -> None:
    require(game, {what: amount + tray.pledged.get(what, 0) for what, amount in cost.items()})


def _affordable(game: State, tray: AskReroll, cost: dict[str, int]) -> bool:
    try:
        _require_spare(game, tray, cost)
    except Refusal:
        return False
    return True


def _can_be_helped(game: State, tray: AskReroll) -> bool:
    pool = tray.test.pool
    failures, missing = pool.dice - tray.successes, pool.need - tray.successes
    if missing <= 0:
        return False
    reach = sum(
        offer.times * (1 if offer.reach == "one" else failures) for offer in offers(game, tray).values()
    )
    return min(reach, failures) >= (1 if tray.test.graded else missing)


def _ask_or_settle(game: State, tray: AskReroll) -> None:
    game.schedule(tray if _can_be_helped(game, tray) else Settling(tray))


class Throwing(Step, frozen=True):
    test: Attempt
    pledged: dict[str, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """What is to be paid after the test, and so cannot be spent on its rerolls."""

    def run(self, game: State) -> None:
        pool = self.test.pool
        faces = tuple(pool.throw(game.streams["dice"]) for _ in range(pool.dice))
        game.record_roll(pool, pool.successes(faces) >= pool.need)
        game.emit(DiceRolled(self.test, faces))
        _ask_or_settle(game, AskReroll(self.test, faces, self.pledged))


class Accept(Command, frozen=True):
    """Lets the dice stand."""

    answers = AskReroll

    def plan(self, game: State) -> Preview:
        tray = game.asked(AskReroll)
        loss = _loss(game, tray)
        fatal = any(lost >= game.body.now[reserve] for reserve, lost in loss.items())
        return Preview(steps=(Settling(tray),), cost=dict[str, int](loss.items()), death=float(fatal))


def _loss(game: State, tray: AskReroll) -> dict[Reserve, int]:
    """What these dice are sure to take from your reserves. An ally may yet take a blow."""
    missing = tray.test.pool.need - tray.successes
    match tray.test.purpose:
        case "cold":
            return {"health": missing}
        case "dodge" if not game.allies:
            return {"health": missing}
        case "ice":
            return {"health": game.rules.cold.ice_harm}
        case "horror" | "despair":
            return {"sanity": missing}
    return {}


class Settling(Step, frozen=True):
    tray: AskReroll

    def run(self, game: State) -> None:
        tray, test, survivor = self.tray, self.tray.test, game.survivor
        survivor.successes, survivor.missing = tray.successes, max(0, test.pool.need - tray.successes)
        game.emit(DiceSettled(test, tray.faces, tray.successes, not survivor.missing, len(tray.used)))
        after_test(game, test.skill, passed=not survivor.missing)
        if tray.drained:
            hinder(game, "exhausted")


class Reroll(Command, frozen=True):
    """Its `roll` is the dice that it throws, and the successes that they must bring to pass the test."""

    answers = AskReroll
    source: Source
    dice: tuple[int, ...]
    """Their places in the tray, from 0."""

    def plan(self, game: State) -> Preview:
        tray, dice = game.asked(AskReroll), self.dice
        offer, pool = offers(game, tray).get(self.source), tray.test.pool
        if offer is None or len(set(dice)) < len(dice) or not all(0 <= place < pool.dice for place in dice):
            raise Refusal(Why.NONSENSE)
        _require_spare(game, tray, offer.cost)
        if not dice or len(dice) != {"one": 1, "any": len(dice), "all": pool.dice}[offer.reach]:
            raise Refusal(Why.WRONG_DICE, reach=offer.reach)
        staked = pool.successes(tuple(tray.faces[place] for place in dice))
        roll = Pool(len(dice), pool.on, pool.need - tray.successes + staked)
        odds = RerollOdds(
            offer.reach,
            passes=roll.chance(),
            better=chance_of(staked + 1, len(dice), pool.on),
            worse=1 - chance_of(staked, len(dice), pool.on),
            spent=self.source.id in offer.cost,
            ally_energy=game.rules.dice.ally_energy * (self.source.kind == "ally"),
            exhausts=offer.cost.get("energy") == game.body.now["energy"],
            times=offer.times,
        )
        step = Rerolling(tray, self.source, dice, offer.cost, roll, odds.exhausts)
        return Preview(steps=(step,), roll=roll, cost=offer.cost, reroll=odds)


class Rerolling(Step, frozen=True):
    tray: AskReroll
    source: Source
    dice: tuple[int, ...]
    cost: dict[str, int]
    roll: Pool
    drains: bool

    def run(self, game: State) -> None:
        tray, pool = self.tray, self.tray.test.pool
        pay(game, self.cost, "reroll")
        for who, ally in game.allies.items():
            if self.source == Source("ally", ally.ally or ""):
                drain(game, who, "energy", game.rules.dice.ally_energy, "reroll")
        stream = game.streams["dice"]
        faces = tuple(
            pool.throw(stream) if place in self.dice else face for place, face in enumerate(tray.faces)
        )
        game.record_roll(self.roll, pool.successes(faces) >= pool.need)
        game.emit(DiceRerolled(self.source, self.dice, faces, self.roll))
        _ask_or_settle(
            game,
            replace(tray, faces=faces, used=(*tray.used, self.source), drained=tray.drained or self.drains),
        )
