"""Barter. A trader never gives more value than they get, so no round of swaps makes any."""

from collections.abc import Mapping

from game.engine.commands import Command, Decision, Refusal, Step
from game.frost.content.schema import Content
from game.frost.events import Haggled
from game.frost.preview import Preview
from game.frost.refusals import Why
from game.frost.state import State
from game.frost.systems.boons import Grip, helping, stat
from game.frost.systems.costs import action
from game.frost.systems.limits import require_trust
from game.frost.systems.pack import add_to, give_up, receive, require_goods
from game.frost.systems.pools import prepare
from game.frost.systems.tray import Throwing


def price_of(content: Content, goods: Mapping[str, int], markup: int) -> int:
    return -(-content.worth(goods) * (100 + markup) // 100)


def payment(content: Content, spare: Mapping[str, int], price: int) -> dict[str, int] | None:
    """Some of those goods that meet the price with little left over; None if all of them do not."""
    units = [good for good, count in spare.items() if content.goods[good].value for _ in range(count)]
    units.sort(key=lambda good: -content.goods[good].value)
    paid: dict[str, int] = {}
    while price > 0:
        if not units:
            return None
        good = next((good for good in units if content.goods[good].value <= price), units[-1])
        units.remove(good)
        add_to(paid, good, 1)
        price -= content.goods[good].value
    for good in reversed(list(paid)):
        while good in paid and content.goods[good].value <= -price:
            add_to(paid, good, -1)
            price += content.goods[good].value
    return paid


class Haggle(Command, frozen=True):
    """Opens the barter here, once a day. A Social test sets the markup."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        trader = next((name for name, stall in game.stalls.items() if stall.lot == game.survivor.lot), None)
        if trader is None:
            raise Refusal(Why.NOBODY_HERE)
        require_trust(game)
        acting = action(game, today=f"haggle {trader}")
        test, grips = prepare(game, "trade", "social", game.rules.barter.difficulty, self.hands)
        steps = (acting, Throwing(test), Haggling(trader, test.hands))
        return Preview(steps=steps, roll=test.pool, test=test, grips=grips, actions=1)


class Haggling(Step, frozen=True):
    trader: str
    hands: Grip

    def run(self, game: State) -> None:
        rules, passed = game.rules.barter, not game.survivor.missing
        markup = max(0, (rules.passed if passed else rules.failed) - stat(game, "haggling", self.hands))
        game.emit(Haggled(self.trader, markup, passed))
        game.schedule(AskBarter(self.trader, markup))


class AskBarter(Decision, frozen=True):
    trader: str
    markup: int

    def answers(self, game: State) -> list[Command]:
        """One of each thing on the stall, for a payment that spares what keeps you warm."""
        spare = dict(game.survivor.goods)
        for source, boon in helping(game):
            if source.kind == "item" and {"warmth", "night_warmth"} & boon.grants.keys():
                add_to(spare, source.id, -1)
        swaps: list[Command] = [Leave()]
        for good in game.stalls[self.trader].stock:
            others = {name: count for name, count in spare.items() if name != good}
            if paid := payment(game.content, others, price_of(game.content, {good: 1}, self.markup)):
                swaps.append(Swap(paid, {good: 1}))
        return swaps


class Leave(Command, frozen=True):
    """Ends the barter."""

    answers = AskBarter

    def plan(self, game: State) -> Preview:
        return Preview(steps=())


class Swap(Command, frozen=True):
    """Any goods for any goods, if what you give is worth the price. There is no change."""

    answers = AskBarter
    give: dict[str, int]
    take: dict[str, int]

    def plan(self, game: State) -> Preview:
        asked, content = game.asked(AskBarter), game.content
        if not self.take:
            raise Refusal(Why.NONSENSE)
        for good, count in (*self.give.items(), *self.take.items()):
            if good not in content.goods or count < 1:
                raise Refusal(Why.NONSENSE)
            if not content.goods[good].value:
                raise Refusal(Why.NOT_FOR_TRADE, good=good)
        require_goods(game.survivor.goods, self.give)
        require_goods(game.stalls[asked.trader].stock, self.take)
        price, offered = price_of(content, self.take, asked.markup), content.worth(self.give)
        if offered < price:
            raise Refusal(Why.NOT_ENOUGH_OFFERED, price=price, offered=offered)
        give, take = dict(self.give), dict(self.take)
        return Preview(steps=(Swapping(asked.trader, give, take), asked), cost=give, gain=take, price=price)


class Swapping(Step, frozen=True):
    trader: str
    give: dict[str, int]
    take: dict[str, int]

    def run(self, game: State) -> None:
        stock = game.stalls[self.trader].stock
        give_up(game, self.give, "traded")
        receive(game, self.take, "traded")
        for good, count in self.give.items():
            add_to(stock, good, count)
        for good, count in self.take.items():
            add_to(stock, good, -count)
