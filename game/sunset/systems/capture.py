"""Taking a building."""

from collections.abc import Sequence

from game.city.blueprint import Size
from game.engine.commands import Command, Refusal, Step
from game.sunset.components import Held, Task
from game.sunset.content.stats import Resource
from game.sunset.events import Captured, Worked
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.state import State
from game.sunset.survivor import Survivor
from game.sunset.systems import dead
from game.sunset.systems.ambush import Activity, Result, ambush_chance, work_through
from game.sunset.systems.barricades import hammer, hammering, strongest
from game.sunset.systems.checks import exert, work_odds
from game.sunset.systems.crew import muster, order, require_ability
from game.sunset.systems.effects import Stage, apply
from game.sunset.systems.knowledge import known_danger, see
from game.sunset.systems.scavenging import WHOLE, uncover
from game.sunset.systems.stores import require
from game.sunset.systems.will import hearten


def price_of_capture(game: State, crew: Sequence[Survivor], size: Size) -> dict[Resource, int]:
    rules = game.rules.capture
    discount = max(each.stat("capture_discount") for each in crew)
    return {"materials": rules.price(size, discount), "tools": rules.tools_used[size]}


class Capture(Command, frozen=True):
    """The price is paid with the first work. It then goes on by itself."""

    who: tuple[int, ...]

    def plan(self, game: State) -> Preview:
        crew, rules = muster(game, self.who), game.rules.capture
        lot = crew[0].lot
        if lot in game.held:
            raise Refusal(RefusalReason.HELD)
        if game.intel[lot].seen is None:
            raise Refusal(RefusalReason.NOT_SCOUTED)
        done, size = game.buildings[lot].capture, game.kind_at(lot).size
        # Once it is begun only the dead can stop it, or the crew's own hammering would.
        danger = known_danger(game, lot)[0] if done is None else dead.threat(game, game.intel[lot].dead)
        if danger > rules.most_danger:
            raise Refusal(RefusalReason.TOO_DANGEROUS, most=rules.most_danger, danger=danger)
        if game.buildings[lot].locked:
            raise Refusal(RefusalReason.LOCKED)
        require_ability(crew, "captures")
        if done is None:
            require(game, lot, {"tools": 1})
        return order(
            game,
            crew,
            Capturing(self.who, lot),
            ap=rules.ap,
            cost=price_of_capture(game, crew, size) if done is None else None,
            purpose="capturing",
            work=work_odds(game, crew, "capturing", done or 0, rules.work[size]),
            ambush=ambush_chance(game, lot, game.people_on(lot), Activity.LINGERING),
            sounds=hammering(game, crew),
        )


class Capturing(Step, frozen=True):
    who: tuple[int, ...]
    lot: int

    def run(self, game: State) -> None:
        crew, building = [game.survivors[who] for who in self.who], game.buildings[self.lot]
        building.capture, result = work_through(game, self.lot, crew, building.capture or 0)
        if result is Result.LOST:
            return
        needed = game.rules.capture.work[game.kind_at(self.lot).size]
        dice, total = exert(game, crew, "capturing")
        building.capture = min(needed, building.capture + total)
        game.emit(Worked("capture", self.lot, dice, building.capture, needed))
        hammer(game, crew, self.lot)
        if building.capture >= needed:
            _take(
                game,
                self.lot,
                game.rules.capture.barricade + max(each.stat("first_barricade") for each in crew),
            )
        else:
            for worker in crew:
                worker.member.task = Task("capture", self.lot)


def _take(game: State, lot: int, barricade: int) -> None:
    building = game.buildings[lot]
    building.capture = None
    game.world.add(game.entity_at[lot], Held(max(1, min(barricade, strongest(game, lot)))))
    game.holdings_changed()
    game.emit(Captured(lot, len(game.held)))
    dead.kill(game, dead.on_lot(game, lot), lot)
    see(game, lot)
    for survivor in game.people_on(lot):
        survivor.member.task = None
    if not building.ever_held:  # Retaking a building pays none of this again.
        building.ever_held = True
        hearten(game, game.survivors.values(), game.rules.will.capture, "capture")
        uncover(game, lot, WHOLE, "capture")
        apply(game, game.kind_at(lot).when_captured, Stage(lot))
