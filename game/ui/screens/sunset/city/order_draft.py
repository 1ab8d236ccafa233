"""An order draft is an order that is open in the panel and not yet given, with its variants."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from game.engine.commands import Command, Refusal
from game.sunset.actions.fight import Fight
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.take import Take
from game.sunset.preview import Preview, Size
from game.sunset.view import Arms
from game.ui.screens.sunset.city.orders import variants
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.city.targets import ranked_targets
from game.ui.screens.sunset.session import SunsetSession

PAGE_SIZE = 6
"""This many variants are shown at once."""


class OrderDraft:
    def __init__(self, selection: Selection, kind: str) -> None:
        self.session, self.kind = selection.session, kind
        self.commands: Sequence[Command] = variants(selection, kind)
        self.index = 0

    @property
    def command(self) -> Command:
        return self.commands[self.index]

    @property
    def plan(self) -> Preview | Refusal:
        return self.session.plan(self.command)

    @property
    def has_next_step(self) -> bool:
        """Returns whether there is more to choose before the order is given."""
        return False

    def advance(self) -> None:
        """Goes on to the next step."""

    def retreat(self) -> bool:
        """Goes back a step, and returns whether there was one."""
        return False

    def step(self, across: int, down: int) -> None:
        count = len(self.commands)
        if across and count > PAGE_SIZE:
            self.index = (self.index // PAGE_SIZE + across) % -(-count // PAGE_SIZE) * PAGE_SIZE
        else:
            self.index = (self.index + across + down) % count

    def number(self, number: int) -> None:
        """Chooses a variant by its number, counted from the top of the page."""
        if number <= PAGE_SIZE and (index := self.index // PAGE_SIZE * PAGE_SIZE + number - 1) < len(
            self.commands
        ):
            self.index = index

    def prefer(self, command: Command | None) -> None:
        if command in self.commands:
            self.index = self.commands.index(command)

    def choose(self, remedy: type[Command], patient: int) -> None:
        cases = [(type(it), getattr(it, "patient", None)) for it in self.commands]
        self.index = cases.index((remedy, patient)) if (remedy, patient) in cases else 0


class FightDraft(OrderDraft):
    """A fight's variants are the three sizes. Who shoots is chosen for all three at once."""

    def __init__(self, selection: Selection) -> None:
        super().__init__(selection, "fight")
        fights = selection.squad.suggest(Fight)
        self.ways = [fight for fight in fights if fight.size is Size.STORM]
        """These are the ways to arm that are worth offering, the quietest first."""
        self.armed = [
            each.arms
            for each in selection.squad.front_rank()
            if (each.arms.firearm, each.arms.thrown) != (None, None)
        ]
        best = best_fight(self.session, fights)
        self.index = list(Size).index(best.size)
        self.arm(best)

    def arm(self, like: Fight) -> None:
        self.way = replace(like, size=Size.STORM)
        self.commands = [replace(like, size=size) for size in Size]

    def armed_like(self, way: Fight) -> bool:
        return (set(way.shooters), set(way.throwers)) == (set(self.way.shooters), set(self.way.throwers))

    def step(self, across: int, down: int) -> None:
        super().step(0, down)
        if across:
            at = next((at for at, way in enumerate(self.ways) if self.armed_like(way)), 0)
            self.arm(self.ways[(at + across) % len(self.ways)])

    def number(self, number: int) -> None:
        """Chooses a size or, with a higher number, switches that fighter's weapon."""
        super().number(number)
        if 0 <= (at := number - len(Size) - 1) < len(self.armed):
            self.switch(self.armed[at])

    def role(self, who: int) -> str:
        return "firearm" if who in self.way.shooters else "thrown" if who in self.way.throwers else "melee"

    def switch(self, arms: Arms) -> None:
        roles = [role for role in ("melee", "firearm", "thrown") if getattr(arms, role) is not None]
        chosen = {who: self.role(who) for who in self.way.who}
        chosen[arms.who] = roles[(roles.index(chosen[arms.who]) + 1) % len(roles)]
        shooters, throwers = (
            tuple(who for who in chosen if chosen[who] == it) for it in ("firearm", "thrown")
        )
        self.arm(replace(self.way, shooters=shooters, throwers=throwers))


class TakeDraft(OrderDraft):
    """A Take's variants are the least odds to accept. The building is chosen for all of them at once."""

    commands: list[Take]

    def __init__(self, selection: Selection, take: Take) -> None:
        self.session, self.kind, self.who = selection.session, "take", take.who
        self.index = self.session.tuning.takes.odds.index(take.least_odds)
        self._first, self._start = take.lot, selection.squad.lot
        self.aim(take.lot)

    @property
    def command(self) -> Take:
        return self.commands[self.index]

    def aim(self, lot: int) -> None:
        self.lot = lot
        self.commands = [Take(self.who, lot, odds) for odds in self.session.tuning.takes.odds]

    def step(self, across: int, down: int) -> None:
        super().step(0, down)
        if across:
            targets = list(dict.fromkeys([self._first, *ranked_targets(self.session, self._start)]))
            at = targets.index(self.lot) if self.lot in targets else 0
            self.aim(targets[(at + across) % len(targets)])


class UseItemDraft(OrderDraft):
    """The variants are first the items and then, if it matters, those who might use the chosen one."""

    commands: list[UseItem]

    def __init__(self, selection: Selection) -> None:
        super().__init__(selection, "use")
        self._users: dict[int, list[UseItem]] = {}
        for use in self.commands:
            self._users.setdefault(use.gear, []).append(use)
        self.commands = self._items = [uses[0] for uses in self._users.values()]

    @property
    def choosing_item(self) -> bool:
        return self.commands is self._items

    @property
    def has_next_step(self) -> bool:
        users = self._users[self.commands[self.index].gear]
        return self.choosing_item and len(users) > 1 and isinstance(self.plan, Preview)

    def advance(self) -> None:
        self.commands, self.index = self._users[self.commands[self.index].gear], 0

    def retreat(self) -> bool:
        if self.choosing_item:
            return False
        self.commands, self.index = self._items, list(self._users).index(self.commands[0].gear)
        return True

    def prefer(self, command: Command | None) -> None:
        if isinstance(command, UseItem) and len(users := self._users.get(command.gear, [])) > 1:
            self.commands = users
        super().prefer(command)


def draft_order(selection: Selection, kind: str) -> OrderDraft:
    if kind == "use":
        return UseItemDraft(selection)
    if kind == "fight":
        return FightDraft(selection)
    draft = OrderDraft(selection, kind)
    if draft.commands and isinstance(draft.command, Take):
        return TakeDraft(selection, draft.command)
    return draft


def worst_win_chance(plan: Preview) -> float:
    odds = plan.blind.most if plan.blind else plan.fight
    return odds.win if odds else 0


def best_fight(session: SunsetSession, fights: Sequence[Fight]) -> Fight:
    """Returns the biggest of the quietest safe fights or, with none safe, the likeliest win."""
    wins: dict[Fight, float] = {}
    for _, alike in groupby(fights, attrgetter("shooters", "throwers")):
        wins |= {
            fight: worst_win_chance(plan)
            for fight in alike
            if isinstance(plan := session.plan(fight), Preview)
        }
        if safe := [fight for fight, win in wins.items() if win * 100 >= session.tuning.advises.safe_win]:
            return min(safe, key=wins.__getitem__)
    return max(wins, key=lambda fight: (not fight.throwers, wins[fight]), default=fights[0])
