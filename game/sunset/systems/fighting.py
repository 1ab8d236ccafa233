"""Starting a fight."""

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Cause
from game.sunset.events import NothingFound
from game.sunset.preview import BlindOdds, Fighter, FightOdds, Preview, Size
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.systems import dead
from game.sunset.systems.arms import Orders, ammo_spent, front, line_up, sounds_of
from game.sunset.systems.combat import clash, engaged, fight_odds
from game.sunset.systems.crew import muster, order
from game.sunset.systems.knowledge import freshly_scouted, guessed_dead, see


class Fight(Command, frozen=True):
    who: tuple[int, ...]
    size: Size
    shooters: tuple[int, ...] = ()
    throwers: tuple[int, ...] = ()

    def plan(self, game: State) -> Preview:
        crew = muster(game, self.who)
        lot = crew[0].lot
        intel = game.intel[lot]
        if lot in game.held or (intel.seen is not None and not intel.dead):
            raise Refusal(RefusalReason.NO_DEAD)
        if len(crew) > (most := front(game, crew)):
            raise Refusal(RefusalReason.TOO_MANY, most=most)
        baited = intel.seen is not None and any(each.stat("baiter") > 0 for each in crew)
        if self.size is Size.DRAW_OUT and not (baited or freshly_scouted(game, lot)):
            raise Refusal(RefusalReason.STALE, turns=game.rules.scouting.fresh_for)
        line = line_up(game, crew, Orders(self.shooters, self.throwers))
        step, ammo = Fighting(lot, line, self.size), ammo_spent(game, line)
        if intel.seen is None:
            blind = BlindOdds(*(self._guess(game, line, danger) for danger in game.usual_danger[lot]))
            return order(
                game, crew, step, later={"ammo": ammo}, blind=blind, sounds=sounds_of(game, line, ())
            )
        count = engaged(game, self.size, line, len(intel.dead))
        odds = fight_odds(game, line, intel.dead[:count])
        return order(
            game,
            crew,
            step,
            later={"ammo": ammo},
            roll=odds.roll,
            fight=odds,
            sounds=sounds_of(game, line, odds.enemies),
            danger_after=dead.danger(game, lot, intel.dead[count:]),
        )

    def _guess(self, game: State, line: tuple[Fighter, ...], danger: int) -> FightOdds:
        there = guessed_dead(game, danger)
        return fight_odds(game, line, there[: engaged(game, self.size, line, len(there))])


class Fighting(Step, frozen=True):
    lot: int
    line: tuple[Fighter, ...]
    size: Size

    def run(self, game: State) -> None:
        there = dead.on_lot(game, self.lot)
        foes = there[: engaged(game, self.size, self.line, len(there))]
        if not foes:
            see(game, self.lot)
            game.emit(NothingFound(self.lot))
        elif clash(game, self.lot, fight_odds(game, self.line, dead.kinds_of(game, foes)), foes, Cause.FIGHT):
            for fighter in self.line:
                survivor = game.survivors[fighter.who]
                if survivor.can_still("momentum"):
                    survivor.member.spent.append("momentum")
                    survivor.member.ap += 1
