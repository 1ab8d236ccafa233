"""Scout: counts the enemies on a lot from a safe distance."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.checks import roll_check
from game.sunset.rules.costs import plan_action, require_in_range, require_survivor
from game.sunset.rules.knowledge import freshly_scouted, scout_around
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class Scout(SquadCommand, frozen=True):
    """Shows the lot, which is the scout's own or next to it. A success shows its neighbours too."""

    who: int
    lot: int

    @classmethod
    def by(cls, squad: Squad, lot: int) -> Self:
        free = [each for each in squad.people if each.able and each.free_scouting]
        return cls(free[0].id if free else squad.best("scouting"), lot)

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls.by(squad, lot) for lot in (squad.lot, *squad.next_door)]

    def plan(self, game: State) -> Preview:
        scout = require_survivor(game, self.who)
        require_in_range(game, scout, self.lot, 1)
        reach = 1 + max(0, scout.stat("scout_range"))
        area = [lot for lot in game.footways.around(self.lot, reach) if lot not in game.held]
        if all(freshly_scouted(game, lot) for lot in area):
            raise Refusal(RefusalReason.NOTHING_NEW)
        free = scout.has_unused("quick_look")
        check = Check(scout.bonus("scouting"), game.rules.scouting.difficulty)
        # Looking again at what is well known teaches nothing.
        teaches = self.lot not in game.held and not freshly_scouted(game, self.lot)
        step = ScoutStep(self.who, self.lot, reach, check, free, teaches)
        return plan_action(
            game,
            [scout],
            step,
            ap=int(not free),
            roll=check,
            purpose="scouting",
            lot=self.lot,
            gain=(int(self.lot not in game.held), len(area)),
        )


class ScoutStep(Step, frozen=True):
    who: int
    lot: int
    reach: int
    check: Check
    free: bool
    teaches: bool
    spare: bool = False

    def run(self, game: State) -> None:
        scout = game.survivors[self.who]
        if self.free:
            scout.member.spent.append("quick_look")
        passed = roll_check(game, scout, "scouting", self.check, teaches=self.teaches, spare=self.spare)
        scout_around(game, self.lot, self.reach if passed else 0, spare=self.spare)
