"""Picks the best people and gear for a command, from the view alone."""

from collections.abc import Iterable, Sequence
from typing import Self, TypeVar

from game.engine.commands import Command
from game.engine.memo import Memo, cached_per_state
from game.sunset.content.definitions import Use
from game.sunset.content.rules import Rules
from game.sunset.content.schema import Content
from game.sunset.view import GearView, SurvivorView, View


class SquadCommand(Command, frozen=True):
    """A squad can be given this command freely. The pipe and the bots offer what `suggestions` returns."""

    @classmethod
    def suggestions(cls, squad: "Squad") -> Iterable[Self]:
        """Returns the variants worth offering to this squad, the likeliest first. Some may be refused."""
        raise NotImplementedError


C = TypeVar("C", bound=SquadCommand)


class Squad:
    """Holds some people on one lot: all who are there, or those whom the player has picked."""

    def __init__(self, view: View, content: Content, rules: Rules, people: Sequence[SurvivorView]) -> None:
        self.view, self.content, self.rules, self.people = view, content, rules, list(people)
        self.lot = people[0].lot
        self.here = view.lots[self.lot]
        self.present = view.squads()[self.lot]
        self.memo: Memo = {}

    def suggest(self, *kinds: type[C]) -> list[C]:
        """Returns the suggestions of these kinds of command, in this order."""
        return [command for kind in kinds for command in kind.suggestions(self)]

    @property
    def next_door(self) -> list[int]:
        return self.view.footways.neighbours[self.lot]

    def ready(self, ap: int = 1) -> list[SurvivorView]:
        """Returns those who have the time. If none have, it returns those whom the refusal will be about."""
        able = [each for each in self.people if each.able]
        return [each for each in able if each.ap >= ap] or able or self.people

    @cached_per_state
    def best(self, purpose: str, stat: str | None = None) -> int:
        """Returns the best at a kind of roll, among those with the stat if any have it."""
        ready = self.ready()
        if stat:
            ready = [each for each in ready if each.stat(stat) > 0] or ready
        return max(ready, key=lambda it: (it.bonus(purpose), it.ap)).id

    def has_radio(self, *, working: bool) -> bool:
        """Returns whether they are in a held building with a radio in this condition."""
        works = (self.view.radio or 0) >= self.rules.machines.radio_work
        is_of_use = self.content.buildings[self.here.kind].radio and self.rules.goal.by_army
        return bool(self.here.held) and is_of_use and works == working

    def restorer(self) -> int:
        return self.best("technician", "restores_weapons")

    @cached_per_state
    def gear(self) -> list[GearView]:
        """Returns the gear within reach, with one piece for any that are alike."""
        stores = self.view.stores_at(self.lot)
        return list(
            {(it.kind, it.durability, it.jammed): it for store in stores for it in store.gear}.values()
        )

    @cached_per_state
    def usable(self) -> list[tuple[GearView, Use]]:
        items = self.content.items
        return [(gear, item.use) for gear in self.gear() if (item := items.get(gear.kind)) and item.use]
