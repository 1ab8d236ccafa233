"""`Heal` treats the survivor or an ally with Medicine."""

from typing import Self

from msgspec.structs import replace

from game.engine.commands import Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Reserves, Sick
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules import statuses
from game.frost.rules.boons import stat
from game.frost.rules.costs import PayStep, require_action, require_affordable
from game.frost.rules.effects import fire_event, preview_event
from game.frost.rules.injuries import current_injuries, mend_injury
from game.frost.rules.pools import prepare_test, require_a_chance, with_test
from game.frost.rules.reserves import recover
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class Treated(Event, frozen=True):
    who: int
    passed: bool


def _healing(game: State, hands: Grip) -> int:
    return game.rules.recovery.heal + stat(game, "healing", hands)


class Heal(OfferedCommand, frozen=True):
    """Spends Medicine on a Knowledge test, which restores Health and cures the survivor of being Sick."""

    who: int
    hands: Grip | None = None

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        return [cls(who) for who in game.party]

    def plan(self, game: State) -> Preview:
        if self.who not in game.party:
            raise Refusal(RefusalReason.NONSENSE)
        rules, patient = game.rules.recovery, game.world.get(self.who, Reserves)
        wounds = patient.most["health"] - patient.now["health"]
        ailing = wounds or game.world.has(self.who, Sick)
        injured, mended_at = (
            self.who == game.you and bool(current_injuries(game)),
            game.rules.injuries.mended_at,
        )
        if not ailing and not injured:
            raise Refusal(RefusalReason.UNHURT, who=self.who)
        spend_action, cost = require_action(game), {"medicine": rules.heal_medicine}
        require_affordable(game, cost)
        test = prepare_test(
            game, "heal", "knowledge", rules.heal_difficulty if ailing else mended_at, self.hands
        )
        test = replace(test, enough=mended_at * injured)
        require_a_chance(test)
        preview = Preview(
            steps=(spend_action, PayStep(cost), RollTestStep(test), HealStep(self.who, test.hands)),
            actions=1,
            cost=cost,
            gain={"health": min(wounds, _healing(game, test.hands))},
            triggers=preview_event(game, "healed", test.hands),
        )
        return with_test(game, test, preview)


class HealStep(Step, frozen=True):
    who: int
    hands: Grip

    def run(self, game: State) -> None:
        game.emit(Treated(self.who, not game.last_test.missing))
        if not game.last_test.missing:
            if self.who == game.you:
                statuses.cure(game)
                if game.last_test.successes >= game.rules.injuries.mended_at:
                    mend_injury(game)
            recover(game, self.who, {"health": _healing(game, self.hands)}, "heal")
            fire_event(game, "healed", self.hands)
