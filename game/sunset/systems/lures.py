"""Noise as a tool: turning an attack aside, or drawing the dead off a building."""

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import OFF_MAP, Attack
from game.sunset.events import AttackLured, DeadDrawnOff
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems import dead
from game.sunset.systems.attacks import attack_tonight, attackers
from game.sunset.systems.checks import attempt, possible_check
from game.sunset.systems.crew import one, order, within
from game.sunset.systems.knowledge import see
from game.sunset.systems.noise import make_noise


def following(game: State, lurer: Survivor, count: int) -> int:
    return count * max(0, min(100, game.rules.lures.share + lurer.stat("lure_share"))) // 100


def lurable(game: State, attack: Attack) -> bool:
    """Whether any lurer at all could keep some of them away."""
    enough = len(attackers(game, attack)) * game.rules.lures.share >= 100
    return enough and attack.night == game.clock.day and not attack.lured


class Lure(Command, frozen=True):
    """Keeps some of tonight's attackers away. The lurer is in the building, or next to it."""

    who: int
    lot: int

    def plan(self, game: State) -> Preview:
        lurer, attack = one(game, self.who), attack_tonight(game, self.lot)
        within(game, lurer, self.lot, 1)
        if attack.lured:
            raise Refusal(RefusalReason.ALREADY_DONE)
        count = following(game, lurer, len(attackers(game, attack)))
        if not count:
            raise Refusal(RefusalReason.NO_DEAD)
        check = possible_check(game, lurer, "luring", game.rules.lures.difficulty)
        step = Luring(self.who, self.lot, check, count)
        return order(game, [lurer], step, roll=check, purpose="luring", lot=self.lot, gain=(count, count))


class Luring(Step, frozen=True):
    who: int
    lot: int
    check: Check
    count: int

    def run(self, game: State) -> None:
        attack = attack_tonight(game, self.lot)
        attack.lured = True
        if attempt(game, game.survivors[self.who], "luring", self.check):
            turned = attackers(game, attack)[: self.count]
            attack.attackers = [entity for entity in attack.attackers if entity not in turned]
            for entity in turned:
                game.zombies[entity].massing = False
                if game.zombies[entity].lot == OFF_MAP:
                    dead.remove(game, entity)
            game.emit(AttackLured(self.lot, self.count))


class DrawOff(Command, frozen=True):
    """Leads some of the dead on the lurer's lot to one next door, where they stay."""

    who: int
    to: int

    def plan(self, game: State) -> Preview:
        lurer, rules = one(game, self.who), game.rules.lures
        lot, intel = lurer.lot, game.intel[lurer.lot]
        if lot in game.held or self.to in game.held:
            raise Refusal(RefusalReason.HELD)
        if self.to not in game.roads.neighbours[lot]:
            raise Refusal(RefusalReason.TOO_FAR, reach=1)
        if intel.seen is None:
            raise Refusal(RefusalReason.NOT_SCOUTED)
        if game.buildings[lot].lured_on == game.clock.day:
            raise Refusal(RefusalReason.DONE_TODAY)
        mobile = [kind for kind in intel.dead if game.content.enemies[kind].speed]
        count = following(game, lurer, len(mobile))
        if not count:
            raise Refusal(RefusalReason.NO_DEAD)
        staying = [*mobile[count:], *(kind for kind in intel.dead if kind not in mobile)]
        check = possible_check(game, lurer, "luring", rules.difficulty)
        return order(
            game,
            [lurer],
            DrawingOff(self.who, self.to, check, count),
            roll=check,
            purpose="luring",
            lot=self.to,
            gain=(count, count),
            sounds=(Sound(rules.noise),),
            danger_after=dead.danger(game, lot, staying),
        )


class DrawingOff(Step, frozen=True):
    who: int
    to: int
    check: Check
    count: int

    def run(self, game: State) -> None:
        lurer = game.survivors[self.who]
        game.buildings[lurer.lot].lured_on = game.clock.day
        passed = attempt(game, lurer, "luring", self.check)
        if passed:
            there = dead.on_lot(game, lurer.lot)
            for entity in [it for it in there if game.content.enemies[game.zombies[it].kind].speed][
                : self.count
            ]:
                dead.move(game, entity, self.to)
            game.emit(DeadDrawnOff(lurer.lot, self.to, self.count))
            see(game, self.to)
        make_noise(game, self.to if passed else lurer.lot, game.rules.lures.noise)
