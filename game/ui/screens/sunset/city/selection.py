"""The selection is whom the next order is for, and where the cursor is."""

from collections.abc import Iterable, Sequence

from game.sunset.squad import Squad
from game.sunset.view import SurvivorView
from game.ui.screens.common.city_map import move_cursor
from game.ui.screens.sunset.session import SunsetSession


def idle(people: Iterable[SurvivorView]) -> list[SurvivorView]:
    """Returns those with AP and no standing order."""
    return [each for each in people if each.ap and not each.task]


class Selection:
    def __init__(self, session: SunsetSession) -> None:
        self.session = session
        self.cursor = session.view.layout.home
        self.picked: set[int] = set()
        """These survivors take part in the next order. If it is empty, the whole squad does."""
        self._anchor: int | None = None
        self.select_first()

    @property
    def lot(self) -> int | None:
        """Returns the active squad's lot, or None while nobody is alive."""
        survivors = self.session.view.survivors
        anchor = survivors.get(self._anchor or 0) or next(iter(survivors.values()), None)
        return anchor.lot if anchor else None

    @property
    def members(self) -> list[SurvivorView]:
        return [] if (lot := self.lot) is None else self.session.view.squads()[lot]

    @property
    def party(self) -> list[SurvivorView]:
        members = self.members
        return ([each for each in members if each.id in self.picked] or members) if self.picked else members

    @property
    def squad(self) -> Squad:
        return self.session.squad([each.id for each in self.party])

    @property
    def travellers(self) -> Squad:
        """Returns who would walk. Unless picked, those at work stay if others are free to go."""
        party = self.party
        free = [each for each in party if not each.task or each.task.kind == "walk"]
        return self.session.squad(each.id for each in (free if idle(free) and not self.picked else party))

    def select(self, people: Sequence[int]) -> None:
        """Makes their squad the active one, with them picked unless they are all of it."""
        self._anchor = people[0]
        self.cursor = self.session.view.survivors[people[0]].lot
        everyone = {each.id for each in self.members}
        self.picked = set() if everyone <= set(people) else everyone & set(people)

    def select_lot(self, lot: int) -> None:
        self.select([each.id for each in self.session.view.squads()[lot]])

    def select_first(self) -> None:
        squads = self.session.view.squads()
        largest = sorted(squads, key=lambda lot: -len(squads[lot]))
        if lots := [lot for lot, people in squads.items() if idle(people)] or largest:
            self.select_lot(lots[0])

    def select_next(self, step: int = 1) -> None:
        """Selects the next squad that is waiting for orders or, if no other is, simply the next."""
        squads = self.session.view.squads()
        lots = list(squads)[::step]
        at = lots.index(self.lot) if self.lot in lots else 0
        others = lots[at + 1 :] + lots[: at + 1]
        self.select_lot(next((lot for lot in others[:-1] if idle(squads[lot])), others[0]))

    def toggle(self, who: int) -> None:
        self.picked ^= {who}
        self._anchor = next((each.id for each in self.members if each.id in self.picked), self._anchor)

    def follow(self, actors: Sequence[int]) -> None:
        """Stays with an order's actors even if they are spent, so that no key typed ahead reaches others."""
        view = self.session.view
        self._anchor = next((who for who in actors if who in view.survivors), self._anchor)
        if self.lot is None:
            return
        picked = [each for each in self.members if each.id in self.picked]
        self.picked = {each.id for each in picked} if idle(picked) and picked != self.members else set()
        self.cursor = self.lot

    def move(self, across: int, down: int) -> None:
        self.cursor = move_cursor(self.session.view.layout, self.cursor, across, down)
