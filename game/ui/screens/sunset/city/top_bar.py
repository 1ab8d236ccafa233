"""The top bar shows the day, the goal, the stock and what is coming."""

from functools import partial

from game.city.clock import Phase
from game.engine.memo import cached_per_state
from game.sunset.content.stats import Resource
from game.ui.canvas import Canvas
from game.ui.narration.shared_names import phase_name
from game.ui.screens.common.city_layout import TO_THE_RIGHT, BarItem, BarVariant, draw_fitting_bar
from game.ui.screens.sunset.city.explained_numbers import about_attack
from game.ui.screens.sunset.food_status import food_balance, food_low
from game.ui.screens.sunset.goals import about_goal, goal_steps, held_of_goal
from game.ui.screens.sunset.in_force import next_offer
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.settlers import about_settlers
from game.ui.screens.sunset.siege import about_siege, days_to_siege
from game.ui.spans import Line, Span, Words, joined, styled
from game.ui.widgets.buttons import button


class TopBar:
    def __init__(self, session: SunsetSession) -> None:
        self.session = session
        self._forms: list[BarVariant] = []

    def update(self) -> None:
        self._forms = _forms(self.session)

    def draw(self, canvas: Canvas, *, frozen: bool = False) -> None:
        """Draws the bar. While `frozen` it repeats what it last said, and so gives no roll away."""
        session = self.session
        if not (frozen and self._forms):
            self.update()
        draw_fitting_bar(canvas, session.painter, self._forms)


@cached_per_state
def _forms(session: SunsetSession) -> list[BarVariant]:
    """Returns the bar's layouts and their gaps, longest first. Each drops what matters least."""
    view = session.view
    day: BarItem = None, _day(session, view.day, view.phase)
    held: BarItem = "held", _held(session)
    (stock, icons), coming = zip(*_stock(session), strict=True), _coming(session)
    goals: list[BarItem] = [(None, line) for line in goal_steps(session)]
    bare = [day, held, *goals, *icons]
    ends: list[BarItem] = [(None, joined(" · ", coming[:count])) for count in range(len(coming), 0, -1)]
    return [
        *(([day, held, *goals, *stock, TO_THE_RIGHT, end], 2) for end in ends[:1]),
        *(([*bare, TO_THE_RIGHT, end], 1) for end in ends),
        *(([day, held, *icons, TO_THE_RIGHT, end], 1) for end in ends[-1:] if _tonight(session)),
        (bare, 1),
        ([day, *icons], 1),
    ]


def _day(session: SunsetSession, day: int, phase: Phase) -> Line:
    say, hour = session.app.say, Span(phase_name(session.app.tr, phase), "accent", bold=True)
    line = say("Day {day} {phase}", day=Span(day, "bright"), phase=hour)
    turns = say("A day has three turns, and then the night. A turn ends by itself when all AP are spent.")
    return styled(line, "text", tip=lambda: [turns])


def _held(session: SunsetSession) -> Line:
    line = session.app.say(
        "Held {held}", held=Span(held_of_goal(session), "bright" if session.view.held else "bad")
    )
    return styled(
        line, tip=partial(_about_held, session), click=partial(session.app.perform, "city.in_force")
    )


def _about_held(session: SunsetSession) -> list[Words]:
    hunted = session.app.say("With no building, the group sleeps in the open and is hunted.")
    projects = button(session.app, "city.in_force")
    return [*about_goal(session), next_offer(session), projects, hunted, *about_settlers(session)]


def _stock(session: SunsetSession) -> list[tuple[BarItem, BarItem]]:
    view = session.view
    lasting = {} if view.food_lasts is None else {"food": (view.food_lasts, food_low(session))}
    return [
        _resource(session, each, view.owned(each), lasting.get(each)) for each in session.content.resources
    ]


def _resource(
    session: SunsetSession, resource: Resource, owned: int, lasts: tuple[int, bool] | None
) -> tuple[BarItem, BarItem]:
    """Returns a resource's item with its name, and without.

    `lasts` is for how many days it lasts, and whether that is too few.
    """
    tr, tip = session.app.tr, partial(_about_resource, session, resource)
    name = tr(session.content.resources[resource].name)
    line = [Span(f"{name} ", tip=tip), Span(owned, "bright" if owned else "disabled", tip=tip)]
    if lasts:
        days, low = lasts
        line.append(Span(" " + tr("({days} {days:day|days})", days=days), "bad" if low else "dim", tip=tip))
    return (resource, line), (resource, line[1:])


