"""Which ending a bot plays for, where it must go next, and how much time that leaves."""

from collections import Counter
from typing import NamedTuple

from game.city.clock import TURNS_A_DAY
from game.frost.content.book import Book
from game.frost.content.rules import Rules
from game.frost.view import View

_TURNS_A_MOVE = 0.9
"""Under 1, since Energy buys some."""
_TURNS_A_CHAPTER = 0.6
_TURNS_A_SUPPLY = 0.25
"""For each unit of what the ending needs."""
_DOUBT = 0.55
"""In turns, for each of those units: a walk is surer than a find."""


class Journey(NamedTuple):
    goal: int
    stories: tuple[str, ...]
    """Those that are still to be played."""
    turns: float
    """That the rest should take."""
    slack: float
    needs: dict[str, int]
    """The goods that the ending will take."""
    last_leg: bool
    """Whether only those goods stand in the way."""


def _needs(book: Book, rules: Rules, view: View, ending: str, stories: list[str]) -> dict[str, int]:
    if ending == "left":
        return dict(sum((Counter(rules.leaving.each_ally) for _ in view.allies), Counter(rules.leaving.load)))
    if not stories:
        return {}
    last = book.scenes[book.stories[stories[-1]].chapters[-1].scene]
    return dict(max((choice.cost for choice in last.choices.values()), key=book.worth))


def _errand(book: Book, view: View, story: str) -> list[int]:
    """The lots of a story's remaining chapters, and after each that yields a part, the part's site."""
    stops = []
    for chapter in book.stories[story].chapters[view.stories[story].chapter :]:
        stops.append(view.sites[chapter.site])
        choice = next(iter(book.scenes[chapter.scene].choices.values()))
        parts = (book.items[effect.id or ""].fits for effect in choice.passed.effects if effect.do == "item")
        stops += [view.sites[site] for site in parts if site]
    return stops


def _deliveries(book: Book, view: View, ending_sites: set[str]) -> list[int]:
    stops = []
    loads = [(view.lot, view.load)] if view.load else []
    for lot, item in (*loads, *((lot, it) for lot, sector in view.sectors.items() for it in sector.ground)):
        if (site := book.items[item].fits) and site in ending_sites:
            stops += [view.sites[site]] if item == view.load else [lot, view.sites[site]]
    return stops


def journey_to(ending: str, book: Book, rules: Rules, view: View) -> Journey:
    tales = {name: tale for name, tale in book.stories.items() if tale.ending == ending}
    stories = [name for name in tales if view.stories[name].lot is not None]
    distances = view.map.ways.distances
    stops = _deliveries(book, view, {tale.chapters[-1].site for tale in tales.values()})
    errands = {story: _errand(book, view, story) for story in stories}
    while errands:
        start = stops[-1] if stops else view.lot
        story = min(
            errands,
            key=lambda it: (
                bool(tales[it].chapters[0].when),
                -view.stories[it].chapter,
                distances(start)[errands[it][0]],
            ),
        )
        stops += errands.pop(story)
    stops = stops or [view.sites[rules.leaving.site]]
    needs = _needs(book, rules, view, ending, stories)
    chapters = sum(len(tales[story].chapters) - view.stories[story].chapter for story in stories)
    lacking = sum(max(0, count - view.goods.get(good, 0)) for good, count in needs.items())
    walk = sum(distances(one)[other] for one, other in zip([view.lot, *stops], stops, strict=False))
    turns = walk * _TURNS_A_MOVE + chapters * _TURNS_A_CHAPTER + lacking * _TURNS_A_SUPPLY
    left = (rules.weather.great_frost - 1) * TURNS_A_DAY - view.turn
    return Journey(stops[0], tuple(stories), turns, left - turns, needs, chapters <= (ending == "relit"))


def nearer_ending(book: Book, rules: Rules, view: View) -> str:
    endings = dict.fromkeys(tale.ending for tale in book.stories.values())
    journeys = {ending: journey_to(ending, book, rules, view) for ending in endings}
    return min(journeys, key=lambda it: journeys[it].turns + _DOUBT * sum(journeys[it].needs.values()))
