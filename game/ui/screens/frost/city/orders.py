"""Lists the kinds of order, one to a key, and the variants of each."""

from collections.abc import Callable, Iterable
from itertools import combinations

from msgspec import Struct

from game.content.text import N_
from game.engine.commands import Command, Refusal
from game.engine.memo import cached_per_state
from game.frost.actions.answer import Answer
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
from game.frost.actions.mend import Mend
from game.frost.actions.rest import Rest
from game.frost.actions.train import Train
from game.frost.actions.use_item import UseItem
from game.frost.refusals import RefusalReason
from game.ui.screens.frost.session import FrostSession


class OrderKind(Struct, frozen=True):
    title: str
    variants: Callable[[FrostSession], Iterable[Command]]
    """An order with no variants is not listed."""
    none: str = ""
    """This says why there are no variants."""
    lists: bool = False
    """If so, the variants are shown even when only one of them can be given."""


def _patients(session: FrostSession) -> list[Command]:
    hurt = [ally.id for ally in session.view.allies if ally.now["health"] < ally.most["health"]]
    return [Heal(who) for who in (session.view.you.id, *hurt)]


def _departures(session: FrostSession) -> list[Command]:
    allies = [ally.id for ally in session.view.allies]
    return [Depart(who) for seats in range(len(allies), -1, -1) for who in combinations(allies, seats)]


@cached_per_state
def _offers(session: FrostSession) -> list[Command]:
    return session.run.offers()


def _offered(*kinds: type[Command]) -> Callable[[FrostSession], Iterable[Command]]:
    return lambda session: [command for command in _offers(session) if isinstance(command, kinds)]


KINDS = {
    "depart": OrderKind(N_("Drive away"), _departures, N_("There is no snowcat ready here."), lists=True),
    "investigate": OrderKind(
        N_("Follow the story"),
        _offered(Investigate),
        N_("No story goes on here. Look for a book on the map."),
    ),
    "answer": OrderKind(N_("See what can be done"), _offered(Answer), N_("There is no crisis here.")),
    "invite": OrderKind(N_("Ask to come along"), _offered(Invite), N_("Nobody is waiting here.")),
    "knock": OrderKind(
        N_("Knock at the door"), _offered(Knock), N_("Nobody lives here. Look for smoke from a chimney.")
    ),
    "trade": OrderKind(N_("Barter"), _offered(Haggle), N_("Nobody trades here. Look for a coin on the map.")),
    "explore": OrderKind(N_("Explore"), _offered(Explore)),
    "fire": OrderKind(N_("Light a fire"), _offered(LightFire)),
    "rest": OrderKind(N_("Take a rest"), _offered(Rest)),
    "heal": OrderKind(N_("Treat wounds"), _patients),
    "craft": OrderKind(N_("Craft or mend"), _offered(Craft, Mend), lists=True),
    "train": OrderKind(N_("Train"), _offered(Train), lists=True),
    "use": OrderKind(
        N_("Use an item"), _offered(UseItem), N_("You have nothing that takes a turn to use."), lists=True
    ),
    "load": OrderKind(N_("Change the load"), _offered(Haul, PutDown), N_("There is nothing heavy here.")),
}
_NOT_HERE = {
    RefusalReason.NOBODY_HERE,
    RefusalReason.NO_HOUSEHOLD,
    RefusalReason.NOT_THE_PLACE,
    RefusalReason.STORY_OVER,
    RefusalReason.NOT_REPAIRED,
}
"""A command that is refused for one of these reasons is left out, rather than dimmed."""


def variants(session: FrostSession, kind: str) -> list[Command]:
    """Returns an order's commands, always in the same order, so that each keeps its number key."""
    planned = (
        (command, session.plan(command))
        for command in map(session.with_chosen_hands, KINDS[kind].variants(session))
    )
    return [
        command for command, plan in planned if not (isinstance(plan, Refusal) and plan.reason in _NOT_HERE)
    ]


def legal_variants(session: FrostSession, kind: str) -> list[Command]:
    return [command for command in variants(session, kind) if not isinstance(session.plan(command), Refusal)]


def is_one_press(session: FrostSession, kind: str) -> bool:
    """Returns whether an order's key gives it, or refuses it, with nothing to choose."""
    return not KINDS[kind].lists and len(legal_variants(session, kind)) <= 1
