"""The day, the goal, the stock and what is coming."""

from functools import partial

from game.sunset.content.stats import RESOURCES, Resource
from game.ui.canvas import Canvas
from game.ui.narration.figures import phase_name
from game.ui.narration.sunset import Narrator
from game.ui.screens.common.board import Form, Item, draw_bar
from game.ui.screens.sunset.city.figures import about_goal
from game.ui.screens.sunset.larder import food_balance, food_low
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.settlers import about_settlers
from game.ui.screens.sunset.siege import about_siege, days_to_siege
from game.ui.spans import Line, Span, Words, styled


class TopBar:
    def __init__(self, play: Play) -> None:
        self.play = play
        self._worded_by: Narrator | None = None
        self._forms: list[Form] = []

    def draw(self, canvas: Canvas, *, frozen: bool = False) -> None:
        """While `frozen` it says what it said last, and so gives no roll away."""
        play = self.play
        if self._worded_by is not play.words and not (frozen and self._forms):
            self._worded_by, self._forms = play.words, _forms(play)
        draw_bar(canvas, play.painter, self._forms)


def _forms(play: Play) -> list[Form]:
    """Longest first, each with the gap that it needs: names or icons go, and then what matters least."""
    (day, held), stock, coming = _standing(play), _stock(play), _coming(play)
    icons: list[Item] = [(icon, line[1:]) for icon, line in stock]
    full, bare = [day, held, *stock, *coming], [day, held, *icons]
    named: list[Item] = [(None, line) for _, line in full]
    shorter = ([*bare, *coming], [*bare, coming[0]], bare, [day, *icons])
    return [(full, 2), (named, 2), *((items, 1) for items in shorter)]


def _standing(play: Play) -> list[Item]:
    say, view = play.app.say, play.view
    phase = Span(phase_name(play.app.tr, view.phase), "accent", bold=True)
    day = say("Day {day} {phase}", day=Span(view.day, "bright"), phase=phase)
    turns = say("A day has three turns, and then the night. A turn ends by itself when all AP are spent.")
    slipping = view.fewest > 1 and len(view.held) <= view.fewest + 1
    held = say("Held {held}", held=Span(f"{len(view.held)}/{view.goal}", "bad" if slipping else "bright"))
    return [
        (None, styled(day, "text", tip=lambda: [turns])),
        (None, styled(held, tip=partial(_about_held, play))),
    ]


def _about_held(play: Play) -> list[Words]:
    rout = play.app.say(
        "A dawn with fewer than {count} held loses the game."
        if play.view.fewest > 1
        else "A dawn with no building loses the game.",
        count=play.view.fewest,
    )
    return [about_goal(play), rout, *about_settlers(play)]


def _stock(play: Play) -> list[Item]:
    return [(resource, _resource(play, resource)) for resource in RESOURCES]


def _resource(play: Play, resource: Resource) -> Line:
    """Its name is the first span."""
    tr, owned, tip = play.app.tr, play.view.owned(resource), partial(_about_resource, play, resource)
    name = tr(play.book.resources[resource].name)
    line = [Span(f"{name} ", tip=tip), Span(owned, "bright" if owned else "disabled", tip=tip)]
    if resource == "food":
        days = tr("({days} {days:day|days})", days=play.view.food_days)
        line.append(Span(f" {days}", "bad" if food_low(play) else "dim", tip=tip))
    return line


def _about_resource(play: Play, resource: Resource) -> list[Words]:
    app, view, entry = play.app, play.view, play.book.resources[resource]
    stocked = view.stock.resources.get(resource, 0)
    carried = view.owned(resource) - stocked
    return [
        Span(app.tr(entry.name), "accent"),
        app.tr(entry.about),
        app.say("{stocked} in the stock, {carried} in packs.", stocked=stocked, carried=carried),
        *([food_balance(play)] if resource == "food" else []),
    ]


def _coming(play: Play) -> list[Item]:
    """No horde is counted down to if the army will be here first."""
    hordes = [_horde(play)] if play.view.horde_night < play.view.army_day else []
    return [(None, line) for line in (*hordes, _army(play))]


def _horde(play: Play) -> Line:
    say, view, night = play.app.say, play.view, play.rules.night
    days = view.horde_night - view.day
    horde = say("Horde in {days}", days=Span(days, "warn" if days <= night.horde_warning else "text"))
    line = horde if days else Span(play.app.tr("Horde tonight"), "bad")
    return styled(line, tip=partial(_about_horde, play))


def _about_horde(play: Play) -> list[Words]:
    line = play.app.say(
        "Days until the next horde, on night {night}. Its target shows {warning} {warning:day|days} ahead.",
        night=play.view.horde_night,
        warning=play.rules.night.horde_warning,
    )
    return [line]


def _army(play: Play) -> Line:
    say, view = play.app.say, play.view
    tone = "bad" if days_to_siege(play) == 0 else "text"
    army = say("Army in {days}", days=Span(max(0, view.army_day - view.day), tone))
    return styled(army, tip=partial(_about_army, play))


def _about_army(play: Play) -> list[Words]:
    line = play.app.say(
        "Days until the army comes, on day {day}. Lasting until then also wins.", day=play.view.army_day
    )
    return [line, *about_siege(play)]


def under_top_bar(canvas: Canvas, play: Play, lot: int) -> Canvas:
    """Draws it for another screen, with what is at hand if the stock does not reach this lot."""
    bar, beneath = canvas.split_y(1)
    TopBar(play).draw(bar)
    if not play.view.lots[lot].supplied:
        at_hand = play.words.resources({each: play.view.available(lot, each) for each in RESOURCES})
        beneath.write(
            play.app.say("Far from the stock. At hand: {things}.", things=at_hand), "warn", align="centre"
        )
    return beneath.split_y(beneath.row)[1]
