"""Sums up a finished run, for the ending's pages and as a chronicle in plain text to paste anywhere."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, Generic, Protocol

from game import __version__
from game.city.clock import Clock
from game.content.pictures import Composition
from game.content.text import Catalogue
from game.engine.commands import Event
from game.engine.game import LOST, V
from game.engine.run import Run
from game.ui.screens.common.luck import Luck
from game.ui.screens.common.luck_page import LuckPage, RiskyRoll
from game.ui.spans import Line, Words, joined, plain, say

RISKS_LISTED = 3


class PastRolls(Protocol):
    def luck(self) -> list[tuple[str, Luck]]: ...

    def longest_odds(self, count: int) -> list[RiskyRoll]: ...

    def page(self) -> LuckPage: ...


class BaseRunSummary(ABC, Generic[V]):
    headline: str
    picture: str | Composition
    dice: PastRolls

    def __init__(self, tr: Catalogue, run: Run[V, Any]) -> None:
        assert run.journal
        self.tr, self.run, self.view, self.log = tr, run, run.view(), run.journal.log
        self.won = run.outcome != LOST
        self.tone = "accent" if self.won else "bad"

    @abstractmethod
    def paragraphs(self) -> list[Words]:
        """Returns the story of how the run ended."""

    @abstractmethod
    def statistics(self) -> list[tuple[str, str]]: ...

    @abstractmethod
    def people_lines(self) -> list[Words]:
        """Returns the chronicle's line about each person."""

    @abstractmethod
    def day_lines(self, happened: Sequence[Event]) -> list[Line]:
        """Returns the lines about what is notable among one day's events."""

    def days(self) -> Iterator[tuple[int, list[Line]]]:
        """Yields each day that had a notable event, with its lines."""
        for day, entries in groupby(self.log, lambda each: Clock(each.turn).day):
            if lines := self.day_lines([each.event for each in entries]):
                yield day, lines

    def figures(self, score: int | None) -> list[tuple[str, str]]:
        return [*self.statistics(), *([] if score is None else [(self.tr("Score"), str(score))])]

    def chosen(self) -> list[str]:
        """Names the start, the city, the omen and the level, where they are not the plain ones."""
        setup, content = self.run.game.setup, self.run.game.content
        starts = getattr(content, "starts", None) or getattr(content, "backstories", {})
        tables = ((starts, setup.start), (content.cities, setup.city), (content.omens, setup.omen))
        names = [self.tr(table[name].name) for table, name in tables if name]
        return names + [self.tr("Level {number}", number=setup.level)] * bool(setup.level)

    def chronicle(self, score: int | None = None) -> str:
        tr, setup, content = self.tr, self.run.game.setup, self.run.game.content
        settings = tr(
            "{difficulty}, seed “{seed}”, version {version}",
            difficulty=tr(content.difficulties[setup.difficulty].name),
            seed=setup.seed,
            version=__version__,
        )
        lists: Mapping[str, Sequence[Words]] = {
            tr("Day by day"): [
                say(tr, "Day {day}: {events}", day=day, events=joined(" ", lines_of_day))
                for day, lines_of_day in self.days()
            ],
            tr("Survivors"): self.people_lines(),
            tr("The dice"): [luck.sentence(tr, kind) for kind, luck in self.dice.luck()],
            tr("The longest odds"): [roll.sentence for roll in self.dice.longest_odds(RISKS_LISTED)],
        }
        parts: list[Sequence[Words]] = [
            [f"{tr(content.name)} · {self.headline}", *filter(None, [" · ".join(self.chosen())]), settings],
            [*self.paragraphs(), " · ".join(f"{label} {value}" for label, value in self.figures(score))],
            *(
                [tr.upper(title), *(["- ", line] for line in lines)]
                for title, lines in lists.items()
                if lines
            ),
        ]
        return "\n\n".join("\n".join(map(plain, part)) for part in parts) + "\n"
