"""Compares how far each way to win still is with the moves that are left."""

from collections.abc import Iterator

from game.content.text import N_
from game.frost.content.story import Win
from game.frost.view import Journey
from game.ui.screens.frost.city.places import ENDING_TONES
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined, styled

_WAYS: dict[Win, str] = {"relit": N_("Relighting the plant"), "left": N_("Leaving by snowcat")}
_GOALS: dict[Win, str] = {"relit": N_("Plant"), "left": N_("Snowcat")}
_TONES = {"fits": "dim", "hurry": "warn", "late": "bad"}
_BRIEFLY = {
    "hurry": N_("{way}: you must hurry."),
    "late": N_("{way}: it looks too far."),
}
_VERDICTS = {
    "fits": N_("You are on schedule."),
    "hurry": N_("Most of your Energy must go on steps."),
    "late": N_("All your Energy is unlikely to make up the rest."),
}


def next_stop(session: FrostSession) -> int:
    return session.view.journeys[session.pursued_ending].goal


def pace_warning(session: FrostSession) -> list[Line]:
    """Returns a line if time is short for the pursued ending. Its tooltip has every ending."""
    way = session.pursued_ending
    pace, goal = session.view.journeys[way].pace, Span(session.app.tr(_GOALS[way]), ENDING_TONES[way])
    if pace == "fits":
        return []
    line = session.app.say(_BRIEFLY[pace], way=goal)
    return [styled(line, _TONES[pace], tip=lambda: journey_lines(session))]


def journey_lines(session: FrostSession) -> list[Words]:
    tr = session.app.tr
    return [
        [Span(tr(_WAYS[way]), ENDING_TONES[way]), ": ", joined(" ", list(_estimate(session, journey)))]
        for way, journey in session.view.journeys.items()
    ]


def _estimate(session: FrostSession, journey: Journey) -> Iterator[Words]:
    say = session.app.say
    if journey.walk:
        basis = say(
            "Free moves left: {free}. Half of your Energy would buy {bought} more. "
            "Your choices in a story may make the way shorter or longer.",
            free=journey.free_moves,
            bought=journey.bought_moves,
        )
        figures = say(
            "about {walk} {walk:step|steps} to go, and time for about {reach}.",
            walk=Span(journey.walk, "bright"),
            reach=Span(journey.free_moves + journey.bought_moves, "bright"),
        )
        yield styled(figures, tip=lambda: [basis])
    else:
        yield say("you are at the place.")
    if journey.dawns:
        yield say(
            "One chapter needs {goods} a day for {count} {count:day|days}.",
            goods=session.words.goods(max(journey.tasks, key=lambda task: task.dawns).upkeep),
            count=Span(journey.dawns, "bright"),
        )
    if journey.walk or journey.pace != "late":
        yield Span(session.app.tr(_VERDICTS[journey.pace]), _TONES[journey.pace])
    else:
        yield Span(session.app.tr("The great frost will come first."), "bad")
