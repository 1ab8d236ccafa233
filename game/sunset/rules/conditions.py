"""Measures the figures that conditions test. The player knows all of them."""

from collections.abc import Callable

from game.effects.director import Cast, unmet_facts
from game.effects.vocabulary import Condition
from game.engine.commands import Refusal
from game.sunset.components import Fate
from game.sunset.content.stats import as_resource, as_skill
from game.sunset.refusals import RefusalReason
from game.sunset.rules.attacks import next_horde_night
from game.sunset.rules.supplies import food_days
from game.sunset.state import State
from game.sunset.survivor import Survivor


def deaths(game: State) -> int:
    return sum(fate.kind != "left" for _, fate in game.world.query(Fate))


def _owned(game: State, kind: str) -> int:
    stores = [game.group.stock, *(each.pack for each in game.survivors.values() if each.supplied)]
    return sum(gear.kind == kind for store in stores for gear in store.gear)


GROUP_FIGURES: dict[str, Callable[[State, str], int]] = {
    "day": lambda game, _: game.clock.day,
    "held": lambda game, _: len(game.held),
    "holds": lambda game, kind: sum(game.buildings[lot].kind == kind for lot in game.held),
    "survivors": lambda game, _: len(game.survivors),
    "deaths": lambda game, _: deaths(game),
    "buildings_lost": lambda game, _: game.group.buildings_lost,
    "stock": lambda game, resource: game.group.stock.count(as_resource(resource)),
    "food_days": lambda game, _: food_days(game),
    "owns": _owned,
    "days_to_horde": lambda game, _: next_horde_night(game) - game.clock.day,
    "days_to_army": lambda game, _: game.group.army_day - game.clock.day,
    "flag": lambda game, flag: flag in game.story.flags,
}

PERSONAL_FIGURES: dict[str, Callable[[State, Survivor, str], int]] = {
    "health": lambda _, it, __: it.body.health,
    "infection": lambda _, it, __: it.body.infection,
    "will": lambda _, it, __: it.body.will,
    "hunger": lambda _, it, __: it.body.hunger,
    "skill": lambda _, it, skill: it.levels[as_skill(skill)],
    "trait": lambda _, it, trait: trait in it.skills.traits,
    "perk": lambda _, it, perk: perk in it.skills.perks,
    "trade": lambda _, it, trade: trade == it.person.trade,
    "mark": lambda _, it, mark: mark in it.person.marks,
    "carries": lambda _, it, kind: sum(gear.kind == kind for gear in it.pack.gear),
    "leader": lambda game, it, _: it.id == game.group.leader,
    "indoors": lambda game, it, _: it.lot in game.held,
    "kills": lambda _, it, __: it.person.kills,
    "wounds": lambda _, it, __: it.person.wounds,
    "deaths_seen": lambda _, it, __: it.person.deaths_seen,
    "days_with_us": lambda game, it, _: game.clock.day - it.person.joined,
}


class Troupe:
    """The group, as the director sees it."""

    def __init__(self, game: State) -> None:
        self._game = game

    def figure(self, condition: Condition, who: int | None) -> int:
        game = self._game
        if condition.of in GROUP_FIGURES:
            return GROUP_FIGURES[condition.of](game, condition.id or "")
        assert who is not None  # The content check gives every personal figure a role.
        return PERSONAL_FIGURES[condition.of](game, game.survivors[who], condition.id or "")

    def actors(self) -> list[int]:
        return [each.id for each in self._game.survivors.values() if each.able and each.supplied]

    def is_gone(self, who: int) -> bool:
        return who not in self._game.survivors


def refusal_for(condition: Condition, cast: Cast) -> Refusal:
    return Refusal(RefusalReason.UNMET, **unmet_facts(condition, cast))
