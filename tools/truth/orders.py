"""Compares the preview of one order, or of one answer, with what comes of it."""

from collections import Counter
from collections.abc import Iterator

from game.engine.commands import Command
from game.sunset import events as e
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.broadcast import Broadcast
from game.sunset.actions.floodlight import Floodlight
from game.sunset.actions.lure import DeadDrawnOff, Lure, PackSplit
from game.sunset.actions.mount import Mount
from game.sunset.actions.pep_talk import PepTalk
from game.sunset.actions.push import Push
from game.sunset.actions.repair import GearRepaired, Repair
from game.sunset.actions.scout import Scout
from game.sunset.actions.search import Search, Searched
from game.sunset.actions.sedate import Sedate
from game.sunset.actions.set_trap import SetTrap
from game.sunset.actions.siphon import Siphon
from game.sunset.actions.treat import Treat
from game.sunset.preview import FightOdds, Preview
from game.sunset.rules.ambush_odds import WorstAmbush
from game.sunset.rules.attacks import require_attack_tonight
from game.sunset.rules.defence_odds import wall_bonus
from game.sunset.rules.enemies import danger_with, enemies_on
from game.sunset.rules.knowledge import freshly_scouted
from game.sunset.rules.volleys import volley
from game.sunset.rules.weapons import ammo_spent
from game.sunset.state import State
from tools.truth.ledger import Chance, Claim, Range, exact_chance, exactly
from tools.truth.playout import Playout, SunsetRun


def order_claims(run: SunsetRun, command: Command, plan: Preview, played: Playout) -> Iterator[Claim]:
    before = run.game
    assert isinstance(before, State)
    if isinstance(command, Scout):  # So that whatever is scouted afterwards was scouted by this order.
        for intel in played.game.intel.values():
            intel.scouted = None
    played.give(command, pause=True)
    played.answer()
    ambushed = played.of(e.Ambushed)
    if plan.roll and (passed := [passed for roll, passed in played.game.rolls if roll == plan.roll]):
        yield exact_chance("a roll passes", plan.roll.chance(), passed[0])
    # A walk that outlasts the turn meets a city that has moved on.
    if plan.ambush and plan.ap <= min(it.member.ap for it in map(before.survivors.__getitem__, plan.who)):
        yield Chance("ambush: comes", plan.ambush.low, plan.ambush.high, bool(ambushed))
    if ambushed:
        yield from _ambush_claims(run, plan, played, ambushed[0].lot) if plan.ambush else ()
        return
    if plan.fight and played.of(e.Fought):
        yield from fight_claims("fight", plan.fight, plan.fight, played)
    if plan.blind and played.of(e.Fought):
        yield from fight_claims("blind fight", plan.blind.most, plan.blind.fewest, played)
    if plan.death is not None or plan.pushes:
        yield exact_chance("an answer's chance of a death", plan.death or 0, played.deaths)
    if plan.work and (worked := played.of(e.Worked)):
        yield exact_chance("work is finished", plan.work.finish, worked[0].done >= worked[0].needed)
    if plan.gain:
        kind = f"gain: {type(command).__name__}"
        yield from (Range(kind, *plan.gain, gain) for gain in _gains(before, command, played))
    yield from _danger_claims(plan, played)
    yield from _errand_claims(plan, played)
    if not played.deaths:  # Whoever turns takes their pack along.
        # The guns that were fired before a push are paid for with it, and were in the fight's own cost.
        fired = ammo_spent(before, played.of(e.Fought)[0].line) if isinstance(command, Push) else 0
        yield from cost_claims("cost", plan, played, fired)


def cost_claims(kind: str, plan: Preview, played: Playout, fired: int = 0) -> Iterator[Claim]:
    spent = played.spent() - Counter(ammo=fired)
    shown = {str(name): amount for name, amount in plan.cost.items()}
    for resource in sorted({*shown, *spent}):
        yield Range(kind, 0, shown.get(resource, 0), spent[resource])


