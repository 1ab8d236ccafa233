"""Reroll and Accept: answer a skill test whose dice have fallen short."""

from typing import Self

from msgspec.structs import replace

from game.engine.commands import Command, Event, Refusal, Step
from game.frost.content.stats import Reserve
from game.frost.preview import Preview, RerollOdds
from game.frost.refusals import RefusalReason
from game.frost.rolls import Pool, Source, chance_of
from game.frost.rules.costs import pay
from game.frost.rules.reserves import drain
from game.frost.rules.skill_tests import (
    AskReroll,
    SettleTestStep,
    ask_or_settle,
    require_spare,
    reroll_offers,
)
from game.frost.state import State


class DiceRerolled(Event, frozen=True):
    source: Source
    dice: tuple[int, ...]
    """Their places in the tray."""
    faces: tuple[int, ...]
    """All of them, as they now lie."""
    roll: Pool
    """The dice that were thrown again, and the successes that they had to bring."""


class Accept(Command, frozen=True):
    """Lets the dice stand."""

    answers = AskReroll

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls()]

    def plan(self, game: State) -> Preview:
        tray = game.asked(AskReroll)
        loss = _loss(game, tray)
        fatal = any(lost >= game.body.now[reserve] for reserve, lost in loss.items())
        return Preview(steps=(SettleTestStep(tray),), cost=dict[str, int](loss.items()), death=float(fatal))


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


class Reroll(Command, frozen=True):
    """Its `roll` is the dice that it throws, and the successes that they must bring to pass the test."""

    answers = AskReroll
    source: Source
    dice: tuple[int, ...]
    """Their places in the tray, from 0."""

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        tray = game.asked(AskReroll)
        return [
            cls(source, tray.best_dice(offer.reach)) for source, offer in reroll_offers(game, tray).items()
        ]

    def plan(self, game: State) -> Preview:
        tray, dice = game.asked(AskReroll), self.dice
        offer, pool = reroll_offers(game, tray).get(self.source), tray.test.pool
        if offer is None or len(set(dice)) < len(dice) or not all(0 <= place < pool.dice for place in dice):
            raise Refusal(RefusalReason.NONSENSE)
        require_spare(game, tray, offer.cost)
        if not dice or len(dice) != {"one": 1, "any": len(dice), "all": pool.dice}[offer.reach]:
            raise Refusal(RefusalReason.WRONG_DICE, reach=offer.reach)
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
        step = RerollStep(tray, self.source, dice, offer.cost, roll, odds.exhausts)
        return Preview(steps=(step,), roll=roll, cost=offer.cost, reroll=odds)


class RerollStep(Step, frozen=True):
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
        ask_or_settle(
            game,
            replace(tray, faces=faces, used=(*tray.used, self.source), drained=tray.drained or self.drains),
        )
