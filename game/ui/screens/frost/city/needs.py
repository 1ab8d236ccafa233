"""Says what a household, a crisis or a wish takes, what it gives, and what is lost without it."""

from collections.abc import Iterator

from game.frost.content.stats import YOU
from game.frost.people_view import HouseholdView
from game.frost.people_view_builder import WaysThrough
from game.ui.narration.frost.cards import ally_lines
from game.ui.narration.frost.errands import errand_stakes
from game.ui.narration.lists import commas
from game.ui.narration.number_format import percent
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, joined, styled

_ANSWERS = ("help", "resolve")


def need_lines(session: FrostSession, lot: int) -> Iterator[Words]:
    if ally := session.view.strangers.get(lot):
        yield Span(session.app.tr(session.content.allies[ally].meeting), "dim")
        yield from ally_lines(session.words, ally)
    for key, errand in session.view.errands.items():
        if errand.lot == lot and not errand.outcome:
            yield errand_stakes(session.words, key, errand.street)
            yield from _way_lines(session, session.content.errands[key].scene, lot)
    for name, household in session.view.households.items():
        if household.lot == lot:
            yield from _household_lines(session, name, household)


def _household_lines(session: FrostSession, name: str, household: HouseholdView) -> Iterator[Words]:
    say, definition = session.app.say, session.content.households[name]
    if household.dark_on:
        yield Span(session.app.tr(definition.dark), "dim")
    elif household.standing == "helped":
        yield styled(say("Knock, and you have their fire until dawn."), "good")
    elif household.standing == "in_need":
        yield styled(say("If ignored: {loss}", loss=say("the window goes dark")), "bad")
        yield from _way_lines(session, definition.scene, household.lot)


def _way_lines(session: FrostSession, scene: str, lot: int) -> Iterator[Words]:
    """Yields a line for each way to answer that is open: what it takes, and what it gives besides."""
    words, view = session.words, session.view
    definition = session.content.scenes[scene]
    cast = {role: it.id for it in view.allies for role in definition.cast if role == it.ally and role != YOU}
    for way in session.run.ask(WaysThrough(scene, lot)):
        choice = definition.choices[way.choice]
        if not way.open or not any(effect.do in _ANSWERS for effect in choice.passed.effects):
            continue
        takes: list[Words] = [words.goods(way.cost)] if way.cost else []
        if test := way.test:
            takes.append([words.skill(test.skill), f" {test.pool.need} ({percent(test.pool.chance())})"])
        gives = words.effects([it for it in choice.passed.effects if it.do not in _ANSWERS], cast)
        risk = words.effects(choice.failed.effects, cast) if choice.failed else []
        tip: list[Words] = [words.scene_text(choice.text, cast, view.lot)]
        tip += [[session.app.tr("Failure"), ": ", risk]] * bool(risk)
        line: Words = ["► ", joined(": ", [it for it in (commas(takes), gives) if it])]
        yield styled(line, tip=tip.copy)
