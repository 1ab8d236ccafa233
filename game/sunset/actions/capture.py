"""Capture: takes a building over, in one or more spells of work."""

from collections.abc import Sequence
from typing import Self

from game.city.blueprint import Size
from game.engine.commands import Event, Refusal
from game.sunset.components import Held, Task
from game.sunset.content.stats import Resource
from game.sunset.events import Worked
from game.sunset.people import capture_leads, ids
from game.sunset.preview import Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.ambush import (
    Activity,
    WorkStep,
    ambush_chance,
    still_there,
    work_after_ambush,
)
from game.sunset.rules.barricades import hammering_sounds, make_hammering_noise, max_barricade
from game.sunset.rules.checks import roll_effort, work_odds
from game.sunset.rules.conditions import context_for
from game.sunset.rules.costs import plan_action, require_ability, require_able_party
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.enemies import enemies_on, packs_on, total_threat
from game.sunset.rules.factions import require_unclaimed, take_from_faction
from game.sunset.rules.knowledge import known_danger, observe_lot
from game.sunset.rules.landmarks import claim_landmark
from game.sunset.rules.packs import kill_enemies
from game.sunset.rules.projects import OfferProjectsStep
from game.sunset.rules.searches import FULLY_SEARCHED, uncover_finds
from game.sunset.rules.supplies import require_resources
from game.sunset.rules.triggers import raise_event
from game.sunset.rules.will import gain_will
from game.sunset.squad import Squad, SquadCommand
from game.sunset.state import State
from game.sunset.survivor import Survivor


class Captured(Event, frozen=True):
    lot: int
    held: int


def capture_cost(game: State, crew: Sequence[Survivor], size: Size) -> dict[Resource, int]:
    rules = game.rules.capture
    discount = max(each.stat("capture_discount") for each in crew)
    return {"materials": rules.price(size, discount), "tools": rules.tools_used[size]}


def capture_work_done(game: State, lot: int) -> int:
    """Returns the work that stands. A building that was held before keeps some of it."""
    building, rules = game.buildings[lot], game.rules.capture
    if building.capture is not None:
        return building.capture
    return rules.work[game.kind_at(lot).size] * rules.retaken // 100 * building.ever_held


class Capture(SquadCommand, frozen=True):
    """Works on taking the crew's building. The first work pays for it, and it then goes on by itself."""

    who: tuple[int, ...]

    @classmethod
    def by(cls, squad: Squad) -> Self:
        ready = squad.ready(squad.rules.capture.ap)
        # A Technician with no time left is kept in, so that the refusal names the real lack.
        leads = capture_leads(each for each in squad.people if each.able)
        return cls(ids(ready if any(each in ready for each in leads) else leads or ready))

    @classmethod
    def suggestions(cls, squad: Squad) -> list[Self]:
        return [cls.by(squad)]

    def plan(self, game: State) -> Preview:
        crew, rules = require_able_party(game, self.who), game.rules.capture
        lot = crew[0].lot
        if lot in game.held:
            raise Refusal(RefusalReason.HELD)
        require_unclaimed(game, lot)
        if game.intel[lot].seen is None:
            raise Refusal(RefusalReason.NOT_SCOUTED)
        done, size = game.buildings[lot].capture, game.kind_at(lot).size
        # Once it is begun only enemies can stop it, or the crew's own hammering would.
        danger = known_danger(game, lot)[0]
        if (danger if done is None else total_threat(game, enemies_on(game, lot))) > rules.most_danger:
            raise Refusal(RefusalReason.TOO_DANGEROUS, most=rules.most_danger, danger=danger)
        if game.buildings[lot].locked:
            raise Refusal(RefusalReason.LOCKED)
        require_ability(game, crew, "captures", ap=rules.ap)
        if done is None:
            require_resources(game, lot, {"tools": 1})
        return plan_action(
            game,
            crew,
            CaptureStep(self.who, lot),
            ap=rules.ap,
            cost=capture_cost(game, crew, size) if done is None else None,
            purpose="capturing",
            work=work_odds(game, crew, "capturing", capture_work_done(game, lot), rules.work[size]),
            ambush=ambush_chance(game, lot, game.people_on(lot), Activity.LINGERING),
            sounds=hammering_sounds(game, crew),
        )


class CaptureStep(WorkStep, frozen=True):
    who: tuple[int, ...]
    lot: int

    def run(self, game: State) -> None:
        crew, building = still_there(game, self.who, self.lot), game.buildings[self.lot]
        building.capture = capture_work_done(game, self.lot)
        if self.risk_ambush(game, self.lot):
            return
        if self.ambushed:
            building.capture = work_after_ambush(game, self.lot, crew, building.capture)
        if not crew:
            return
        needed = game.rules.capture.work[game.kind_at(self.lot).size]
        dice, total = roll_effort(game, crew, "capturing")
        building.capture = min(needed, building.capture + total)
        game.emit(Worked("capture", self.lot, dice, building.capture, needed))
        make_hammering_noise(game, crew, self.lot)
        if building.capture >= needed:
            raise_event(game, "capture", self.lot, crew)
            _complete_capture(
                game,
                self.lot,
                game.rules.capture.barricade + max(each.stat("first_barricade") for each in crew),
            )
        else:
            for worker in crew:
                worker.task = Task("capture", self.lot)


def _complete_capture(game: State, lot: int, barricade: int) -> None:
    building = game.buildings[lot]
    building.capture = None
    game.world.add(game.building_entity(lot), Held(max(1, min(barricade, max_barricade(game, lot)))))
    game.emit(Captured(lot, len(game.held)))
    game.schedule_afterwards(OfferProjectsStep())
    game.held[lot].traps, building.traps = building.traps, []
    kill_enemies(game, list(packs_on(game, lot)), lot)
    take_from_faction(game, lot)
    observe_lot(game, lot)
    for survivor in game.people_on(lot):
        survivor.task = None
    if not building.ever_held:  # Retaking a building pays none of this again.
        building.ever_held = True
        gain_will(game, game.survivors.values(), game.rules.will.capture, "capture")
        uncover_finds(game, lot, FULLY_SEARCHED, "capture")
        if game.meets(game.kind_at(lot).when, lot):
            REGISTRY.apply(context_for(game, lot), game.kind_at(lot).when_captured)
    claim_landmark(game, lot)
