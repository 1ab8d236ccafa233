"""Lure: splits a pack, or leads the whole of it to the next lot."""

from collections.abc import Iterator
from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.components import Attack, Attacking, Pack
from game.sunset.preview import Preview, Sound
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.checks import require_possible_check, roll_check
from game.sunset.rules.costs import plan_action, require_in_range, require_survivor
from game.sunset.rules.enemies import kinds_in, packs_on
from game.sunset.rules.fight_odds import danger_left
from game.sunset.rules.knowledge import is_counted, observe_lot, pack_view
from game.sunset.rules.lures import can_be_lured, split_count
from game.sunset.rules.noise import make_noise
from game.sunset.rules.packs import idle_packs, merge_surplus, move_pack, size_of, split_pack
from game.sunset.rules.triggers import raise_event
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.view import PackView


class PackSplit(Event, frozen=True):
    lot: int
    count: int
    left: int


class DeadDrawnOff(Event, frozen=True):
    lot: int
    to: int
    count: int


class AttackLured(Event, frozen=True):
    lot: int
    count: int


class Lure(SquadCommand, frozen=True):
    """The lurer is on the pack's lot, or next to it. Whoever follows a lure leaves their attack."""

    who: int
    pack: int
    to: int | None = None
    """The whole pack is led to this lot. With none, it is split where it stands."""

    @classmethod
    def suggestions(cls, squad: Squad) -> Iterator[Self]:
        view, who = squad.view, squad.best("luring")
        for lot in (squad.lot, *squad.next_door):
            away = [other for other in view.roads.neighbours[lot] if not view.lots[other].held]
            for pack in reversed(view.lots[lot].packs):
                yield from (cls(who, pack.id, to) for to in (None, *away))

    def plan(self, game: State) -> Preview:
        lurer = require_survivor(game, self.who)
        if not game.world.has(self.pack, Pack) or not is_counted(game, lot := game.world.lot_of(self.pack)):
            raise Refusal(RefusalReason.NONSENSE)
        require_in_range(game, lurer, lot, 1)
        pack, rules = pack_view(game, self.pack), game.rules.lures
        if pack.lured:
            raise Refusal(RefusalReason.DONE_TODAY)
        if not can_be_lured(game, pack.enemies):
            raise Refusal(RefusalReason.WILL_NOT_FOLLOW)
        count = self._split_off(game, lurer, lot, pack) if self.to is None else self._led_off(game, lot, pack)
        harder = 0 if self.to is None else count // rules.harder_every
        check = require_possible_check(game, lurer, "luring", rules.difficulty + harder)
        sounds = (Sound(rules.noise),)
        staying = kinds_in(game, [it for it in packs_on(game, lot) if self.to is None or it != self.pack])
        return plan_action(
            game,
            [lurer],
            LureStep(self.who, self.pack, self.to, check, count),
            roll=check,
            purpose="luring",
            lot=lot,
            packs=(self.pack,),
            gain=(count, count),
            sounds=sounds,
            **danger_left(game, lot, staying, sounds if self.to is None else ()),  # type: ignore[arg-type]
        )

    def _split_off(self, game: State, lurer: Survivor, lot: int, pack: PackView) -> int:
        if pack.target is None and len(idle_packs(game, lot)) >= game.rules.packs.most:
            raise Refusal(RefusalReason.TOO_MANY_PACKS, most=game.rules.packs.most)
        if not (count := split_count(game, lurer, pack)):
            raise Refusal(RefusalReason.TOO_FEW_TO_SPLIT)
        return count

    def _led_off(self, game: State, lot: int, pack: PackView) -> int:
        if self.to in game.held:
            raise Refusal(RefusalReason.HELD)
        if self.to not in game.roads.neighbours[lot]:
            raise Refusal(RefusalReason.TOO_FAR, reach=1)
        return len(pack.enemies)


class LureStep(Step, frozen=True):
    who: int
    pack: int
    to: int | None
    check: Check
    count: int

    def run(self, game: State) -> None:
        world, day = game.world, game.clock.day
        lot, attacking = world.lot_of(self.pack), world.find(self.pack, Attacking)
        world.get(self.pack, Pack).lured_on = day
        if attacking:
            world.get(attacking.attack, Attack).lured_on = day
        if roll_check(game, game.survivors[self.who], "luring", self.check):
            if attacking:
                game.emit(AttackLured(world.get(attacking.attack, Attack).target, self.count))
            lot = self._follow(game, lot)
            merge_surplus(game, lot)
            raise_event(game, "lure", lot, [game.survivors[self.who]])
        make_noise(game, lot, game.rules.lures.noise)

    def _follow(self, game: State, lot: int) -> int:
        """Splits or moves the pack, and returns the lot on which those who followed now stand."""
        if self.to is None:
            split_pack(game, self.pack, self.count)
            game.emit(PackSplit(lot, self.count, size_of(game, self.pack)))
        else:
            game.world.remove(self.pack, Attacking)
            game.emit(DeadDrawnOff(lot, self.to, self.count))
            move_pack(game, self.pack, self.to)
            observe_lot(game, self.to)
        observe_lot(game, lot)
        return lot if self.to is None else self.to
