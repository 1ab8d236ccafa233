"""Values and aims the actions that the content offers, from their effects and the view alone.

Worth is in half turns, as for a scene. An effect that is not listed here is worth what it is in a scene.
"""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from game.effects.vocabulary import EVERYONE, Effect
from game.engine.commands import Refusal
from game.engine.floats import float_sum
from game.sunset.actions.act import Act, targets_of
from game.sunset.ai.planner.effect_worth import effect_worth
from game.sunset.ai.planner.expansion import being_taken
from game.sunset.ai.planner.fortify import CAPTURE_RESERVE
from game.sunset.ai.planner.situation import Situation
from game.sunset.ai.planner.strategy import Move, Why
from game.sunset.components import FULL
from game.sunset.content.definitions import Action
from game.sunset.content.stats import SQUAD, Resource
from game.sunset.refusals import RefusalReason
from game.sunset.view import SurvivorView

_LEAST = 0.15
"""An action must gain this much."""
_IDLE_AP, _BUSY_AP = 0.1, 0.6
"""These are the prices of an action point that would go spare, and of one that a team is waiting for."""
_KEPT: dict[Resource, int] = {"materials": CAPTURE_RESERVE, "tools": 1, "medicine": 2, "ammo": 3}
_DAYS_OF_FOOD = 3
_PER_ENEMY = 0.45
_WORTH_SPLITTING = 6


class _Use(Struct, frozen=True):
    """Holds one effect of an action, with who takes it and the lot on which it lands."""

    situation: Situation
    effect: Effect
    user: SurvivorView
    lot: int

    @property
    def people(self) -> Sequence[SurvivorView]:
        view = self.situation.view
        if self.effect.who == EVERYONE:
            return list(view.survivors.values())
        return view.squads()[self.user.lot] if self.effect.who == SQUAD else [self.user]

    def usual(self, amount: int) -> float:
        """Returns the worth that so much of the effect has in a scene."""
        return effect_worth(self.situation, Effect(do=self.effect.do, id=self.effect.id, by=amount))


def _in_the_way(situation: Situation, lot: int) -> float:
    """Returns how much it matters, from 0 to 1, that one of the dead stands on a lot."""
    view = situation.view
    if (
        lot in being_taken(view)
        or lot in view.squads()
        or any(it.target is not None for it in view.lots[lot].packs)
    ):
        return 1
    return 0.3 * (lot in view.near_held)


def _cull(use: _Use) -> float:
    dead = min(use.effect.by, len(use.situation.view.lots[use.lot].enemies or ()))
    return _PER_ENEMY * dead * _in_the_way(use.situation, use.lot)


def _gather(use: _Use) -> float:
    situation, view = use.situation, use.situation.view
    here = _in_the_way(situation, use.lot)
    return _PER_ENEMY * float_sum(
        len(pack.enemies) * (_in_the_way(situation, lot) - here)
        for lot in view.roads.around(use.lot, max(0, use.effect.by))
        for pack in view.lots[lot].packs
        if pack.target is None
    )


def _split(use: _Use) -> float:
    situation = use.situation
    sizes = [len(pack.enemies) for pack in situation.view.lots[use.lot].packs if pack.target is None]
    if not sizes or len(sizes) >= situation.rules.packs.most or max(sizes) < _WORTH_SPLITTING:
        return 0
    return 0.2 * max(sizes) * (use.lot in being_taken(situation.view))


def _divert(use: _Use) -> float:
    view = use.situation.view
    coming = sum(len(it.enemies) for it in view.attacks if (it.target, it.night) == (use.lot, view.day))
    return _PER_ENEMY * min(use.effect.by, coming)


def _ride(use: _Use) -> float:
    goals = {each.task.target if each.task and each.task.kind == "take" else None for each in use.people}
    if len(goals) > 1 or (goal := goals.pop()) is None:
        return 0
    distances = use.situation.view.footways.distances(goal)
    return 0.1 * len(use.people) * (distances[use.user.lot] - distances[use.lot] - 1)


def _convert(use: _Use) -> float:
    situation, view = use.situation, use.situation.view
    kind = situation.content.buildings[use.effect.id or ""]
    first = all(view.lots[lot].kind != use.effect.id for lot in view.held)
    days = min(8, view.army_day - view.day)
    uses = bool(kind.grants) + bool(kind.actions) + bool(kind.lookout)
    return 2 * situation.price(kind.yields) * days / kind.every + 0.9 * first * uses


def _sharpen(use: _Use) -> float:
    weapons = use.situation.content.weapons
    blades = (
        it
        for each in use.people
        for it in each.pack.gear
        if it.kind in weapons and weapons[it.kind].kind == "melee"
    )
    return 0.08 * sum(min(use.effect.by, weapons[it.kind].durability - it.durability) for it in blades)


