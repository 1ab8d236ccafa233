"""Migrates the stored states of The Long Frost."""

from collections.abc import Callable
from typing import Any

from game.storage.migrations.state import State

_STEP_NAMES = {
    "acting": "spend_action_step", "appeasing": "pay_toll_step", "arriving": "move_step",
    "bracing": "dodge_result_step", "closing": "close_scene_step", "confronting": "start_fight_step",
    "crafting": "craft_step", "crossing": "cross_ice_step", "dodging": "dodge_test_step",
    "enduring": "cold_test_step", "escaping": "escape_step", "facing": "horror_test_step",
    "fleeing": "flee_step", "freezing": "cold_result_step", "haggling": "haggle_step", "healing": "heal_step",
    "inviting": "invite_step", "knocking": "knock_step", "lighting": "light_fire_step",
    "opening": "open_scene_step", "passing": "run_systems_step", "paying": "pay_step",
    "reflecting": "offer_abilities_step", "resting": "rest_step", "searching": "explore_step",
    "shuddering": "horror_result_step", "squaring": "start_round_step", "striking": "attack_step",
    "talking": "talk_step", "throwing": "roll_test_step", "waking": "despair_result_step",
}  # fmt: skip
"""These are the steps that can lie under an open question, which is where a save finds them."""


def _rename_fields(record: dict[str, Any], **names: str) -> None:
    for old in names.keys() & record.keys():
        record[names[old]] = record.pop(old)


def _rename_steps(state: State) -> None:
    state.rename_steps(_STEP_NAMES)
    for step in state.agenda:
        for record in (step, step.get("asked", {})):
            _rename_fields(record, foe="enemy", acting="spend_action")
            if record.get("spend_action"):
                record["spend_action"]["step"] = "spend_action_step"
        if "moment" in step:
            step["moment"] = {"prowl": "enemy_turn", "tick": "turn_end"}.get(step["moment"], step["moment"])


def _rename_components(state: State) -> None:
    state.rename_components({"Allowance": "TurnBudget", "Foe": "Enemy"})
    for _, budget in state.rows("TurnBudget"):
        budget.pop("bought", None)
        _rename_fields(budget, moves="free_moves", owed="owed_moves")
        _rename_fields(budget, this_turn="done_this_turn", today="done_today")
    for _, sector in state.rows("Sector"):
        _rename_fields(sector, searches="searches_made")


_OPTIONAL_FIELDS = (
    ("Sector", "visited", "Visited", None), ("Sector", "fire", "Fire", "warmth"),
    ("Sector", "household", "Household", None), ("Sector", "welcome", "Welcome", None),
    ("Sector", "caches", "Cache", "searches"), ("Sector", "ground", "DroppedLoads", "items"),
    ("Person", "ally", "Ally", "kind"), ("Stranger", "known", "Known", None),
    ("Survivor", "insights", "Insights", "count"), ("Survivor", "sick", "Sick", "skills"),
    ("Enemy", "faced", "Faced", None), ("Enemy", "spoken_to", "SpokenTo", None),
    ("Enemy", "shaken_off", "ShakenOff", "turns"),
)  # fmt: skip
"""Each row is a component and its field, and then the component and field that hold it if it is set."""


def _split_components(state: State) -> None:
    for name in ("Hungry", "Departed", "Inspired", "Exhausted", "Depressed", "Overloaded"):
        state.rows(name)  # A state lists every component, even one that no entity has.
    for old, field, new, new_field in _OPTIONAL_FIELDS:
        state.rows(new)
        for entity, fields in state.rows(old):
            if value := fields.pop(field):
                state.add(entity, new, **({new_field: value} if new_field else {}))
    for placed in ("Sector", "Survivor", "Enemy", "Stranger", "Stall"):
        for entity, fields in state.rows(placed):
            state.add(entity, "Position", lot=fields.pop("lot"))
    for entity, stall in state.rows("Stall"):
        state.add(entity, "Inventory", goods=stall.pop("stock"))
    for entity, person in state.rows("Person"):
        state.add(entity, "Reserves", now=person.pop("now"), most=person.pop("most"))
        if not person.pop("fed"):
            state.add(entity, "Hungry")
        fate, day = person.pop("fate"), person.pop("until")
        if fate:
            state.add(entity, "Departed", fate=fate, day=day)
        else:
            state.add(entity, "InParty")
    for entity, survivor in state.rows("Survivor"):
        state.add(entity, "Skills", levels=survivor.pop("skills"), trained=survivor.pop("trained"))
        state.add(entity, "Inventory", goods=survivor.pop("goods"))
        state.add(entity, "LastTest", successes=survivor.pop("successes"), missing=survivor.pop("missing"))
        for status in survivor.pop("statuses"):
            if status != "sick":
                state.add(entity, status.capitalize())


def _add_cooldowns(state: State) -> None:
    for _, story in state.rows("Story"):
        story["cooldowns"] = {}


def _add_people(state: State) -> None:
    for name in ("Residents", "Errand", "Regard"):
        state.rows(name)


STEPS: dict[int, list[Callable[[State], None]]] = {
    1: [_rename_steps, _rename_components, _split_components, _add_cooldowns, _add_people]
}
