"""What makes a step harmful enough to ask about first."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.engine.commands import Command
from game.frost.actions.depart import Depart
from game.frost.actions.dismiss import Dismiss
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.reroll import Accept
from game.frost.actions.rest import Rest
from game.frost.actions.take_blow import TakeBlow
from game.frost.content.stats import Purpose
from game.frost.preview import Exposure, Preview
from game.frost.view import PersonView, RerollQuestion
from game.ui.narration.lists import listed
from game.ui.narration.number_format import risk
from game.ui.spans import Line, Span

if TYPE_CHECKING:
    from game.ui.screens.frost.play import Play


def perils(play: "Play", command: Command, plan: Preview) -> list[Line]:
    say, lines = play.app.say, list(_of_others(play, command))
    if isinstance(command, Rest | EndTurn) and plan.exposure:
        lines += _of_cold(play, plan.exposure, staying=plan.exposure.night or isinstance(command, Rest))
    if plan.hungry:
        names = listed(play.app.tr, [play.words.person(who) for who in plan.hungry])
        lines.append(say("There is no Food tonight for: {names}.", names=names))
    if isinstance(command, EndTurn) and plan.exposure and plan.exposure.night and play.view.days_left == 1:
        lines.append(say("This is the last night: nobody outlives the great frost."))
    # In a fight every choice may kill, and each shows that chance beside it.
    if isinstance(command, Accept) and plan.death:
        lines.append(say("As they lie, these dice end the game. A reroll may still save you."))
    elif plan.death and not plan.round and (lines or plan.death * 100 >= play.tuning.asks.death):
        lines.append(say("The chance that it kills you is {death}, before rerolls.", death=risk(plan.death)))
    if plan.madness and (lines or plan.madness * 100 >= play.tuning.asks.death):
        lines.append(
            say(
                "The chance that despair takes your last Sanity is {risk}, before rerolls.",
                risk=risk(plan.madness),
            )
        )
    return lines


def sharing(play: "Play", purpose: Purpose) -> list[PersonView]:
    """The allies who are harmed when you fail a test of that kind."""
    hardy = {name for name, ally in play.content.allies.items() if ally.hardy}
    return [
        ally
        for ally in play.view.allies
        if purpose == "horror" or (purpose == "cold" and ally.ally not in hardy)
    ]


def _of_cold(play: "Play", exposure: Exposure, *, staying: bool) -> Iterator[Line]:
    """Resting and sleeping ask at longer odds than a day on the move does."""
    least = play.tuning.asks.staying if staying else play.tuning.asks.harm
    if exposure.harm and (exposure.harm * 100 >= least or (staying and exposure.death)):
        yield play.app.say(
            "The cold here is {cold}, and your warmth {warmth}. "
            "Before rerolls, the chance to lose Health is {harm}, and to fall Sick {sick}.",
            cold=Span(exposure.cold, "cold"),
            warmth=Span(exposure.warmth, "accent"),
            harm=risk(exposure.harm),
            sick=risk(exposure.sick),
        )


def _of_others(play: "Play", command: Command) -> Iterator[Line]:
    say, view, words = play.app.say, play.view, play.words
    match command:
        case Dismiss(who):
            yield say("{who} will not come back.", who=words.person(who))
        case TakeBlow(who) if who != view.you.id:
            if getattr(view.question, "damage", 0) >= view.people[who].now["health"]:
                yield say("{who} will not survive it.", who=words.person(who))
        case Accept() if isinstance(view.question, RerollQuestion) and view.question.test.purpose == "cold":
            for ally in sharing(play, "cold"):
                if ally.now["health"] == 1:
                    yield say("{who} will not survive it.", who=words.person(ally.id))
        case Depart(passengers):
            if left := [words.person(ally.id) for ally in view.allies if ally.id not in passengers]:
                yield say("Left behind: {names}", names=listed(play.app.tr, left))
