"""Decides whether a reroll is worth its price."""

import math

from game.bots.frost import shelter
from game.bots.frost.fights import blow_cost
from game.bots.frost.valuation import DEATH, DEPRESSION, INSPIRATION, SICKNESS, Valuation
from game.engine.commands import Command
from game.frost.actions.reroll import Accept, Reroll
from game.frost.content.stats import Reserve
from game.frost.preview import Preview
from game.frost.rules.skill_tests import ENERGY
from game.frost.view import RerollQuestion

_ALLY_ENERGY = 0.5
_SPARE_ENERGY = 0.6
"""Energy that improves a passed test is missed at the next failed one."""
_PRIZES = {"despair": 2 * INSPIRATION, "explore": 3.0, "force": 3.0, "heal": 2 * SICKNESS}
"""What the success that wins a passed test's prize is worth."""


def _missing(asked: RerollQuestion) -> int:
    """Returns the successes that would pass the test or, if it is passed, improve it."""
    test = asked.test
    if asked.successes < test.pool.need:
        return test.pool.need - asked.successes
    return 1 if test.graded else test.useful - asked.successes


def _stake(worth: Valuation, asked: RerollQuestion, action_stake: float) -> float:
    """Returns the value of the next success in a graded test, or of passing any other."""
    test, view = asked.test, worth.view
    missing = _missing(asked)
    foe = next((foe for foe in view.foes.values() if foe.lot == view.lot), None)
    if view.last_night:
        return DEATH / (worth.rules.last_night.lost_at - view.last_night.failures)
    if asked.successes >= test.pool.need and test.purpose in _PRIZES:
        return _PRIZES[test.purpose]
    if asked.scene and asked.choice:
        choice = worth.content.scenes[asked.scene].choices[asked.choice]
        gap = worth.effects(choice.passed.effects) - worth.effects(choice.outcome(False).effects)
        return min(gap, worth.goods_cost(choice.cost) + 3 * worth.turn + worth.loss("health", 2))
    if test.purpose == "fire":
        warmth = worth.rules.fire.bare + asked.successes
        better, now = (shelter.fire_saving(worth, view.exposure, it) for it in (warmth + 1, warmth))
        return better - now
    if test.purpose == "knock" and asked.successes >= test.pool.need:
        return shelter.gift_value(worth)
    if test.purpose == "knock":
        return shelter.gift_value(worth) + shelter.household_saving(worth, view.exposure) * (
            test.pool.dice >= test.pool.need
        ) / math.pow(missing, 1.5)
    if test.purpose in ("cold", "dodge", "horror", "despair"):
        reserve: Reserve = "health" if test.purpose in ("cold", "dodge") else "sanity"
        mood = DEPRESSION * (reserve == "sanity" and missing == worth.rules.despair.depressed_at)
        mood += SICKNESS * (missing == worth.rules.injuries.loss)
        sickens = test.purpose == "cold" and missing == worth.rules.cold.sick_at
        last = test.purpose == "cold" and missing == 1
        others = last * (len(view.allies) + (test.skill == "will") * worth.loss("sanity", 1))
        lost = worth.loss(reserve, missing)
        if missing > view.you.now[reserve]:
            return lost / (1 + missing - view.you.now[reserve])
        return lost - worth.loss(reserve, missing - 1) + SICKNESS * sickens + others + mood
    if foe and test.purpose in ("attack", "flee", "talk", "outwit"):
        return blow_cost(worth, foe) * (1.5 if test.purpose == "talk" else 1.0)
    if test.purpose == "ice":
        return worth.loss("health", worth.rules.cold.ice_harm)
    return action_stake


def reroll(
    worth: Valuation,
    asked: RerollQuestion,
    options: list[tuple[Command, Preview]],
    action_stake: float,
    without: str | None,
) -> Command:
    """Returns the best reroll, or `Accept`. `action_stake` is the value of the action that rolled."""
    test, skill = asked.test, worth.view.skills[asked.test.skill]
    missing, each = _missing(asked), test.pool.chance_of_a_die()
    kept = 1.0 * skill.trained + 1.5 * (skill.on != worth.rules.dice.succeeds_on)
    kept *= asked.successes < test.pool.need
    stake = _stake(worth, asked, action_stake)
    scores: dict[Command, float] = {Accept(): 0.0}
    for command, plan in options:
        if not isinstance(command, Reroll) or not (odds := plan.reroll):
            continue
        if odds.reach == "one":
            gain = each * (stake + kept / missing if test.graded else (stake + kept) / missing**1.5)
        elif test.graded:
            gain = (odds.better - odds.worse) * stake + odds.passes * kept
        else:
            gain = (odds.passes + 0.3 * (odds.better - odds.passes)) * (stake + kept)
        score = gain - worth.goods_cost(plan.cost) - _ALLY_ENERGY * odds.ally_energy
        if command.source == ENERGY and asked.successes >= test.pool.need and test.purpose != "attack":
            score -= _SPARE_ENERGY
        if command.source == ENERGY and without:
            score = -1.0 if without == "rerolls" else max(score, 1e-6)
        scores[command] = score
    return max(scores, key=scores.__getitem__)
