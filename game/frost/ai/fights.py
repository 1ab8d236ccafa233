"""Decides whether to fight, flee, talk or pay, and who takes a blow."""

from game.engine.commands import Command
from game.engine.floats import float_sum
from game.frost.actions.attack import Attack
from game.frost.actions.flee import Flee
from game.frost.actions.pay_toll import PayToll
from game.frost.actions.take_blow import TakeBlow
from game.frost.ai.strategy import Advice, Why
from game.frost.ai.valuation import Valuation
from game.frost.preview import Preview
from game.frost.view import BlowQuestion, EnemyView

_WOUND = 3.0
"""Any wound costs this much besides its Health, since the next night or fight may come before it mends."""
_LOOT_SHARE = 0.6


def blow_cost(worth: Valuation, foe: EnemyView) -> float:
    """Returns the mean cost of one of the enemy's attacks."""
    enemy = worth.content.enemies[foe.kind]
    pool = worth.pool("attention", "dodge", max(1, enemy.attack - worth.view.stats.get("armour", 0)))
    return worth.expected_loss(pool) - pool.chance_to_miss(1) * worth.effects(enemy.wounds)


def _attack_cost(worth: Valuation, foe: EnemyView, plan: Preview) -> float:
    """Returns the cost of repeating this attack until the fight ends."""
    assert plan.test and plan.round
    enemy, pool, parry = worth.content.enemies[foe.kind], plan.test.pool, plan.round.dodge.pool
    bonus = sum(worth.content.items[name].grants.get("damage", 0) for name in plan.test.hands)
    exactly = [pool.chance_of_exactly(hits) for hits in range(pool.dice + 1)]
    rounds = [0.0]
    for health in range(1, foe.health - enemy.breaks_at + 1):
        later = float_sum(
            chance * rounds[max(0, health - hits - bonus)] for hits, chance in enumerate(exactly) if hits
        )
        rounds.append((1 + later) / (1 - exactly[0]))
    guarded = min(1.0, enemy.move(foe.move).guard / (pool.dice * pool.chance_of_a_die()))
    blows = max(0.0, rounds[-1] - 1 + guarded - enemy.move(foe.move).waits)
    each = worth.expected_loss(parry) + parry.chance_to_miss(1) * (_WOUND - worth.effects(enemy.wounds))
    return each * blows * (1 + 0.25 * blows) + worth.goods_cost(plan.cost) * rounds[-1]


def fight(worth: Valuation, foe: EnemyView) -> Advice:
    """Returns the cheapest answer. An attack comes with the hands to make it with."""
    options = worth.api.options()
    view, costs = worth.view, list[tuple[float, Command]]()
    away = view.map.ways.distances(worth.journey.goal)
    enemy = worth.content.enemies[foe.kind]
    loot = 0 if enemy.breaks_at else _LOOT_SHARE * worth.goods_value(enemy.loot)
    attack = min(_attack_cost(worth, foe, plan) for it, plan in options if isinstance(it, Attack)) - loot
    for command, plan in options:
        if isinstance(command, Attack):
            cost = _attack_cost(worth, foe, plan) - loot
        elif isinstance(command, PayToll):
            cost = worth.goods_cost(plan.cost)
        else:
            assert plan.round
            ends, dodge = plan.round.ends, plan.round.dodge.pool
            hit = worth.expected_loss(dodge) + _WOUND * dodge.chance_to_miss(1)
            cost = (1 - ends) * hit * bool(plan.round.hurt)
            cost += worth.goods_cost(plan.cost) - ends * worth.goods_value(plan.gain)
            if not isinstance(command, Flee):
                cost += (1 - ends) * min(max(0, attack), hit + 2)
            else:
                setback = (1 + away[command.to] - away[view.lot]) * worth.turn
                cost += 1 + setback + 6 * len(plan.foes) + view.sectors[view.lot].fire
                cost += 0.7 * max(0, attack) * (not away[view.lot])  # It would have to come back.
        costs.append((cost, command))
    best = min(costs, key=lambda each: each[0])[1]
    if not isinstance(best, Attack):
        return Advice(best, Why.NO_FIGHT)
    for_loot = any(cost < attack + loot for cost, it in costs if not isinstance(it, Attack))
    return Advice(best, Why.LOOT if for_loot else Why.FIGHT)


def take_blow(worth: Valuation, asked: BlowQuestion) -> Advice:
    costs = {worth.view.you.id: worth.loss("health", asked.damage)}
    for ally in worth.view.allies:
        left = ally.now["health"] - asked.damage
        grief = 10 + worth.strategy.kindness + worth.loss("sanity", worth.rules.recovery.grief)
        costs[ally.id] = (
            asked.damage if left > worth.rules.recovery.collapses_at else 5 if left > 0 else grief
        )
    return Advice(TakeBlow(min(costs, key=costs.__getitem__)), Why.TAKE_BLOW)
