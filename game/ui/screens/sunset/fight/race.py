"""Draws the two sums as bars that race, and says who is ahead."""

from functools import partial

from game.content.text import N_
from game.ui.canvas import Canvas
from game.ui.narration.number_format import roll, signed
from game.ui.screens.sunset.fight.moment import Moment
from game.ui.screens.sunset.odds import HIGHER_SUM_WINS
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, length, shortened, styled

ROWS = 2
_VERDICT_WIDTH = 20
_HIGH_FACE = 7
_WIDEST_SUM = {"dice": "000", "bonus": "+000", "total": "000"}


def draw_race(canvas: Canvas, session: SunsetSession, moment: Moment) -> None:
    canvas.fill("bar")
    tr, kinds = session.app.tr, moment.fight.enemies
    ours, theirs = tr("Your people"), session.words.enemies(kinds)
    if length(theirs) > canvas.width // 3:
        count = tr("{count} {count:enemy|enemies}", count=len(kinds))
        theirs = [Span(count, tip=lambda: [session.words.enemies(kinds)])]
    labels, rest = canvas.inset(1).split_x(max(length(ours), length(theirs)) + 2)
    labels.print(0, 0, ours, "info")
    labels.print(0, 1, theirs, "bad")
    bars, verdict = rest.split_x(-_VERDICT_WIDTH)
    _draw_bars(_draw_sums(bars, session, moment), moment)
    rule = tr(HIGHER_SUM_WINS)
    for y, words in enumerate(_verdict(session, moment) if moment.roll == 1 else ()):
        verdict.print(0, y, shortened(styled(words, tip=lambda: [rule]), verdict.width), align="right")


def _draw_sums(canvas: Canvas, session: SunsetSession, moment: Moment) -> Canvas:
    """Spells out each side's sum, in words if there is room. Returns what is left for the bars."""
    tr, english = session.app.tr, N_("dice {dice}, bonuses {bonus} = {total}")
    if len(tr(english, **_WIDEST_SUM)) > canvas.width // 2:
        english = N_("{dice}{bonus} = {total}")
    sums, bars = canvas.split_x(len(tr(english, **_WIDEST_SUM)))
    for y, (rolls, tone) in enumerate(zip(moment.rolls, ("info", "bad"), strict=True)):
        dice, bonus = sum(face for face, _ in rolls), sum(bonus for _, bonus in rolls)
        text = tr(english, dice=dice, bonus=signed(bonus), total=dice + bonus)
        if rolls:
            sums.print(0, y, Span(text, tone, tip=partial(_each_roll, rolls)))
    return bars


def _each_roll(rolls: list[tuple[int, int]]) -> list[Words]:
    return [", ".join(roll(face, bonus) for face, bonus in rolls)]


def _draw_bars(bars: Canvas, moment: Moment) -> None:
    """Their length is that of a high roll until a sum passes it, so it gives no result away."""
    fight, (ours, theirs) = moment.fight, moment.sums
    sides = ([fighter.bonus for fighter in fight.line], fight.enemy_bonuses)
    most = max(1, ours + moment.added, theirs, *(_HIGH_FACE * len(side) + sum(side) for side in sides))
    rolled, pushed, needed = (max(0, it * bars.width // most) for it in (ours, ours + moment.added, theirs))
    # A gap or a push keeps at least one cell, however small it is.
    behind = moment.roll == 1 and ours + moment.added < theirs
    pushed = max(0, min(pushed, needed - 1)) if behind else pushed
    rolled = max(0, min(rolled, pushed - bool(moment.added)))
    gap = Span("░" * (needed - pushed) * behind, "bad")
    bars.print(0, 0, [Span("▇" * rolled, "info"), Span("▇" * (pushed - rolled), "accent"), gap])
    bars.print(0, 1, "▇" * needed, "bad")


def _verdict(session: SunsetSession, moment: Moment) -> list[Words]:
    tr, (ours, theirs) = session.app.tr, moment.sums
    if moment.struck:
        if moment.fight.won:
            return [Span(tr("Won"), "good", True)]
        lost = Span(tr("Lost"), "bad", True)
        return [lost] if moment.fight.asked else [lost, Span(tr("no push is enough"), "warn")]
    if ours >= theirs:
        return []
    behind, short = Span(tr("{gap} behind", gap=theirs - ours), "bad", True), theirs - ours - moment.added
    if not moment.added:
        return [behind]
    if short > 0:
        return [behind, Span(tr("+{added}: {short} short", added=moment.added, short=short), "warn", True)]
    return [behind, Span(tr("+{added} wins it", added=moment.added), "good", True)]
