"""What a generator runs: floodlights and the radio. The operating room is in `medicine`."""

from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Task
from game.sunset.events import FloodlightsLit, Worked
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems.attacks import attack_tonight
from game.sunset.systems.checks import exert, work_odds
from game.sunset.systems.crew import muster, one, order, require_ability
from game.sunset.systems.effects import move_army
from game.sunset.systems.stores import Kept, gear_at, require, spend, wear


def generator_at(game: State, lot: int) -> Kept:
    for kept in gear_at(game, lot):
        if kept.gear.works and game.content.gear[kept.gear.kind].grants.get("generator"):
            return kept
    raise Refusal(RefusalReason.NO_GENERATOR)


class Floodlight(Command, frozen=True):
    """Lights up tonight's attack on a building, for its defenders."""

    lot: int

    def plan(self, game: State) -> Preview:
        if attack_tonight(game, self.lot).floodlit:
            raise Refusal(RefusalReason.ALREADY_DONE)
        generator_at(game, self.lot)
        require(game, self.lot, {"fuel": 1})
        bonus = game.rules.machines.floodlights
        return Preview(steps=(Floodlighting(self.lot),), cost={"fuel": 1}, lot=self.lot, gain=(bonus, bonus))


class Floodlighting(Step, frozen=True):
    lot: int

    def run(self, game: State) -> None:
        spend(game, self.lot, "fuel", 1)
        attack_tonight(game, self.lot).floodlit = True
        game.emit(FloodlightsLit(self.lot))
        wear(game, generator_at(game, self.lot))


def _at_the_radio(game: State, survivor: Survivor) -> None:
    if survivor.lot not in game.held or not game.kind_at(survivor.lot).radio:
        raise Refusal(RefusalReason.NO_RADIO)


def _radio_works(game: State) -> bool:
    return (game.group.radio or 0) >= game.rules.machines.radio_work


class RepairRadio(Command, frozen=True):
    who: tuple[int, ...]

    def plan(self, game: State) -> Preview:
        crew, rules, done = muster(game, self.who), game.rules.machines, game.group.radio
        _at_the_radio(game, crew[0])
        if _radio_works(game):
            raise Refusal(RefusalReason.ALREADY_DONE)
        require_ability(crew, "repairs_equipment")
        work = work_odds(game, crew, "machines", done or 0, rules.radio_work)
        cost = rules.radio_cost if done is None else None
        return order(game, crew, RepairingRadio(self.who), cost=cost, purpose="machines", work=work)


class RepairingRadio(Step, frozen=True):
    who: tuple[int, ...]

    def run(self, game: State) -> None:
        crew, needed = [game.survivors[who] for who in self.who], game.rules.machines.radio_work
        dice, total = exert(game, crew, "machines")
        game.group.radio = min(needed, (game.group.radio or 0) + total)
        game.emit(Worked("radio", crew[0].lot, dice, game.group.radio, needed))
        for each in () if _radio_works(game) else crew:
            each.member.task = Task("radio", each.lot)


class Broadcast(Command, frozen=True):
    who: int

    def plan(self, game: State) -> Preview:
        operator, rules, group = one(game, self.who), game.rules.machines, game.group
        _at_the_radio(game, operator)
        if not _radio_works(game):
            raise Refusal(RefusalReason.RADIO_BROKEN)
        days = min(rules.broadcast_days, rules.most_days_sooner - group.days_gained)
        if days <= 0:
            raise Refusal(RefusalReason.AT_ITS_BEST, most=rules.most_days_sooner)
        days = min(days, group.army_day - game.clock.day - 1)  # The army never comes before the next dawn.
        if days <= 0:
            raise Refusal(RefusalReason.ALREADY_DONE)
        if group.broadcast_on == game.clock.day:
            raise Refusal(RefusalReason.DONE_TODAY)
        generator_at(game, operator.lot)
        return order(game, [operator], Broadcasting(operator.lot, days), cost={"fuel": 1}, gain=(days, days))


class Broadcasting(Step, frozen=True):
    lot: int
    days: int

    def run(self, game: State) -> None:
        game.group.broadcast_on = game.clock.day
        game.group.days_gained += self.days
        move_army(game, -self.days)
        wear(game, generator_at(game, self.lot))
