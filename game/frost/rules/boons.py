"""Says which boons help now. A boon is an item, an ally or an ability, which all help in the same ways."""

from collections.abc import Collection

from game.engine.memo import cached_per_state
from game.frost.components import Ally, InParty, Reserves
from game.frost.content.definitions import Boon, Item, Reroll
from game.frost.content.stats import Stat
from game.frost.rolls import Grip, Source
from game.frost.rules.conditions import FrostContext, context_for
from game.frost.state import State


def is_collapsed(game: State, who: int) -> bool:
    reserves = game.world.get(who, Reserves)
    health = reserves.now["health"]
    return who != game.you and health <= game.rules.recovery.collapses_at and health < reserves.most["health"]


@cached_per_state
def items_of(game: State) -> dict[str, Item]:
    items = game.content.items
    return {good: items[good] for good in game.goods if good in items}


@cached_per_state
def available_boons(game: State, hands: Grip) -> dict[Source, Boon]:
    """Returns the boons that would help if their conditions held."""
    found: dict[Source, Boon] = {}
    worn: dict[str, tuple[str, Item]] = {}
    for name, item in items_of(game).items():
        if not item.worn:
            if not item.hands or name in hands:
                found[Source("item", name)] = item
        elif item.worn not in worn or item.value > worn[item.worn][1].value:
            worn[item.worn] = name, item
    found |= {Source("item", name): item for name, item in worn.values()}
    for who, ally, reserves, _ in game.world.query(Ally, Reserves, InParty):
        if reserves.now["energy"] and not is_collapsed(game, who):
            found[Source("ally", ally.kind)] = game.content.allies[ally.kind]
    found |= {Source("modifier", key): game.content.modifiers[key] for key in game.modifiers}
    return found | {Source("ability", name): game.content.abilities[name] for name in game.survivor.abilities}


@cached_per_state
def active_boons(game: State, hands: Grip = (), context: FrostContext | None = None) -> dict[Source, Boon]:
    context, available = context or context_for(game), available_boons(game, hands)
    return {source: boon for source, boon in available.items() if not boon.when or context.allows(boon.when)}


@cached_per_state
def stat(game: State, name: Stat, hands: Grip = ()) -> int:
    return sum(boon.grants.get(name, 0) for boon in active_boons(game, hands).values())


def dice_from(boon: Boon, tags: Collection[str]) -> int:
    """Returns the dice that a boon adds to a test, whose `tags` are its skill and its purpose."""
    return sum([dice for tag, dice in boon.dice.items() if tag in tags]) if boon.dice else 0


def reroll_applies(reroll: Reroll, tags: Collection[str]) -> bool:
    return not reroll.on or any(tag in tags for tag in reroll.on)
