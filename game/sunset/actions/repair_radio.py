"""Repair the radio: works on the transmitter until it can broadcast."""

from typing import Self

from game.engine.commands import Refusal, Step
from game.sunset.components import Task
from game.sunset.events import Worked
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.checks import roll_effort, work_odds
from game.sunset.rules.costs import plan_action, require_ability, require_able_party
from game.sunset.rules.machines import radio_works, require_radio
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State


class RepairRadio(SquadCommand, frozen=True):
    who: tuple[int, ...]

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls(ids(squad.ready()))] if squad.has_radio(working=False) else []

    def plan(self, game: State) -> Preview:
        crew, rules, done = require_able_party(game, self.who), game.rules.machines, game.group.radio
        require_radio(game, crew[0])
        if radio_works(game):
            raise Refusal(RefusalReason.ALREADY_DONE)
        require_ability(game, crew, "repairs_equipment")
        work = work_odds(game, crew, "machines", done or 0, rules.radio_work)
        cost = rules.radio_cost if done is None else None
        return plan_action(game, crew, RepairRadioStep(self.who), cost=cost, purpose="machines", work=work)


class RepairRadioStep(Step, frozen=True):
    who: tuple[int, ...]

    def run(self, game: State) -> None:
        crew, needed = [game.survivors[who] for who in self.who], game.rules.machines.radio_work
        dice, total = roll_effort(game, crew, "machines")
        game.group.radio = min(needed, (game.group.radio or 0) + total)
        game.emit(Worked("radio", crew[0].lot, dice, game.group.radio, needed))
        for each in () if radio_works(game) else crew:
            each.task = Task("radio", each.lot)
