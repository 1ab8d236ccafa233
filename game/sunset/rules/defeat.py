"""Rolls the harm of a lost fight, and makes the losers flee."""

from collections.abc import Sequence

from game.engine.commands import Step
from game.sunset.components import Cause, Posted
from game.sunset.content.rules import Harm, Rules
from game.sunset.events import Carried, HarmRolled, HarmTable
from game.sunset.people import ids
from game.sunset.preview import Fighter
from game.sunset.rules.health import apply_harm
from game.sunset.rules.memories import remember_flight
from game.sunset.rules.movement import carrying_power, lot_to_flee_to, move_survivors
from game.sunset.rules.turns import MidFightQuestion
from game.sunset.rules.will import lose_will
from game.sunset.state import State
from game.sunset.survivor import Survivor


def tables_for(line: Sequence[Fighter]) -> tuple[HarmTable, ...]:
    """Returns the harm table on which each fighter rolls."""
    close = [each.role == "melee" for each in line]
    shooter: HarmTable = "covered_shooter" if any(close) else "lone_shooter"
    return tuple(["melee" if hand_to_hand else shooter for hand_to_hand in close])


def harm_table(rules: Rules, name: HarmTable, *, infectious: bool) -> list[Harm]:
    """Returns what each face does. Enemies who do not infect turn a bite into a wound."""
    table: list[Harm] = getattr(rules.combat, name)
    return ["wounded" if harm == "infected" and not infectious else harm for harm in table]


def _roll_harm(game: State, survivor: Survivor, name: HarmTable, cause: Cause, *, infectious: bool) -> Harm:
    table = harm_table(game.rules, name, infectious=infectious)
    face = game.dice("harm", survivor.lot).die(len(table))
    harm = table[face - 1]
    game.emit(HarmRolled(survivor.id, name, face, harm))
    apply_harm(game, survivor, harm, cause, infectious=infectious)
    return harm


def suffer_defeat(game: State, lot: int, line: Sequence[Fighter], cause: Cause, *, infectious: bool) -> None:
    fighters = [game.survivors[each.who] for each in line]
    harms = {
        survivor: _roll_harm(game, survivor, table, cause, infectious=infectious)
        for survivor, table in zip(fighters, tables_for(line), strict=True)
    }
    living = [each for each in fighters if each.id in game.survivors]
    game.group.strain += game.rules.pacing.lost_fight
    lose_will(game, dict.fromkeys(living, game.rules.will.lost_fight), "defeat")
    squad, wall = game.people_on(lot), cause is Cause.DEFENCE
    wounded = [each for each in squad if harms.get(each, "unhurt") != "unhurt" or not (each.able or wall)]
    carried = carrying_power(game, [each for each in squad if each.able and each not in wounded])
    if len(fighters) - len(living) >= game.rules.combat.deaths_that_distract:
        game.schedule(FleeStep(lot, (), (), infectious, wall))
    elif 0 < carried < len(wounded):
        game.schedule(AskCarry(lot, ids(wounded), carried, infectious, wall))
    else:
        game.schedule(FleeStep(lot, ids(wounded[:carried]), ids(wounded[carried:]), infectious, wall))


class AskCarry(MidFightQuestion, frozen=True):
    lot: int
    wounded: tuple[int, ...]
    count: int
    infectious: bool
    behind_wall: bool = False


class FleeStep(Step, frozen=True):
    """Everyone on the lot runs, and can do no more this turn. Defenders only get back behind their wall."""

    lot: int
    carried: tuple[int, ...]
    unaided: tuple[int, ...]
    infectious: bool
    behind_wall: bool = False

    def run(self, game: State) -> None:
        hurt = (*self.carried, *self.unaided)
        unhurt = [each for each in game.able_on(self.lot) if each.id not in hurt]
        remember_flight(game, unhurt, self.carried, self.unaided)
        if self.carried:
            game.emit(Carried(self.carried))
        for who in self.unaided:
            _roll_harm(game, game.survivors[who], "unaided_flight", Cause.FLIGHT, infectious=self.infectious)
        if squad := () if self.behind_wall else game.people_on(self.lot):
            move_survivors(game, squad, lot_to_flee_to(game, self.lot), "flee")
        for survivor in squad:
            survivor.member.ap = 0
            game.world.remove(survivor.id, Posted)
