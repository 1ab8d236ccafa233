"""Defines the factions: living people who hold buildings, spread, and want something."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from game.content.model import Count, Plain, Positive, Problem, Ref
from game.content.validation import MISSING
from game.effects.vocabulary import Effect
from game.sunset.content.definitions import Action, EnemyId, Modifier
from game.sunset.content.stats import ResourceId

Relation = Literal["peace", "pact", "war", "joined", "gone", "beaten"]
FRIENDLY = ("peace", "pact")


class Pact(Modifier):
    """What a pact with the faction of the same id changes."""


class FactionKind(Modifier):
    """`about` is its want. Its triggers fire in peace, if its `when` holds. Its actions are its trade."""

    leader: Plain
    """Who speaks for it."""
    sign: Plain
    """The word on its lots."""
    colour: Annotated[list[Annotated[int, Field(ge=0, le=255)]], Field(min_length=3, max_length=3)]
    """Red, green and blue. Dark letters are printed on it."""
    likes: list[Annotated[str, Ref("buildings")]] = Field(default=[])
    """It settles in one of these kinds of building if the city has any."""
    spreads: Literal["around", "outwards", "towards", "to_the_dead", "to_its_likes", "moves"] = "around"
    """Which lot it takes next. One that `moves` gives up its oldest lot for it."""
    spread_every: Positive = 4
    """Days from one new lot to the next."""
    most: Positive = 3
    """The most lots that it holds."""
    reach: Count = 2
    """It trades with those who are this many lots from one of its own."""
    story: list[Annotated[str, Ref("scenes")]] = Field(default=[])
    """These sequels play in order, from the day on which it arrives."""
    fights: Plain
    """How it makes war, in words."""
    guards: list[EnemyId] = Field(default=[])
    """They stand on each of its lots in a war."""
    raid: list[EnemyId] = Field(default=[])
    """This pack gathers on its nearest lot, and attacks on the next night."""
    raid_every: Annotated[int, Field(ge=2)] = 3
    """Days from one raid to the next."""
    aims: Literal["weakest", "strongest", "nearest", "farthest", "richest"] = "nearest"
    """Which building on the border a raid attacks. The richest is the one that yields most."""
    harries: list[Effect] = Field(default=[])
    """Happens on the morning of each raid, at that building."""
    spoils: dict[ResourceId, Positive] = Field(default={})
    """Gained by capturing its first lot, which ends a war."""
    endings: dict[Relation, Plain]
    """What the end of a run says of it, for each way in which things can stand."""

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from (Problem(("endings", it), MISSING) for it in get_args(Relation) if it not in self.endings)


def does(action: Action, effect: str) -> bool:
    return any(it.do == effect and it.by > 0 for it in action.effects)
