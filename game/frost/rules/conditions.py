"""Measures the figures that conditions ask about."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.effects.director import Cast, unmet, unmet_facts
from game.effects.vocabulary import Condition
from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.frost.components import Ally, Departed, Enemy, InParty, Person, Reserves
from game.frost.content.vocabulary import YOU
from game.frost.refusals import RefusalReason
from game.frost.rules.fire import fire_warmth
from game.frost.rules.statuses import current_statuses
from game.frost.rules.weather import weather_today
from game.frost.state import State


@cached_per_state
def load_of(game: State) -> str | None:
    items = game.content.items
    return next((good for good in game.goods if good in items and items[good].heavy), None)


def appetite(game: State, who: int) -> int:
    ally = game.world.find(who, Ally)
    return game.content.allies[ally.kind].eats if ally else game.rules.recovery.meal


def meals(game: State) -> int:
    return sum(appetite(game, who) for who in game.party)


def food_days(game: State) -> int:
    return game.count("food") // max(1, meals(game))


class Setting(NamedTuple):
    """Where and when conditions are judged. A preview may ask about the next sector, or the coming night."""

    game: State
    lot: int
    night: bool

    def figure(self, condition: Condition, who: int | None) -> int:
        if who is None or condition.of in FIGURES:
            return FIGURES[condition.of](self, condition.id or "")
        return PERSONAL_FIGURES[condition.of](self.game, who, condition.id or "")

    def actors(self) -> list[int]:
        return self.game.party

    def is_gone(self, who: int) -> bool:
        return self.game.world.has(who, Departed)

    def allows(self, conditions: Sequence[Condition]) -> bool:
        return not unmet(conditions, {YOU: self.game.you}, self)


def present(game: State) -> Setting:
    return Setting(game, game.lot, game.clock.dark)


def require_conditions(game: State, conditions: Sequence[Condition], cast: Cast | None = None) -> None:
    cast = cast or {YOU: game.you}
    if condition := unmet(conditions, cast, present(game)):
        raise Refusal(RefusalReason.UNMET, **unmet_facts(condition, cast))


def _facing_beast(at: Setting, _: str) -> int:
    game = at.game
    return any(game.content.enemies[enemy.kind].beast for _, enemy in game.world.at(at.lot, Enemy)[:1])


FIGURES: dict[str, Callable[[Setting, str], int]] = {
    "day": lambda at, _: at.game.clock.day,
    "night": lambda at, _: at.night,
    "cold": lambda at, _: weather_today(at.game).level,
    "blizzard": lambda at, _: weather_today(at.game).blizzard,
    "fire": lambda at, _: fire_warmth(at.game, at.lot) > 0,
    "walls": lambda at, _: at.game.sectors[at.lot].walls,
    "at": lambda at, kind: at.game.sectors[at.lot].kind == kind,
    "riverside": lambda at, _: any(at.lot in banks for banks in at.game.town.layout.crossings()),
    "stock": lambda at, resource: at.game.count(resource),
    "food_days": lambda at, _: food_days(at.game),
    "has": lambda at, item: at.game.count(item),
    "hauling": lambda at, _: load_of(at.game) is not None,
    "fitted": lambda at, item: item in at.game.progress.fitted,
    "story": lambda at, story: at.game.progress.chapters[story],
    "allies": lambda at, _: len(at.game.allies),
    "with": lambda at, ally: any(it.kind == ally for _, it, _ in at.game.world.query(Ally, InParty)),
    "met": lambda at, ally: any(it.kind == ally for _, it in at.game.world.query(Ally)),
    "deaths": lambda at, _: sum(it.fate == "died" for _, it in at.game.world.query(Departed)),
    "kills": lambda at, _: at.game.progress.kills,
    "facing_beast": _facing_beast,
    "backstory": lambda at, backstory: at.game.survivor.backstory == backstory,
    "ability": lambda at, ability: ability in at.game.survivor.abilities,
    "skill": lambda at, skill: dict[str, int](at.game.skills.levels.items())[skill],
    "status": lambda at, status: status in current_statuses(at.game),
    "flag": lambda at, flag: flag in at.game.story.flags,
}


def _wounds(game: State, who: int, _: str) -> int:
    reserves = game.world.get(who, Reserves)
    return reserves.most["health"] - reserves.now["health"]


def _human(game: State, who: int, _: str) -> int:
    ally = game.world.find(who, Ally)
    return not (ally and game.content.allies[ally.kind].animal)


PERSONAL_FIGURES: dict[str, Callable[[State, int, str], int]] = {
    "health": lambda game, who, _: game.world.get(who, Reserves).now["health"],
    "sanity": lambda game, who, _: game.world.get(who, Reserves).now["sanity"],
    "energy": lambda game, who, _: game.world.get(who, Reserves).now["energy"],
    "wounds": _wounds,
    "is": lambda game, who, ally: game.world.find(who, Ally) == Ally(ally),
    "human": _human,
    "survivor": lambda game, who, _: who == game.you,
    "mark": lambda game, who, mark: mark in game.world.get(who, Person).marks,
    "days_with_us": lambda game, who, _: game.clock.day - game.world.get(who, Person).joined,
}
