"""No loop of actions and triggers makes something from nothing, whichever table of the content owns them.

Each action or trigger with no limit of its own is a step that takes some things and makes others. A step can
go on for ever only if all that it takes is made by steps that can too. So any step that takes something
which none of the rest makes is struck off, until none is left to strike. What remains must make nothing.
"""

import pytest

from game.sunset.content.definitions import Action, Owner
from game.sunset.content.stats import USER
from game.sunset.rules.effects import REGISTRY
from tests.sunset.scenario import shipped

SETS_OFF = {
    "noise": {"noise"},
    "cull": {"death"},
    "spawn": {"enemy"},
    "attack": {"enemy"},
    "ap": {"ap"},
    "refund": {"ap"},
}
NEEDS = {
    **{event: {"enemy", "ap"} for event in ("fight_won", "fight_lost", "assault_won", "kill")},
    **{event: {"ap"} for event in ("search", "lure")},
    "death": {"death", "enemy"},
}
"""An event that is not listed takes only itself. Nothing makes a dawn, so such an event ends any loop."""


def made_by(effects):
    gains = [it for it in effects if it.by > 0]
    return {
        name
        for it in gains
        for name in SETS_OFF.get(it.do, {it.id if it.do in ("resource", "item") else it.do})
    }


def steps_of(key, owner):
    """Yields the name of each unlimited step, with what it takes and what it makes."""
    for event, effects in () if owner.once_per else owner.after.items():
        yield f"{key}.after.{event}", NEEDS.get(event, {event}), made_by(effects)
    actions = {name: it for name, it in owner.actions.items() if not (it.once_per or it.every)}
    for name, action in actions.items():
        yield f"{key}.actions.{name}", taken_by(action), made_by(action.effects)
    if use := getattr(owner, "use", None):
        yield f"{key}.use", taken_by(use) | {key.partition(".")[2]}, made_by(use.effects)


def taken_by(action):
    losses = {it.id for it in action.effects if it.do in ("resource", "item") and it.by < 0}
    return {*action.cost, *losses, *(["ap"] if action.ap else [])}


def free_loops(owners):
    steps = [step for key, owner in owners.items() for step in steps_of(key, owner)]
    while True:
        made = {name for _, _, makes in steps for name in makes}
        left = [step for step in steps if step[1] <= made]
        if left == steps:
            return sorted(name for name, _, makes in steps if makes)
        steps = left


def test_the_content_has_no_free_loop():
    assert set(SETS_OFF) <= set(REGISTRY.effects) and set(NEEDS) <= set(REGISTRY.events)
    assert free_loops(shipped().owners) == []


def trade(gives, ap=0, **fields):
    return Action(name="Trade", ap=ap, effects=gives, **fields)


FOOD, FUEL = ({"do": "resource", "id": name, "by": 2} for name in ("food", "fuel"))


@pytest.mark.parametrize(
    "owner",
    [
        Owner(actions={"a": trade([FOOD])}),
        Owner(actions={"a": trade([FOOD], cost={"fuel": 1}), "b": trade([FUEL], cost={"food": 1})}),
        Owner(actions={"a": trade([FOOD, {"do": "refund", "who": USER}], ap=1)}),
        Owner(after={"noise": [FOOD, {"do": "noise"}]}),
        Owner(after={"death": [FOOD, {"do": "spawn", "id": "walker"}, {"do": "cull"}]}),
    ],
)
def test_a_planted_loop_is_found(owner):
    assert free_loops({"mod.thing": owner})
