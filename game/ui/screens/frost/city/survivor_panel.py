"""Draws the head of the side panel: the survivor's reserves, skills and statuses, and the allies."""

from functools import partial

from game.frost.content.stats import RESERVES, SKILLS, Skill
from game.ui.canvas import Canvas
from game.ui.narration.frost.limits import limit_line
from game.ui.screens.common.portraits import PORTRAIT_SIZE
from game.ui.screens.frost.explained_numbers import RESERVE_ICONS, ally_problems, reserve_tip, reserves_line
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Line, Span, Words, joined, shortened, styled, wrap
from game.ui.widgets.meter import pips
from game.ui.widgets.panel import heading
from game.ui.widgets.table import aligned, spread

_SHORT_NAME = 3
_MOST_ALLIES = 3


class SurvivorPanel:
    """Shows the survivor. Its text is built once, so that it stays the same until the dice are seen."""

    def __init__(self, session: FrostSession, width: int) -> None:
        view, words = session.view, session.words
        self.name, self.portrait = words.person(view.you.id), session.portrait(view.you.id)
        self.backstory = words.backstory(view.backstory) if view.backstory else ""
        self.reserves = _reserves(session, width - PORTRAIT_SIZE[0] - 1)
        notes = [row for line in _notes(session) for row in wrap(line, width, 2)]
        self.rows = [_skills(session, width), *notes, *_allies(session, width)]

    def draw(self, canvas: Canvas) -> Canvas:
        """Draws the panel, and returns the room beneath it."""
        name = shortened(self.name, canvas.width // 2 - 4)
        heading(canvas, name, shortened(self.backstory, canvas.width - len(name[0].text) - 7))
        top = canvas.take(PORTRAIT_SIZE[1]).inset(1)
        top.picture(0, 0, self.portrait)
        for y, line in enumerate(self.reserves):
            top.print(PORTRAIT_SIZE[0] + 1, y, line)
        for row in self.rows:
            canvas.take(1).print(1, 0, row)
        return canvas.split_y(canvas.row)[1]


def _reserves(session: FrostSession, width: int) -> list[Line]:
    you, rows = session.view.you, []
    for reserve in RESERVES:
        now, most, tip = you.now[reserve], you.most[reserve], partial(reserve_tip, session, you, reserve)
        low = session.is_low(you, reserve)
        name = [
            Span(*RESERVE_ICONS[reserve]),
            Span(" "),
            Span(session.words.reserve(reserve).text, "warn" if low else "text"),
        ]
        figure = Span(f"{now}/{most}", "warn" if low else "bright", bold=low)
        rows.append(
            [styled(cell, tip=tip) for cell in (name, figure, pips(now, most, RESERVE_ICONS[reserve][1]))]
        )
    return aligned(rows, width, "nrl")


def skill_tip(session: FrostSession, skill: Skill) -> list[Words]:
    say, state, rules = session.app.say, session.view.skills[skill], session.rules.dice
    lines: list[Words] = [*session.words.card(session.content.skills[skill])]
    lines.append(
        say("{count} {count:die|dice}; each succeeds on {on} or more.", count=state.level, on=state.on)
    )
    lines.append(limit_line(session.words, skill, state.level))
    if state.trained:
        lines.append(
            styled(say("Trained: +{count} until you fail a test of it.", count=rules.training), "good")
        )
    if state.sick:
        lines.append(styled(say("Sick: -{count} until you are healed.", count=rules.sickness), "bad"))
    return lines


def _skills(session: FrostSession, width: int) -> Line:
    cells = []
    for skill in SKILLS:
        state = session.view.skills[skill]
        sign, tone = ("-", "bad") if state.sick else ("+", "good") if state.trained else (" ", "bright")
        cell = [
            Span(session.words.skill(skill).text[:_SHORT_NAME] + " ", "dim"),
            Span(f"{state.level}{sign}", tone),
        ]
        cells.append(styled(cell, tip=partial(skill_tip, session, skill)))
    return aligned([cells], width)[0]


def _notes(session: FrostSession) -> list[Words]:
    view, words, say = session.view, session.words, session.app.say
    notes: list[Words] = [
        styled(words.status(it), "good" if it == "inspired" else "bad") for it in view.statuses
    ]
    if not view.you.fed:
        notes.append(ally_problems(session, view.you)[-1])
    if view.load:
        notes.append(styled(say("Hauling: {item}", item=words.item(view.load)), "info"))
    if session.hands is not None:
        held = joined(", ", [words.item(each) for each in session.hands]) or say("bare hands")
        notes.append(styled(say("In hand: {items}", items=held), "accent"))
    return [joined(Span(" · ", "dim"), notes)] if notes else []


def _allies(session: FrostSession, width: int) -> list[Line]:
    allies = session.view.allies
    shown = allies if len(allies) <= _MOST_ALLIES else allies[: _MOST_ALLIES - 1]
    rows = []
    for ally in shown:
        figures = reserves_line(session, ally)
        name = joined(" ", [session.words.person(ally.id), *ally_problems(session, ally)[:1]])
        rows.append(spread(shortened(name, width - len(figures) - 3), figures, width))
    if rest := allies[len(shown) :]:
        tip: list[Words] = [
            [session.words.person(ally.id), " ", reserves_line(session, ally)] for ally in rest
        ]
        rows.append(shortened(styled(session.words.people(ally.id for ally in rest), tip=tip.copy), width))
    return rows
