"""Works out how far each ending still is, and whether enough days are left to reach it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, permutations

from game.city.clock import TURNS_A_DAY
from game.engine.world import Position
from game.frost.components import DroppedLoads
from game.frost.content.stats import Stat
from game.frost.content.story import Win
from game.frost.rules.conditions import context_for
from game.frost.rules.loads import hauled_item
from game.frost.rules.movement import walks_in_blizzards
from game.frost.rules.sleep import sleep_recovery
from game.frost.rules.stories import can_leave, dawns_left, next_chapter, provisions
from game.frost.rules.weather import weather_today
from game.frost.state import State
from game.frost.view import Journey, Task, Weather

_MOST_REORDERED = 4
"""Every order of this many stories is tried. A mod's further ones follow them as they are listed."""


def is_ready(game: State, story: str) -> bool:
    chapter = next_chapter(game, story)
    return bool(chapter and not dawns_left(game, story) and context_for(game).allows(chapter.when))


def journeys(game: State, stats: Mapping[Stat, int], forecast: Sequence[Weather]) -> dict[Win, Journey]:
    moves, extra = _free_moves(game, forecast), _extra_moves(game, stats)
    ways: dict[Win, list[str]] = {}
    for story in game.progress.chapters:
        if (ending := game.content.stories[story].ending) != game.progress.closed:
            ways.setdefault(ending, []).append(story)
    found = {}
    for ending, drawn in ways.items():
        stories = tuple(story for story in drawn if next_chapter(game, story))
        tasks = _tasks(game, drawn, stories)
        if ending == "left":
            tasks.append(Task("depart", game.town.sites[game.rules.leaving.site], ready=can_leave(game)))
        stops = [task.lot for task in tasks] or [game.lot]
        walk = sum(game.map.ways.distances(one)[other] for one, other in pairwise([game.lot, *stops]))
        # Dawns that are waited for on the spot give no moves.
        idle = sum(then.dawns for first, then in pairwise(tasks) if first.lot == then.lot)
        free = max(0, moves - idle * TURNS_A_DAY * game.rules.turn.free_moves)
        wait = max((task.dawns for task in tasks), default=0)
        late = walk > free + extra or game.clock.day + wait >= game.rules.weather.great_frost
        found[ending] = Journey(
            stops[0],
            stories,
            sum(task.kind == "chapter" for task in tasks),
            _needs(game, ending, stories, tasks),
            walk,
            free,
            extra // 2,
            wait,
            "late" if late else "fits" if walk <= free + extra // 2 else "hurry",
            tuple(tasks),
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


def _needs(game: State, ending: Win, stories: Sequence[str], tasks: Sequence[Task]) -> dict[str, int]:
    """Returns the goods that an ending takes. To relight, that is the last chapter's dearest choice."""
    content, needs = game.content, Counter[str]()
    if ending == "left":
        needs.update(provisions(game, len(game.allies)))
    elif stories:
        last = content.scenes[content.stories[stories[-1]].chapters[-1].scene]
        needs.update(max((choice.cost for choice in last.choices.values()), key=content.worth))
    for task in tasks:
        needs.update({good: count * task.dawns for good, count in task.upkeep.items()})
    return dict(needs)


def _tasks(game: State, drawn: Sequence[str], stories: Sequence[str]) -> list[Task]:
    """Orders the tasks: deliveries, the open stories in their quickest order, and last the locked ones."""
    definitions = game.content.stories
    deliveries = list(_deliveries(game, {definitions[story].chapters[-1].site for story in drawn}))
    remaining = {story: list(_story_tasks(game, story)) for story in stories}
    first = [story for story in stories if not definitions[story].chapters[0].when][:_MOST_REORDERED]
    last = [task for story in stories if story not in first for task in remaining[story]]
    orders = (
        [*deliveries, *(task for story in order for task in remaining[story]), *last]
        for order in permutations(first)
    )
    return min(orders, key=lambda tasks: _turns(game, tasks))


def _turns(game: State, tasks: Sequence[Task]) -> tuple[int, int]:
    """Returns the turns that the tasks take at a step a turn, and to break ties, the steps to the first."""
    distances, lot, turns = game.map.ways.distances, game.lot, 0
    reached: dict[str | None, int] = {}
    for task in tasks:
        # An upkeep runs from the story's chapter before, or from now.
        due = reached.get(task.story, 0) + task.dawns * TURNS_A_DAY
        turns, lot = max(turns + distances(task.lot)[lot], due), task.lot
        reached[task.story] = turns
    return turns, distances(tasks[0].lot)[game.lot] if tasks else 0


def _deliveries(game: State, sites: set[str]) -> Iterator[Task]:
    items = game.content.items
    if (load := hauled_item(game)) and (site := items[load].fits) and site in sites:
        yield Task("deliver", game.town.sites[site], item=load)
    for _, position, loads in game.world.query(Position, DroppedLoads):
        for item in loads.items:
            if (site := items[item].fits) and site in sites:
                yield Task("pick_up", position.lot, item=item)
                yield Task("deliver", game.town.sites[site], ready=False, item=item)


def _story_tasks(game: State, story: str) -> Iterator[Task]:
    """Yields a story's remaining chapters, and after each whose first choice gives a part, its delivery."""
    content, sites = game.content, game.town.sites
    for ahead, chapter in enumerate(content.stories[story].chapters[game.progress.chapters[story] :]):
        upkeep = chapter.upkeep
        dawns = upkeep.dawns if upkeep and ahead else 0 if ahead else dawns_left(game, story)
        yield Task(
            "chapter",
            sites[chapter.site],
            story,
            chapter.scene,
            ready=not ahead and is_ready(game, story),
            dawns=dawns,
            upkeep=dict(upkeep.cost) if upkeep and dawns else {},
        )
        for effect in next(iter(content.scenes[chapter.scene].choices.values())).passed.effects:
            if effect.do == "item" and effect.by > 0 and (site := content.items[effect.id or ""].fits):
                yield Task("deliver", sites[site], story, ready=False, item=effect.id)
