"""The kinds of order, one to a key, and the variants of each."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import NamedTuple

from game.content.text import N_
from game.engine.commands import Command, Refusal
from game.frost.actions.barter import Haggle
from game.frost.actions.craft import Craft
from game.frost.actions.depart import Depart
from game.frost.actions.explore import Explore
from game.frost.actions.haul import Haul, PutDown
from game.frost.actions.heal import Heal
from game.frost.actions.investigate import Investigate
from game.frost.actions.invite import Invite
from game.frost.actions.knock import Knock
from game.frost.actions.light_fire import LightFire
from game.frost.actions.rest import Rest
from game.frost.actions.train import Train
from game.frost.actions.use_item import UseItem
from game.frost.content.stats import SKILLS
from game.ui.screens.frost.play import Play


class Kind(NamedTuple):
    title: str
    variants: Callable[[Play], Iterable[Command]]
    """With none, the order is not listed."""
    none: str = ""
    """Why there are none."""
    lists: bool = False
    """Whether its variants are shown even when only one of them can be given."""


def _chapters(play: Play) -> list[Command]:
    return [Investigate(name) for name, story in play.view.stories.items() if story.lot == play.view.lot]


def _patients(play: Play) -> list[Command]:
    hurt = [ally.id for ally in play.view.allies if ally.now["health"] < ally.most["health"]]
    return [Heal(who) for who in (play.view.you.id, *hurt)]


def _uses(play: Play) -> list[Command]:
    return [
        UseItem(good)
        for good in play.view.goods
        if good in play.content.items and play.content.items[good].use
    ]


def _loads(play: Play) -> list[Command]:
    ground = dict.fromkeys(play.view.sectors[play.view.lot].ground)
    return [*map(Haul, ground), *[PutDown()] * bool(play.view.load)]


def _departures(play: Play) -> list[Command]:
    view, leaving = play.view, play.rules.leaving
    if view.lot != view.sites[leaving.site] or view.stories[leaving.story].lot is not None:
        return []
    allies = [ally.id for ally in view.allies]
    return [Depart(who) for seats in range(len(allies), -1, -1) for who in combinations(allies, seats)]


KINDS = {
    "depart": Kind(N_("Drive away"), _departures, N_("There is no snowcat ready here."), lists=True),
    "investigate": Kind(
        N_("Follow the story"), _chapters, N_("No story goes on here. Look for a ! on the map.")
    ),
    "invite": Kind(
        N_("Ask to come along"),
        lambda play: [Invite()] * (play.view.lot in play.view.strangers),
        N_("Nobody is waiting here."),
    ),
    "knock": Kind(
        N_("Knock at the door"),
        lambda play: [Knock()] * play.view.sectors[play.view.lot].household,
        N_("Nobody lives here. Look for a ⌂ on the map."),
    ),
    "trade": Kind(
        N_("Barter"),
        lambda play: [Haggle() for stall in play.view.stalls.values() if stall.lot == play.view.lot],
        N_("Nobody trades here. Look for a $ on the map."),
    ),
    "explore": Kind(N_("Explore"), lambda _: [Explore()]),
    "fire": Kind(N_("Light a fire"), lambda _: [LightFire("wood"), LightFire("fuel")]),
    "rest": Kind(N_("Take a rest"), lambda _: [Rest()]),
    "heal": Kind(N_("Treat wounds"), _patients),
    "craft": Kind(N_("Craft"), lambda play: map(Craft, play.content.recipes), lists=True),
    "train": Kind(N_("Train"), lambda _: map(Train, SKILLS), lists=True),
    "use": Kind(N_("Use an item"), _uses, N_("You have nothing that takes a turn to use."), lists=True),
    "load": Kind(N_("Change the load"), _loads, N_("There is nothing heavy here.")),
}


def variants(play: Play, kind: str) -> list[Command]:
    """Always in the same order, so that each keeps its number key."""
    return [play.holding(command) for command in KINDS[kind].variants(play)]


def possible(play: Play, kind: str) -> list[Command]:
    return [command for command in variants(play, kind) if not isinstance(play.plan(command), Refusal)]


def is_one_press(play: Play, kind: str) -> bool:
    """Whether its key gives it, or refuses it, with nothing to choose."""
    return not KINDS[kind].lists and len(possible(play, kind)) <= 1
