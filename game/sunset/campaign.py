"""After Sunset, assembled for the engine."""

from game.engine.commands import Command
from game.sunset.cheats import SunsetCheats
from game.sunset.components import COMPONENTS
from game.sunset.state import Moment, State
from game.sunset.suggestions import all_orders
from game.sunset.systems import (
    attacks,
    creation,
    dawn,
    day_cycle,
    dead,
    defence,
    ending,
    health,
    leader,
    morale,
    newcomers,
    noise,
    posting,
    scenes,
)
from game.sunset.systems.figures import deaths
from game.sunset.systems.founding import found_city
from game.sunset.validate_state import check_soundness
from game.sunset.view import View
from game.sunset.viewing import view_of


class Sunset(State):
    rules_version = 1
    packages = ("game.city", "game.sunset")
    components = COMPONENTS
    upkeep = day_cycle.Upkeep()
    processors = (
        # Every turn ends so:
        day_cycle.SpareTimeIsRest,
        noise.CrowdsAreHeard,
        noise.NoiseDrawsTheDead,
        noise.NoiseFades,
        health.InfectionGrows,
        health.TheDyingBleed,
        # After an evening, the night:
        posting.NightFalls,
        dawn.SquadsSleepRough,
        defence.AttacksCome,
        dead.DeadDrift,
        day_cycle.ClockTicks,
        # After a night, the dawn:
        posting.SquadsReturn,
        dawn.BuildingsYield,
        dawn.EveryoneEats,
        ending.DawnJudges,
        newcomers.HelpArrives,
        newcomers.SettlersArrive,
        # And every turn begins so:
        day_cycle.TurnBegins,
        morale.NervesFray,
        attacks.HordeIsSighted,
        attacks.AttacksAreAnnounced,
        scenes.ScenePlays,
        leader.EmptyPostIsFilled,
    )

    def begin(self) -> None:
        found_city(self)
        self.schedule(
            creation.RollingLeader() if self.setup.rolled else creation.AskCreation(),
            creation.GatheringCompanions(),
            ending.Tallying(),
            day_cycle.Passing(Moment.TURN_START),
        )

    def validate(self) -> None:
        super().validate()
        check_soundness(self)

    def view(self) -> View:
        return view_of(self)

    def candidate_commands(self) -> list[Command]:
        return all_orders(self.view(), self.content, self.rules)

    def cheats(self) -> SunsetCheats:
        return SunsetCheats(self)

    def gains(self) -> tuple[int, ...]:
        return tuple(self.held)

    def summary(self) -> dict[str, int | str]:
        return {"days": self.clock.day, "deaths": deaths(self), "buildings_lost": self.group.buildings_lost}
