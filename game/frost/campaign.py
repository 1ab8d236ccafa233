"""The Long Frost, assembled for the engine."""

from collections.abc import Iterator

from game.engine.commands import Command
from game.frost.backstage import FrostBackstage
from game.frost.components import COMPONENTS
from game.frost.content.stats import SKILLS
from game.frost.soundness import check_soundness
from game.frost.state import Moment, State
from game.frost.systems import creation, day_cycle, despair, ending, foes, scenes, sleep
from game.frost.systems.allies import Dismiss, Invite
from game.frost.systems.barter import Haggle
from game.frost.systems.boons import items_of
from game.frost.systems.care import Heal, Rest, Train
from game.frost.systems.crafting import Craft
from game.frost.systems.exploring import Explore
from game.frost.systems.figures import load_of
from game.frost.systems.fire import LightFire
from game.frost.systems.founding import found_city
from game.frost.systems.households import Knock
from game.frost.systems.movement import Move
from game.frost.systems.pack import Haul, PutDown
from game.frost.systems.stories import Depart, Investigate
from game.frost.systems.using import UseItem
from game.frost.view import View
from game.frost.viewing import view_of


class Frost(State):
    rules_version = 2
    packages = ("game.city", "game.frost")
    components = COMPONENTS
    upkeep = day_cycle.Upkeep()
    processors = (
        # An evening ends so:
        day_cycle.NightFalls,
        scenes.NightScenePlays,
        # Every turn then faces the cold. After that, in the night:
        sleep.EveryoneEats,
        sleep.TheFedRecover,
        despair.DespairComes,
        # And after every turn:
        foes.EnemiesProwl,
        ending.DayIsJudged,
        day_cycle.ClockTicks,
        # After a night, the dawn:
        day_cycle.DayBreaks,
        foes.EnemiesArrive,
        # And every turn begins so:
        day_cycle.TurnBegins,
    )

    def begin(self) -> None:
        found_city(self)
        self.schedule(
            creation.RollingSurvivor() if self.setup.rolled else creation.AskCreation(),
            day_cycle.Passing(Moment.TURN_START),
        )

    def validate(self) -> None:
        super().validate()
        check_soundness(self)

    def view(self) -> View:
        return view_of(self)

    def candidate_commands(self) -> Iterator[Command]:
        yield from map(Investigate, self.content.stories)
        yield from (Explore(), Invite(), Knock(), Haggle(), LightFire("wood"), LightFire("fuel"), Rest())
        yield from map(Heal, self.party)
        yield from map(Train, SKILLS)
        yield from map(Craft, self.content.recipes)
        yield from (UseItem(name) for name, item in items_of(self).items() if item.use)
        yield from map(Move, self.map.ways.neighbours[self.survivor.lot])
        yield from map(Haul, dict.fromkeys(self.here.ground))
        yield from [PutDown()] * bool(load_of(self))
        yield from map(Dismiss, allies := tuple(self.allies))
        yield from (Depart(allies[:seats]) for seats in range(len(allies), -1, -1))
        yield day_cycle.EndTurn()

    def backstage(self) -> FrostBackstage:
        return FrostBackstage(self)

    def gains(self) -> tuple[int, ...]:
        """The site of each chapter that is over."""
        return tuple(
            self.town.sites[chapter.site]
            for name, story in self.content.stories.items()
            for chapter in story.chapters[: self.progress.chapters[name]]
        )

    def summary(self) -> dict[str, int | str]:
        return {
            "days": self.clock.day,
            "cause": self.progress.ending or "",
            "backstory": self.survivor.backstory or "",
        }
