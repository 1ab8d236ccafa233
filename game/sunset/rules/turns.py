"""Ends a turn, and refreshes the intel and the packs between two commands."""

from game.city.clock import Phase
from game.engine.commands import Decision, Step
from game.sunset.components import Tired
from game.sunset.rules.knowledge import refresh_intel
from game.sunset.rules.packing import report_left_lying, sort_out_packs
from game.sunset.state import Moment, State
from game.sunset.survivor import Survivor


def full_ap(game: State, survivor: Survivor) -> int:
    tired = game.rules.jobs.tired * game.world.has(survivor.id, Tired)
    return max(1, game.rules.carrying.action_points + survivor.stat("action_points") - tired) * survivor.able


def run_upkeep(game: State) -> None:
    refresh_intel(game)
    sort_out_packs(game)
    report_left_lying(game)


class UnattendedStep(Step, frozen=True):
    """Plays on without the player. Any question cancels such a step, so no answer sets it going again."""

    def can_wait(self, game: State) -> bool:
        """Returns whether it may go on after a question that is only a pause."""
        return True


class PauseEndStep(Step, frozen=True):
    """Lies under a question that is only a pause, and so cancels nothing that can wait."""


class MidFightQuestion(Decision, frozen=True):
    """No gear changes hands under such a question, since the odds and the pushes name each one's weapon."""


class UpkeepStep(Step, frozen=True):
    """Refreshes the intel and the packs. A turn in which every action point is spent ends by itself."""

    def run(self, game: State) -> None:
        (refresh_intel if isinstance(game.decision, MidFightQuestion) else run_upkeep)(game)
        paused = any(isinstance(step, PauseEndStep) for step in game.agenda[-2:-1])
        if not (paused and all(it.can_wait(game) for it in game.agenda if isinstance(it, UnattendedStep))):
            game.cancel(UnattendedStep)
        if not game.agenda and not any(each.member.ap for each in game.survivors.values()):
            game.schedule(CloseTurnStep())


class RunSystemsStep(Step, frozen=True):
    """Runs the processors of one moment."""

    moment: Moment

    def run(self, game: State) -> None:
        game.world.process(game, self.moment)


class CloseTurnStep(Step, frozen=True):
    """Puts the moments between this turn and the next on the agenda."""

    def run(self, game: State) -> None:
        moments = (
            list(Moment)
            if game.clock.phase is Phase.EVENING
            else [Moment.TURN_END, Moment.TICK, Moment.TURN_START]
        )
        game.schedule(*map(RunSystemsStep, moments))
