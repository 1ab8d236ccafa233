"""Builds the parts of the help that list the content, so that a mod's things are in it too."""

from collections.abc import Callable, Iterable, Iterator

from game.city.definitions import Named
from game.frost.content.definitions import Boon, EnemyDefinition
from game.frost.rolls import SIDES, chance_of
from game.ui.narration.frost.glossary import Glossary
from game.ui.narration.lists import commas
from game.ui.narration.number_format import chance
from game.ui.screens.common.help_content import dot_separated, listing_entry, number_span
from game.ui.spans import Span, Words, spans, styled
from game.ui.widgets.table import Row, aligned

TABLE_WIDTH = 46
DIFFICULTIES = (1, 2, 3)
_COMMONEST_FINDS = 4


def backstory_lines(words: Glossary, backstory: str) -> list[Words]:
    past = words.content.backstories[backstory]
    ability = words.content.abilities[past.ability]
    lines: list[Words] = [
        Span(words.tr(past.about), "dim"),
        words.say(
            "{ability}: {about}",
            ability=Span(words.tr(ability.name), "bright"),
            about=words.tr(ability.about),
        ),
        *(spans(["  ", line]) for line in words.details(ability)),
    ]
    return (
        [*lines, words.say("Also starts with: {goods}", goods=words.goods(past.goods))]
        if past.goods
        else lines
    )


def _described(words: Glossary, things: Iterable[Named]) -> Iterator[Words]:
    for thing in things:
        name, about = words.tr(thing.name), words.tr(thing.about)
        if isinstance(thing, Boon | EnemyDefinition):
            yield from listing_entry(name, "", dot_separated(words.details(thing)), Span(about, "dim"))
        else:
            yield from listing_entry(name, "", about)


def odds(words: Glossary) -> Iterable[Words]:
    tr, on = words.tr, words.rules.dice.succeeds_on
    rows: list[Row] = [
        [Span(title, "dim") for title in (tr("Dice"), *(tr("need {need}", need=it) for it in DIFFICULTIES))]
    ]
    rows += [
        [number_span(dice), *(chance(chance_of(need, dice, on)) for need in DIFFICULTIES)]
        for dice in range(1, SIDES + 2)
    ]
    return aligned(rows, TABLE_WIDTH, "nrrr", gap=3)


def skills(words: Glossary) -> Iterable[Words]:
    return _described(words, [*words.content.skills.values(), *words.content.reserves.values()])


def statuses(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.statuses.values())


def abilities(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.abilities.values())


def items(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.items.values())


def enemies(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.enemies.values())


def allies(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.allies.values())


def cities(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.cities.values())


def resources(words: Glossary) -> Iterator[Words]:
    for each in words.content.resources.values():
        worth = words.say(
            "Worth {value} in barter" if each.value else "No trader wants it", "dim", value=each.value
        )
        yield from listing_entry(words.tr(each.name), worth, words.tr(each.about))


def backstories(words: Glossary) -> Iterator[Words]:
    for name, past in words.content.backstories.items():
        yield from listing_entry(words.tr(past.name), "", *backstory_lines(words, name))


def recipes(words: Glossary) -> Iterator[Words]:
    for recipe in words.content.recipes.values():
        needs = words.say(
            "difficulty {need}, at a fire" if recipe.fire else "difficulty {need}",
            "dim",
            need=number_span(recipe.difficulty),
        )
        yield from listing_entry(words.goods({recipe.makes: recipe.count}), needs, words.goods(recipe.parts))


def traders(words: Glossary) -> Iterator[Words]:
    tr = words.tr
    for trader in words.content.traders.values():
        place = Span(tr(words.content.sites[trader.site].name), "dim")
        yield from listing_entry(
            tr(trader.name), place, words.goods(trader.stock), Span(tr(trader.about), "dim")
        )


def buildings(words: Glossary) -> Iterator[Words]:
    for kind in words.content.buildings.values():
        walls = words.say(
            "walls {warmth}, locked" if kind.locked else "walls {warmth}",
            "dim",
            warmth=number_span(kind.walls),
        )
        finds = sorted(kind.finds, key=lambda good: -kind.finds[good])[:_COMMONEST_FINDS]
        inside = commas([words.item(good) for good in finds]) or styled(words.tr("nothing"), "dim")
        yield from listing_entry(words.tr(kind.name), walls, inside)


def omens(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.omens.values())


def levels(words: Glossary) -> Iterator[Words]:
    for number, level in enumerate(words.content.levels.values(), 1):
        yield from listing_entry(f"{number}. {words.tr(level.name)}", "", words.tr(level.about))


def injuries(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.injuries.values())


def stories(words: Glossary) -> Iterable[Words]:
    return _described(words, words.content.stories.values())


LISTINGS: dict[str, Callable[[Glossary], Iterable[Words]]] = {
    listing.__name__: listing
    for listing in (
        *(odds, skills, statuses, injuries, abilities, items, enemies, allies),
        *(resources, backstories, recipes, traders, buildings, cities, omens, levels, stories),
    )
}
