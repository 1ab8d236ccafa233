"""Holds the start, the city, the omen and the level as the player picks them, and knows what is closed."""

from typing import Any, get_args

from msgspec.structs import replace

from game.city.variants import CHOICES, plain_choice
from game.engine.commands import Setup, canonical_seed
from game.engine.streams import Streams
from game.progress.definitions import Choice
from game.storage.variants import RANDOM, choices_of, table_name
from game.ui.screens.common.progress.deeds import Deeds

Option = str | int | None
"""An option is an id or a level. None is no omen, or a backstory that is picked with the character."""


class RunChoices:
    def __init__(self, deeds: Deeds, seed: str, like: Setup | None, *, all_open: bool) -> None:
        """`like` is an earlier run's setup. What it had can be played again, even if that is closed."""
        self.deeds, self.tables, self.all_open = deeds, deeds.entries.tables, all_open
        self.picked: dict[Choice, Option] = {each: self.options(each)[0] for each in get_args(Choice)}
        self._allowed: dict[Choice, Option] = {}
        if like:
            earlier = {each: getattr(like, each) for each in self.picked}
            self._allowed = {each: it for each, it in earlier.items() if it in self.options(each)}
            self.picked |= self._allowed
        elif deeds.career.runs:
            self.suggest(seed)

    @property
    def offered(self) -> list[Choice]:
        """Returns the choices in which the content has something to choose."""
        return [each for each in self.picked if len(self.options(each)) > 1]

    def options(self, choice: Choice) -> list[Option]:
        names = choices_of(self.tables, choice)
        if choice == "level":
            return list(range(len(names) + 1))
        plain: list[Option] = [] if plain_choice(self.tables, choice) else [None]
        return [*plain, *names, *([RANDOM] if len(names) > 1 and RANDOM not in names else [])]

    def key(self, choice: Choice, option: Option) -> str | None:
        """Returns the key of the option's entry, if it has one."""
        names, table = choices_of(self.tables, choice), table_name(self.tables, choice)
        if isinstance(option, int):
            return f"{table}.{names[option - 1]}" if option else None
        return f"{table}.{option}" if option in names else None

    def is_open(self, choice: Choice, option: Option) -> bool:
        if self.all_open or option in (self.options(choice)[0], self._allowed.get(choice)):
            return True
        if isinstance(option, int):
            return option <= self.deeds.top_level
        return self.deeds.career.is_open(self.key(choice, option) or "")

    def pick(self, choice: Choice, option: Option) -> None:
        self.picked[choice] = option

    def step(self, choice: Choice, step: int) -> None:
        options = self.options(choice)
        self.pick(choice, options[(options.index(self.picked[choice]) + step) % len(options)])

    def suggest(self, seed: str) -> None:
        """Draws a start, a city and an omen from those that are open, and least played."""
        met = self.deeds.career.met
        for choice in CHOICES:
            played = {it: met[self.key(choice, it) or ""] for it in self._open_entries(choice)}
            if fresh := [it for it, runs in played.items() if runs == min(played.values())]:
                self.pick(choice, Streams(seed)[choice].pick(fresh))

    def shuffle(self, seed: str) -> None:
        """Draws them from all that are open."""
        for choice in CHOICES:
            self.pick(choice, self._drawn(choice, seed))

    def applied_to(self, setup: Setup) -> Setup:
        chosen: dict[str, Any] = {str(choice): option for choice, option in self.picked.items()}
        for choice in CHOICES:
            if chosen[choice] == RANDOM and not self.key(choice, RANDOM):
                chosen[choice] = self._drawn(choice, setup.seed)
        return replace(setup, **chosen)

    def _drawn(self, choice: Choice, seed: str) -> Option:
        return Streams(canonical_seed(seed))[choice + "_drawn"].pick(self._open_entries(choice) or [None])

    def _open_entries(self, choice: Choice) -> list[Option]:
        return [it for it in choices_of(self.tables, choice) if self.is_open(choice, it)]
