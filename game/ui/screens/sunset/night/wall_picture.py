"""This draws the picture of one wall, with a label on each pack and a click on each defender."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.sunset.preview import DefenceOdds
from game.ui.art import CELL_HEIGHT, CELL_WIDTH
from game.ui.art.defence import FIGURE_HEIGHT
from game.ui.art.defence_picture import DefencePicture, Defender
from game.ui.canvas import Canvas
from game.ui.screens.sunset.city.map_picture import figure
from game.ui.screens.sunset.night.draft import NightDraft
from game.ui.screens.sunset.night.forecast import pack_badge, wave_after
from game.ui.screens.sunset.night.waves import Wave, highest_wall, waves_so_far
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, length

_BREAKING = 0.4
"""The previous wave's blows take this much of the opening animation, and the new wave's approach the rest."""


def building_picture(
    canvas: Canvas, session: SunsetSession, lot: int, waves: Sequence[Wave], wall: float, **cast: Any
) -> DefencePicture:
    """Describes a building whose wall stands at `wall`, after these waves. `cast` is who is in it."""
    kind, held = session.drawn_as(session.view.lots[lot]), session.view.lots[lot].held
    highest = max(1, highest_wall(waves, held.barricade if held else 0))
    return DefencePicture(
        canvas.width * CELL_WIDTH,
        canvas.height * CELL_HEIGHT,
        kind,
        session.content.buildings[kind].size,
        strength=highest / session.rules.barricades.most.large,
        broken=1 - wall / highest,
        fallen=tuple(dead for wave in waves for dead in wave.killed),
        **cast,
    )


def draw_wall(canvas: Canvas, draft: NightDraft, lot: int, progress: float) -> None:
    """`progress` is that of the opening animation."""
    session, odds = draft.session, draft.odds_at(lot)
    held, waves = session.view.lots[lot].held, waves_so_far(session).get(lot, [])
    assert held
    hits = [hit.damage for wave in waves if wave.number == odds.wave - 1 and (hit := wave.blows)]
    breaking = _BREAKING if hits else 0
    people, coming = draft.at(lot), wave_after(session.view, odds)
    picture = building_picture(
        canvas,
        session,
        lot,
        waves,
        held.barricade + sum(hits) * max(0, 1 - progress / _BREAKING),
        defenders=tuple(_defender(draft, odds, who) for who in people),
        packs=tuple(pack.enemies for pack in odds.packs),
        coming=coming,
        approach=max(0, progress - breaking) / (1 - breaking),
    )
    canvas.picture(0, 0, session.painter.defence(picture))
    for who, (x, y) in zip(people, picture.defender_spots(), strict=True):
        body = canvas.region(x // CELL_WIDTH - 1, (y - FIGURE_HEIGHT) // CELL_HEIGHT + 1, 3, 3)
        body.hotspot(click=partial(setattr, draft, "selected", who), hover=list)
    if coming:
        count = session.app.tr("Next wave: {count}", count=len(coming))
        sign = Span(f" {count} ", "warn", tip=lambda: [session.words.enemies(coming)])
        _label(canvas, canvas.width, picture.depth(0) - FIGURE_HEIGHT - CELL_HEIGHT, sign)
    for index, pack in enumerate(odds.packs if progress >= 1 else ()):
        x = picture.pack_spots(index)[-1][0] // CELL_WIDTH + 3
        _label(canvas, x, picture.lane(index) - FIGURE_HEIGHT // 2, pack_badge(session, odds, pack))


def _label(canvas: Canvas, column: int, y: int, words: Words) -> None:
    column, row = min(column, canvas.width - length(words)), max(0, y // CELL_HEIGHT)
    if canvas.has_room(column, row, length(words)):
        canvas.print(column, row, words)


def _defender(draft: NightDraft, odds: DefenceOdds, who: int) -> Defender:
    session, job = draft.session, draft.job_of(who)
    defender = partial(Defender, figure(session, who), picked=who == draft.selected)
    for index, pack in enumerate(odds.packs):
        for each in pack.shooters:
            if each.who == who:
                return defender("wall", "strike", each.weapon, index)
        for each in pack.fight.line if pack.fight else ():
            if each.who == who:
                return defender("outside", "ready" if each.role == "melee" else "strike", each.weapon, index)
    match job and job.kind:
        case "mend":
            return defender("wall", "ready", "hammer")
        case "draw_off":
            return defender("roadside", "ready", "torch")
        case "tend":
            return defender("yard", "strike", "first_aid_kit")
    return defender("yard", "kneel" if session.view.survivors[who].able else "down")
