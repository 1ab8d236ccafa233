"""Records what happens to each person. Bonds, scars, knacks and epilogues all come from this."""

from collections.abc import Sequence
from typing import cast

from game.sunset.components import Memory, Person
from game.sunset.content.lives import Deed, MemoryKind
from game.sunset.preview import PushOption, RolledFight
from game.sunset.state import State
from game.sunset.survivor import Survivor


def remember(game: State, who: int, kind: MemoryKind, other: int | None = None, name: str = "") -> None:
    memory = Memory(kind, game.clock.day, game.world.lot_of(who), other, name)
    game.world.get(who, Person).memories.append(memory)


def passive(deed: Deed) -> MemoryKind:
    """Returns how the one to whom it was done remembers a deed."""
    return cast(MemoryKind, f"was_{deed}")


def remember_deed(game: State, who: int, deed: Deed, other: int) -> None:
    if who != other:
        remember(game, who, deed, other)
        remember(game, other, passive(deed), who)


def remember_win(game: State, fight: RolledFight, pushes: Sequence[PushOption]) -> None:
    """Records a win that was close. Whoever pushed hardest has covered for the worst die among the rest."""
    faces = {each.who: face for each, face in zip(fight.odds.line, fight.faces, strict=True)}
    if fight.odds.win * 100 < game.rules.people.long_odds:
        remember(game, max(faces, key=faces.__getitem__), "long_odds")
    if pushes and len(faces) > 1:
        pusher = max(pushes, key=lambda it: it.adds).who
        del faces[pusher]
        remember_deed(game, pusher, "covered", min(faces, key=faces.__getitem__))


def remember_flight(
    game: State, unhurt: Sequence[Survivor], carried: Sequence[int], unaided: Sequence[int]
) -> None:
    """Records who carried whom, the strongest first, and who ran on without whom."""
    bearers = [each.id for each in sorted(unhurt, key=lambda it: -it.stat("carries_alone"))]
    for bearer, who in zip(bearers, carried, strict=False):
        remember_deed(game, bearer, "carried", who)
    for bearer, who in zip(reversed(bearers), unaided, strict=False):
        remember_deed(game, bearer, "left", who)
