"""The game master's choice of scene, and of who plays in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias

from game.effects.scenes import Mood, Role, Scene
from game.effects.vocabulary import Condition
from game.engine.streams import Stream

Cast: TypeAlias = dict[str, int]


@dataclass(slots=True)
class Sequel:
    scene: str
    day: int
    cast: Cast


@dataclass(slots=True)
class Story:
    played: list[str] = field(default_factory=list)
    sequels: list[Sequel] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)


class Company(Protocol):
    """What the director needs to know of a campaign."""

    def figure(self, condition: Condition, who: int | None) -> int: ...

    def actors(self) -> Sequence[int]:
        """Those who can appear in a scene now."""

    def is_gone(self, who: int) -> bool:
        """Whether they will never appear again."""


class Staging(NamedTuple):
    scene: str
    cast: Cast


def unmet(conditions: Sequence[Condition], cast: Cast, company: Company) -> Condition | None:
    """The first condition that does not hold."""
    for condition in conditions:
        if not condition.allows(company.figure(condition, cast.get(condition.who or ""))):
            return condition
    return None


def unmet_facts(condition: Condition, cast: Cast) -> dict[str, int | str]:
    """What a refusal needs to say of a condition that does not hold."""
    facts = condition.model_dump(exclude_none=True)
    if condition.who:
        facts["who"] = cast[condition.who]
    return facts


def next_scene(
    scenes: Mapping[str, Scene[Any]],
    story: Story,
    day: int,
    moods: Mapping[Mood, int],
    company: Company,
    stream: Stream,
) -> Staging | None:
    """Picks a scene and marks it played. A sequel that is due comes before anything new."""
    story.sequels = [
        sequel
        for sequel in story.sequels
        if sequel.scene not in story.played
        and not any(
            company.is_gone(who) for role, who in sequel.cast.items() if role in scenes[sequel.scene].cast
        )
    ]
    due = [(sequel.scene, sequel.cast) for sequel in story.sequels if sequel.day <= day]
    fresh = {
        name: scene.weight * moods[scene.mood]
        for name, scene in scenes.items()
        if not scene.sequel and name not in story.played and moods[scene.mood]
    }
    while due or fresh:
        name, kept = due.pop(0) if due else (stream.weighted(fresh), {})
        fresh.pop(name, None)
        cast = cast_scene(scenes[name], kept, company, stream)
        if cast is not None:
            story.played.append(name)
            return Staging(name, cast)
    return None


def cast_scene(scene: Scene[Any], kept: Cast, company: Company, stream: Stream) -> Cast | None:
    """None if a role cannot be filled, or the scene does not fit the state of the run."""
    actors = company.actors()
    cast = {role: who for role, who in kept.items() if role in scene.cast}
    if not actors or any(who not in actors for who in cast.values()):
        return None
    free = stream.shuffled(who for who in actors if who not in cast.values())
    for name, role in scene.cast.items():
        if name not in cast:
            who = _audition(role, free, company)
            if who is None:
                return None
            cast[name] = who
            free.remove(who)
    return None if unmet(scene.when, cast, company) else {name: cast[name] for name in scene.cast}


def loose_cast(scene: Scene[Any], company: Company) -> Cast | None:
    """For a scene that is to play whatever its conditions say. None if there are too few people."""
    free, cast = list(company.actors()), {}
    if len(free) < max(1, len(scene.cast)):
        return None
    for name, role in scene.cast.items():
        cast[name] = _audition(role, free, company) or free[0]
        free.remove(cast[name])
    return cast


def _audition(role: Role, free: list[int], company: Company) -> int | None:
    def merit(who: int) -> int:
        most = company.figure(role.most, who) if role.most else 0
        return most - (company.figure(role.least, who) if role.least else 0)

    fit = [who for who in free if all(need.allows(company.figure(need, who)) for need in role.when)]
    return max(fit, key=merit, default=None)
