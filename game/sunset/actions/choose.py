"""Choose: answers a scene, rolls its test, and applies the outcome."""

from typing import Self

from game.effects.scenes import Choice
from game.effects.vocabulary import Cast
from game.engine.commands import Command, Event, Refusal, Step
from game.sunset.components import Cause, Enemy, Pack
from game.sunset.content.definitions import Trial
from game.sunset.people import ids
from game.sunset.preview import FightOdds, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rolls import Check
from game.sunset.rules.checks import roll_check
from game.sunset.rules.combat import begin_fight
from game.sunset.rules.conditions import context_for
from game.sunset.rules.death_odds import bystanders
from game.sunset.rules.effects import REGISTRY
from game.sunset.rules.fight_odds import automatic_fight_odds
from game.sunset.rules.packs import add_pack
from game.sunset.rules.scenes import AskScene
from game.sunset.rules.supplies import available, require_resources, spend
from game.sunset.rules.weapons import fight_sounds
from game.sunset.state import State


class SceneEnded(Event, frozen=True):
    reveals = True
    scene: str
    cast: dict[str, int]
    lot: int
    choice: str
    passed: bool


def _check(game: State, test: Trial, cast: Cast) -> Check:
    assert test.who and test.skill
    return Check(game.survivors[cast[test.who]].bonus(test.skill), test.difficulty)


def _fight(game: State, choice: Choice[Trial], lot: int) -> FightOdds:
    test, spare = choice.test, available(game, lot, "ammo") - choice.cost.get("ammo", 0)
    assert test and test.enemy
    able = game.able_on(lot)
    others = bystanders(game.people_on(lot), ids(able))
    return automatic_fight_odds(game, able, (test.enemy,) * test.count, spare, 0, others)


class Choose(Command, frozen=True):
    answers = AskScene
    choice: str

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        asked = game.asked(AskScene)
        return [cls(choice) for choice in game.content.scenes[asked.scene].choices]

    def plan(self, game: State) -> Preview:
        asked = game.asked(AskScene)
        choice = game.content.scenes[asked.scene].choices.get(self.choice)
        if choice is None:
            raise Refusal(RefusalReason.NONSENSE)
        context_for(game, asked.lot, asked.cast).require(choice.when)
        cost = dict(choice.cost)
        steps, test, lot = (ChooseStep(asked, self.choice),), choice.test, asked.lot
        require_resources(game, lot, cost)
        if test and test.enemy:
            fight = _fight(game, choice, lot)
            if fight.ammo:
                cost["ammo"] = cost.get("ammo", 0) + fight.ammo
            sounds = fight_sounds(game, fight.line, fight.enemies)
            return Preview(steps=steps, cost=cost, lot=lot, roll=fight.roll, fight=fight, sounds=sounds)
        if test and test.who:
            check = _check(game, test, asked.cast)
            return Preview(
                steps=steps, cost=cost, lot=lot, roll=check, who=(asked.cast[test.who],), purpose=test.skill
            )
        return Preview(steps=steps, cost=cost, lot=lot)


class ChooseStep(Step, frozen=True):
    asked: AskScene
    choice: str

    def run(self, game: State) -> None:
        asked, lot = self.asked, self.asked.lot
        choice = game.content.scenes[asked.scene].choices[self.choice]
        test, passed = choice.test, True
        odds = _fight(game, choice, lot) if test and test.enemy else None
        if test and test.who and test.skill:
            who = game.survivors[asked.cast[test.who]]
            passed = roll_check(game, who, test.skill, _check(game, test, asked.cast))
        for resource, amount in choice.cost.items():
            spend(game, lot, resource, amount)
        if odds:
            pack = add_pack(game, lot, map(Enemy, odds.enemies))
            game.schedule(SceneFightOverStep(asked, self.choice, pack))
            begin_fight(game, lot, odds, [pack], Cause.SCENE)
        else:
            _end_scene(game, asked, self.choice, passed)


class SceneFightOverStep(Step, frozen=True):
    asked: AskScene
    choice: str
    pack: int

    def run(self, game: State) -> None:
        won = not game.world.has(self.pack, Pack)
        if not won:  # What they do next is for the scene to say.
            game.world.delete(self.pack)
        _end_scene(game, self.asked, self.choice, won)


def _end_scene(game: State, asked: AskScene, choice: str, passed: bool) -> None:
    game.emit(SceneEnded(asked.scene, asked.cast, asked.lot, choice, passed))
    game.schedule(SceneOutcomeStep(asked, choice, passed))


class SceneOutcomeStep(Step, frozen=True):
    asked: AskScene
    choice: str
    passed: bool

    def run(self, game: State) -> None:
        choice = game.content.scenes[self.asked.scene].choices[self.choice]
        REGISTRY.apply(
            context_for(game, self.asked.lot, self.asked.cast), choice.outcome(self.passed).effects
        )
