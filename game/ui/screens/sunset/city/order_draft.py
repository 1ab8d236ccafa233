"""An order draft is an order that is open in the panel and not yet given, with its variants."""

from collections.abc import Sequence

from game.engine.commands import Command, Refusal
from game.sunset.actions.use_item import UseItem
from game.sunset.ai.take import Take
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.orders import variants
from game.ui.screens.sunset.city.selection import Selection
from game.ui.screens.sunset.city.targets import ranked_targets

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
    draft = OrderDraft(selection, kind)
    if draft.commands and isinstance(draft.command, Take):
        return TakeDraft(selection, draft.command)
    return draft
