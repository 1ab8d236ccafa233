"""Draws one animated event: the figures on the map, and the dice beside them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.sunset import events as ev
from game.sunset.actions.capture import Captured
from game.sunset.actions.search import Searched
from game.sunset.rolls import SIDES
from game.ui.art import Actor, CityPicture, Flash, Ring, Tint
from game.ui.canvas import Canvas
from game.ui.narration.number_format import chance
from game.ui.screens.sunset.city.map_picture import city_picture, draw_map, figure
from game.ui.screens.sunset.city.overlays import lots_of_leg
from game.ui.screens.sunset.city.playback import REVEAL, AnimatedEvent
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, joined, length, wrap
from game.ui.widgets.panel import BOX_MARGIN, box
from game.ui.widgets.viewport import Viewport

CAPTION_WIDTH = 44
_MOST_DICE = 8
_MOST_ACTORS = 5
_FIGURE_SPACING = 6  # pixels between figures


def draw_event(
    canvas: Canvas, session: SunsetSession, viewport: Viewport, animated: AnimatedEvent, progress: float
) -> None:
    lot = _place(animated)
    draw_map(canvas, session, viewport, animated.view, _picture(session, animated, lot, progress), lot)
    width = min(CAPTION_WIDTH, canvas.width - BOX_MARGIN[0])
    if rows := [row for line in _caption(session, animated, progress) for row in wrap(line, width)]:
        width, height = max(map(length, rows)) + BOX_MARGIN[0], len(rows) + BOX_MARGIN[1]
        cells = viewport.cells_of(lot).rect
        x, y = cells.x - canvas.rect.x + (cells.width - width) // 2, cells.y - canvas.rect.y
        y = y - height if y >= height else min(y + cells.height, canvas.height - height)
        inside = box(canvas.region(max(0, min(x, canvas.width - width)), y, width, height))
        for row in rows:
            inside.write(row)


def _place(animated: AnimatedEvent) -> int:
    event, view = animated.event, animated.view
    match event:
        case ev.Checked(die=die) | ev.Treated(die=die) if die.who in view.survivors:
            return view.survivors[die.who].lot
        case ev.Departed(fate=fate):
            return fate.lot
    return getattr(event, "lot", view.layout.home)


def _picture(session: SunsetSession, animated: AnimatedEvent, lot: int, progress: float) -> CityPicture:
    view, tones = animated.view, session.app.tones
    match event := animated.event:
        case ev.Moved():
            return _walking(session, animated, event, progress)
        case ev.Fought():
            return _fighting(session, animated, event, progress)
    picture = city_picture(session, view, lot)
    match event:
        case Captured() | ev.Joined():
            return replace(
                picture, flashes=(Flash(*picture.centre(lot), round(40 * (1 - abs(2 * progress - 1)))),)
            )
        case ev.Departed() | ev.BarricadeFell() | ev.BarricadeHit() | ev.Ambushed():
            return replace(picture, tints=(Tint(lot, tones["bad"], 0.6 * (1 - progress)),))
        case ev.NightFell():
            dusk = tuple(Tint(it, tones["background"], progress) for it in range(len(picture.lots)))
            return replace(picture, light="evening", tints=dusk) if progress < REVEAL else picture
    return picture


def _picture_without(session: SunsetSession, animated: AnimatedEvent, people: Sequence[int]) -> CityPicture:
    others = {who: each for who, each in animated.view.survivors.items() if who not in people}
    return city_picture(session, replace(animated.view, survivors=others))


def _walking(
    session: SunsetSession, animated: AnimatedEvent, event: ev.Moved, progress: float
) -> CityPicture:
    picture = _picture_without(session, animated, event.who)
    lots = [event.start, *lots_of_leg(session, event.start, event.lot, by_car=event.how == "drive")]
    leg, share = divmod(min(progress, 0.999) * (len(lots) - 1), 1)
    (x, y), (to_x, to_y) = (
        picture.stand(lots[int(leg)]),
        picture.stand(lots[min(int(leg) + 1, len(lots) - 1)]),
    )
    at_x, at_y = round(x + (to_x - x) * share), round(y + (to_y - y) * share)
    actors = (
        Actor(
            at_x + place * _FIGURE_SPACING,
            at_y - (int(progress * 6) + place) % 2,
            figure(session, who),
            to_x < x,
        )
        for place, who in enumerate(event.who[:_MOST_ACTORS])
    )
    return replace(picture, actors=tuple(actors))


def _fighting(
    session: SunsetSession, animated: AnimatedEvent, event: ev.Fought, progress: float
) -> CityPicture:
    people = [fighter.who for fighter in event.line]
    picture = _picture_without(session, animated, people)
    (x, _), (_, y), over = picture.centre(event.lot), picture.stand(event.lot), progress >= REVEAL
    gap = 4 + round(8 * max(0, 1 - 2 * progress / REVEAL))
    actors = [
        Actor(x - gap - place * _FIGURE_SPACING, y, figure(session, who))
        for place, who in enumerate(people[:_MOST_ACTORS])
    ]
    enemies = () if over else event.enemies[:_MOST_ACTORS]
    actors += [Actor(x + gap + place * _FIGURE_SPACING, y, kind, True) for place, kind in enumerate(enemies)]
    blows = (Flash(x, y - 6, 5 + int(progress * 40) % 3 * 3),) if REVEAL / 2 < progress < REVEAL else ()
    shots = any(fighter.role == "firearm" for fighter in event.line) and not over
    rings = (Ring(event.lot, progress / REVEAL),) if shots else ()
    return replace(picture, actors=tuple(actors), flashes=blows, rings=rings)


def _caption(session: SunsetSession, animated: AnimatedEvent, progress: float) -> list[Words]:
    tr, shown = session.app.tr, progress >= REVEAL
    match event := animated.event:
        case ev.Moved() | ev.NightFell():
            return []
        case ev.Fought():
            ours = _rolling_dice(event.faces, sum(fighter.bonus for fighter in event.line), progress, "info")
            theirs = _rolling_dice(event.enemy_faces, sum(event.enemy_bonuses), progress, "bad")
            verdict = Span(tr("Won"), "good", True)
            return [ours, verdict if shown else chance(event.chance), theirs]
        case ev.Checked(die=die, difficulty=difficulty, passed=passed):
            total = _rolling_dice([die.face], die.bonus, progress, "info")
            verdict = Span(f" {'≥' if passed else '<'} {difficulty}", "good" if passed else "bad", True)
            return [[total, verdict if shown else " " * length(verdict)]]
        case Searched(dice=dice) | ev.Worked(dice=dice):
            return [_rolling_dice([it.face for it in dice], sum(it.bonus for it in dice), progress, "info")]
        case ev.Barricaded(die=die) | ev.TrapSet(die=die) | ev.Treated(die=die) if die:
            return [_rolling_dice([die.face], die.bonus, progress, "info")]
    return list(session.words.event(event))


def _rolling_dice(faces: Sequence[int], bonus: int, progress: float, tone: str) -> Line:
    """Returns dice that tumble, and then show their faces and their total."""
    settled, tick = progress >= REVEAL, int(progress * 20)
    shown = [
        face if settled else (face + place * 3 + tick * 7) % SIDES + 1 for place, face in enumerate(faces)
    ]
    dice = [Span(f"{face:^3}", "background", True, tone) for face in shown[:_MOST_DICE]]
    total = Span(f"{sum(faces) + bonus:<3}" if settled else "   ", "bright", True)
    return [*joined(" ", dice), Span("…" * (len(faces) > _MOST_DICE) + f" {bonus:+} = ", "dim"), total]
