"""This says where help against the infection is found. It reads the content, so it names a mod's too."""

from collections.abc import Iterator

from game.content.text import Catalogue
from game.effects.vocabulary import Effect
from game.sunset.content.schema import Content
from game.ui.narration.lists import commas
from game.ui.spans import Words, say


def _fights_infection(effect: Effect) -> bool:
    return effect.do == "slow_infection" or (effect.do == "infection" and effect.by < 0)


def medicine_sources(tr: Catalogue, content: Content) -> Iterator[Words]:
    """Yields the buildings that hold Medicine, richest first, and the items that help."""
    stocked = [each for each in content.buildings.values() if "medicine" in each.resources]
    if places := [tr(it.name) for it in sorted(stocked, key=lambda it: -sum(it.resources["medicine"]))]:
        yield say(tr, "Search for Medicine in: {places}.", places=commas(places))
    if remedies := [
        tr(item.name)
        for item in content.items.values()
        if item.use and any(map(_fights_infection, item.use.effects))
    ]:
        yield say(tr, "Items that buy time: {items}.", items=commas(remedies))
