"""Fight: attacks the enemies on the squad's own lot."""

from typing import Self

from game.engine.commands import Event, Refusal, Step
from game.sunset.components import Cause
from game.sunset.people import ids
from game.sunset.preview import BlindOdds, Fighter, FightOdds, Preview, Size
from game.sunset.refusals import RefusalReason
from game.sunset.rules.combat import engaged_count, fight_odds, resolve_fight
from game.sunset.rules.costs import plan_action, require_able_party
from game.sunset.rules.enemies import danger_with, enemies_on, enemy_kinds
from game.sunset.rules.knowledge import freshly_scouted, guessed_enemies, observe_lot
from game.sunset.rules.weapons import (
    WeaponChoice,
    ammo_spent,
    fight_sounds,
    front_size,
    line_up,
    weapon_choices,
)
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class NothingFound(Event, frozen=True):
    """A fight was started blind, and there was nobody to fight."""

    reveals = True
    lot: int


class Fight(SquadCommand, frozen=True):
    who: tuple[int, ...]
    size: Size
    shooters: tuple[int, ...] = ()
    throwers: tuple[int, ...] = ()

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        rank = squad.front_rank()
        choices = weapon_choices([each.arms for each in rank], squad.view.available(squad.lot, "ammo"))
        return [cls(ids(rank), size, it.shooters, it.throwers) for it in choices for size in Size]

    def plan(self, game: State) -> Preview:
        crew = require_able_party(game, self.who)
        lot = crew[0].lot
        intel = game.intel[lot]
        if lot in game.held or (intel.seen is not None and not intel.enemies):
            raise Refusal(RefusalReason.NO_DEAD)
        if len(crew) > (most := front_size(game, crew)):
            raise Refusal(RefusalReason.TOO_MANY, most=most)
        baited = intel.seen is not None and any(each.stat("baiter") > 0 for each in crew)
        if self.size is Size.DRAW_OUT and not (baited or freshly_scouted(game, lot)):
            raise Refusal(RefusalReason.STALE, turns=game.rules.scouting.fresh_for)
        line = line_up(game, crew, WeaponChoice(self.shooters, self.throwers))
        step, ammo = FightStep(lot, line, self.size), ammo_spent(game, line)
        if intel.seen is None:
            blind = BlindOdds(*(self._guess(game, line, danger) for danger in game.usual_danger[lot]))
            return plan_action(
                game, crew, step, step_cost={"ammo": ammo}, blind=blind, sounds=fight_sounds(game, line, ())
            )
        count = engaged_count(game, self.size, line, len(intel.enemies))
        odds = fight_odds(game, line, intel.enemies[:count])
        return plan_action(
            game,
            crew,
            step,
            step_cost={"ammo": ammo},
            roll=odds.roll,
            fight=odds,
            sounds=fight_sounds(game, line, odds.enemies),
            danger_after=danger_with(game, lot, intel.enemies[count:]),
        )

    def _guess(self, game: State, line: tuple[Fighter, ...], danger: int) -> FightOdds:
        there = guessed_enemies(game, danger)
        return fight_odds(game, line, there[: engaged_count(game, self.size, line, len(there))])


class FightStep(Step, frozen=True):
    lot: int
    line: tuple[Fighter, ...]
    size: Size

    def run(self, game: State) -> None:
        there = enemies_on(game, self.lot)
        enemy_ids = there[: engaged_count(game, self.size, self.line, len(there))]
        if not enemy_ids:
            observe_lot(game, self.lot)
            game.emit(NothingFound(self.lot))
        else:
            odds = fight_odds(game, self.line, enemy_kinds(game, enemy_ids))
            resolve_fight(game, self.lot, odds, enemy_ids, Cause.FIGHT)
