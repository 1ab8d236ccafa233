"""Says why a command is harmful enough to ask about first."""

from collections import Counter
from collections.abc import Iterator

from game.engine.commands import Command
from game.frost.actions.depart import Depart
from game.frost.actions.dismiss import Dismiss
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.reroll import Accept
from game.frost.actions.rest import Rest
from game.frost.actions.take_blow import TakeBlow
from game.frost.content.stats import Purpose, Reserve
from game.frost.preview import Exposure, Preview
from game.frost.view import BlowQuestion, PersonView, RerollQuestion
from game.ui.narration.frost import FrostNarrator
from game.ui.narration.lists import listed
from game.ui.narration.number_format import risk
from game.ui.screens.frost.tuning import ConfirmThresholds
from game.ui.spans import Line, Span


def confirmation_warnings(
    words: FrostNarrator, thresholds: ConfirmThresholds, command: Command, plan: Preview
) -> list[Line]:
    say, lines = words.say, list(_ally_warnings(words, command))
    if isinstance(command, Rest | EndTurn) and plan.exposure:
        lines += _cold_warnings(
            words, thresholds, plan.exposure, staying=plan.exposure.night or isinstance(command, Rest)
        )
    lines += _upkeep_warnings(words, plan)
    if plan.hungry:
        names = listed(words.tr, [words.person(who) for who in plan.hungry])
        lines.append(say("There is no Food tonight for: {names}.", names=names))
    if isinstance(command, EndTurn) and plan.exposure and plan.exposure.night and words.view.days_left == 1:
        lines.append(say("This is the last night: nobody outlives the great frost."))
    # In a fight every choice may kill, and each shows that chance beside it.
    if isinstance(command, Accept) and plan.death:
        lines.append(say("As they lie, these dice end the game. A reroll may still save you."))
    elif plan.death and not plan.round and (lines or plan.death * 100 >= thresholds.death):
        lines.append(say("The chance that it kills you is {death}, before rerolls.", death=risk(plan.death)))
    if plan.madness and (lines or plan.madness * 100 >= thresholds.death):
        lines.append(
            say(
                "The chance that despair takes your last Sanity is {risk}, before rerolls.",
                risk=risk(plan.madness),
            )
        )
    return lines


def ally_losses(words: FrostNarrator, purpose: Purpose) -> list[tuple[PersonView, dict[Reserve, int]]]:
    """Returns the allies who are harmed when a test of that kind is failed, each with their loss."""
    return [
        (ally, loss)
        for ally in words.view.allies
        if (loss := words.content.allies[ally.ally or ""].loss_on_failure(purpose))
    ]


def _cold_warnings(
    words: FrostNarrator, thresholds: ConfirmThresholds, exposure: Exposure, *, staying: bool
) -> Iterator[Line]:
    """Warns of the cold. Resting and sleeping ask at a lower risk than a day on the move does."""
    least = thresholds.staying if staying else thresholds.harm
    if exposure.harm and (exposure.harm * 100 >= least or (staying and exposure.death)):
        yield words.say(
            "The cold here is {cold}, and your warmth {warmth}. "
            "Before rerolls, the chance to lose Health is {harm}, and to fall Sick {sick}.",
            cold=Span(exposure.cold, "cold"),
            warmth=Span(exposure.warmth, "accent"),
            harm=risk(exposure.harm),
            sick=risk(exposure.sick),
        )


def _upkeep_warnings(words: FrostNarrator, plan: Preview) -> Iterator[Line]:
    """Warns of a cost that leaves too little for what a story takes at the next dawn."""
    now = Counter(words.view.goods)
    after = now - Counter(plan.cost)
    for story, state in words.view.stories.items():
        if state.dawns and (upkeep := words.content.stories[story].chapters[state.chapter].upkeep):
            owed = Counter(upkeep.cost)
            if owed <= now and not owed <= after:
                yield words.say(
                    "This leaves too little for “{story}”, "
                    "which needs {goods} at dawn or goes back a chapter.",
                    story=words.story(story),
                    goods=words.goods(upkeep.cost),
                )
            now, after = now - owed, after - owed


def _ally_warnings(words: FrostNarrator, command: Command) -> Iterator[Line]:
    say, view = words.say, words.view
    match command:
        case Dismiss(who):
            yield say("{who} will not come back.", who=words.person(who))
        case TakeBlow(who) if who != view.you.id and isinstance(view.question, BlowQuestion):
            if view.question.damage >= view.people[who].now["health"]:
                yield say("{who} will not survive it.", who=words.person(who))
        case Accept() if isinstance(view.question, RerollQuestion):
            for ally, loss in ally_losses(words, view.question.test.purpose):
                if loss.get("health", 0) >= ally.now["health"]:
                    yield say("{who} will not survive it.", who=words.person(ally.id))
        case Depart(passengers):
            if left := [words.person(ally.id) for ally in view.allies if ally.id not in passengers]:
                yield say("Left behind: {names}", names=listed(words.tr, left))
