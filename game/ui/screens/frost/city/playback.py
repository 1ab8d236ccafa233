"""Turns a command's events into animations, and draws each of them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Event
from game.frost import events as ev
from game.frost.actions.attack import EnemyStruck
from game.frost.actions.reroll import DiceRerolled
from game.frost.view import RerollQuestion, View
from game.ui.art import Actor, CityPicture, Tint
from game.ui.canvas import Canvas
from game.ui.narration.frost.sounds import sound_of
from game.ui.screens.common.event_animation import AnimatedEvent
from game.ui.screens.common.scene_choices import result_badge
from game.ui.screens.frost.city.map_picture import city_picture, draw_map, party_figures
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.fight.picture import Tableau
from game.ui.screens.frost.fight.sequence import after
from game.ui.screens.frost.session import FrostSession
from game.ui.screens.frost.tray.dice_panel import DicePanel, tray_area
from game.ui.spans import Line, Words, styled, wrap

_FIGURE_GAP = 7  # pixels between figures
_STARTS_SOMETHING_NEW = (
    *(ev.DiceRolled, ev.ColdBit, ev.DespairCame, ev.FightBegan, ev.SceneBegan),
    *(ev.NightFell, ev.Slept, ev.DawnCame, ev.TurnBegan),
)


def consequences(events: Sequence[Event]) -> list[Event]:
    """Returns the events that come before something new begins."""

    def follows(event: Event) -> bool:
        return not isinstance(event, _STARTS_SOMETHING_NEW) and getattr(event, "channel", "") != "eaten"

    return list(takewhile(follows, events))


class Moment(Struct, frozen=True):
    """This is what is on screen at the time of an event."""

    view: View
    staged: Tableau | None
    verdict: ev.DiceSettled | None
    """These dice were the last to settle."""
    followed: Sequence[Event]
    """This is what came of them."""


def animated_events(
    session: FrostSession, view: View, staged: Tableau | None, events: Sequence[Event]
) -> Iterator[AnimatedEvent[Moment]]:
    """Yields the events that have an animation or a sound. `view` and `staged` are from before them."""
    seconds = session.tuning.seconds
    on_map = {
        ev.Moved: seconds.step,
        ev.DiceRolled: seconds.roll,
        DiceRerolled: seconds.roll,
        ev.DiceSettled: seconds.verdict,
        ev.NightFell: seconds.night,
    }
    on_stage = on_map | dict.fromkeys((ev.FightBegan, EnemyStruck, ev.BlowFell, ev.FightEnded), seconds.blow)
    on_stage[ev.DiceSettled] = seconds.verdict - seconds.blow  # They stay in view through the blow.
    heard: set[int] = set()
    verdict, followed = None, list[Event]()
    for count, event in enumerate(events, 1):
        if isinstance(event, ev.Moved):
            view = replace(view, lot=event.to)
        elif isinstance(event, ev.NightFell):
            view = replace(view, phase=Phase.NIGHT)
        elif isinstance(event, ev.TurnBegan | ev.FightBegan):
            view, verdict = replace(view, foes=session.view.foes), None
        staged = after(session, staged, event)
        length = (on_stage if staged else on_map).get(type(event), 0)
        sound = None if count in heard else sound_of(event)
        if isinstance(event, ev.DiceSettled):
            verdict, followed = event, consequences(events[count:])
            if not staged:  # What came of the dice is heard while they are seen.
                heard.update(range(count + 1, count + 1 + len(followed)))
                sounds = [*filter(None, map(sound_of, followed))]
                sound = sounds[-1] if sounds else None if event.passed else "loss"
        if length or sound:
            moment = Moment(view, staged, verdict, followed)
            yield AnimatedEvent(event, length, sound, moment, len(events) - count)


def draw_event(
    canvas: Canvas,
    city_panes: CityPanes,
    buttons: Sequence[Line],
    animated: AnimatedEvent[Moment],
    progress: float,
) -> None:
    """Draws one moment of an event's animation."""
    session, moment, unplayed = city_panes.session, animated.view, animated.events_after + 1
    if moment.staged:
        tableau = replace(moment.staged, progress=progress)
        skip = styled(session.app.tr("Any key skips."), "dim")
        area = city_panes.draw_stage(canvas, [skip], tableau, unplayed=unplayed)
    else:
        # A hint keeps its rows, so that the map keeps still.
        pane = city_panes.draw(canvas, buttons, city_panes.hints, unplayed=unplayed)
        draw_map(pane, session, city_panes.viewport, moment.view, _picture(session, animated, progress))
        if not isinstance(animated.event, ev.DiceRolled | DiceRerolled | ev.DiceSettled):
            return
        area = tray_area(canvas, pane)
    view = moment.view
    match animated.event, view.question:
        case ev.DiceRolled(test, faces), _:
            DicePanel(session, view, test, faces, rolling=range(len(faces)), progress=progress).draw(area, 0)
        case DiceRerolled(_, dice, faces), RerollQuestion(test):
            DicePanel(session, view, test, faces, rolling=dice, progress=progress).draw(area, 0)
        case _ if moment.verdict:
            _draw_verdict(area, session, moment, moment.verdict)


def _draw_verdict(area: Canvas, session: FrostSession, moment: Moment, dice: ev.DiceSettled) -> None:
    lines: list[Words] = [result_badge(session.app.tr, passed=dice.passed)]
    if dice.test.purpose != "scene":  # A scene tells its own outcome.
        lines += [line for event in moment.followed for line in session.words.event(event)]
    rows = [row for line in lines for row in wrap(line, DicePanel.width_in(area))]
    beneath = DicePanel(session, moment.view, dice.test, dice.faces).draw(area, len(rows))
    for row in rows[: beneath.height]:
        beneath.write(row, align="centre")


def _picture(session: FrostSession, animated: AnimatedEvent[Moment], progress: float) -> CityPicture:
    view = animated.view.view
    match animated.event:
        case ev.Moved(origin, to):
            picture = city_picture(session, view, peopled=False)
            (x, y), (to_x, to_y) = picture.stand(origin), picture.stand(to)
            at_x, at_y = round(x + (to_x - x) * progress), round(y + (to_y - y) * progress)
            walkers = enumerate(party_figures(session, view))
            return replace(
                picture, actors=tuple(Actor(at_x + n * _FIGURE_GAP, at_y, it, to_x < x) for n, it in walkers)
            )
        case ev.NightFell() if progress < 0.5:
            picture, dark = city_picture(session, view), session.app.tones["background"]
            dusk = tuple(Tint(lot, dark, progress) for lot in range(len(picture.lots)))
            return replace(picture, light="evening", tints=dusk)
    return city_picture(session, view)
