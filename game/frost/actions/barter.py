"""`Haggle`, `Swap` and `Leave` open a trader's stall, trade goods there, and close it."""

from typing import Self

from game.engine.commands import Decision, Event, Refusal, Step
from game.frost.command import OfferedCommand
from game.frost.components import Inventory, Stall
from game.frost.preview import Preview
from game.frost.refusals import RefusalReason
from game.frost.rolls import Grip
from game.frost.rules.boons import active_boons, stat
from game.frost.rules.costs import require_action
from game.frost.rules.inventory import change_count, gain_goods, lose_goods, require_goods
from game.frost.rules.pools import prepare_test, with_test
from game.frost.rules.prices import choose_payment, price_of
from game.frost.rules.skill_tests import RollTestStep
from game.frost.state import State


class Haggled(Event, frozen=True):
    trader: str
    markup: int
    passed: bool


def _stock_of(game: State, trader: str) -> dict[str, int]:
    return next(
        stock.goods for _, stall, stock in game.world.query(Stall, Inventory) if stall.trader == trader
    )


class Haggle(OfferedCommand, frozen=True):
    """Opens the barter here, once a day. A Social test sets the markup."""

    hands: Grip | None = None

    def plan(self, game: State) -> Preview:
        trader = next((stall.trader for _, stall in game.world.at(game.lot, Stall)), None)
        if trader is None:
            raise Refusal(RefusalReason.NOBODY_HERE)
        spend_action = require_action(game, today=f"haggle {trader}")
        test = prepare_test(game, "trade", "social", game.rules.barter.difficulty, self.hands)
        steps = (spend_action, RollTestStep(test), HaggleStep(trader, test.hands))
        return with_test(game, test, Preview(steps=steps, actions=1))


class HaggleStep(Step, frozen=True):
    trader: str
    hands: Grip

    def run(self, game: State) -> None:
        rules, passed = game.rules.barter, not game.last_test.missing
        markup = rules.markup(stat(game, "haggling", self.hands), passed=passed)
        game.emit(Haggled(self.trader, markup, passed))
        game.schedule(AskBarter(self.trader, markup))


class AskBarter(Decision, frozen=True):
    trader: str
    markup: int


class Leave(OfferedCommand, frozen=True):
    """Ends the barter."""

    answers = AskBarter

    def plan(self, game: State) -> Preview:
        return Preview(steps=())


class Swap(OfferedCommand, frozen=True):
    """Trades any goods for any goods, if what is given is worth the price. The trader gives no change."""

    answers = AskBarter
    give: dict[str, int]
    take: dict[str, int]

    @classmethod
    def offers(cls, game: State) -> list[Self]:
        """Offers one of each thing on the stall, for a payment that spares what keeps the survivor warm."""
        asked, spare = game.asked(AskBarter), dict(game.goods)
        for source, boon in active_boons(game).items():
            if source.kind == "item" and {"warmth", "night_warmth"} & boon.grants.keys():
                change_count(spare, source.id, -1)
        swaps = []
        for good in _stock_of(game, asked.trader):
            others = {name: count for name, count in spare.items() if name != good}
            if paid := choose_payment(game.content, others, price_of(game.content, {good: 1}, asked.markup)):
                swaps.append(cls(paid, {good: 1}))
        return swaps

    def plan(self, game: State) -> Preview:
        asked, content = game.asked(AskBarter), game.content
        if not self.take:
            raise Refusal(RefusalReason.NONSENSE)
        for good, count in (*self.give.items(), *self.take.items()):
            if good not in content.goods or count < 1:
                raise Refusal(RefusalReason.NONSENSE)
            if not content.goods[good].value:
                raise Refusal(RefusalReason.NOT_FOR_TRADE, good=good)
        require_goods(game.goods, self.give)
        require_goods(_stock_of(game, asked.trader), self.take)
        price, offered = price_of(content, self.take, asked.markup), content.worth(self.give)
        if offered < price:
            raise Refusal(RefusalReason.NOT_ENOUGH_OFFERED, price=price, offered=offered)
        give, take = dict(self.give), dict(self.take)
        return Preview(steps=(SwapStep(asked.trader, give, take), asked), cost=give, gain=take, price=price)


class SwapStep(Step, frozen=True):
    trader: str
    give: dict[str, int]
    take: dict[str, int]

    def run(self, game: State) -> None:
        stock = _stock_of(game, self.trader)
        lose_goods(game, self.give, "traded")
        gain_goods(game, self.take, "traded")
        for good, count in self.give.items():
            change_count(stock, good, count)
        for good, count in self.take.items():
            change_count(stock, good, -count)
