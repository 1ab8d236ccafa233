"""Says which of the factions' actions are offered on a lot."""

from collections.abc import Iterator

from game.sunset.content.definitions import Action
from game.sunset.content.factions import does
from game.sunset.factions import Faction
from game.sunset.state import State


def faction_actions(game: State, lot: int) -> Iterator[tuple[str, str]]:
    """Yields the owner and the id of each."""
    for kind, faction in game.factions.items():
        if faction.lots:
            actions = game.content.factions[kind].actions.items()
            yield from (
                (f"factions.{kind}", name) for name, it in actions if _is_offered(game, faction, it, lot)
            )


def _is_offered(game: State, faction: Faction, action: Action, lot: int) -> bool:
    """Terms and amends can be sent from anywhere. A war must be declared to their faces."""
    if does(action, "peace") or not faction.friendly:
        return does(action, "peace") and not faction.friendly
    if does(action, "war"):
        return lot in faction.lots
    near = game.footways.around(lot, game.content.factions[faction.kind].reach)
    return any(it in near for it in faction.lots) or (does(action, "standing") and faction.standing < 0)
