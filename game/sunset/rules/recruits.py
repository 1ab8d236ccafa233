"""Creates survivors, and brings them into the group."""

from collections.abc import Collection

from game.content.text import Gender
from game.engine.dice import throw
from game.engine.streams import Stream
from game.engine.world import Position
from game.sunset.components import Body, Member, Person, Skills, Waiting
from game.sunset.content.stats import SKILLS, Resource, Skill
from game.sunset.events import Arrival, Joined
from game.sunset.rolls import die_of
from game.sunset.rules.knowledge import locate_survivor
from game.sunset.rules.memories import remember
from game.sunset.state import State
from game.sunset.survivor import levels_of

_GENDERS: tuple[Gender, ...] = ("male", "female")
FACES = 1_000_000
_TRIES = 30


def roll_traits(game: State, stream: Stream, sparing: Collection[Skill] = ()) -> list[str]:
    """Rolls a die for each trait, and rolls again on a double. None lowers a skill in `sparing`."""
    table = [
        name
        for name, trait in game.content.traits.items()
        if all(trait.skills.get(skill, 0) >= 0 for skill in sparing)
    ]
    traits: list[str] = []
    while len(traits) < min(game.rules.creation.traits, len(table)):
        if (trait := stream.pick(table)) not in traits:
            traits.append(trait)
    return traits


def roll_points(game: State, stream: Stream, best_skill: Skill, least: int) -> dict[Skill, int]:
    rules = game.rules.creation
    points = dict.fromkeys(SKILLS, 0)
    points[best_skill] = min(least, rules.most_in_one, rules.points)
    while sum(points.values()) < rules.points:
        points[stream.pick([skill for skill in SKILLS if points[skill] < rules.most_in_one])] += 1
    return points


def capped_resources(game: State) -> list[Resource]:
    return [resource for resource in game.content.resources if resource not in game.rules.carrying.uncapped]


def chooses_a_cap(game: State, skills: Skills) -> bool:
    chooses = any(game.content.traits[trait].grants.get("chosen_cap") for trait in skills.traits)
    return chooses and bool(capped_resources(game))


def make_person(
    game: State, stream: Stream, name: str, gender: Gender, skills: Skills, *, typed: bool = False
) -> int:
    levels = levels_of(skills, game.content)
    best = max(SKILLS, key=lambda skill: levels[skill])
    trades = [trade for trade, table in game.content.trades.items() if table.skill == best]
    person = Person(
        name, gender, stream.pick(trades or list(game.content.trades)), stream.below(FACES), typed
    )
    will = min(100, throw(die_of(game.rules.creation.will), stream).worth)
    return game.world.create(person, skills, Body(will))


def generate_survivor(game: State, stream: Stream, best_skill: Skill, level: int = 2) -> int:
    """Creates someone with at least this level in a skill, by the same rules as the Leader."""
    for _ in range(_TRIES):
        skills = Skills(roll_points(game, stream, best_skill, level), roll_traits(game, stream))
        if levels_of(skills, game.content)[best_skill] >= level:
            break
    skills.points[best_skill] += max(0, level - levels_of(skills, game.content)[best_skill])
    if chooses_a_cap(game, skills):
        skills.chosen_cap = stream.pick(capped_resources(game))
    gender = stream.pick(_GENDERS)
    names = game.content.names.male if gender == "male" else game.content.names.female
    taken = {person.name for _, person in game.world.query(Person)}
    name = stream.pick([name for name in names if name not in taken] or names)
    return make_person(game, stream, str(name), gender, skills)


def hide_survivor(game: State, entity: int, lot: int, depth: int) -> None:
    """Hides a new person on a lot, to be found once so much of it has been searched."""
    game.world.add(entity, Waiting(depth))
    game.world.move(entity, lot)


def join_group(game: State, entity: int, lot: int, how: Arrival) -> None:
    game.world.remove(entity, Waiting)
    game.world.add(entity, Member())
    game.world.move(entity, lot)
    game.world.get(entity, Person).joined = game.clock.day
    remember(game, entity, "joined", name=how)
    game.emit(Joined(entity, lot, how))


def spread_rumours(game: State, count: int) -> None:
    """Marks on the map the nearest waiting survivors who are not yet known of."""
    from_home = game.footways.spread(game.held or [game.town.layout.home])
    rows = game.world.query(Position, Waiting)
    unknown = sorted((from_home[at.lot], entity) for entity, at, waiting in rows if not waiting.known)
    for _, entity in unknown[: max(0, count)]:
        locate_survivor(game, entity)
