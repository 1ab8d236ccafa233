"""Works out all that accepting a test's dice is sure to cost."""

from collections import Counter
from collections.abc import Iterable

from game.effects.vocabulary import EVERYONE, Effect
from game.frost.actions.choose import CloseSceneStep
from game.frost.components import Ally, InParty, Reserves
from game.frost.content.stats import RESERVES, YOU, Reserve
from game.frost.rules.enemies import definition_of
from game.frost.rules.enemy_attacks import DodgeResultStep
from game.frost.rules.food import going_hungry
from game.frost.rules.injuries import injury_from
from game.frost.rules.skill_tests import AskReroll
from game.frost.state import State


def _direct_loss(game: State, question: AskReroll) -> dict[Reserve, int]:
    """Returns what the test itself takes. An ally may yet take a blow."""
    missing = question.test.pool.need - question.successes
    match question.test.purpose:
        case _ if missing <= 0:
            return {}
        case "cold":
            return {"health": missing}
        case "dodge" if not game.allies:
            return {"health": missing}
        case "ice":
            return {"health": game.rules.cold.ice_harm}
        case "horror" | "despair":
            return {"sanity": missing}
    return {}


def loss_by_effects(effects: Iterable[Effect]) -> Counter[str]:
    loss = Counter[str]()
    for effect in effects:
        if effect.who in (None, YOU, EVERYONE):
            if effect.do == "chill":
                loss["health"] += effect.by
            elif effect.do in RESERVES:
                loss[effect.do] -= effect.by
    return loss


def certain_loss(game: State, question: AskReroll) -> dict[str, int]:
    loss, then = Counter[str](dict(_direct_loss(game, question).items())), game.agenda[-2]
    if question.test.purpose == "cold":
        rules = game.rules.recovery
        dying = sum(
            game.content.allies[ally.kind].loss_on_failure("cold").get("health", 0) >= reserves.now["health"]
            for _, ally, reserves, _ in game.world.query(Ally, Reserves, InParty)
        )
        loss["sanity"] += rules.hardship * game.clock.dark + rules.grief * dying
    elif isinstance(then, DodgeResultStep) and loss:
        loss += loss_by_effects(definition_of(game, then.enemy).wounds)
    elif isinstance(then, CloseSceneStep):
        choice = game.content.scenes[then.asked.scene].choices[then.choice]
        loss += loss_by_effects(choice.outcome(question.successes >= question.test.pool.need).effects)
    return dict(+loss)


def certain_injury(game: State, question: AskReroll) -> str | None:
    losses = _direct_loss(game, question).items()
    return next((injury_from(game, question.test.purpose, *loss) for loss in losses), None)


def is_fatal(game: State, question: AskReroll) -> bool:
    """Returns whether these dice end the game, with the hunger that follows a night's cold."""
    loss, now, night = Counter(certain_loss(game, question)), game.reserves.now, game.progress.last_night
    if question.test.purpose == "cold" and game.clock.dark and game.you in going_hungry(game):
        loss["health"] += game.rules.recovery.hunger
    failed = question.successes < question.test.pool.need
    if night and failed and night.failures + 1 >= game.rules.last_night.lost_at:
        return True
    return loss["health"] >= now["health"] or loss["sanity"] >= now["sanity"]
