"""Compares the odds at each wall with the wave that follows."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.engine.commands import Command, Event, Step
from game.sunset import events as e
from game.sunset.components import Cause
from game.sunset.preview import DefenceOdds, PackOdds, Preview
from game.sunset.rules.defence import AskJobs
from game.sunset.rules.turns import RunSystemsStep
from game.sunset.state import Moment
from tools.truth.ledger import Claim, Estimate, Range, exact_chance
from tools.truth.orders import cost_claims
from tools.truth.playout import Playout


def ends_the_attacks(step: Step) -> bool:
    return step == RunSystemsStep(Moment.SMALL_HOURS)


def night_claims(command: Command, plan: Preview, played: Playout) -> Iterator[Claim]:
    played.pause_before(ends_the_attacks)
    played.give(command)
    played.answer(until=[AskJobs])
    wave = list(takewhile(lambda event: not isinstance(event, e.AttackBegan), played.events))
    walls = "one wall" if len(plan.defences) == 1 else "several walls"
    for wall in plan.defences:
        hits = [it for it in wave if isinstance(it, e.BarricadeHit) and it.lot == wall.lot][:1]
        if played.game.outcome and not hits:  # The last survivor died before this wall was battered.
            continue
        damage = hits[0].damage if hits else 0
        yield exact_chance(f"night: holds, {walls}", wall.holds, not hits or hits[0].barricade)
        yield Range("night: damage", *wall.damage_range, damage)
        yield Estimate("night: mean damage", wall.damage, damage)
        yield from _chore_claims(wall, wave)
        yield from _overrun_claims(wall, wave)
        for pack in wall.packs:
            yield from _pack_claims(pack, wave)
    overrun = any(it.cause is Cause.OVERRUN for it in played.of(e.Fought))
    # The next wave's mounted guns, and the fight after a fall, are no part of the jobs' cost.
    if not (played.deaths or overrun or any(it.shot for it in played.of(e.AttackBegan))):
        yield from cost_claims("night: cost", plan, played)


def _pack_claims(pack: PackOdds, wave: Sequence[Event]) -> Iterator[Claim]:
    shooters, line = {it.who for it in pack.shooters}, pack.fight.line if pack.fight else ()
    shot = sum(it.kills for it in wave if isinstance(it, e.ShotFromWall) and it.die.who in shooters)
    fights = (it for it in wave if isinstance(it, e.Fought) and it.cause is Cause.DEFENCE)
    fought = next((it for it in fights if it.line == line), None)
    left = 0 if fought and fought.won else len(pack.enemies) - shot
    yield Range("night: a pack's number left", 0, 0, left not in dict(pack.left))
    if shooters:
        yield Range("night: shot from the wall", *pack.shot, shot)
    if shooters or line:
        yield exact_chance("night: a pack is beaten clean", pack.win, not (left or (fought and fought.asked)))
        yield exact_chance("night: a pack is beaten with pushes", pack.win_pushed, not left)
    if line:
        before_a_fall = takewhile(lambda event: not isinstance(event, e.BarricadeHit), wave)
        dead = {it.who for it in before_a_fall if isinstance(it, e.Departed)}
        yield exact_chance("night: a death at a pack", pack.death, dead & {it.who for it in line})


def _chore_claims(wall: DefenceOdds, wave: Sequence[Event]) -> Iterator[Claim]:
    for chore in wall.chores:
        mended = [
            it.change for it in wave if isinstance(it, e.Barricaded) and it.die and it.die.who == chore.who
        ]
        drawn = [it.count for it in wave if isinstance(it, e.WaveThinned) and it.die.who == chore.who]
        if chore.kind != "tend":
            yield Range(f"night: {chore.kind}", *chore.gain, sum(mended + drawn))


def _overrun_claims(wall: DefenceOdds, wave: Sequence[Event]) -> Iterator[Claim]:
    """Judges the fight after a fall. Jobs change both sides first, so with them it is an estimate."""
    for fought in (it for it in wave if isinstance(it, e.Fought) and it.cause is Cause.OVERRUN):
        if fought.lot == wall.lot and (odds := wall.overrun_fight):
            if wall.jobs:
                yield Estimate("night: the fight after a fall, with jobs", odds.win_pushed, fought.won)
            else:
                yield exact_chance(
                    "night: the fight after a fall, won clean", odds.win, fought.won > fought.asked
                )
                yield exact_chance("night: the fight after a fall, won", odds.win_pushed, fought.won)
