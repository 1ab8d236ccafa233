"""`Depart` drives the snowcat out of the city, into the last night."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.allies import remove_from_party
from game.frost.rules.costs import PayStep, require_affordable
from game.frost.rules.last_night import begin_last_night
from game.frost.rules.stories import can_leave, provisions, require_site
from game.frost.state import State


class Depart(OfferedCommand, frozen=True):
    """Drives the snowcat out of the city with these allies. The others are left behind."""

    passengers: tuple[int, ...] = ()

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        allies = tuple(game.allies)
        return [cls(allies[:seats]) for seats in range(len(allies), -1, -1)]

    def plan(self, game: State) -> Preview:
        rules, passengers = game.rules.leaving, self.passengers
        if len(set(passengers)) < len(passengers) or any(who not in game.allies for who in passengers):
            raise Refusal(RefusalReason.NONSENSE)
        if not can_leave(game):
            raise Refusal(RefusalReason.NOT_REPAIRED)
        require_site(game, rules.site)
        require_affordable(game, cost := provisions(game, len(passengers)))
        return Preview(steps=(PayStep(cost), DepartStep(passengers)), cost=cost)


class DepartStep(Step, frozen=True):
    passengers: tuple[int, ...]

    def run(self, game: State) -> None:
        for who in game.allies:
            if who not in self.passengers:
                remove_from_party(game, who, "abandoned")
        begin_last_night(game, "left")
