"""Fight: attacks one or more of the packs on the squad's own lot."""

from typing import Any, Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.components import Cause
from game.sunset.people import ids
from game.sunset.preview import BlindOdds, Fighter, FightOdds, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.combat import begin_fight
from game.sunset.rules.costs import plan_action, require_able_party
from game.sunset.rules.death_odds import bystanders
from game.sunset.rules.enemies import kinds_in, packs_on
from game.sunset.rules.fight_odds import bounds_of, danger_left, fight_odds
from game.sunset.rules.knowledge import guessed_enemies, is_counted, known_danger, known_packs, observe_lot
from game.sunset.rules.supplies import available
from game.sunset.rules.weapons import WeaponChoice, ammo_spent, fight_sounds, line_up, weapon_choices
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class NothingFound(Event, frozen=True):
    """A fight was started blind, and there was nobody to fight."""

    reveals = True
    lot: int


class Fight(SquadCommand, frozen=True):
    who: tuple[int, ...]
    packs: tuple[int, ...] = ()
    """With none, it is the smallest on the lot. No other can be picked until the dead are counted."""
    shooters: tuple[int, ...] = ()
    throwers: tuple[int, ...] = ()

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        ready, packs = squad.ready(), squad.here.packs
        choices = weapon_choices([each.arms for each in ready], squad.view.available(squad.lot, "ammo"))
        unlike = {pack.enemies: (pack.id,) for pack in sorted(packs, key=lambda it: it.target is not None)}
        targets = dict.fromkeys([*unlike.values(), tuple([pack.id for pack in packs])])
        return [cls(ids(ready), target, it.shooters, it.throwers) for it in choices for target in targets]

    def plan(self, game: State) -> Preview:
        crew = require_able_party(game, self.who)
        lot = crew[0].lot
        known = {pack.id: pack.enemies for pack in known_packs(game, lot)}
        if is_counted(game, lot) and not known:
            raise Refusal(RefusalReason.NO_DEAD)
        if len(known.keys() & set(self.packs)) != len(self.packs):
            raise Refusal(RefusalReason.NONSENSE)
        line = line_up(game, crew, WeaponChoice(self.shooters, self.throwers))
        packs = self.packs or tuple(known)[:1]
        fields: dict[str, Any] = {"packs": packs, "step_cost": {"ammo": ammo_spent(game, line)}}
        if not known:
            fields |= {"blind": _blind_odds(game, lot, line), "sounds": fight_sounds(game, line, ())}
        else:
            odds = _odds(game, lot, line, kinds_in(game, packs))
            sounds = fight_sounds(game, line, odds.enemies)
            left = kinds_in(game, [pack for pack in known if pack not in packs])
            fields |= {"roll": odds.roll, "fight": odds, "sounds": sounds}
            fields |= danger_left(game, lot, left, sounds)
        return plan_action(game, crew, FightStep(lot, line, packs), **fields)


def _odds(game: State, lot: int, line: tuple[Fighter, ...], enemies: tuple[str, ...]) -> FightOdds:
    others = bystanders(game.people_on(lot), [each.who for each in line])
    return fight_odds(game, line, enemies, available(game, lot, "ammo"), 0, others)


def _blind_odds(game: State, lot: int, line: tuple[Fighter, ...]) -> BlindOdds:
    counts = [len(guessed_enemies(game, danger)) for danger in known_danger(game, lot)]
    usual = list(map(min, counts, game.usual_pack[lot]))
    truth = kinds_in(game, list(packs_on(game, lot))[:1])
    return bounds_of(game, lambda enemies: _odds(game, lot, line, enemies), usual, truth)


class FightStep(Step, frozen=True):
    lot: int
    line: tuple[Fighter, ...]
    packs: tuple[int, ...]

    def run(self, game: State) -> None:
        observe_lot(game, self.lot)
        if packs := self.packs or list(packs_on(game, self.lot))[:1]:
            with game.read_only():
                odds = _odds(game, self.lot, self.line, kinds_in(game, packs))
            begin_fight(game, self.lot, odds, packs, Cause.FIGHT)
        else:
            game.emit(NothingFound(self.lot))
