"""Lists the living people whom the survivor has helped."""

from game.frost.components import Ally, Departed, InParty
from game.frost.people_components import Errand, Residents
from game.frost.state import State

_WON = ("relit", "left", "won")


def helpers_of(game: State) -> list[str]:
    """Returns the helped households that are lit, the allies in the party, and those saved in a crisis.

    Each is a key, such as "allies.pim". A name would let a change of words change the state's hash.
    """
    world = game.world
    resolved = {it.key for _, it in world.query(Errand) if it.outcome == "resolved"}
    return [
        *(
            f"households.{it.kind}"
            for _, it in world.query(Residents)
            if it.standing == "helped" and it.dark_on is None
        ),
        *(f"allies.{it.kind}" for _, it, _ in world.query(Ally, InParty)),
        # The game's end takes everyone out of the party, and those who saw it won still count.
        *(f"allies.{it.kind}" for _, it, end in world.query(Ally, Departed) if end.fate in _WON),
        *(
            key
            for name, crisis in game.content.crises.items()
            if crisis.saves and (key := f"crises.{name}") in resolved
        ),
    ]
