"""`Reroll` and `Accept` answer a skill test in which more successes would change the result."""

from typing import Self

from msgspec.structs import replace

from game.engine.commands import Event, Refusal, Step
from game.frost.actions.certain_losses import certain_injury, certain_loss, is_fatal
from game.frost.command import OfferedCommand
from game.frost.components import Ally, InParty
from game.frost.preview import Preview, RerollOdds
from game.frost.refusals import RefusalReason
from game.frost.rolls import Pool, Source, chance_of
from game.frost.rules.costs import pay
from game.frost.rules.reserves import drain
from game.frost.rules.skill_tests import (
    AskReroll,
    SettleTestStep,
    ask_or_settle,
    require_reroll_affordable,
    reroll_offers,
)
from game.frost.state import State


class DiceRerolled(Event, frozen=True):
    source: Source
    dice: tuple[int, ...]
    """These are the rerolled dice's places in the tray."""
    faces: tuple[int, ...]
    """These are all the faces, as they now lie."""
    roll: Pool
    """This holds the dice that were thrown again, and the successes that they had to bring."""


class Accept(OfferedCommand, frozen=True):
    """Accepts the dice as they are, with no more rerolls."""

    answers = AskReroll

    def plan(self, game: State) -> Preview:
        question = game.asked(AskReroll)
        return Preview(
            steps=(SettleTestStep(question),),
            cost=certain_loss(game, question),
            injury=certain_injury(game, question),
            death=float(is_fatal(game, question)),
        )


class Reroll(OfferedCommand, frozen=True):
    """Throws some dice again. The preview's `roll` is those dice, and the successes that they must bring."""

    answers = AskReroll
    source: Source
    dice: tuple[int, ...]
    """These are the dice's places in the tray, from 0."""

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        question = game.asked(AskReroll)
        return [
            cls(source, question.best_dice(offer.reach))
            for source, offer in reroll_offers(game, question).items()
        ]

    def plan(self, game: State) -> Preview:
        question, dice = game.asked(AskReroll), self.dice
        offer, pool = reroll_offers(game, question).get(self.source), question.test.pool
        if offer is None or len(set(dice)) < len(dice) or not all(0 <= place < pool.dice for place in dice):
            raise Refusal(RefusalReason.NONSENSE)
        require_reroll_affordable(game, question, offer.cost)
        if not dice or len(dice) != {"one": 1, "any": len(dice), "all": pool.dice}[offer.reach]:
            raise Refusal(RefusalReason.WRONG_DICE, reach=offer.reach)
        staked = pool.successes(tuple(question.faces[place] for place in dice))
        roll = Pool(len(dice), pool.on, pool.need - question.successes + staked)
        odds = RerollOdds(
            offer.reach,
            passes=roll.chance(),
            better=chance_of(staked + 1, len(dice), pool.on),
            worse=1 - chance_of(staked, len(dice), pool.on),
            spent=self.source.id in offer.cost,
            ally_energy=game.rules.dice.ally_energy * (self.source.kind == "ally"),
            exhausts=offer.cost.get("energy") == game.reserves.now["energy"],
            times=offer.times,
        )
        step = RerollStep(question, self.source, dice, offer.cost, roll, odds.exhausts)
        return Preview(steps=(step,), roll=roll, cost=offer.cost, reroll=odds)


class RerollStep(Step, frozen=True):
    question: AskReroll
    source: Source
    dice: tuple[int, ...]
    cost: dict[str, int]
    roll: Pool
    drains: bool

    def run(self, game: State) -> None:
        question, pool = self.question, self.question.test.pool
        pay(game, self.cost, "reroll")
        for who, ally, _ in game.world.query(Ally, InParty):
            if self.source == Source("ally", ally.kind):
                drain(game, who, "energy", game.rules.dice.ally_energy, "reroll")
        if self.source.kind == "helper" and (night := game.progress.last_night):
            del night.helpers[:1]
        stream = game.streams["dice"]
        faces = tuple(
            pool.throw(stream) if place in self.dice else face for place, face in enumerate(question.faces)
        )
        game.record_roll(self.roll, pool.successes(faces) >= pool.need)
        game.emit(DiceRerolled(self.source, self.dice, faces, self.roll))
        ask_or_settle(
            game,
            replace(
                question,
                faces=faces,
                used=(*question.used, self.source),
                drained=question.drained or self.drains,
            ),
        )
