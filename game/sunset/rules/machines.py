"""Checks for a working generator, and for the radio."""

from game.engine.commands import Refusal
from game.sunset.refusals import RefusalReason
from game.sunset.rules.supplies import StoredGear, gear_at, wear_gear
from game.sunset.state import State
from game.sunset.survivor import Survivor


def require_generator(game: State, lot: int) -> StoredGear | None:
    """Returns the generator at hand, or None if the power comes from an omen, a project or a building."""
    held = [game.kind_at(it) for it in game.held] if lot in game.supply else []
    if any(it.grants.get("generator", 0) > 0 for it in (*game.granting_modifiers.values(), *held)):
        return None
    for stored in gear_at(game, lot):
        if stored.gear.works and game.content.gear[stored.gear.kind].grants.get("generator"):
            return stored
    raise Refusal(RefusalReason.NO_GENERATOR)


def run_generator(game: State, lot: int) -> None:
    if stored := require_generator(game, lot):
        wear_gear(game, stored)


def require_radio(game: State, survivor: Survivor) -> None:
    if not (survivor.lot in game.held and game.kind_at(survivor.lot).radio and game.rules.goal.by_army):
        raise Refusal(RefusalReason.NO_RADIO)


def radio_works(game: State) -> bool:
    return (game.group.radio or 0) >= game.rules.machines.radio_work
