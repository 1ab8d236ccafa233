"""Changes the city for good: an errand's clock runs out, a street closes, a trader goes."""

from collections.abc import Callable, Sequence

from game.effects.registry import EffectType
from game.effects.vocabulary import Effect
from game.engine.commands import Event
from game.frost.components import Stall
from game.frost.people_components import Errand
from game.frost.rules import households
from game.frost.rules.conditions import FrostContext, context_for
from game.frost.rules.errands import ErrandLapsed, errand_at, resolve_errand, wisher
from game.frost.rules.remarks import change_regard, witness
from game.frost.state import State

ApplyEffects = Callable[[FrostContext, Sequence[Effect]], None]


class StreetClosed(Event, frozen=True):
    one: int
    other: int


class TraderLeft(Event, frozen=True):
    trader: str


class SectorsStripped(Event, frozen=True):
    lot: int
    reach: int


def lapse_errand(game: State, lot: int, apply: ApplyEffects) -> None:
    """Lets the errand on a lot run out. `apply` is passed in, since the registry is built on this file."""
    if not (errand := errand_at(game, lot)):
        return
    errand.outcome = "lapsed"
    game.emit(ErrandLapsed(errand.key, lot))
    apply(context_for(game, lot=lot), game.content.errands[errand.key].lapse)
    if (who := wisher(game, errand.key)) is not None:
        change_regard(game, who, -game.rules.allies.wish)
    elif errand.key in game.content.modifiers:
        game.acquire(errand.key)


def _block(at: FrostContext, _: Effect) -> None:
    game = at.game
    for _entity, errand in game.world.at(at.lot, Errand)[-1:]:
        if errand.street and errand.street not in game.town.blocked:
            game.town.blocked.append(errand.street)
            game.attach()  # The map is made from the town's streets.
            game.emit(StreetClosed(*errand.street))


def _evict(at: FrostContext, _: Effect) -> None:
    for entity, stall in at.game.world.at(at.lot, Stall):
        at.game.world.delete(entity)
        at.game.emit(TraderLeft(stall.trader))


def _strip(at: FrostContext, effect: Effect) -> None:
    game = at.game
    for lot in game.streets.around(at.lot, max(0, effect.by)):
        if game.content.buildings[game.sectors[lot].kind].finds:
            game.sectors[lot].searches_made = len(game.rules.exploring.finds)
    game.emit(SectorsStripped(at.lot, max(0, effect.by)))


def _regard(at: FrostContext, effect: Effect) -> None:
    for who, _ in at.targets(effect):
        if who != at.game.you:
            change_regard(at.game, who, effect.by)


def people_effects(apply: ApplyEffects) -> dict[str, EffectType[FrostContext]]:
    """Returns the effects on households, errands and the city."""

    def abandon(at: FrostContext, _: Effect) -> None:
        if (errand := errand_at(at.game, at.lot)) and wisher(at.game, errand.key) is None:
            witness(at.game, "abandoned")
        lapse_errand(at.game, at.lot, apply)

    return {
        "help": EffectType(
            "the household here needs nothing more, and will take you in whenever you knock",
            lambda at, _: households.help_household(at.game, at.lot),
        ),
        "rob": EffectType(
            "the household here shuts its door, and goes dark at dawn",
            lambda at, _: households.rob_household(at.game, at.lot),
        ),
        "darken": EffectType(
            "the household here goes dark", lambda at, _: households.darken(at.game, at.lot)
        ),
        "welcome": EffectType(
            "you have a household's fire until dawn, and no despair here",
            lambda at, _: households.welcome(at.game),
        ),
        "resolve": EffectType(
            "the crisis or wish here is answered", lambda at, _: resolve_errand(at.game, at.lot)
        ),
        "abandon": EffectType("the clock of the crisis or wish here runs out at once", abandon),
        "block": EffectType("the street or bridge that the crisis here threatens is closed for good", _block),
        "evict": EffectType("the trader here leaves for good", _evict),
        "strip": EffectType("nothing is left to find within this many streets", _strip),
        "regard": EffectType("change an ally's regard; at 0 they leave at dawn", _regard, personal=True),
    }
