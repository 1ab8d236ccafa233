"""The top bar shows the day, the goal, the stock and what is coming."""

from functools import partial

from game.city.clock import Phase
from game.engine.memo import cached_per_state
from game.sunset.content.stats import RESOURCES, Resource
from game.ui.canvas import Canvas
from game.ui.narration.number_format import phase_name
from game.ui.screens.common.city_layout import BarItem, BarVariant, draw_fitting_bar
from game.ui.screens.sunset.city.explained_numbers import about_goal
from game.ui.screens.sunset.food_status import food_balance, food_low
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.settlers import about_settlers
from game.ui.screens.sunset.siege import about_siege, days_to_siege
from game.ui.spans import Line, Span, Words, styled


class TopBar:
    def __init__(self, play: SunsetSession) -> None:
        self.play = play
        self._forms: list[BarVariant] = []

    def draw(self, canvas: Canvas, *, frozen: bool = False) -> None:
        """Draws the bar. While `frozen` it repeats what it last said, and so gives no roll away."""
        play = self.play
        if not (frozen and self._forms):
            self._forms = _forms(play)
        draw_fitting_bar(canvas, play.painter, self._forms)


@cached_per_state
def _forms(play: SunsetSession) -> list[BarVariant]:
    """Returns the bar's layouts and their gaps, longest first. Each drops what matters least."""
    view = play.view
    day: BarItem = None, _day(play, view.day, view.phase)
    held: BarItem = None, _held(play, len(view.held), view.goal, view.fewest)
    (stock, icons), coming = zip(*_stock(play), strict=True), _coming(play)
    full, bare = [day, held, *stock, *coming], [day, held, *icons]
    named: list[BarItem] = [(None, line) for _, line in full]
    shorter = ([*bare, *coming], [*bare, coming[0]], bare, [day, *icons])
    return [(full, 2), (named, 2), *((items, 1) for items in shorter)]


def _day(play: SunsetSession, day: int, phase: Phase) -> Line:
    say, hour = play.app.say, Span(phase_name(play.app.tr, phase), "accent", bold=True)
    line = say("Day {day} {phase}", day=Span(day, "bright"), phase=hour)
    turns = say("A day has three turns, and then the night. A turn ends by itself when all AP are spent.")
    return styled(line, "text", tip=lambda: [turns])


def _held(play: SunsetSession, held: int, goal: int, fewest: int) -> Line:
    slipping = fewest > 1 and held <= fewest + 1
    line = play.app.say("Held {held}", held=Span(f"{held}/{goal}", "bad" if slipping else "bright"))
    return styled(line, tip=partial(_about_held, play))


def _about_held(play: SunsetSession) -> list[Words]:
    rout = play.app.say(
        "A dawn with fewer than {count} held loses the game."
        if play.view.fewest > 1
        else "A dawn with no building loses the game.",
        count=play.view.fewest,
    )
    return [about_goal(play), rout, *about_settlers(play)]


def _stock(play: SunsetSession) -> list[tuple[BarItem, BarItem]]:
    view = play.view
    lasting = {"food": (view.food_days, food_low(play))}
    return [_resource(play, each, view.owned(each), lasting.get(each)) for each in RESOURCES]


def _resource(
    play: SunsetSession, resource: Resource, owned: int, lasts: tuple[int, bool] | None
) -> tuple[BarItem, BarItem]:
    """Returns a resource's item with its name, and without.

    `lasts` is for how many days it lasts, and whether that is too few.
    """
    tr, tip = play.app.tr, partial(_about_resource, play, resource)
    name = tr(play.content.resources[resource].name)
    line = [Span(f"{name} ", tip=tip), Span(owned, "bright" if owned else "disabled", tip=tip)]
    if lasts:
        days, low = lasts
        line.append(Span(" " + tr("({days} {days:day|days})", days=days), "bad" if low else "dim", tip=tip))
    return (resource, line), (resource, line[1:])


def _about_resource(play: SunsetSession, resource: Resource) -> list[Words]:
    app, view, entry = play.app, play.view, play.content.resources[resource]
    stocked = view.stock.resources.get(resource, 0)
    carried = view.owned(resource) - stocked
    return [
        Span(app.tr(entry.name), "accent"),
        app.tr(entry.about),
        app.say("{stocked} in the stock, {carried} in packs.", stocked=stocked, carried=carried),
        *([food_balance(play)] if resource == "food" else []),
    ]


def _coming(play: SunsetSession) -> list[BarItem]:
    """Returns the countdowns. There is none for a horde that would come after the army."""
    view = play.view
    hordes = [_horde(play, view.horde_night - view.day)] if view.horde_night < view.army_day else []
    army = _army(play, max(0, view.army_day - view.day), days_to_siege(play) == 0)
    return [(None, line) for line in (*hordes, army)]


def _horde(play: SunsetSession, days: int) -> Line:
    say, night = play.app.say, play.rules.night
    horde = say("Horde in {days}", days=Span(days, "warn" if days <= night.horde_warning else "text"))
    line = horde if days else Span(play.app.tr("Horde tonight"), "bad")
    return styled(line, tip=partial(_about_horde, play))


def _about_horde(play: SunsetSession) -> list[Words]:
    line = play.app.say(
        "Days until the next horde, on night {night}. Its target shows {warning} {warning:day|days} ahead.",
        night=play.view.horde_night,
        warning=play.rules.night.horde_warning,
    )
    return [line]


def _army(play: SunsetSession, days: int, besieged: bool) -> Line:
    army = play.app.say("Army in {days}", days=Span(days, "bad" if besieged else "text"))
    return styled(army, tip=partial(_about_army, play))


def _about_army(play: SunsetSession) -> list[Words]:
    line = play.app.say(
        "Days until the army comes, on day {day}. Lasting until then also wins.", day=play.view.army_day
    )
    return [line, *about_siege(play)]


def under_top_bar(canvas: Canvas, play: SunsetSession, lot: int) -> Canvas:
    """Draws the top bar for another screen, and returns the room beneath.

    If the stock does not reach `lot`, it also says what is at hand there.
    """
    bar, beneath = canvas.split_y(1)
    TopBar(play).draw(bar)
    if not play.view.lots[lot].supplied:
        at_hand = play.words.resources({each: play.view.available(lot, each) for each in RESOURCES})
        beneath.write(
            play.app.say("Far from the stock. At hand: {things}.", things=at_hand), "warn", align="centre"
        )
    return beneath.split_y(beneath.row)[1]
