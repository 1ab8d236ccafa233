"""Assembles The Long Frost for the engine: its commands, its processors and its view."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine.commands import Command, Event
from game.frost.actions.answer import Answer
from game.frost.actions.attack import Attack
from game.frost.actions.barter import Haggle, Leave, Swap
from game.frost.actions.choose import Choose, Postpone
from game.frost.actions.craft import Craft
from game.frost.actions.create_survivor import AskCreation, RollSurvivor, RollSurvivorStep, fixed_backstory
from game.frost.actions.depart import Depart
from game.frost.actions.dismiss import Dismiss
from game.frost.actions.end_turn import EndTurn, RunSystemsStep
from game.frost.actions.explore import Explore
from game.frost.actions.flee import Flee
from game.frost.actions.haul import Haul, PutDown
from game.frost.actions.heal import Heal
from game.frost.actions.investigate import Investigate
from game.frost.actions.invite import Invite
from game.frost.actions.knock import Knock
from game.frost.actions.learn import Learn
from game.frost.actions.light_fire import LightFire
from game.frost.actions.mend import Mend
from game.frost.actions.move import Move
from game.frost.actions.outwit import Outwit
from game.frost.actions.pay_toll import PayToll
from game.frost.actions.reroll import Accept, Reroll
from game.frost.actions.rest import Rest
from game.frost.actions.take_blow import TakeBlow
from game.frost.actions.talk import Talk
from game.frost.actions.train import Train
from game.frost.actions.use_item import UseItem
from game.frost.cheats import FrostCheats
from game.frost.command import OfferedCommand
from game.frost.components import COMPONENTS
from game.frost.facts import facts_of
from game.frost.missing_content import drop_missing_content
from game.frost.people_view_builder import errand_views, household_views
from game.frost.rules.gratitude import helpers_of
from game.frost.rules.upkeep import UpkeepStep
from game.frost.state import Moment, State
from game.frost.systems.day_cycle import (
    ClockSystem,
    DawnSystem,
    DayEndSystem,
    NightfallSystem,
    TurnStartSystem,
)
from game.frost.systems.despair import DespairSystem
from game.frost.systems.enemies import EnemyMovementSystem, EnemySpawnSystem, ShakenOffSystem
from game.frost.systems.load import LoadSystem
from game.frost.systems.people import (
    AllyPatienceSystem,
    CrisisSystem,
    DeadlineSystem,
    OrphanedWishSystem,
    WishSystem,
)
from game.frost.systems.scenes import NightSceneSystem
from game.frost.systems.shelter import ShelterSystem
from game.frost.systems.sleep import HungerSystem, SleepSystem
from game.frost.systems.storms import StormSystem
from game.frost.systems.story_upkeep import StoryUpkeepSystem
from game.frost.systems.strangers import StrangerSightSystem
from game.frost.systems.wear import NightWearSystem, WornOutSystem
from game.frost.validate_state import validate_state
from game.frost.view import View
from game.frost.view_builder import build_view
from game.frost.worldgen import generate_world


class Frost(State):
    rules_version = 3
    packages = ("game.city", "game.frost")
    components = COMPONENTS

    commands: ClassVar[tuple[type[OfferedCommand], ...]] = (
        Investigate, Explore, Invite, Knock, Haggle, LightFire, Rest, Heal, Train, Craft, UseItem, Move, Haul,
        PutDown, Dismiss, Depart, EndTurn, RollSurvivor, Accept, Reroll, Attack, Outwit, Flee, Talk,
        PayToll, Mend,
        TakeBlow, Choose, Postpone, Leave, Swap, Learn, Answer,
    )  # fmt: skip
    upkeep = UpkeepStep()
    processors = (
        NightfallSystem, NightSceneSystem,  # DUSK
        HungerSystem, SleepSystem, DespairSystem, NightWearSystem,  # SLEEP
        EnemyMovementSystem, ShakenOffSystem,  # ENEMY_TURN
        DayEndSystem, ClockSystem,  # TURN_END
        ShelterSystem, DawnSystem, StoryUpkeepSystem, EnemySpawnSystem,  # DAWN
        AllyPatienceSystem, DeadlineSystem, CrisisSystem, WishSystem,  # DAWN
        TurnStartSystem, StormSystem,  # TURN_START
        LoadSystem,  # UPKEEP
        WornOutSystem, StrangerSightSystem, OrphanedWishSystem,  # IDLE
    )  # fmt: skip

    def begin(self) -> None:
        generate_world(self)
        self.schedule(
            RollSurvivorStep() if self.setup.rolled or fixed_backstory(self) else AskCreation(),
            RunSystemsStep(Moment.TURN_START),
        )

    def drop_missing_content(self) -> list[str]:
        return drop_missing_content(self)

    def validate(self) -> None:
        super().validate()
        validate_state(self)

    def view(self) -> View:
        return build_view(self)

    def candidate_commands(self) -> list[Command]:
        asked = type(self.decision) if self.decision else None
        return [command for kind in self.commands if kind.answers is asked for command in kind.offers(self)]

    def offers(self) -> list[Command]:
        return [] if self.outcome else self.candidate_commands()

    def cheats(self) -> FrostCheats:
        return FrostCheats(self)

    def facts(self, events: Sequence[Event]) -> dict[str, int]:
        return facts_of(self, events)

    def gains(self) -> tuple[int, ...]:
        """Returns the lot of each chapter that is over."""
        return tuple(
            self.town.sites[chapter.site]
            for name, over in self.progress.chapters.items()
            for chapter in self.content.stories[name].chapters[:over]
        )

    def summary(self) -> dict[str, int | str]:
        return {
            "start": self.survivor.backstory or "",
            **self.variants(),
            "days": self.clock.day,
            "cause": self.progress.ending or "",
            "backstory": self.survivor.backstory or "",
            "windows_lit": sum(not it.dark_on for it in household_views(self).values()),
            "crises_answered": sum(
                key.startswith("crises.") and it.outcome == "resolved"
                for key, it in errand_views(self).items()
            ),
            "helpers": len(helpers_of(self)),
        }
