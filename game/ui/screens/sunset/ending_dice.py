"""The ending's page of odds: what was risked, and how it fell."""

from collections.abc import Sequence

from game.sunset.rolls import SIDES
from game.ui.narration.figures import chance
from game.ui.screens.common.gallery import Band, Exhibit
from game.ui.screens.sunset.chronicle_dice import Dice, PastFight
from game.ui.spans import Span, Words
from game.ui.widgets.meter import meter
from game.ui.widgets.table import Row, aligned

RISKS_SHOWN = 8
WIDE = 110
BAR = 12
FACE_BAR = 36


def dice_page(dice: Dice, width: int) -> list[Band]:
    tr = dice.words.tr
    if not dice.luck():
        return [[Exhibit([Span(tr("No dice were rolled."), "dim")])]]
    wide = width >= WIDE
    luck = _titled(tr("The odds, and how they fell"), _luck(dice, (width // 2 if wide else width) - 4))
    faces = _titled(tr("Your d10, face by face"), _faces(dice))
    riskiest = dice.riskiest(RISKS_SHOWN)
    lists = (
        (tr("The longest odds"), riskiest),
        (tr("Other defeats"), [it for it in dice.defeats() if it not in riskiest]),
    )
    risks: list[Band] = [
        [_titled(title, _table(dice, fights, width - 4) if wide else [dice.told(each) for each in fights])]
        for title, fights in lists
        if fights
    ]
    return [[luck, faces], *risks] if wide else [[luck], *risks, [faces]]


def _titled(title: str, lines: Sequence[Words]) -> Exhibit:
    return Exhibit([Span(title, "accent", bold=True), "", *lines])


def _luck(dice: Dice, width: int) -> Sequence[Words]:
    lines: list[Words] = []
    for name, luck in dice.luck():
        most, tr = luck.tries, dice.words.tr
        rows: list[Row] = [
            [Span(tr("expected"), "dim"), meter(luck.expected, most, 2 * BAR, "dim"), f"{luck.expected:.1f}"],
            [Span(tr("won"), "dim"), meter(luck.won, most, 2 * BAR, "info"), f"{luck.won}/{most}"],
        ]
        lines += [
            [name, "  ", luck.verdict(tr)],
            *(["  ", row] for row in aligned(rows, width - 2, "nll")),
            "",
        ]
    return lines[:-1]


def _faces(dice: Dice) -> Sequence[Words]:
    seen = dice.faces()
    most = max(seen.values(), default=1)
    rows: list[Row] = [
        [str(face), meter(seen[face], most, FACE_BAR, "info"), Span(seen[face], "dim")]
        for face in range(1, SIDES + 1)
    ]
    return aligned(rows, 2 * FACE_BAR, "rlr")


def _table(dice: Dice, fights: Sequence[PastFight], width: int) -> Sequence[Words]:
    words = dice.words
    rows: list[Row] = []
    for day, fight in fights:
        odds = chance(fight.chance)
        bar = meter(fight.chance, 1, BAR, odds.tone or "text")
        when = Span(words.tr("Day {day}", day=day), "dim")
        rows.append(
            [when, bar, odds, dice.result(fight), words.place(fight.lot), words.enemies(fight.enemies)]
        )
    return aligned(rows, width, "llrlln")
