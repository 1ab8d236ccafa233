"""Builds the parts of the view that tell of households, crises and wishes."""

from game.engine.commands import Query
from game.engine.world import Position
from game.frost.people_components import Errand, Residents
from game.frost.people_view import ErrandView, HouseholdView, Way
from game.frost.rules.pools import prepare_test
from game.frost.state import State


def household_views(game: State) -> dict[str, HouseholdView]:
    return {
        it.kind: HouseholdView(
            at.lot,
            it.standing,
            None if it.dark_on or it.standing == "helped" else it.last_day - game.clock.day + 1,
            it.met_on,
            it.stays,
            it.dark_on,
        )
        for _, at, it in game.world.query(Position, Residents)
    }


def errand_views(game: State) -> dict[str, ErrandView]:
    return {
        it.key: ErrandView(at.lot, max(0, it.last_day - game.clock.day + 1), it.street, it.outcome)
        for _, at, it in game.world.query(Position, Errand)
    }


class WaysThrough(Query[tuple[Way, ...]], frozen=True):
    """Asks what each choice of a household's or an errand's scene would take, from wherever you stand."""

    scene: str

    def answer(self, game: State) -> tuple[Way, ...]:
        ways = []
        for name, choice in game.content.scenes[self.scene].choices.items():
            asked = choice.test
            test = prepare_test(game, "scene", asked.skill, asked.difficulty) if asked else None
            ways.append(Way(name, dict(choice.cost), test))
        return tuple(ways)
