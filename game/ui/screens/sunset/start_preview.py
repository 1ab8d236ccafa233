"""Shows a start's cast on the new-game screen."""

from game.content.text import GenderedName
from game.engine.streams import Streams
from game.sunset.components import Skills
from game.sunset.content.schema import Content
from game.sunset.content.variants import CastMember
from game.sunset.rules.recruits import FACES
from game.sunset.survivor import levels_of
from game.ui.app import App
from game.ui.art.picture import Figure
from game.ui.screens.common.progress.entries import StartPreview
from game.ui.spans import Span, Words

_SHIRTS = 8


def start_preview(app: App, name: str) -> StartPreview:
    content = app.library.section("sunset", Content)
    cast = content.starts[name].survivors
    if not cast:
        return StartPreview([Span(app.tr("You make the Leader, and the others are rolled."), "dim")])
    return StartPreview(cast=[_member(app, content, each, index) for index, each in enumerate(cast)])


def _member(app: App, content: Content, member: CastMember, index: int) -> tuple[Figure, list[Words]]:
    tr, tone = app.tr, f"survivor_{index % _SHIRTS + 1}"
    who = GenderedName(tr(member.name), member.gender)
    levels = levels_of(Skills(dict(member.skills), list(member.traits or ())), content)
    best = max(levels, key=levels.__getitem__)
    trade = tr(content.trades[member.trade].name, who=who) if member.trade else ""
    return (
        Figure(Streams(member.name)["face"].below(FACES), member.gender, app.tones[tone]),
        [Span(who, tone, bold=True), Span(trade, "dim"), f"{tr(content.skills[best].name)} {levels[best]}"],
    )
