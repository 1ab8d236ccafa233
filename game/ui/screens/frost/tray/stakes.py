"""Says what passing and failing a test would bring."""

from collections.abc import Iterator

from game.content.text import N_
from game.frost.actions.craft import Craft
from game.frost.content.definitions import EnemyMove
from game.frost.content.stats import Purpose
from game.frost.view import RerollQuestion
from game.ui.narration.lists import listed
from game.ui.screens.common.scene_choices import outcome_preview, success_and_failure
from game.ui.screens.frost.confirmations import ally_losses
from game.ui.screens.frost.explained_numbers import last_night_line, night_outcomes
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, styled

_SEARCH = (N_("You find {finds} {finds:thing|things}."), N_("You find {fewer}, and this search is gone."))
_SANITY_LOSS = N_("Each missing success costs 1 Sanity. Missing {depressed_at} makes you Depressed.")
_GEAR = N_("With {count} {count:success|successes}, a piece of gear too.")
_PRIZES: dict[Purpose, str] = {
    "explore": _GEAR,
    "force": _GEAR,
    "despair": N_("With {count} {count:success|successes}, you wake Inspired."),
    "heal": N_("With {count} {count:success|successes}, an injury mends."),
}
STAKES: dict[Purpose, tuple[str, str]] = {
    "attack": (
        N_("Each success is 1 damage. It has {foe_health} Health."),
        N_("If it still stands, it makes its move."),
    ),
    "dodge": (N_("The blow misses."), N_("Each missing success is 1 damage.")),
    "flee": (N_("You get away."), N_("You get away, but it strikes as you go.")),
    "talk": (N_("The fight is over."), N_("The enemy makes its move, and will not listen again.")),
    "outwit": (N_("The fight is over."), N_("The enemy makes its move.")),
    "horror": (N_("You keep your head."), _SANITY_LOSS),
    "cold": (
        N_("The cold does no harm."),
        N_("Each missing success costs 1 Health. Missing {sick_at} makes you Sick."),
    ),
    "ice": (N_("The ice holds."), N_("You go through, lose {ice_harm} Health, and reach the far bank.")),
    "explore": _SEARCH,
    "force": _SEARCH,
    "craft": (
        N_("You make: {made}"),
        N_("The parts are kept, and each success counts towards the next try."),
    ),
    "heal": (N_("Health is restored."), N_("The Medicine is wasted.")),
    "trade": (N_("The markup is {cheap}%."), N_("The markup is {dear}%.")),
    "knock": (
        N_("A fire until dawn, and no despair tonight."),
        N_("The door stays shut for good. Each success still gets you gifts."),
    ),
    "fire": (N_("Each success adds 1 warmth to the fire."), N_("It burns, but not well enough.")),
    "despair": (N_("You get through the night."), _SANITY_LOSS),
    "invite": (N_("You gain an ally."), N_("You can ask again tomorrow.")),
}


def stakes(session: FrostSession, question: RerollQuestion) -> list[Line]:
    tr, tried = session.app.tr, list[Line]()
    if question.scene and question.choice:
        choice, cast = session.content.scenes[question.scene].choices[question.choice], question.cast
        tried.append(styled(session.words.scene_text(choice.text, cast, session.view.lot), "bright"))
        outcomes = (choice.outcome(True), choice.outcome(False))
        lines = [outcome_preview(tr, it, session.words.effects(it.effects, cast)) for it in outcomes]
        ways: list[Words] = [*night_outcomes(session, lines, choice)]
    else:
        ways = [
            session.app.say(english, **_placeholder_values(session))
            for english in STAKES[question.test.purpose]
        ]
    if standing := last_night_line(session):
        tried.insert(0, standing)
    success, failure = success_and_failure(
        (tr("Success"), tr("Failure")),
        [
            [ways[0], _prize(session, question)],
            [_failure(session, question, ways[1]), _also_lost(session, question)],
        ],
    )
    return [*tried, success, *[failure] * (question.successes < question.test.pool.need)]


def _enemy_move(session: FrostSession) -> EnemyMove | None:
    view = session.view
    return next((session.words.move_of(it) for it in view.foes.values() if it.lot == view.lot), None)


def _failure(session: FrostSession, question: RerollQuestion, usual: Words) -> Words:
    move = _enemy_move(session)
    safe = question.test.purpose == "flee" and move and move.waits
    return session.app.tr("You get away.") if safe else usual


def _prize(session: FrostSession, question: RerollQuestion) -> Words:
    """Says what successes beyond the difficulty would bring, or what a guard takes from them."""
    say, test, move = session.app.say, question.test, _enemy_move(session)
    if test.purpose == "attack" and move and move.guard:
        return [" ", styled(say("Its guard stops the first {count}.", count=move.guard), "warn")]
    if test.purpose == "knock":
        gifts = say("Each success brings {count} {count:gift|gifts}.", count=session.rules.households.gifts)
        return [" ", styled(gifts, "accent")]
    if test.enough and test.purpose in _PRIZES:
        return [" ", styled(say(_PRIZES[test.purpose], count=test.enough), "accent")]
    return ""


def _also_lost(session: FrostSession, question: RerollQuestion) -> Words:
    view, tr = session.view, session.app.tr
    lost = [tr("The training is lost.")] * view.skills[question.test.skill].trained
    lost += [tr("Inspired ends.")] * ("inspired" in view.statuses)
    return styled(
        [[" ", sentence] for sentence in (*_further_losses(session, question.test.purpose), *lost)], "warn"
    )


def _further_losses(session: FrostSession, purpose: Purpose) -> Iterator[Words]:
    """Says what a failure costs beyond the missing successes."""
    say, view, hardship = session.app.say, session.view, session.rules.recovery.hardship
    if losses := ally_losses(session.words, purpose):
        names = listed(session.app.tr, [session.words.person(ally.id) for ally, _ in losses])
        yield say("{names} will lose {cost} too.", names=names, cost=session.words.goods(losses[0][1]))
    if purpose == "cold" and view.exposure.night and hardship:
        yield say("At night it also costs {cost}.", cost=session.words.goods({"sanity": hardship}))


def _placeholder_values(session: FrostSession) -> dict[str, object]:
    view, rules, journal = session.view, session.rules, session.run.journal
    assert journal
    crafts = (move.command for move in reversed(journal.moves) if isinstance(move.command, Craft))
    recipe = session.content.recipes[craft.recipe] if (craft := next(crafts, None)) else None
    discount = view.stats.get("haggling", 0)
    return {
        "finds": Span(view.sectors[view.lot].finds, "bright"),
        "fewer": rules.exploring.finds_on_failure(view.sectors[view.lot].finds),
        "foe_health": next((enemy.health for enemy in view.foes.values() if enemy.lot == view.lot), 0),
        "depressed_at": rules.despair.depressed_at,
        "sick_at": rules.cold.sick_at,
        "ice_harm": rules.cold.ice_harm,
        "made": session.words.goods({recipe.makes: recipe.count} if recipe else {}),
        "cheap": rules.barter.markup(discount, passed=True),
        "dear": rules.barter.markup(discount, passed=False),
    }
