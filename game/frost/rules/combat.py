"""Runs a fight, round by round. The survivor dodges with whatever they chose to hold for the round."""

from typing import Literal

from game.engine.commands import Decision, Step
from game.frost.components import Enemy
from game.frost.content.stats import Purpose, Skill
from game.frost.events import FightBegan, FightEnded
from game.frost.preview import Preview, RoundOdds
from game.frost.rolls import Grip, SkillTest
from game.frost.rules.enemies import draw_move, move_of, visible_kinds_on
from game.frost.rules.enemy_attacks import DodgeTestStep, HorrorTestStep, dodge_test
from game.frost.rules.hands import grips, require_holdable
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class StartFightStep(Step, frozen=True):
    """Fights the enemies in the survivor's sector, one after another."""

    def run(self, game: State) -> None:
        for entity, enemy in game.world.at(game.lot, Enemy)[:1]:
            game.emit(FightBegan(enemy.kind, game.lot))
            game.schedule(HorrorTestStep(entity), StartRoundStep(entity), self)


class StartRoundStep(Step, frozen=True):
    """Begins a round, unless an effect has taken the enemy away."""

    enemy: int

    def run(self, game: State) -> None:
        if game.world.has(self.enemy, Enemy):
            draw_move(game, self.enemy)
            game.schedule(AskFight(self.enemy))


def fight_grips(game: State, purpose: Purpose, skill: Skill) -> tuple[Grip, ...]:
    return grips(game, (purpose, skill, "dodge", "attention"))


def chosen_grip(game: State, hands: Grip | None, grips: tuple[Grip, ...]) -> Grip:
    """Returns the player's choice of hands, or the best of `grips` if they have made none."""
    return grips[0] if hands is None else require_holdable(game, hands)


class AskFight(Decision, frozen=True):
    enemy: int


def current_enemy(game: State) -> int:
    return game.asked(AskFight).enemy


def round_odds(game: State, enemy: int, test: SkillTest, ends: float) -> RoundOdds:
    """Returns a round's odds. The dodge is counted as it stands, though the test may end a status first."""
    dodge = dodge_test(game, enemy, test.hands)
    miss = dodge.pool.chance_to_miss
    strikes = 0.0 if move_of(game, enemy).waits else 1 - ends
    return RoundOdds(ends, dodge, strikes * miss(1), strikes * miss(game.reserves.now["health"]))


def fight_on(game: State, enemy: int, hands: Grip) -> None:
    """Has the enemy make its move, and then begins the next round."""
    game.schedule(DodgeTestStep(enemy, hands), StartRoundStep(enemy))


def end_fight(
    game: State, enemy: int, how: Literal["killed", "routed", "talked", "paid", "outwitted"]
) -> None:
    game.emit(FightEnded(game.world.get(enemy, Enemy).kind, how))
    game.world.delete(enemy)


def plan_evasion(
    game: State, test: SkillTest, then: Step, grips: tuple[Grip, ...], lot: int | None = None
) -> Preview:
    odds = round_odds(game, current_enemy(game), test, test.pool.chance())
    return Preview(
        steps=(RollTestStep(test), then),
        roll=test.pool,
        test=test,
        grips=grips,
        round=odds,
        death=odds.death,
        foes=() if lot is None else visible_kinds_on(game, lot),
    )
