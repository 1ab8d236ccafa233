"""The game master: about one scene a day, picked to pace the run."""

from collections.abc import Mapping

from game.city.clock import Phase
from game.effects.director import Cast, Staging, next_scene, unmet
from game.effects.scenes import Choice, Mood
from game.engine.commands import Command, Decision, Refusal, Step
from game.engine.world import Processor
from game.sunset.components import OFF_MAP, Cause
from game.sunset.content.definitions import Trial
from game.sunset.content.stats import Resource, as_resource
from game.sunset.events import SceneBegan, SceneEnded
from game.sunset.preview import FightOdds, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.state import Moment, State
from game.sunset.systems import dead
from game.sunset.systems.arms import sounds_of
from game.sunset.systems.checks import attempt
from game.sunset.systems.combat import clash, reflex_odds
from game.sunset.systems.effects import Stage, apply
from game.sunset.systems.figures import Troupe, refusal_for
from game.sunset.systems.stores import available, food_days, require, spend


def moods(game: State) -> Mapping[Mood, int]:
    rules, strain = game.rules.pacing, game.group.strain
    if strain >= rules.strained_at:
        return rules.strained
    return rules.safe if not strain and food_days(game) >= rules.safe_food_days else rules.steady


def open_scene(game: State, staging: Staging) -> None:
    host = next(iter(staging.cast.values()), None) or Troupe(game).actors()[0]
    lot = game.survivors[host].lot
    game.emit(SceneBegan(staging.scene, staging.cast, lot))
    game.schedule(AskScene(staging.scene, staging.cast, lot))


class ScenePlays(Processor):
    moment = Moment.TURN_START

    def run(self, game: State) -> None:
        rules, stream, day = game.rules.pacing, game.streams["scenes"], game.clock.day
        due = game.clock.phase is Phase.AFTERNOON and day >= rules.first_day and stream.percent(rules.chance)
        if due and (
            staging := next_scene(game.content.scenes, game.story, day, moods(game), Troupe(game), stream)
        ):
            open_scene(game, staging)


class AskScene(Decision, frozen=True):
    scene: str
    cast: Cast
    lot: int

    def answers(self, game: State) -> list[Command]:
        return [Choose(choice) for choice in game.content.scenes[self.scene].choices]


def _check(game: State, test: Trial, cast: Cast) -> Check:
    assert test.who and test.skill
    return Check(game.survivors[cast[test.who]].bonus(test.skill), test.difficulty)


def _fight(game: State, choice: Choice[Trial], lot: int) -> FightOdds:
    test, spare = choice.test, available(game, lot, "ammo") - choice.cost.get("ammo", 0)
    assert test and test.enemy
    return reflex_odds(game, game.able_on(lot), (test.enemy,) * test.count, ammo=spare)


class Choose(Command, frozen=True):
    answers = AskScene
    choice: str

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskScene)
        choice = game.content.scenes[asked.scene].choices.get(self.choice)
        if choice is None:
            raise Refusal(RefusalReason.NONSENSE)
        if condition := unmet(choice.when, asked.cast, Troupe(game)):
            raise refusal_for(condition, asked.cast)
        cost: dict[Resource, int] = {as_resource(name): amount for name, amount in choice.cost.items()}
        steps, test, lot = (Choosing(asked, self.choice),), choice.test, asked.lot
        require(game, lot, cost)
        if test and test.enemy:
            fight = _fight(game, choice, lot)
            if fight.ammo:
                cost["ammo"] = cost.get("ammo", 0) + fight.ammo
            sounds = sounds_of(game, fight.line, fight.enemies)
            return Preview(steps=steps, cost=cost, lot=lot, roll=fight.roll, fight=fight, sounds=sounds)
        if test and test.who:
            check = _check(game, test, asked.cast)
            return Preview(
                steps=steps, cost=cost, lot=lot, roll=check, who=(asked.cast[test.who],), purpose=test.skill
            )
        return Preview(steps=steps, cost=cost, lot=lot)


class Choosing(Step, frozen=True):
    asked: AskScene
    choice: str

    def run(self, game: State) -> None:
        asked = self.asked
        choice = game.content.scenes[asked.scene].choices[self.choice]
        depth, passed = len(game.agenda), self._test(game, choice)
        for resource, amount in choice.cost.items():
            spend(game, asked.lot, as_resource(resource), amount)
        if not game.outcome:
            game.emit(SceneEnded(asked.scene, asked.cast, asked.lot, self.choice, passed))
            # Under the flight from a lost fight, which counts on its wounded still being there.
            game.agenda.insert(depth, Concluding(asked, self.choice, passed))

    def _test(self, game: State, choice: Choice[Trial]) -> bool:
        test, cast, lot = choice.test, self.asked.cast, self.asked.lot
        if test and test.enemy:
            odds = _fight(game, choice, lot)
            foes = [dead.spawn(game, kind, OFF_MAP) for kind in odds.enemies]
            won = clash(game, lot, odds, foes, Cause.SCENE)
            for foe in () if won else foes:  # What they do next is for the scene to say.
                dead.remove(game, foe)
            return won
        if test and test.who and test.skill:
            return attempt(game, game.survivors[cast[test.who]], test.skill, _check(game, test, cast))
        return True


class Concluding(Step, frozen=True):
    asked: AskScene
    choice: str
    passed: bool

    def run(self, game: State) -> None:
        choice = game.content.scenes[self.asked.scene].choices[self.choice]
        apply(game, choice.outcome(self.passed).effects, Stage(self.asked.lot, self.asked.cast))
