"""After a lost fight: the d6 table, and the flight."""

from collections.abc import Sequence
from itertools import combinations, islice
from math import prod

from game.engine.commands import Command, Decision, Refusal, Step
from game.sunset.components import Cause
from game.sunset.content.rules import Harm
from game.sunset.events import Carried, HarmRolled, HarmTable
from game.sunset.fitness import remembered_while_as_fit
from game.sunset.people import ids
from game.sunset.preview import Fighter, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems.health import chance_to_survive, suffer
from game.sunset.systems.travel import carrying_power, refuge, relocate
from game.sunset.systems.will import shock

_MOST_ANSWERS = 9


def _tables(line: Sequence[Fighter]) -> tuple[HarmTable, ...]:
    """The one that each of them rolls on."""
    close = [each.role == "melee" for each in line]
    shooter: HarmTable = "covered_shooter" if any(close) else "lone_shooter"
    return tuple(["melee" if hand_to_hand else shooter for hand_to_hand in close])


def _table(game: State, name: HarmTable) -> list[Harm]:
    table: list[Harm] = getattr(game.rules.combat, name)
    return table


def chance_of_a_death(game: State, line: Sequence[Fighter], *, infectious: bool) -> float:
    """Given that the fight is lost."""
    return 1 - _chance_that_all_live(game, tuple([each.who for each in line]), _tables(line), infectious)


@remembered_while_as_fit
def _chance_that_all_live(
    game: State, who: tuple[int, ...], tables: tuple[HarmTable, ...], infectious: bool
) -> float:
    return prod([_chance_to_live(game, *each, infectious) for each in zip(who, tables, strict=True)])


@remembered_while_as_fit
def _chance_to_live(game: State, who: int, table: HarmTable, infectious: bool) -> float:
    return chance_to_survive(game, game.survivors[who], _table(game, table), infectious=infectious)


def _roll_harm(game: State, survivor: Survivor, name: HarmTable, cause: Cause, *, infectious: bool) -> Harm:
    table = _table(game, name)
    face = game.dice.die(len(table))
    harm = "wounded" if table[face - 1] == "infected" and not infectious else table[face - 1]
    game.emit(HarmRolled(survivor.id, name, face, harm))
    suffer(game, survivor, harm, cause, infectious=infectious)
    return harm


def suffer_defeat(game: State, lot: int, line: Sequence[Fighter], cause: Cause, *, infectious: bool) -> None:
    fighters = [game.survivors[each.who] for each in line]
    harms = {
        survivor: _roll_harm(game, survivor, table, cause, infectious=infectious)
        for survivor, table in zip(fighters, _tables(line), strict=True)
    }
    living = [each for each in fighters if each.id in game.survivors]
    game.group.strain += game.rules.pacing.lost_fight
    shock(game, dict.fromkeys(living, game.rules.will.lost_fight), "defeat")
    squad = game.people_on(lot)
    wounded = [each for each in squad if harms.get(each, "unhurt") != "unhurt" or not each.able]
    carried = carrying_power(game, [each for each in squad if each not in wounded])
    if len(fighters) - len(living) >= game.rules.combat.deaths_that_distract:
        game.schedule(Fleeing(lot, (), (), infectious))
    elif 0 < carried < len(wounded):
        game.schedule(AskCarry(lot, ids(wounded), carried, infectious))
    else:
        game.schedule(Fleeing(lot, ids(wounded[:carried]), ids(wounded[carried:]), infectious))


class AskCarry(Decision, frozen=True):
    lot: int
    wounded: tuple[int, ...]
    count: int
    infectious: bool

    def answers(self, game: State) -> list[Command]:
        weakest = sorted(self.wounded, key=lambda who: game.survivors[who].body.health)
        return [Carry(chosen) for chosen in islice(combinations(weakest, self.count), _MOST_ANSWERS)]


class Carry(Command, frozen=True):
    answers = AskCarry
    who: tuple[int, ...]

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskCarry)
        if len(self.who) != asked.count or len(set(self.who) & set(asked.wounded)) != asked.count:
            raise Refusal(RefusalReason.NONSENSE)
        unaided = tuple(who for who in asked.wounded if who not in self.who)
        table = game.rules.combat.unaided_flight
        safe = prod(
            chance_to_survive(game, game.survivors[who], table, infectious=asked.infectious)
            for who in unaided
        )
        step = Fleeing(asked.lot, self.who, unaided, asked.infectious)
        return Preview(steps=(step,), who=self.who, lot=asked.lot, death=1 - safe)


class Fleeing(Step, frozen=True):
    """Everyone on the lot runs, and can do no more this turn."""

    lot: int
    carried: tuple[int, ...]
    unaided: tuple[int, ...]
    infectious: bool

    def run(self, game: State) -> None:
        if self.carried:
            game.emit(Carried(self.carried))
        for who in self.unaided:
            _roll_harm(game, game.survivors[who], "unaided_flight", Cause.FLIGHT, infectious=self.infectious)
        if squad := game.people_on(self.lot):
            relocate(game, squad, refuge(game, self.lot), "flee")
        for survivor in squad:
            survivor.member.ap, survivor.member.dusk_lot = 0, None
