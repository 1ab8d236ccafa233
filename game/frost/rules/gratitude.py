"""Lists the living people whom the survivor has helped."""

from typing import Literal

from msgspec import Struct

from game.frost.components import Ally, InParty
from game.frost.people_components import Errand, Residents
from game.frost.state import State


class Helper(Struct, frozen=True):
    kind: Literal["household", "ally", "crisis"]
    id: str
    """This is an id among the content's `households`, `allies` or `crises`."""
    name: str
    """The name is content, and is translated."""


def helpers_of(game: State) -> list[Helper]:
    """Returns the helped households that are lit, the allies in the party, and those saved in a crisis."""
    content, world = game.content, game.world
    resolved = {it.key for _, it in world.query(Errand) if it.outcome == "resolved"}
    return [
        *(
            Helper("household", it.kind, str(content.households[it.kind].name))
            for _, it in world.query(Residents)
            if it.standing == "helped" and it.dark_on is None
        ),
        *(
            Helper("ally", it.kind, str(content.allies[it.kind].name))
            for _, it, _ in world.query(Ally, InParty)
        ),
        *(
            Helper("crisis", name, str(crisis.saves))
            for name, crisis in content.crises.items()
            if crisis.saves and f"crises.{name}" in resolved
        ),
    ]
