"""Builds the parts of the view that tell of households, crises and wishes."""

from game.engine.commands import Query
from game.engine.world import Position
from game.frost.components import Ally, InParty
from game.frost.content.stats import YOU
from game.frost.people_components import Errand, Residents
from game.frost.people_view import ErrandView, HouseholdView, Way
from game.frost.rules.conditions import context_for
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
    lot: int
    """The scene would be played here."""

    def answer(self, game: State) -> tuple[Way, ...]:
        ways, scene = [], game.content.scenes[self.scene]
        allies = {it.kind: who for who, it, _ in game.world.query(Ally, InParty) if it.kind in scene.cast}
        there = context_for(game, {YOU: game.you, **allies}, lot=self.lot)
        for name, choice in scene.choices.items():
            asked = choice.test
            test = prepare_test(game, "scene", asked.skill, asked.difficulty) if asked else None
            # A condition on a role that is not yet cast cannot be judged.
            known = [it for it in choice.when if it.who is None or it.who in there.cast]
            ways.append(Way(name, dict(choice.cost), test, there.allows(known)))
        return tuple(ways)
