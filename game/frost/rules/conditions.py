"""Measures the figures that conditions ask about."""

from collections.abc import Sequence

from game.effects.context import Conditions, GroupCondition, PersonalCondition, SceneContext
from game.effects.registry import shared_conditions
from game.effects.vocabulary import Cast, Condition
from game.engine.commands import Refusal
from game.frost.components import Ally, Departed, Enemy, InParty, Person, Reserves
from game.frost.content.stats import YOU
from game.frost.refusals import RefusalReason
from game.frost.rules.fire import fire_warmth
from game.frost.rules.food import food_days
from game.frost.rules.gratitude import helpers_of
from game.frost.rules.loads import hauled_item
from game.frost.rules.statuses import current_statuses
from game.frost.rules.stories import chapters_over
from game.frost.rules.weather import weather_today
from game.frost.state import State


class FrostContext(SceneContext[State, int], frozen=True):
    default_role = YOU

    @property
    def conditions(self) -> Conditions["FrostContext", int]:
        return CONDITIONS

    @property
    def group(self) -> dict[int, int]:
        return {who: who for who in self.game.party}

    def actors(self) -> list[int]:
        return self.game.party


def context_for(
    game: State, cast: Cast | None = None, *, lot: int | None = None, night: bool | None = None
) -> FrostContext:
    """Returns the context of you, here and now. A preview may ask about another sector or hour."""
    lot = game.lot if lot is None else lot
    return FrostContext(game, lot, game.clock.dark if night is None else night, cast or {YOU: game.you})


def require_conditions(game: State, conditions: Sequence[Condition], cast: Cast | None = None) -> None:
    context = context_for(game, cast)
    if condition := context.first_unmet(conditions):
        raise Refusal(RefusalReason.UNMET, **context.refusal_facts(condition))


def _facing_beast(at: FrostContext, _: str) -> int:
    game = at.game
    return any(game.content.enemies[enemy.kind].beast for _, enemy in game.world.at(at.lot, Enemy)[:1])


def _reserves(at: FrostContext, who: int) -> Reserves:
    return at.game.world.get(who, Reserves)


def _wounds(at: FrostContext, who: int, _: str) -> int:
    return _reserves(at, who).most["health"] - _reserves(at, who).now["health"]


def _human(at: FrostContext, who: int, _: str) -> int:
    ally = at.game.world.find(who, Ally)
    return not (ally and at.game.content.allies[ally.kind].animal)


_SHARED: Conditions[FrostContext, int] = shared_conditions(
    building_here=lambda at: at.game.sectors[at.lot].kind,
    deaths=lambda at: sum(it.fate == "died" for _, it in at.game.world.query(Departed)),
    food_days=lambda at: food_days(at.game),
    stock=lambda at, resource: at.game.count(resource),
    items=lambda at, item: at.game.count(item),
    health=lambda at, who: _reserves(at, who).now["health"],
    joined=lambda at, who: at.game.world.get(who, Person).joined,
    marks=lambda at, who: at.game.world.get(who, Person).marks,
    kills=lambda at, _: at.game.progress.kills,
    skill=lambda at, _, skill: dict[str, int](at.game.skills.levels.items())[skill],
)
_OF_THE_RUN: dict[str, GroupCondition[FrostContext]] = {
    "cold": GroupCondition(
        "the day's level of cold, from 1, before the night or a blizzard adds to it",
        lambda at, _: weather_today(at.game).level,
    ),
    "blizzard": GroupCondition("1 in a blizzard", lambda at, _: weather_today(at.game).blizzard),
    "fire": GroupCondition("1 if a fire burns here", lambda at, _: fire_warmth(at.game, at.lot) > 0),
    "walls": GroupCondition("the warmth of the walls, 0 to 2", lambda at, _: at.game.sectors[at.lot].walls),
    "riverside": GroupCondition(
        "1 on the river's bank",
        lambda at, _: at.game.town.layout.beside_water(at.lot),
    ),
    "hauling": GroupCondition("1 if you have a heavy item", lambda at, _: hauled_item(at.game) is not None),
    "fitted": GroupCondition(
        "1 if this part has been brought to its machine", lambda at, it: it in at.game.progress.fitted, "item"
    ),
    "story": GroupCondition(
        "chapters of this story that are over", lambda at, it: chapters_over(at.game, it), "story"
    ),
    "helpers": GroupCondition(
        "allies, helped households and people saved in a crisis", lambda at, _: len(helpers_of(at.game))
    ),
    "allies": GroupCondition("allies with you", lambda at, _: len(at.game.allies)),
    "with": GroupCondition(
        "1 if this ally is with you",
        lambda at, ally: any(it.kind == ally for _, it, _ in at.game.world.query(Ally, InParty)),
        "ally",
    ),
    "met": GroupCondition(
        "1 if this ally has ever joined you",
        lambda at, ally: any(it.kind == ally for _, it in at.game.world.query(Ally)),
        "ally",
    ),
    "facing_beast": GroupCondition("1 in a fight with an animal", _facing_beast),
    "backstory": GroupCondition(
        "1 if this is your backstory", lambda at, it: at.game.survivor.backstory == it, "backstory"
    ),
    "ability": GroupCondition(
        "1 if you have this ability", lambda at, it: it in at.game.survivor.abilities, "ability"
    ),
    "status": GroupCondition(
        "1 if you have this condition", lambda at, it: it in current_statuses(at.game), "status"
    ),
}
_OF_A_PERSON: dict[str, PersonalCondition[FrostContext, int]] = {
    "sanity": PersonalCondition("their Sanity", lambda at, who, _: _reserves(at, who).now["sanity"]),
    "energy": PersonalCondition("their Energy", lambda at, who, _: _reserves(at, who).now["energy"]),
    "wounds": PersonalCondition("the Health that they lack", _wounds),
    "is": PersonalCondition(
        "1 if they are this ally", lambda at, who, ally: at.game.world.find(who, Ally) == Ally(ally), "ally"
    ),
    "human": PersonalCondition("1 unless they are an animal", _human),
    "survivor": PersonalCondition("1 for you, 0 for an ally", lambda at, who, _: who == at.game.you),
}
CONDITIONS: Conditions[FrostContext, int] = {**_SHARED, **_OF_THE_RUN, **_OF_A_PERSON}
