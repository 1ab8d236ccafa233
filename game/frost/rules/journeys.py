"""Works out how far each ending still is, and whether enough days are left to reach it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from game.city.clock import TURNS_A_DAY
from game.engine.world import Position
from game.frost.components import DroppedLoads
from game.frost.content.stats import Stat
from game.frost.content.story import StoryDefinition, Win
from game.frost.rules.loads import hauled_item
from game.frost.rules.movement import walks_in_blizzards
from game.frost.rules.sleep import sleep_recovery
from game.frost.rules.stories import provisions
from game.frost.rules.weather import weather_today
from game.frost.state import State
from game.frost.view import Journey, Weather


def journeys(game: State, stats: Mapping[Stat, int], forecast: Sequence[Weather]) -> dict[Win, Journey]:
    free, extra = _free_moves(game, forecast), _extra_moves(game, stats)
    found = {}
    for ending in dict.fromkeys(story.ending for story in game.content.stories.values()):
        definitions = {name: story for name, story in game.content.stories.items() if story.ending == ending}
        left = {
            name: len(story.chapters) - game.progress.chapters[name] for name, story in definitions.items()
        }
        stories = tuple(name for name in definitions if left[name] > 0)
        stops = _stops(game, definitions, stories) or [game.town.sites[game.rules.leaving.site]]
        walk = sum(game.map.ways.distances(one)[other] for one, other in pairwise([game.lot, *stops]))
        found[ending] = Journey(
            stops[0],
            stories,
            sum(left[name] for name in stories),
            _needs(game, ending, stories),
            walk,
            free,
            "fits" if walk <= free else "hurry" if walk <= free + extra else "late",
        )
    return found


def _free_moves(game: State, forecast: Sequence[Weather]) -> int:
    """Returns the free moves that are left.

    Beyond the forecast, it expects a blizzard in each span of days that has not had one.
    """
    rules, clock = game.rules, game.clock
    horizon = forecast[-1].day if forecast else clock.day
    later = range(game.turn + 1, (rules.weather.great_frost - 1) * TURNS_A_DAY)
    turns = len(later)
    if not walks_in_blizzards(game):
        known = {day for day in game.town.blizzards if day <= horizon}
        turns -= sum(turn // TURNS_A_DAY + 1 in known for turn in later)
        turns -= TURNS_A_DAY * sum(
            max(first, horizon + 1) <= min(last, rules.weather.great_frost - 1)
            and not any(first <= day <= last for day in known)
            for first, last in rules.weather.blizzards
        )
    return game.budget.free_moves + max(0, turns - bool(game.budget.owed_moves)) * rules.turn.free_moves


def _extra_moves(game: State, stats: Mapping[Stat, int]) -> int:
    """Returns the moves that all the Energy left and to come would buy, at today's price with no load."""
    rules, day = game.rules, game.clock.day
    nights = rules.weather.great_frost - 1 - day
    energy = game.reserves.now["energy"] + nights * sleep_recovery(game, warm=True)["energy"]
    bought = energy // weather_today(game).pick(rules.turn.move_energy)
    return bought + nights * max(0, stats.get("stride", 0))


def _needs(game: State, ending: Win, stories: Sequence[str]) -> dict[str, int]:
    """Returns the goods that an ending takes. To relight, that is the last chapter's dearest choice."""
    content = game.content
    if ending == "left":
        return provisions(game, len(game.allies))
    if not stories:
        return {}
    last = content.scenes[content.stories[stories[-1]].chapters[-1].scene]
    return dict(max((choice.cost for choice in last.choices.values()), key=content.worth))


def _stops(game: State, definitions: Mapping[str, StoryDefinition], stories: Iterable[str]) -> list[int]:
    """Returns the lots to visit: to deliver parts, then for a begun story, then for the nearest open one."""
    stops = list(_deliveries(game, {story.chapters[-1].site for story in definitions.values()}))
    remaining = {story: list(_story_stops(game, story)) for story in stories}
    while remaining:
        away = game.map.ways.distances(stops[-1] if stops else game.lot)
        ranks = {
            story: (bool(definitions[story].chapters[0].when), -game.progress.chapters[story], away[lots[0]])
            for story, lots in remaining.items()
        }
        stops += remaining.pop(min(ranks, key=ranks.__getitem__))
    return stops


def _deliveries(game: State, sites: set[str]) -> Iterator[int]:
    items = game.content.items
    if (load := hauled_item(game)) and (site := items[load].fits) and site in sites:
        yield game.town.sites[site]
    for _, position, loads in game.world.query(Position, DroppedLoads):
        for item in loads.items:
            if (site := items[item].fits) and site in sites:
                yield from (position.lot, game.town.sites[site])


def _story_stops(game: State, story: str) -> Iterator[int]:
    """Yields the lots of a story's remaining chapters, and after each that gives a part, its site."""
    content, sites = game.content, game.town.sites
    for chapter in content.stories[story].chapters[game.progress.chapters[story] :]:
        yield sites[chapter.site]
        for effect in next(iter(content.scenes[chapter.scene].choices.values())).passed.effects:
            if effect.do == "item" and effect.by > 0 and (site := content.items[effect.id or ""].fits):
                yield sites[site]
