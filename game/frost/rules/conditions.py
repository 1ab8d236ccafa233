"""Measures the figures that conditions ask about."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.effects.director import Cast, unmet, unmet_facts
from game.effects.vocabulary import Condition
from game.engine.commands import Refusal
from game.engine.memo import cached_per_state
from game.frost.components import Person
from game.frost.content.vocabulary import YOU
from game.frost.refusals import RefusalReason
from game.frost.rules.weather import weather_today
from game.frost.state import State


@cached_per_state
def load_of(game: State) -> str | None:
    items = game.content.items
    return next((good for good in game.survivor.goods if good in items and items[good].heavy), None)


def appetite(game: State, person: Person) -> int:
    return game.content.allies[person.ally].eats if person.ally else game.rules.recovery.meal


def meals(game: State) -> int:
    return sum(appetite(game, person) for person in game.party.values())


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
        return PERSONAL_FIGURES[condition.of](self.game, self.game.people[who], condition.id or "")

    def actors(self) -> list[int]:
        return list(self.game.party)

    def is_gone(self, who: int) -> bool:
        return self.game.people[who].fate is not None

    def allows(self, conditions: Sequence[Condition]) -> bool:
        return not unmet(conditions, {YOU: self.game.you}, self)


def present(game: State) -> Setting:
    return Setting(game, game.survivor.lot, game.clock.dark)


def require_conditions(game: State, conditions: Sequence[Condition], cast: Cast | None = None) -> None:
    cast = cast or {YOU: game.you}
    if condition := unmet(conditions, cast, present(game)):
        raise Refusal(RefusalReason.UNMET, **unmet_facts(condition, cast))


def _facing_beast(at: Setting, _: str) -> int:
    game = at.game
    return any(game.content.enemies[game.foes[foe].kind].beast for foe in game.foes_on(at.lot)[:1])


FIGURES: dict[str, Callable[[Setting, str], int]] = {
    "day": lambda at, _: at.game.clock.day,
    "night": lambda at, _: at.night,
    "cold": lambda at, _: weather_today(at.game).level,
    "blizzard": lambda at, _: weather_today(at.game).blizzard,
    "fire": lambda at, _: at.game.sectors[at.lot].fire > 0,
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
    "with": lambda at, ally: any(person.ally == ally for person in at.game.allies.values()),
    "met": lambda at, ally: any(person.ally == ally for person in at.game.people.values()),
    "deaths": lambda at, _: sum(person.fate == "died" for person in at.game.people.values()),
    "kills": lambda at, _: at.game.progress.kills,
    "facing_beast": _facing_beast,
    "backstory": lambda at, backstory: at.game.survivor.backstory == backstory,
    "ability": lambda at, ability: ability in at.game.survivor.abilities,
    "skill": lambda at, skill: dict[str, int](at.game.survivor.skills.items())[skill],
    "status": lambda at, status: status in at.game.survivor.statuses,
    "flag": lambda at, flag: flag in at.game.story.flags,
}

PERSONAL_FIGURES: dict[str, Callable[[State, Person, str], int]] = {
    "health": lambda _, person, __: person.now["health"],
    "sanity": lambda _, person, __: person.now["sanity"],
    "energy": lambda _, person, __: person.now["energy"],
    "wounds": lambda _, person, __: person.most["health"] - person.now["health"],
    "is": lambda _, person, ally: person.ally == ally,
    "human": lambda game, person, _: not (person.ally and game.content.allies[person.ally].animal),
    "survivor": lambda _, person, __: not person.ally,
    "mark": lambda _, person, mark: mark in person.marks,
    "days_with_us": lambda game, person, _: game.clock.day - person.joined,
}
