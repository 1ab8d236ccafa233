"""Carry: picks which of the wounded are carried away from a lost fight."""

from itertools import combinations, islice
from math import prod
from typing import Self

from game.engine.commands import Command, Refusal
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.defeat import AskCarry, FleeStep
from game.sunset.rules.health import chance_to_survive
from game.sunset.state import State

_MOST_ANSWERS = 9


class Carry(Command, frozen=True):
    answers = AskCarry
    who: tuple[int, ...]

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        asked = game.asked(AskCarry)
        weakest = sorted(asked.wounded, key=lambda who: game.survivors[who].health)
        return [cls(chosen) for chosen in islice(combinations(weakest, asked.count), _MOST_ANSWERS)]

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskCarry)
        if len(self.who) != asked.count or len(set(self.who) & set(asked.wounded)) != asked.count:
            raise Refusal(RefusalReason.NONSENSE)
        unaided = tuple(who for who in asked.wounded if who not in self.who)
        table = game.rules.combat.unaided_flight
        safe = prod(
            chance_to_survive(game, game.survivors[who], table, infectious=asked.infectious)
            for who in unaided
        )
        step = FleeStep(asked.lot, self.who, unaided, asked.infectious, asked.behind_wall)
        return Preview(steps=(step,), who=self.who, lot=asked.lot, death=1 - safe)
