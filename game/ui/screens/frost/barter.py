"""Shows the trader's goods beside the survivor's, and the balance between what is taken and given."""

from functools import partial

from game.frost.actions.barter import Leave, Swap
from game.frost.content.stats import YOU
from game.frost.rules.prices import choose_payment, price_of
from game.frost.view import BarterQuestion
from game.ui.art import Figure
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.scene_page import CastMember, ScenePage
from game.ui.screens.frost.city.panes import CityPanes
from game.ui.screens.frost.question_screen import FrostQuestionScreen, under_top_bar
from game.ui.spans import Line, Span, Words, joined, shortened, styled, wrap
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.meter import meter
from game.ui.widgets.panel import heading
from game.ui.widgets.stepper import stepper

_BALANCE = 24  # cells
_FOOT = 6
_LEAST_ROWS = 16


class BarterScreen(FrostQuestionScreen):
    key_groups = ("barter", "asking")

    def __init__(self, city_panes: CityPanes, question: BarterQuestion) -> None:
        super().__init__(city_panes)
        self.question, self.trader = question, self.session.content.traders[question.trader]
        self.take: dict[str, int] = {}
        self.give: dict[str, int] = {}
        self.menus, self.side = (Menu(self.app), Menu(self.app)), 0

    @property
    def stocks(self) -> tuple[dict[str, int], ...]:
        """Returns the trader's goods and the survivor's, without what cannot be traded."""
        view, goods = self.session.view, self.session.content.goods
        both = view.stalls[self.question.trader].stock or {}, view.goods
        return tuple({good: count for good, count in each.items() if goods[good].value} for each in both)

    @property
    def price(self) -> int:
        return price_of(self.session.content, self.take, self.question.markup)

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        own = [
            button(app, "barter.swap", reason=self._obstacle()),
            button(app, "barter.pay"),
            button(app, "barter.leave"),
            button(app, "next", tr("other side")),
            button(app, "barter.undo", reason=self.session.why_no_undo),
        ]
        body, foot = under_top_bar(canvas, self.session, self.buttons(*own)).split_y(-_FOOT)
        halves = self._trader_page().draw(body, _LEAST_ROWS).split_x(body.width // 2)
        for side, (half, title) in enumerate(zip(halves, (tr("You take"), tr("You give")), strict=True)):
            heading(half, title, tone="accent" if side == self.side else "dim")
            entries = [self._entry(side, good) for good in self.stocks[side]]
            header = ["", tr("price") if side == 0 else tr("worth")]
            self.menus[side].draw(half, entries, header, "nrr", focused=side == self.side)
        self._draw_balance(foot)

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("barter.leave", repeat=False):
                self.answer(Leave())
            case Press("barter.swap", repeat=False) if reason := self._obstacle():
                self.app.refuse(reason)
            case Press("barter.swap", repeat=False):
                self.answer(Swap(dict(self.give), dict(self.take)))
            case Press("barter.pay"):
                self._suggest_payment()
            case Press("barter.undo", repeat=False) if self.session.undo():
                self.app.pop()
            case Press("next" | "previous"):
                self.side = 1 - self.side
            case _:
                self.menus[self.side].handle(event)

    def _obstacle(self) -> Words | None:
        if not self.take:
            return self.app.tr("Pick something to take.")
        return self.session.obstacle(Swap(self.give, self.take))

    def _trader_page(self) -> ScenePage:
        session, trader, app = self.session, self.trader, self.app
        markup = app.say("Markup {markup}%", markup=Span(self.question.markup, "warn"))
        markup = styled(markup, tip=lambda: [app.tr("What the trader asks, over what things are worth.")])
        face = session.painter.portrait(trader.face, trader.gender, app.tones["info"])
        text: Words = [app.tr(trader.about), "\n", markup]
        figure = Figure(trader.face, trader.gender, app.tones["info"])
        stall = session.scene_picture(
            session.painter.report("barter"), {YOU: session.view.you.id}, trader=figure
        )
        return ScenePage(app.tr(trader.name), text, stall, [CastMember(face, [])])

    def _entry(self, side: int, good: str) -> Entry:
        content, tr, have = self.session.content, self.app.tr, self.stocks[side][good]
        count, adjust = (self.take, self.give)[side].get(good, 0), partial(self._adjust, side, good)
        value = price_of(content, {good: 1}, 0 if side else self.question.markup)
        rule = tr("In barter it is worth {value}.", value=content.goods[good].value)
        figure = [Span(count, "bright" if count else "dim", bool(count)), Span(f"/{have}", "dim")]
        columns: list[Words] = [
            Span(value, tip=lambda: [rule]),
            stepper(figure, adjust, 5, count > 0, count < have),
        ]
        return Entry(
            [self.session.icon(good), self.session.words.item(good), self._wear(side, good)],
            partial(adjust, 1),
            columns,
            adjust=adjust,
        )

    def _wear(self, side: int, good: str) -> Line:
        """Shows the wear that is left in gear. A trader's is new, and so is each of the survivor's spares."""
        item = self.session.content.items.get(good)
        if not (item and item.lasts):
            return []
        left = self.session.view.uses_left[good] if side else item.lasts
        line = self.app.say("wear left {left}/{lasts}", left=left, lasts=item.lasts)
        if left < item.lasts and self.stocks[side][good] > 1:
            line = self.app.say("{wear}, new ones go first", wear=f"{left}/{item.lasts}")
        return styled(["  ", line], "warn" if left < item.lasts else "dim")

    def _adjust(self, side: int, good: str, step: int) -> None:
        pile, self.side = (self.take, self.give)[side], side
        pile[good] = max(0, min(self.stocks[side][good], pile.get(good, 0) + step))
        if not pile[good]:
            del pile[good]

    def _suggest_payment(self) -> None:
        """Offers the most plentiful resources, and items only if all of those are not enough."""
        content, yours = self.session.content, self.stocks[1]
        spare = sorted(
            yours.keys() - self.take.keys(), key=lambda good: (good in content.items, -yours[good], good)
        )
        candidates = ({good: yours[good] for good in spare[:count]} for count in range(len(spare) + 1))
        paid = next(
            (
                paid
                for goods in candidates
                if (paid := choose_payment(content, goods, self.price)) is not None
            ),
            None,
        )
        if paid is None:
            self.app.refuse(self.app.tr("All that you have would not be enough."))
        else:
            self.give = paid

    def _deal(self, swap: Swap) -> Line:
        goods = self.session.words.goods
        return self.app.say("Get {take} for {give}", take=goods(swap.take), give=goods(swap.give))

    def _draw_balance(self, canvas: Canvas) -> None:
        app, words, offered = self.app, self.session.words, self.session.content.worth(self.give)
        goods = list(self.stocks[self.side])[self.menus[self.side].index :][:1]
        canvas.take(1).rule()
        for good in goods:
            name, about, *numbers = words.card(self.session.content.goods[good])
            canvas.write(
                shortened(joined(" · ", [name, *(numbers or [about])]), canvas.width), align="centre"
            )
        if not self.take:
            keys = {name: Span(app.key_label(name), "accent") for name in ("left", "right")}
            canvas.write(
                app.say("Pick goods with {left} and {right}, or by their arrows.", **keys),
                "dim",
                align="centre",
            )
            advised = self.session.advice.command
            deal = self._deal(advised) if isinstance(advised, Swap) else []
            for row in wrap(joined(" ", [self.session.advice_line(advised), deal]), canvas.width)[:2]:
                canvas.write(row, align="centre")
            return
        tone = "good" if offered >= self.price else "bad"
        sums = app.say("Offered {offered} of {price}", offered=Span(offered, tone, True), price=self.price)
        sums = styled(sums, tip=lambda: [app.tr("The trader gives no change.")])
        canvas.write(joined("  ", [meter(offered, self.price, _BALANCE, tone), sums]), align="centre")
        for row in wrap(self._deal(Swap(self.give, self.take)), canvas.width)[:2]:
            canvas.write(row, align="centre")
        canvas.print(
            0,
            canvas.height - 1,
            button(app, "barter.swap" if tone == "good" else "barter.pay"),
            align="centre",
        )
