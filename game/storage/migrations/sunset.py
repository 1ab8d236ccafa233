"""Migrates the stored states of After Sunset."""

from collections.abc import Callable

from game.storage.migrations.state import State

_STEP_NAMES = {
    "assault": "begin_attack_step",
    "assigning": "assign_task_step",
    "barricading": "barricade_step",
    "battering": "hit_barricade_step",
    "broadcasting": "broadcast_step",
    "capturing": "capture_step",
    "carrying_on": "continue_orders_step",
    "choosing": "choose_step",
    "closing_turn": "close_turn_step",
    "concluding": "scene_outcome_step",
    "creating_leader": "create_leader_step",
    "defending": "defend_step",
    "drawing_off": "draw_off_step",
    "driving": "drive_step",
    "fighting": "fight_step",
    "fleeing": "flee_step",
    "floodlighting": "floodlight_step",
    "gathering_companions": "add_companions_step",
    "giving": "give_step",
    "halting": "halt_step",
    "hotwiring": "hotwire_step",
    "luring": "lure_step",
    "mounting": "mount_step",
    "opening_street": "open_street_step",
    "operating": "operate_step",
    "passing": "run_systems_step",
    "pay": "pay_step",
    "posting": "post_step",
    "promoting": "promote_step",
    "raising_cap": "raise_cap_step",
    "regrouping": "resume_orders_step",
    "repairing": "repair_step",
    "repairing_radio": "repair_radio_step",
    "resigning": "resign_step",
    "rolling_leader": "roll_leader_step",
    "rummaging": "rummage_step",
    "scouting": "scout_step",
    "searching": "search_step",
    "sedating": "sedate_step",
    "setting_trap": "set_trap_step",
    "shoring": "shore_up_step",
    "siphoning": "siphon_step",
    "sleeping_rough": "sleep_outside_step",
    "speaking": "pep_talk_step",
    "succession": "find_leader_step",
    "taking_over": "name_leader_step",
    "tallying": "record_day_step",
    "treating": "treat_step",
    "unlocking": "unlock_step",
    "using_item": "use_item_step",
    "walking": "walk_step",
}


def _rename(state: State) -> None:
    state.rename_steps(_STEP_NAMES)
    state.rename_components({"Zombie": "Enemy"})
    for _, intel in state.rows("Intel"):
        intel["enemies"] = intel.pop("dead")


def _split_off_positions(state: State) -> None:
    for component in ("Building", "Member", "Waiting", "Car", "Enemy"):
        for entity, fields in state.rows(component):
            state.add(entity, "Position", lot=fields.pop("lot"))
    for entity, fate in state.rows("Fate"):
        state.add(entity, "Position", lot=fate["lot"])
    state.sort()


def _split_off_statuses(state: State) -> None:
    for component in ("Infected", "Hungry", "InSurgery", "Task", "Posted", "Massing"):
        state.rows(component)  # A state lists every component, even one that no entity has.
    for entity, body in state.rows("Body"):
        if level := body.pop("infection"):
            state.add(entity, "Infected", level=level)
        if days := body.pop("hunger"):
            state.add(entity, "Hungry", days=days)
        done = body.pop("surgery_done")
        if kind := body.pop("surgery"):
            state.add(entity, "InSurgery", kind=kind, done=done)
    for entity, member in state.rows("Member"):
        if task := member.pop("task"):
            state.add(entity, "Task", **task)
        if (lot := member.pop("dusk_lot")) is not None:
            state.add(entity, "Posted", from_lot=lot)
    for entity, enemy in state.rows("Enemy"):
        if enemy.pop("massing"):
            state.add(entity, "Massing")


def _remember_momentum(state: State) -> None:
    """Moves the use of Momentum in this turn to where every `once_per` is kept."""
    [(_, story)], [(_, clock)] = state.rows("Story"), state.rows("Clock")
    moments = {step.get("moment") for step in state.agenda}
    # Between the clock's tick and the next turn's start, `spent` is still the last turn's.
    is_stale = "turn_start" in moments and "tick" not in moments
    used = []
    for entity, member in state.rows("Member"):
        if "momentum" in member["spent"]:
            member["spent"].remove("momentum")
            used.append(f"stats.momentum/assault_won/{entity}")
    story["cooldowns"] = {} if is_stale else dict.fromkeys(sorted(used), clock["turn"] + 1)


STEPS: dict[int, list[Callable[[State], None]]] = {
    1: [_rename, _split_off_positions, _split_off_statuses, _remember_momentum]
}
