"""This page of the ending shows the odds that were taken, and how the dice fell."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.content.text import Catalogue
from game.ui.narration.number_format import chance
from game.ui.screens.common.luck import Luck
from game.ui.screens.common.text_blocks import BlockRow, TextBlock
from game.ui.spans import Line, Span, Words, length, wrap
from game.ui.widgets.meter import meter
from game.ui.widgets.table import Row, aligned

WIDE = 110
BAR = 12
FACE_BAR = 36


class RiskyRoll(Struct, frozen=True):
    day: int
    chance: float
    columns: Row
    """These are its cells in a table. The last wraps."""
    sentence: Line
    """A narrow window shows this in place of the table's row."""


class LuckPage(Struct, frozen=True):
    luck: Sequence[tuple[str, Luck]]
    die: str
    """This is the title over the counts of the die's faces."""
    faces: Mapping[int, int]
    """This counts how often each face came up, in the order of the faces."""
    risks: Mapping[str, Sequence[RiskyRoll]]
    """Each list is shown under its key."""

    def block_rows(self, tr: Catalogue, width: int) -> list[BlockRow]:
        if not self.luck:
            return [[TextBlock([Span(tr("No dice were rolled."), "dim")])]]
        wide = width >= WIDE
        luck = _titled(tr("The odds, and how they fell"), self._luck(tr, (width // 2 if wide else width) - 4))
        faces = _titled(self.die, self._faces())
        risks: list[BlockRow] = [
            [_titled(title, _table(tr, listed, width - 4) if wide else [each.sentence for each in listed])]
            for title, listed in self.risks.items()
            if listed
        ]
        return [[luck, faces], *risks] if wide else [[luck], *risks, [faces]]

    def _luck(self, tr: Catalogue, width: int) -> Sequence[Words]:
        lines: list[Words] = []
        for name, luck in self.luck:
            most = luck.tries
            rows: list[Row] = [
                [
                    Span(tr("expected"), "dim"),
                    meter(luck.expected, most, 2 * BAR, "dim"),
                    f"{luck.expected:.1f}",
                ],
                [Span(tr("won"), "dim"), meter(luck.won, most, 2 * BAR, "info"), f"{luck.won}/{most}"],
            ]
            lines += [
                [name, "  ", luck.verdict(tr)],
                *(["  ", row] for row in aligned(rows, width - 2, "nll")),
                "",
            ]
        return lines[:-1]

    def _faces(self) -> Sequence[Words]:
        most = max(self.faces.values())
        rows: list[Row] = [
            [str(face), meter(seen, most, FACE_BAR, "info"), Span(seen, "dim")]
            for face, seen in self.faces.items()
        ]
        return aligned(rows, 2 * FACE_BAR, "rlr")


def _titled(title: str, lines: Sequence[Words]) -> TextBlock:
    return TextBlock([Span(title, "accent", bold=True), "", *lines])


def _table(tr: Catalogue, risks: Sequence[RiskyRoll], width: int) -> Sequence[Words]:
    rows: list[Row] = []
    for risk in risks:
        odds = chance(risk.chance)
        bar = meter(risk.chance, 1, BAR, odds.tone or "text")
        rows.append([Span(tr("Day {day}", day=risk.day), "dim"), bar, odds, *risk.columns[:-1]])
    starts = aligned(rows, width, "llr")
    margin = max(map(length, starts)) + 2
    return [
        [[start, " " * (margin - length(start))] if y == 0 else " " * margin, line]
        for start, risk in zip(starts, risks, strict=True)
        for y, line in enumerate(wrap(risk.columns[-1], width - margin) or [[]])
    ]
