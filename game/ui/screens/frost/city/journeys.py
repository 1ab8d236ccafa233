"""Compares how far each way to win still is with the free moves that are left."""

from game.content.text import N_
from game.frost.content.story import Win
from game.ui.screens.frost.city.places import ENDING_TONES
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, styled

_WAYS: dict[Win, str] = {"relit": N_("Relighting the plant"), "left": N_("Leaving by snowcat")}
_GOALS: dict[Win, str] = {"relit": N_("Plant"), "left": N_("Snowcat")}
_TONES = {"fits": "dim", "hurry": "warn", "late": "bad"}
_BRIEFLY = {
    "fits": N_("{way}: there is time."),
    "hurry": N_("{way}: you must hurry."),
    "late": N_("{way}: it looks too far."),
}
_VERDICTS = {
    "fits": N_("There is time, if you keep moving."),
    "hurry": N_("The other steps must be bought with Energy."),
    "late": N_("All your Energy is unlikely to make up the rest."),
}


def next_stop(session: FrostSession) -> int:
    return session.view.journeys[session.pursued_ending].goal


def pace_line(session: FrostSession) -> Line:
    """Returns the pace towards the pursued ending. Its tooltip has every ending."""
    way = session.pursued_ending
    journey, goal = session.view.journeys[way], Span(session.app.tr(_GOALS[way]), ENDING_TONES[way])
    line = session.app.say(_BRIEFLY[journey.pace], way=goal)
    return styled(line, _TONES[journey.pace], tip=lambda: journey_lines(session))


def journey_lines(session: FrostSession) -> list[Words]:
    say, tr, lines = session.app.say, session.app.tr, list[Words]()
    for way, journey in session.view.journeys.items():
        figures = say(
            "{way}: {walk} {walk:step|steps} to go, and {free} free {free:move|moves} left.",
            way=Span(tr(_WAYS[way]), ENDING_TONES[way]),
            walk=Span(journey.walk, "bright"),
            free=Span(journey.free_moves, "bright"),
        )
        lines.append([figures, " ", Span(tr(_VERDICTS[journey.pace]), _TONES[journey.pace])])
    return lines
