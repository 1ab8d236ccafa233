"""Turns a command's events into animations, and draws each of them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from game.city.clock import Phase
from game.engine.commands import Event
from game.frost import events as ev
from game.frost.actions.reroll import DiceRerolled
from game.frost.view import RerollQuestion, View
from game.ui.art import Actor, CityPicture, Tint
from game.ui.canvas import Canvas
from game.ui.narration.frost.sounds import sound_of
from game.ui.screens.common.event_animation import AnimatedEvent
from game.ui.screens.common.scene_choices import result_badge
from game.ui.screens.frost.city.map_picture import city_picture, draw_map, party_figures
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.session import FrostSession
from game.ui.screens.frost.tray.dice_panel import DicePanel, tray_area
from game.ui.spans import Words, wrap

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


def animated_events(
    session: FrostSession, view: View, events: Sequence[Event]
) -> Iterator[AnimatedEvent[View]]:
    """Yields the events that have an animation or a sound. `view` is from before them."""
    seconds = session.tuning.seconds
    lengths = {
        ev.Moved: seconds.step,
        ev.DiceRolled: seconds.roll,
        DiceRerolled: seconds.roll,
        ev.DiceSettled: seconds.verdict,
        ev.NightFell: seconds.night,
    }
    heard: set[int] = set()
    for count, event in enumerate(events, 1):
        if isinstance(event, ev.Moved):
            view = replace(view, lot=event.to)
        elif isinstance(event, ev.NightFell):
            view = replace(view, phase=Phase.NIGHT)
        elif isinstance(event, ev.TurnBegan | ev.FightBegan):
            view = replace(view, foes=session.view.foes)
        length, sound = lengths.get(type(event), 0), None if count in heard else sound_of(event)
        if isinstance(event, ev.DiceSettled):  # What came of the dice is heard while they are seen.
            followed = consequences(events[count:])
            heard.update(range(count + 1, count + 1 + len(followed)))
            sounds = [*filter(None, map(sound_of, followed))]
            sound = sounds[-1] if sounds else None if event.passed else "loss"
        if length or sound:
            yield AnimatedEvent(event, length, sound, view, len(events) - count)


def draw_event(
    canvas: Canvas, city_panes: CityPanes, pane: Canvas, animated: AnimatedEvent[View], progress: float
) -> None:
    """Draws one moment of an event's animation. `pane` is the map's."""
    session, view = city_panes.session, animated.view
    draw_map(pane, session, view, _picture(session, animated, progress), viewport=city_panes.viewport)
    match animated.event, view.question:
        case ev.DiceRolled(test, faces), _:
            panel = DicePanel(session, view, test, faces, rolling=range(len(faces)), progress=progress)
            panel.draw(tray_area(canvas, pane), 0)
        case DiceRerolled(_, dice, faces), RerollQuestion(test):
            DicePanel(session, view, test, faces, rolling=dice, progress=progress).draw(
                tray_area(canvas, pane), 0
            )
        case ev.DiceSettled(test, faces, _, passed), _:
            area, log = tray_area(canvas, pane), city_panes.journal.log
            followed = consequences([entry.event for entry in log[len(log) - animated.events_after :]])
            lines: list[Words] = [result_badge(session.app.tr, passed=passed)]
            if test.purpose != "scene":  # A scene tells its own outcome.
                lines += [line for event in followed for line in session.words.event(event)]
            rows = [row for line in lines for row in wrap(line, DicePanel.width_in(area))]
            beneath = DicePanel(session, view, test, faces).draw(area, len(rows))
            for row in rows[: beneath.height]:
                beneath.write(row, align="centre")


def _picture(session: FrostSession, animated: AnimatedEvent[View], progress: float) -> CityPicture:
    match animated.event:
        case ev.Moved(origin, to):
            picture = city_picture(session, animated.view, peopled=False)
            (x, y), (to_x, to_y) = picture.stand(origin), picture.stand(to)
            at_x, at_y = round(x + (to_x - x) * progress), round(y + (to_y - y) * progress)
            walkers = enumerate(party_figures(session, animated.view))
            return replace(
                picture, actors=tuple(Actor(at_x + n * _FIGURE_GAP, at_y, it, to_x < x) for n, it in walkers)
            )
        case ev.NightFell() if progress < 0.5:
            picture, dark = city_picture(session, animated.view), session.app.tones["background"]
            dusk = tuple(Tint(lot, dark, progress) for lot in range(len(picture.lots)))
            return replace(picture, light="evening", tints=dusk)
    return city_picture(session, animated.view)
