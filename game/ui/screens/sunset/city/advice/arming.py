"""Weapons wear out unnoticed. This finds the one to restore, and who is short of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.memo import cached_per_state
from game.sunset.actions.repair import Repair
from game.sunset.preview import Preview
from game.sunset.view import GearView, SurvivorView
from game.ui.screens.sunset.city.advice.counsel import Advice, practised
from game.ui.screens.sunset.play import Play
from game.ui.spans import Line


class Want(NamedTuple):
    fighter: SurvivorView
    bare_handed: bool
    """If not, their weapon is about to break."""
    piece: GearView
    repair: Repair


@cached_per_state
def want_of_arms(play: Play) -> Want | None:
    """Its repair may be refused for now, but one that can be made is preferred."""
    worn, weapons = play.tuning.advises.worn_uses, play.content.weapons
    short = [(each, uses) for each in _front_ranks(play) if (uses := _uses_left(play, each)) <= worn]
    spares = [gear for gear in _melee(play, play.view.stock.gear) if gear.durability > worn]
    if len(short) <= len(spares):
        return None
    fighter, uses = min(short, key=lambda pair: (pair[1] > 0, -pair[0].levels["fighter"]))
    wants = [
        Want(fighter, not uses, piece, repair)
        for piece, repair in _restorations(play)
        if (not piece.durability or piece in fighter.pack.gear) and weapons[piece.kind].durability > worn
    ]
    wants.sort(key=lambda it: -weapons[it.piece.kind].power)
    # One piece is as easy to restore as another, so only the first for each Technician need be tried.
    firsts: dict[int, Want] = {}
    for want in wants:
        firsts.setdefault(want.repair.who, want)
    return next((it for it in firsts.values() if _can_be_made(play, it)), wants[0] if wants else None)


def about_want(play: Play, want: Want) -> Line:
    return play.app.say(
        "Restore the {gear}: {who} is bare-handed."
        if want.bare_handed
        else "Restore the {gear}: {who}'s weapon is about to break.",
        gear=play.words.gear(want.piece),
        who=play.words.person(want.fighter.id),
    )


def rearming(play: Play) -> Advice | None:
    """Only bare hands are worth a capture's Materials, or a Technician's place in a team."""
    if not (want := want_of_arms(play)) or not _can_be_made(play, want):
        return None
    technician = play.view.survivors[want.repair.who]
    plenty = play.view.available(technician.lot, "materials") > play.rules.capture.materials.large
    if technician.task and not (want.bare_handed and technician.task.kind == "take"):
        return None
    if not (want.bare_handed or plenty):
        return None
    return Advice(about_want(play, want), "repair", command=want.repair, at_once=practised(play))


def _front_ranks(play: Play) -> Iterator[SurvivorView]:
    for squad in play.view.squads().values():
        able = sorted((each for each in squad if each.able), key=lambda each: -each.levels["fighter"])
        yield from able[: play.rules.combat.front]


def _melee(play: Play, pieces: Iterable[GearView]) -> list[GearView]:
    weapons = play.content.weapons
    return [gear for gear in pieces if gear.kind in weapons and weapons[gear.kind].kind == "melee"]


def _uses_left(play: Play, fighter: SurvivorView) -> int:
    return sum([gear.durability for gear in _melee(play, fighter.pack.gear)])


def _restorations(play: Play) -> Iterator[tuple[GearView, Repair]]:
    """As each squad that has someone with the skill would offer them."""
    for people in play.view.squads().values():
        if any(each.able and each.stats.get("restores_weapons") for each in people):
            squad = play.squad([each.id for each in people])
            for piece in _melee(play, squad.gear()):
                if piece.durability < play.content.weapons[piece.kind].durability:
                    yield piece, Repair(squad.restorer(), piece.id, fully=True)


def _can_be_made(play: Play, want: Want) -> bool:
    return isinstance(play.plan(want.repair), Preview)
