"""Migrates the steps that can lie on a saved agenda: a question, and whatever waits under it."""

from typing import Any

from game.storage.migrations.state import State

_STEP_NAMES = {
    "ask_defence": "ask_jobs",
    "battering": "batter_step",
    "carrying_on": "continue_orders_step",
    "concluding": "scene_outcome_step",
    "fleeing": "flee_step",
    "gathering_companions": "add_companions_step",
    "passing": "run_systems_step",
    "regrouping": "resume_orders_step",
    "sleeping_rough": "sleep_outside_step",
    "succession": "find_leader_step",
    "tallying": "record_day_step",
}


def translate_steps(state: State) -> None:
    """The agenda is a stack, so each list here has its last step first."""
    state.rename_steps(_STEP_NAMES)
    state.agenda = [new for old in state.agenda for new in _translated(old)]
    names = [step["step"] for step in state.agenda]
    if "ask_jobs" in names:  # The battering lay under the question, and now comes with the answer.
        del state.agenda[names.index("ask_jobs") - 1]
    elif names[-1:] == ["ask_posts"]:
        _ask_posts_at_the_walls(state)


def _translated(step: dict[str, Any]) -> list[dict[str, Any]]:
    if step["step"] == "assault":  # Its defenders have their posts already, and need only jobs.
        return [step | {"step": "meet_wave_step"}, step | {"step": "wave_arrives_step"}]
    return [step]


def _ask_posts_at_the_walls(state: State) -> None:
    """Posts used to be asked at dusk, and are now asked once the traps and mounted guns have fired.

    Loading runs those steps, which throw no dice. Whoever sleeps outside takes that risk after the answer.
    """
    *later, _midnight, lights_out, _question = state.agenda
    night = state.day
    coming = {attacking["attack"] for _, attacking in state.rows("Attacking")}
    attacks = [
        it for it, attack in reversed(state.rows("Attack")) if attack["night"] == night and it in coming
    ]
    state.agenda = [
        *later,
        *({"step": "batter_step", "attack": attack} for attack in attacks),
        lights_out,
        {"step": "man_walls_step"},
        *({"step": "wave_arrives_step", "attack": attack} for attack in attacks),
    ]
