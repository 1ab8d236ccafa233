"""This writes the chronicle, which tells a finished run in plain text that can be pasted anywhere."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from game import __version__
from game.content.text import Catalogue
from game.ui.screens.common.luck import Luck
from game.ui.spans import Line, Words, joined, plain, say


class Chronicle(Struct, frozen=True):
    campaign: str
    headline: str
    difficulty: str
    seed: str
    paragraphs: Sequence[Words]
    statistics: Sequence[tuple[str, str]]
    days: Iterable[tuple[int, list[Line]]]
    people: Sequence[Words]
    luck: Sequence[tuple[str, Luck]]
    risks: Sequence[Words]

    def text(self, tr: Catalogue) -> str:
        setup = tr(
            "{difficulty}, seed “{seed}”, version {version}",
            difficulty=self.difficulty,
            seed=self.seed,
            version=__version__,
        )
        lists: Mapping[str, Sequence[Words]] = {
            tr("Day by day"): [
                say(tr, "Day {day}: {events}", day=day, events=joined(" ", lines_of_day))
                for day, lines_of_day in self.days
            ],
            tr("Survivors"): self.people,
            tr("The dice"): [luck.sentence(tr, kind) for kind, luck in self.luck],
            tr("The longest odds"): self.risks,
        }
        parts: list[Sequence[Words]] = [
            [f"{self.campaign} · {self.headline}", setup],
            [*self.paragraphs, " · ".join(f"{label} {value}" for label, value in self.statistics)],
            *(
                [tr.upper(title), *(["- ", line] for line in lines)]
                for title, lines in lists.items()
                if lines
            ),
        ]
        return "\n\n".join("\n".join(map(plain, part)) for part in parts) + "\n"
