"""Decides whether a reroll is worth its price."""

import math

from game.frost.actions.reroll import Accept, Reroll
from game.frost.ai import shelter
from game.frost.ai.fights import blow_cost
from game.frost.ai.places import find_value
from game.frost.ai.strategy import Advice, Why
from game.frost.ai.valuation import DEATH, DEPRESSION, INJURY, INSPIRATION, SICKNESS, Valuation
from game.frost.content.stats import Reserve
from game.frost.rules.skill_tests import ENERGY
from game.frost.view import RerollQuestion

_ALLY_ENERGY = 0.5
_SPARE_ENERGY = 0.6
"""Energy that improves a passed test is missed at the next failed one."""
_STAKES = {"craft": 3.0, "trade": 4.0, "invite": 8.0}
"""What passing each of these tests is worth."""
_PRIZES = {"despair": 1.5 * INSPIRATION, "explore": 5.0, "force": 5.0, "heal": INJURY}
"""What the success that wins a passed test's prize is worth."""


def _missing(asked: RerollQuestion) -> int:
    """Returns the successes that would pass the test or, if it is passed, improve it."""
    test = asked.test
    if asked.successes < test.pool.need:
        return test.pool.need - asked.successes
    return 1 if test.graded else test.useful - asked.successes


def _stake(worth: Valuation, asked: RerollQuestion) -> float:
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
        return worth.effects(choice.passed.effects) - worth.effects(choice.outcome(False).effects)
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
        if missing > view.you.now[reserve]:
            return DEATH / (1 + missing - view.you.now[reserve])
        if test.purpose == "cold":
            night = test.skill == "will"
            return worth.cold_harm(missing, night=night) - worth.cold_harm(missing - 1, night=night)
        mood = DEPRESSION * (reserve == "sanity" and missing == worth.rules.despair.depressed_at)
        mood += INJURY * (missing == worth.rules.injuries.loss)
        return worth.loss(reserve, missing) - worth.loss(reserve, missing - 1) + mood
    if foe and test.purpose in ("attack", "flee", "talk", "outwit"):
        return blow_cost(worth, foe) * (1.5 if test.purpose == "talk" else 1.0)
    if test.purpose == "ice":
        return worth.loss("health", worth.rules.cold.ice_harm)
    if test.purpose in ("explore", "force"):
        lost = view.sectors[view.lot].finds * (1 - worth.rules.exploring.failed_share / 100)
        return math.ceil(lost) * find_value(worth, view.lot)
    if test.purpose == "heal":
        return worth.gain("health", worth.rules.recovery.heal) + SICKNESS * ("sick" in view.statuses)
    return _STAKES.get(test.purpose, 0.0)


def reroll(worth: Valuation, asked: RerollQuestion) -> Advice:
    """Returns the best reroll, or `Accept`."""
    test, skill, style = asked.test, worth.view.skills[asked.test.skill], worth.strategy.rerolls
    best = Advice(Accept(), Why.NOT_WORTH_IT)
    if style == "never":
        return best
    missing, each = _missing(asked), test.pool.chance_of_a_die()
    kept = 1.8 * skill.trained + INSPIRATION * ("inspired" in worth.view.statuses) + worth.relief(test.skill)
    kept *= asked.successes < test.pool.need
    deadly = (accepted := worth.legal(Accept())) and accepted.death
    stake = max(_stake(worth, asked), DEATH * bool(deadly))
    for command, plan in worth.api.options():
        if not isinstance(command, Reroll) or not (odds := plan.reroll):
            continue
        if odds.reach == "one":
            gain = each * (stake + kept / missing if test.graded else (stake + kept) / missing**1.5)
        elif test.graded:
            gain = (odds.better - odds.worse) * stake + odds.passes * kept
        elif asked.successes >= test.pool.need:
            gain = odds.better * stake - (1 - odds.passes) * 2 * stake
        else:
            gain = (odds.passes + 0.3 * (odds.better - odds.passes)) * (stake + kept)
        price = worth.goods_cost(plan.cost) + _ALLY_ENERGY * odds.ally_energy
        score = gain - price
        if command.source == ENERGY and asked.successes >= test.pool.need and test.purpose != "attack":
            score -= _SPARE_ENERGY
        if command.source == ENERGY and style != "wisely":
            score = -1.0 if style == "no_energy" else max(score, 1e-6)
        if score > best.worth:
            # What there is plenty of is valued at nothing, but the player still pays it.
            why = Why.WORTH_IT if price or plan.cost else Why.FREE_REROLL
            best = Advice(command, Why.DEADLY if deadly else why, score)
    return best
