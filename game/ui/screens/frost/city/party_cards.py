"""Makes a card for the survivor, and one for each ally."""

from collections.abc import Callable
from functools import partial

from game.frost.content.stats import SKILLS, Status
from game.frost.view import PersonView
from game.ui.screens.frost.explained_numbers import ally_problems, reserves_line
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined, length, styled
from game.ui.widgets.meter import pips
from game.ui.widgets.person_cards import Ailment, PersonCard, Team

STATUS_ICONS: dict[Status, str] = {
    "sick": "infected",
    "exhausted": "exhausted",
    "depressed": "shaken",
    "overloaded": "load",
    "inspired": "inspired",
}


def party(session: FrostSession, open_sheet: Callable[[int], object] | None) -> Team:
    view = session.view
    cards = [
        PersonCard(
            session.portrait(person.id),
            styled(_short_name(session, person), session.shirt(person.id)),
            [[]] if person.ally else _actions(session),
            [
                reserves_line(session, person, most=True),
                reserves_line(session, person),
                reserves_line(session, person, gap=""),
            ],
            _ailments(session, person),
            ready=not person.ally or bool(person.now["energy"] and not person.collapsed),
            click=partial(open_sheet, person.id) if open_sheet else None,
            tip=partial(_about, session, person),
        )
        for person in (view.you, *view.allies)
    ]
    return Team(Span(" ", bg="cold"), cards, active=True)


def _short_name(session: FrostSession, person: PersonView) -> str:
    """Drops an ally's title, for which a narrow card has no room."""
    name = session.words.person(person.id).text
    return name.rpartition(" ")[2] if person.ally else name


def _actions(session: FrostSession) -> list[Line]:
    left = session.view.actions
    return [pips(left, max(left, session.rules.turn.actions), "good")]


def _ailments(session: FrostSession, person: PersonView) -> list[Ailment]:
    if person.ally:
        return [Ailment(icon, word) for icon, word in ally_problems(session, person).items()]
    words, view = session.words, session.view
    found = [
        Ailment(icon, styled(words.status(status), "good" if status == "inspired" else "bad")[0])
        for status, icon in STATUS_ICONS.items()
        if status in view.statuses
    ]
    found += [Ailment("wound", styled(words.injury(it), "bad")[0]) for it in view.injuries]
    if not person.fed:
        found.insert(0, Ailment("hungry", ally_problems(session, person)["hungry"]))
    return found


def _about(session: FrostSession, person: PersonView) -> list[Words]:
    view, words, lines = session.view, session.words, list[Words]()
    if person.ally:
        lines += words.card(session.content.allies[person.ally])
        lines.append(session.app.say("Regard for you: {count}. At 0 they leave.", count=person.regard))
    else:
        past = words.backstory(view.backstory) if view.backstory else ""
        lines.append(joined(" · ", [words.person(person.id), past]))
        lines.append(joined(", ", [[words.skill(it), f" {view.skills[it].level}"] for it in SKILLS]))
    lines.append(joined(", ", [it.word for it in _ailments(session, person)]))
    return [line for line in lines if length(line)]
