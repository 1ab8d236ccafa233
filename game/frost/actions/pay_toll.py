"""`PayToll` ends a fight by giving the enemy what it wants."""

from game.engine.commands import Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rules.combat import AskFight, current_enemy, end_fight
from game.frost.rules.costs import PayStep, require_affordable
from game.frost.rules.enemies import definition_of
from game.frost.state import State


class PayToll(OfferedCommand, frozen=True):
    """Gives the enemy what it wants, and it goes."""

    answers = AskFight

    def plan(self, game: State) -> Preview:
        enemy = current_enemy(game)
        if not (toll := dict(definition_of(game, enemy).toll)):
            raise Refusal(RefusalReason.NO_TOLL)
        require_affordable(game, toll)
        return Preview(steps=(PayStep(toll), PayTollStep(enemy)), cost=toll)


class PayTollStep(Step, frozen=True):
    enemy: int

    def run(self, game: State) -> None:
        end_fight(game, self.enemy, "paid")
