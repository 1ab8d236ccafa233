"""Binds two survivors, gives scars and knacks, and makes a death felt by those who were bound to it."""

from typing import Literal

from game.engine.commands import Event, Step
from game.sunset.components import Memory, Person, Tie
from game.sunset.rules.memories import remember
from game.sunset.rules.will import lose_will
from game.sunset.state import State
from game.sunset.survivor import Survivor

LegacyKind = Literal["scar", "knack"]


class BondChanged(Event, frozen=True):
    reveals = True
    who: int
    other: int
    bond: str
    ended: bool = False


class LegacyGained(Event, frozen=True):
    reveals = True
    who: int
    kind: LegacyKind
    id: str
    cause: Memory | None = None


class Bereaved(Event, frozen=True):
    who: int
    other: int
    bond: str


def bind(game: State, who: int, other: int, bond: str) -> None:
    """Gives two people a bond, in place of any that it replaces."""
    if who == other or Tie(bond, other) in game.world.get(who, Person).bonds:
        return
    replaced = game.content.bonds[bond].replaces
    for one, two in ((who, other), (other, who)):
        person = game.world.get(one, Person)
        person.bonds = [it for it in person.bonds if it.other != two or it.bond not in replaced]
        person.bonds.append(Tie(bond, two))
        remember(game, one, "bond", two, bond)
    game.emit(BondChanged(who, other, bond))


def unbind(game: State, who: int, other: int, bond: str) -> None:
    if Tie(bond, other) in game.world.get(who, Person).bonds:
        for one, two in ((who, other), (other, who)):
            game.world.get(one, Person).bonds.remove(Tie(bond, two))
            remember(game, one, "bond_ended", two, bond)
        game.emit(BondChanged(who, other, bond, ended=True))


def legacies(person: Person, kind: LegacyKind) -> list[str]:
    return person.scars if kind == "scar" else person.knacks


def give_legacy(
    game: State, survivor: Survivor, kind: LegacyKind, name: str, cause: Memory | None = None
) -> None:
    if name not in (owned := legacies(survivor.person, kind)):
        owned.append(name)
        remember(game, survivor.id, kind, name=name)
        game.emit(LegacyGained(survivor.id, kind, name, cause))


def mourn(game: State, dead: Survivor) -> None:
    """Has a death mourned once the fight or the like is over, so that only those who outlive it grieve."""
    if dead.bonds:
        game.schedule_afterwards(MournStep(dead.id))


class MournStep(Step, frozen=True):
    """Takes Will from each who was bound to someone who has died, for their dearest bond."""

    who: int

    def run(self, game: State) -> None:
        bonds = game.content.bonds
        for mourner in game.survivors.values():
            if shared := mourner.bonds_among([self.who]):
                bond = max(reversed(shared), key=lambda it: bonds[it].grief)
                remember(game, mourner.id, "bereaved", self.who, bond)
                game.emit(Bereaved(mourner.id, self.who, bond))
                lose_will(game, {mourner: bonds[bond].grief}, "scene")
