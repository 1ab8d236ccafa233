"""Compares the forecast of a Take with the turns that carry it out."""

from collections.abc import Iterator

from game.sunset import events as e
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take, expeditions
from game.sunset.components import Cause
from game.sunset.preview import Preview
from game.sunset.rules.weapons import ammo_spent
from tools.truth.ledger import Chance, Claim, Estimate, Range, exact_chance
from tools.truth.playout import Playout

_MOST_TURNS = 12
_OF_THE_ORDER = (Cause.FIGHT, Cause.AMBUSH, Cause.FLIGHT)


def take_claims(command: Take, plan: Preview, played: Playout) -> Iterator[Claim]:
    game, began = played.game, played.game.turn
    assert plan.take
    for each in game.survivors.values():  # Nobody else's orders may spend or risk anything.
        each.task = each.task if each.id in plan.who and each.task and each.task.target == plan.lot else None
    played.give(command)
    turns = 0
    while expeditions(game) and not game.outcome and game.turn - began < _MOST_TURNS:
        turns = game.turn - began + 1
        if not game.decision:
            played.give(EndTurn())
        played.answer()
    fights = [it for it in played.of(e.Fought) if it.cause is Cause.FIGHT]
    fired = sum(ammo_spent(game, it.line) for it in fights)
    yield Range("Take: Ammo", 0, plan.cost.get("ammo", 0), fired)
    # Nights and scenes spend and kill too, and no Take can foresee them.
    quiet = not (played.of(e.AttackBegan) or played.of(e.SceneBegan) or played.of(e.DawnCame))
    if quiet and not played.deaths:
        for resource in ("materials", "tools"):
            yield Range("Take: cost", 0, plan.cost.get(resource, 0), played.spent()[resource])
    kind = "Take on a guess" if plan.take.guessed else "Take"
    by_day = [it.who for it in played.deaths if it.fate.cause in _OF_THE_ORDER and it.who in plan.who]
    if all(it.won or it.cause in _OF_THE_ORDER for it in played.of(e.Fought)):
        # The figure is for a team that goes through with it, and one that turns back risks less.
        yield Chance(f"{kind}: a death", 0, plan.death or 0, bool(by_day))
    lured = [it.passed for it in played.of(e.Checked) if it.purpose == "luring"]
    for lure, passed in zip(plan.take.lures, lured[:1], strict=False):
        yield exact_chance("Take: a lure works", lure.chance(), passed)
    if played.of(e.OrderDone) and plan.take.short is None:
        yield Estimate(f"{kind}: turns", plan.take.turns, turns)