def _defence(use: _Use) -> float:
    view = use.situation.view
    if use.effect.where not in ("here", "target"):
        return use.usual(use.effect.by)
    if not (held := view.lots[use.lot].held) or not held.border:
        return 0
    amount = use.effect.by if use.effect.do == "trap" else min(use.effect.by, held.most - held.barricade)
    return use.usual(amount) * (2 if any(it.target == use.lot for it in view.attacks) else 0.5)


def _restore(use: _Use) -> float:
    """Counts only the Health or the Will that is missing."""
    heals = use.effect.do in ("heal", "health")
    room = (max(0, FULL - (each.health if heals else each.will)) for each in use.people)
    return use.usual(sum(min(use.effect.by, each) for each in room))


def _ap(use: _Use) -> float:
    return _BUSY_AP / 2 * use.effect.by * sum(each.task is not None for each in use.people)


def _item(use: _Use) -> float:
    view = use.situation.view
    stores = (view.stock, *(each.pack for each in view.survivors.values()))
    owned = sum(gear.kind == use.effect.id for store in stores for gear in store.gear)
    return use.usual(use.effect.by) * 2 / (1 + owned)


def _reveal(use: _Use) -> float:
    view = use.situation.view
    lots = view.footways.around(use.lot, max(0, use.effect.by))
    return 0.2 * sum(view.lots[lot].enemies is None and lot in view.near_held for lot in lots)


_WORTHS: dict[str, Callable[[_Use], float]] = {
    "cull": _cull,
    "gather": _gather,
    "split": _split,
    "divert": _divert,
    "ride": _ride,
    "convert": _convert,
    "sharpen": _sharpen,
    "item": _item,
    "reveal": _reveal,
    **dict.fromkeys(("barricade", "trap"), _defence),
    **dict.fromkeys(("heal", "health", "will", "calm"), _restore),
    **dict.fromkeys(("ap", "refund"), _ap),
}


def action_worth(situation: Situation, action: Action, user: SurvivorView, target: int | None) -> float:
    """Returns what an action gains, less its resources."""

    def worth(effect: Effect) -> float:
        lot = target if effect.where == "target" and target is not None else user.lot
        use = _Use(situation, effect, user, lot)
        return _WORTHS[effect.do](use) if effect.do in _WORTHS else use.usual(effect.by) * len(use.people)

    return float_sum(map(worth, action.effects)) - 2 * situation.price(action.cost)


def _can_spare(situation: Situation, action: Action) -> bool:
    kept = _KEPT | {
        "food": _DAYS_OF_FOOD * max(0, round(situation.view.food_eaten - situation.view.food_grown))
    }
    kept |= {name: max(kept.get(name, 0), it) for name, it in situation.content.needed_to_win.items()}
    return all(situation.stock(name) - amount >= kept.get(name, 0) for name, amount in action.cost.items())


def _best_use(
    situation: Situation, owner: str, name: str, takers: list[SurvivorView]
) -> Iterator[tuple[float, Act]]:
    """Yields the best legal use of one action by one of a squad, if any is worth its price."""
    action = situation.content.owners[owner].actions[name]
    takers = sorted((it for it in takers if it.ap >= action.ap), key=lambda it: (it.task is not None, -it.ap))
    for user in takers if _can_spare(situation, action) else ():
        worths = {
            it: action_worth(situation, action, user, it)
            for it in targets_of(situation.view, action, user.lot)
        }
        if not worths:
            return
        target = max(worths, key=worths.__getitem__)
        gain = worths[target] - action.ap * (_BUSY_AP if user.task else _IDLE_AP)
        if gain < _LEAST:
            return
        plan = situation.api.plan(act := Act(user.id, owner, name, target))
        if not isinstance(plan, Refusal):
            yield gain, act
        if not (isinstance(plan, Refusal) and plan.reason is RefusalReason.UNMET and "who" in plan.facts):
            return


def content_actions(situation: Situation) -> Iterator[Move]:
    """Proposes the actions that are worth their price, the best first."""
    takers: dict[tuple[int, str, str], list[SurvivorView]] = {}
    for each in situation.able:
        for owner, name in each.actions:
            if not owner.startswith("factions."):  # Dealing with them takes more than a sum of effects.
                takers.setdefault((each.lot, owner, name), []).append(each)
    uses = [
        use for (_, *key), people in takers.items() for use in _best_use(situation, key[0], key[1], people)
    ]
    for _, act in sorted(uses, key=lambda use: -use[0]):
        yield Move(act, Why.ACT, act.target)