def _about_resource(session: SunsetSession, resource: Resource) -> list[Words]:
    app, view, entry = session.app, session.view, session.content.resources[resource]
    stocked = view.stock.resources.get(resource, 0)
    carried = view.owned(resource) - stocked
    return [
        Span(app.tr(entry.name), "accent"),
        app.tr(entry.about),
        app.say("{stocked} in the stock, {carried} in packs.", stocked=stocked, carried=carried),
        *([food_balance(session)] if resource == "food" else []),
    ]


def _coming(session: SunsetSession) -> list[Line]:
    """Returns what is coming, the soonest first. A horde that would come after the army is left out."""
    view = session.view
    days, marching = view.horde_night - view.day, any(attack.horde for attack in view.attacks)
    # Tonight's horde may have been wiped out on its way.
    hordes = [_horde(session, days)] if view.horde_night < view.army_day and (days or marching) else []
    army = [_army(session)] if session.rules.goal.by_army else []
    if tonight := _tonight(session):
        return [*tonight, *(hordes if days else []), *army]
    return [*hordes, *army, *_not_yet_known(session)]


def _not_yet_known(session: SunsetSession) -> list[Line]:
    view, tr = session.view, session.app.tr
    if view.phase in (Phase.EVENING, Phase.NIGHT) or view.day < session.rules.night.first_attack:
        return []
    about = tr("Tonight's attacks are not known until evening. Only a horde is seen sooner.")
    return [[Span(tr("Attacks unknown"), "dim", tip=lambda: [about])]]


def _tonight(session: SunsetSession) -> list[Line]:
    view = session.view
    attacks = [attack for attack in view.attacks if attack.night == view.day]
    if all(attack.horde for attack in attacks):
        return []
    if any(attack.target not in view.held for attack in attacks):
        line = session.app.say("Hunted tonight")
    elif any(attack.hunts for attack in attacks):
        line = session.app.say("Last stand tonight")
    elif any(attack.horde for attack in attacks):
        line = session.app.say("{count} {count:attack|attacks} tonight, one a horde", count=len(attacks))
    else:
        line = session.app.say("{count} {count:attack|attacks} tonight", count=len(attacks))
    return [styled(line, "bad", tip=lambda: [it for each in attacks for it in about_attack(session, each)])]


def _horde(session: SunsetSession, days: int) -> Line:
    say, night = session.app.say, session.rules.night
    line = say("Horde in {days} {days:day|days}" if days else "Horde tonight", days=days)
    line = styled(line, "bad" if not days else "warn" if days <= night.horde_warning else "dim")
    return styled(line, tip=partial(_about_horde, session))


def _about_horde(session: SunsetSession) -> list[Words]:
    line = session.app.say(
        "The next horde attacks on night {night}. It enters the city {warning} {warning:day|days} before.",
        night=session.view.horde_night,
        warning=session.rules.night.horde_warning,
    )
    return [line, *(it for each in session.view.attacks if each.horde for it in about_attack(session, each))]


def _army(session: SunsetSession) -> Line:
    days, besieged = max(0, session.view.army_day - session.view.day), days_to_siege(session) == 0
    army = session.app.say("Army in {days} {days:day|days}", days=Span(days, "bad" if besieged else "text"))
    return styled(army, tip=partial(_about_army, session))


def _about_army(session: SunsetSession) -> list[Words]:
    line = session.app.say(
        "Days until the army comes, on day {day}. It rescues whoever is alive.", day=session.view.army_day
    )
    return [line, *about_siege(session)]


def under_top_bar(canvas: Canvas, session: SunsetSession, lot: int) -> Canvas:
    """Draws the top bar for another screen, and returns the room beneath.

    If the stock does not reach `lot`, it also says what is at hand there.
    """
    bar, beneath = canvas.split_y(1)
    TopBar(session).draw(bar)
    if not session.view.lots[lot].supplied:
        at_hand = session.words.resources(
            {each: session.view.available(lot, each) for each in session.content.resources}
        )
        beneath.write(
            session.app.say("Far from the stock. At hand: {things}.", things=at_hand), "warn", align="centre"
        )
    return beneath.split_y(beneath.row)[1]
