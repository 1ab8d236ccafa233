"""At dusk, this screen asks who spends the night in which building."""

from functools import partial

from msgspec.structs import replace

from game.sunset.actions.post import Post
from game.sunset.preview import DefenceOdds
from game.sunset.rules.posts import PostStep
from game.sunset.view import View
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.cards import Card, CardList, cards_height
from game.ui.screens.sunset.night.forecast import (
    DOT,
    attackers,
    defence_death_chance,
    defences_line,
    forecast,
    hold_chance,
)
from game.ui.screens.sunset.night.night_screen import NightScreen
from game.ui.screens.sunset.odds import win_chance
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words, joined, length, shortened, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.panel import heading
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.stepper import stepper
from game.ui.widgets.table import aligned

ODDS_CELLS = (0, 0, 4)
ARROWS = 6  # the columns that a stepper adds


class PostsScreen(NightScreen):
    """One person is selected. A number, an arrow or a click on a building sends them there."""

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        suggested = session.run.offers()[0]
        assert isinstance(suggested, Post)
        self.suggested = dict(suggested.posts)
        self.posts = dict(self.suggested)
        self.targets = [odds.lot for odds in self.session.preview(self.order).defences]
        self.people = sorted(self.posts, key=lambda who: -session.view.survivors[who].arms.melee)
        self.attacks = CardList(session.app)
        self.roster = Scroll()
        self._revealed: int | None = None
        self._select(self.people[0])

    @property
    def order(self) -> Post:
        return Post(tuple(self.posts.items()))

    def subject(self) -> int:
        return self.selected

    def draw(self, canvas: Canvas) -> None:
        app, tr, defences = self.app, self.app.tr, self.session.preview(self.order).defences
        shown = defences[self.attacks.index or 0]
        unchanged = tr("This is the suggested posting.") if self.posts == self.suggested else None
        own = [
            button(app, "confirm", tr("begin the night")),
            button(app, "night.rest"),
            button(app, "night.suggest", reason=unchanged),
        ]
        lines = [*forecast(self.session, shown), *self._outside()]
        side = self.draw_night(canvas, self._posted_view(), shown.lot, lines, *own)
        for odds in defences:
            self.viewport.label(odds.lot, ODDS_CELLS, hold_chance(self.session, odds))
        for lot in self.session.view.held:
            self.viewport.cells_of(lot).hotspot(click=partial(self._send, lot))
        self.viewport.draw_handles()
        cards = [self._card(odds) for odds in defences]
        rows = min(cards_height(cards, side.width), max(side.height // 2, side.height - len(self.people) - 4))
        heading(side, tr("Tonight's attacks"))
        self.attacks.draw(side.take(rows), cards)
        side.row += 1
        heading(side, tr("Posts"), tr("↑↓ who  ←→ where"))
        self._draw_roster(side.take(side.rows_left))

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("confirm", repeat=False):
                self.answer(self.order)
            case Press("up" | "down" | "next" | "previous" as action):
                place = self.people.index(self.selected) + (1 if action in ("down", "next") else -1)
                self._select(self.people[place % len(self.people)])
            case Press("left" | "right" as action):
                self._shift(self.selected, 1 if action == "right" else -1)
            case Press("night.rest"):
                self._send(self._default_post(self.selected))
            case Press("night.suggest"):
                self.posts = dict(self.suggested)
            case Press(action) if event.number or action in ("page_up", "page_down"):
                self.attacks.handle(event)
                self.forecast.handle(event)

    def _default_post(self, who: int) -> int:
        """Returns where a survivor would sleep if they were given no post."""
        (posting,) = self.session.preview(Post()).steps
        assert isinstance(posting, PostStep)
        return posting.posts[who]

    def _select(self, who: int) -> None:
        self.selected = who
        if self.posts[who] in self.targets:
            self.attacks.index = self.targets.index(self.posts[who])

    def _send(self, lot: int) -> None:
        self.posts[self.selected] = lot
        self._select(self.selected)

    def _shift(self, who: int, step: int) -> None:
        """Moves a survivor on through their default post, the attacks, and the other held buildings."""
        lots = list(dict.fromkeys([self._default_post(who), *self.targets, *self.session.view.held]))
        self.selected = who
        self._send(lots[(lots.index(self.posts[who]) + step) % len(lots)])

    def _posted_view(self) -> View:
        view = self.session.view
        moved = {who: replace(view.survivors[who], lot=lot) for who, lot in self.posts.items()}
        return replace(view, survivors=view.survivors | moved)

    def _outside(self) -> list[Words]:
        if not (far := [who for who in self.session.view.survivors if who not in self.posts]):
            return []
        return [
            styled(self.app.say("Too far to come in: {names}", names=self.session.words.people(far)), "warn")
        ]

    def _card(self, odds: DefenceOdds) -> Card:
        session, say, tr, attack = self.session, self.app.say, self.app.tr, self.attack_on(odds.lot)
        chances = [say("win {odds}", odds=win_chance(session, odds.fight))] if odds.fight else []
        chances += [say("a death {odds}", odds=defence_death_chance(session, odds))] if odds.inside else []
        if odds.outnumbered:
            chances = [styled(tr("Outnumbered: no fight"), "good")]
        horde: Words = (
            [Span(f" {tr('Horde')} ", "background", bold=True, bg="bad"), " "] if attack.horde else ""
        )
        lines: list[Words] = [
            [horde, attackers(session, attack.enemies)],
            defences_line(session, attack),
            session.words.people(odds.inside, None) if odds.inside else Span(tr("No defenders"), "warn"),
            styled(joined(DOT, chances), "dim"),
        ]
        place, stands = session.words.place(odds.lot), say("holds {odds}", odds=hold_chance(session, odds))
        return Card(styled(place, "bright"), partial(self._send, odds.lot), styled(stands, "dim"), lines)

    def _draw_roster(self, canvas: Canvas) -> None:
        if self._revealed != self.selected:
            self._revealed = self.selected
            self.roster.reveal(self.people.index(self.selected), canvas.height)
        room, shown = self.roster.place(canvas, len(self.people))
        names = aligned([self._fighter(who) for who in self.people], room.width, "lrr", gap=1)
        left = max(map(length, names)) + 1
        for index in shown:
            who, row = self.people[index], room.take(1)
            if who == self.selected:
                row.shade("selected")
                row.region(0, 0, 1, 1).rule("▎", "accent")
            row.hotspot(click=partial(self._select, who))
            row.print(1, 0, names[index])
            width = room.width - left - ARROWS
            post = shortened(self._post(who), width)
            row.print(left, 0, stepper([post, " " * (width - length(post))], partial(self._shift, who)))

    def _fighter(self, who: int) -> list[Words]:
        tr, survivor = self.app.tr, self.session.view.survivors[who]
        vitals, arms = Vitals(self.session, survivor), survivor.arms
        name, figures = (
            self.session.words.person(who),
            [vitals.summary(), vitals.levels(), *vitals.problems()],
        )
        if not survivor.able:
            return [styled(name, tip=figures.copy), Span("×", "bad", tip=figures.copy)]
        gun = "" if arms.firearm is None else f"{arms.firearm:+}"
        return [
            styled(name, tip=figures.copy),
            Span(f"{arms.melee:+}", tip=lambda: [tr("Their bonus hand to hand, without the barricade's.")]),
            Span(gun, "warn", tip=lambda: [tr("Their bonus when shooting, without the barricade's.")]),
        ]

    def _post(self, who: int) -> Line:
        lot = self.posts[who]
        name = self.session.words.place(lot).text
        if lot in self.targets:
            return [Span(f"{self.targets.index(lot) + 1} ", "accent"), Span(name, "bright")]
        return [Span(f"  {name}", "dim")]
