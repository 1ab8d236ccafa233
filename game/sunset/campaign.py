"""Assembles After Sunset for the engine."""

from collections.abc import Sequence

from game.city.clock import Phase
from game.effects.triggers import Trigger
from game.effects.vocabulary import Condition
from game.engine.commands import Command, Event, Revenant
from game.sunset.actions.create_companion import AddCompanionsStep
from game.sunset.actions.create_leader import AskCreation, RollLeaderStep
from game.sunset.actions.fight import Fight
from game.sunset.actions.restore_at_dawn import RestoreAtDawn
from game.sunset.ai.answers import planned_answers
from game.sunset.ai.hold_on import HoldOn
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.suggestions import all_commands
from game.sunset.cheats import SunsetCheats
from game.sunset.components import COMPONENTS
from game.sunset.content.stats import USER
from game.sunset.facts import facts_of
from game.sunset.missing_content import drop_missing_content
from game.sunset.preview import Preview
from game.sunset.rules.conditions import context_for, deaths
from game.sunset.rules.effects import fire_trigger
from game.sunset.rules.ending import RecordDayStep, score
from game.sunset.rules.faction_land import draw_factions
from game.sunset.rules.revenant import PlaceRevenantStep, turned_leader
from game.sunset.rules.starts import AddCastStep, StartEffectsStep, start_of
from game.sunset.rules.trigger_previews import with_night_triggers, with_triggers
from game.sunset.rules.turns import RunSystemsStep, UpkeepStep
from game.sunset.state import Moment, State
from game.sunset.systems import (
    attacks,
    day_cycle,
    ending,
    health,
    hordes,
    leader,
    newcomers,
    noise,
    scenes,
    triggers,
)
from game.sunset.systems.calls import CallSystem
from game.sunset.systems.enemies import EnemyMovementSystem
from game.sunset.systems.factions import FactionSystem
from game.sunset.systems.harvest import HarvestSystem
from game.sunset.systems.hunger import HungerSystem
from game.sunset.systems.infection_help import InfectionHelpSystem
from game.sunset.systems.lives import BondSystem, LegacySystem
from game.sunset.systems.night import NightAttackSystem, NightfallSystem, PostReturnSystem, SleepOutsideSystem
from game.sunset.systems.projects import ProjectSystem
from game.sunset.systems.restoring import RestoringSystem
from game.sunset.systems.will import LowWillSystem
from game.sunset.validate_state import validate_state
from game.sunset.view import View
from game.sunset.view_builder import build_view
from game.sunset.worldgen import generate_world


class Sunset(State):
    rules_version = 2
    components = COMPONENTS
    upkeep = UpkeepStep()
    processors = (
        # Every turn ends so:
        day_cycle.RestSystem,
        hordes.HordeMarchSystem,
        noise.NoiseAttractionSystem,
        noise.NoiseDecaySystem,
        health.InfectionSystem,
        health.BleedingSystem,
        # After an evening, the night:
        triggers.DuskTriggerSystem,
        NightfallSystem,
        SleepOutsideSystem,
        NightAttackSystem,
        EnemyMovementSystem,
        day_cycle.ClockSystem,
        # After a night, the dawn:
        PostReturnSystem,
        HarvestSystem,
        triggers.DawnTriggerSystem,
        HungerSystem,
        ending.EndingSystem,
        BondSystem,
        LegacySystem,
        newcomers.HelpSystem,
        newcomers.SettlerSystem,
        RestoringSystem,
        # And every turn begins so:
        day_cycle.TurnStartSystem,
        LowWillSystem,
        InfectionHelpSystem,
        CallSystem,
        hordes.HordeSightingSystem,
        FactionSystem,
        attacks.AttackAnnouncementSystem,
        ProjectSystem,
        scenes.SceneSystem,
        leader.LeaderSystem,
    )

    def begin(self) -> None:
        generate_world(self)
        start, leader = start_of(self), RollLeaderStep() if self.setup.rolled else AskCreation()
        draw_factions(self)
        self.schedule(
            *([AddCastStep()] if start and start.survivors else [leader, AddCompanionsStep()]),
            StartEffectsStep(),
            *([PlaceRevenantStep()] if self.setup.revenant else []),
            RecordDayStep(),
            RunSystemsStep(Moment.TURN_START),
        )

    def drop_missing_content(self) -> list[str]:
        return drop_missing_content(self)

    def validate(self) -> None:
        super().validate()
        validate_state(self)

    def view(self) -> View:
        return build_view(self)

    def offers(self) -> list[Command]:
        with self.read_only():
            return (not self.outcome and planned_answers(self)) or super().offers()

    def candidate_commands(self) -> list[Command]:
        view = self.view()
        return [
            *all_commands(view, self.content, self.rules),
            HoldOn(),
            RestoreAtDawn(not view.restores_weapons),
        ]

    def finish_plan(self, command: Command, plan: Preview) -> Preview:
        if isinstance(command, EndTurn | HoldOn) and self.clock.phase is Phase.EVENING:
            return with_night_triggers(self, plan)
        return with_triggers(self, plan, starts_fight=isinstance(command, Fight))

    def meets(self, conditions: Sequence[Condition], lot: int, user: int | None = None) -> bool:
        return not conditions or context_for(self, lot, None if user is None else {USER: user}).allows(
            conditions
        )

    def fire_trigger(self, trigger: Trigger) -> None:
        fire_trigger(self, trigger)

    def cheats(self) -> SunsetCheats:
        return SunsetCheats(self)

    def facts(self, events: Sequence[Event]) -> dict[str, int]:
        return facts_of(self, events)

    def turned_leader(self, events: Sequence[Event]) -> Revenant | None:
        return turned_leader(self, events)

    def gains(self) -> tuple[int, ...]:
        return tuple(self.held)

    def summary(self) -> dict[str, int | str]:
        return {
            "start": self.variant("starts") or "",
            **self.variants(),
            **{f"faction.{kind}": it.relation for kind, it in self.factions.items() if it.relation},
            "days": self.clock.day,
            "deaths": deaths(self),
            "buildings_lost": self.group.buildings_lost,
            "calls_answered": self.group.calls_answered,
            "landmarks_taken": sum(key.startswith("landmarks.") for key in self.modifiers),
            "survivors": len(self.survivors),
            "score": score(self),
        }