def fight_claims(kind: str, worst: FightOdds, best: FightOdds | None, played: Playout) -> Iterator[Claim]:
    """Judges the first fight that was played. With no `best`, it is only known to be no worse."""
    fought = played.of(e.Fought)[0]
    clean, pushed, death = (best.win, best.win_pushed, best.death) if best else (1, 1, 0)
    yield Range(f"{kind}: the odds that are rolled", worst.win, clean, fought.chance)
    for asked in played.asked[:1] if fought.asked else ():
        yield Range(f"{kind}: the odds that are rolled", worst.win_pushed, pushed, asked.odds.win_pushed)
    yield Chance(f"{kind}: won clean", worst.win, clean, fought.won and not fought.asked)
    yield Chance(f"{kind}: won with pushes", worst.win_pushed, pushed, fought.won)
    yield Chance(f"{kind}: a death", death, worst.death, bool(played.deaths))


def _ambush_claims(run: SunsetRun, plan: Preview, played: Playout, lot: int) -> Iterator[Claim]:
    ambush = run.ask(WorstAmbush(plan))
    if ambush and ambush.lot == lot and played.of(e.Fought):
        kind = "guessed ambush" if ambush.guessed else "ambush"
        yield from fight_claims(kind, ambush.fight, None if ambush.guessed else ambush.fight, played)


def _danger_claims(plan: Preview, played: Playout) -> Iterator[Claim]:
    if plan.danger_after is None or plan.danger_if_heard is None or plan.lot is None:
        return
    if played.game.rolls[0][1]:
        danger = danger_with(played.game, plan.lot, enemies_on(played.game, plan.lot))
        heard = sum(it.noise for it in played.of(e.NoiseMade) if it.lot == plan.lot)
        yield Range("danger left", plan.danger_after, plan.danger_if_heard, danger)
        if heard == sum(it.noise for it in plan.sounds if it.chance >= 1):
            yield exactly("danger left, if only what is certain is heard", plan.danger_after, danger)
        if heard == sum(it.noise for it in plan.sounds):
            yield exactly("danger left, if all is heard", plan.danger_if_heard, danger)


def _errand_claims(plan: Preview, played: Playout) -> Iterator[Claim]:
    for errand in plan.errands:
        built = [it.change for it in played.of(e.Barricaded) if it.die and it.die.who == errand.who]
        yield Range("Shore up: goes", 0, errand.goes, len(built))
        yield from (Range("Shore up: barricade", *errand.gain, change) for change in built)
        for at, event in enumerate(played.events):
            if errand.roll and isinstance(event, e.Checked) and event.die.who == errand.who:
                yield exact_chance("Shore up: a lure works", errand.roll.chance(), event.passed)
                later = played.events[at:] if event.passed else []
                splits = [it.count for it in later if isinstance(it, PackSplit)]
                yield from (Range("Shore up: attackers lured", *errand.gain, count) for count in splits[:1])


def _gains(before: State, command: Command, played: Playout) -> list[int]:
    """Returns what an order yielded, in the unit of its `gain`. A failed roll yields nothing to judge."""
    after = played.game
    match command:
        case Barricade():
            return [it.change for it in played.of(e.Barricaded)]
        case Broadcast():
            return [before.group.army_day - after.group.army_day]
        case Floodlight(lot):
            lit, dark = (wall_bonus(game, require_attack_tonight(game, lot)) for game in (after, before))
            return [lit - dark]
        case Lure():
            return [it.count for it in played.of(PackSplit)] + [it.count for it in played.of(DeadDrawnOff)]
        case Mount(who):
            gun = after.held[after.survivors[who].lot].guns[-1]
            return [volley(after, (), [gun], count=1000, at_hand=1000).shot]
        case PepTalk() | Sedate():
            return [change for it in played.of(e.WillChanged) for change in it.changes.values()]
        case Repair():
            return [it.durability for it in played.of(GearRepaired)]
        case Scout():
            scouted = {lot for lot in after.intel if lot not in after.held and freshly_scouted(after, lot)}
            # A lookout scouts too, and would be counted with the order.
            return [] if any(after.kind_at(lot).lookout for lot in after.held) else [len(scouted)]
        case Search():
            return [it.percent - before.buildings[it.lot].searched for it in played.of(Searched)]
        case SetTrap():
            return [it.kills for it in played.of(e.TrapSet)]
        case Siphon():
            return [it.resources["fuel"] for it in played.of(e.Gained)]
        case Treat(_, patient):
            return [after.survivors[patient].health - before.survivors[patient].health]
    raise NotImplementedError(f"say here what the gain of {type(command).__name__} measures")
