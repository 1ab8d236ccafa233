"""Draws the two sums as bars that race, and says who is ahead."""

from game.ui.canvas import Canvas
from game.ui.screens.sunset.fight.moment import Moment
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, length, shortened, styled

ROWS = 2
_LEAST_LABEL, _VERDICT_WIDTH = 12, 20


def draw_race(canvas: Canvas, session: SunsetSession, moment: Moment) -> None:
    canvas.fill("bar")
    tr, fight, (ours, theirs) = session.app.tr, moment.fight, moment.sums
    enemies = session.words.enemies(fight.enemies)
    labels, rest = canvas.inset(1).split_x(max(_LEAST_LABEL, min(length(enemies), canvas.width // 3)) + 1)
    if length(enemies) >= labels.width:
        count = tr("{count} {count:enemy|enemies}", count=len(fight.enemies))
        enemies = [Span(count, tip=lambda: [session.words.enemies(fight.enemies)])]
    labels.print(0, 0, tr("Your people"), "info")
    labels.print(0, 1, enemies, "bad")
    bars, verdict = rest.split_x(-_VERDICT_WIDTH)
    # The scale comes from the bonuses alone while the dice fall, so that it gives no result away.
    usual = max(
        7 * len(fight.line) + sum(it.bonus for it in fight.line),
        7 * len(fight.enemies) + sum(fight.enemy_bonuses),
    )
    cell = max(1, usual, ours + moment.added, theirs) / bars.width
    rolled, pushed, needed = (max(0, int(it / cell)) for it in (ours, ours + moment.added, theirs))
    behind = moment.roll == 1 and ours + moment.added < theirs
    pushed = max(0, min(pushed, needed - behind)) if behind else pushed
    rolled = max(0, min(rolled, pushed - bool(moment.added)))
    gap = Span("░" * (needed - pushed) * behind, "bad")
    bars.print(0, 0, [Span("▇" * rolled, "info"), Span("▇" * (pushed - rolled), "accent"), gap])
    bars.print(0, 1, "▇" * needed, "bad")
    if moment.roll == 1:
        rule = tr("Each side adds up its rolls. The higher sum wins, and a tie is yours.")
        words = styled(_verdict(session, moment), tip=lambda: [rule])
        verdict.print(0, 0, shortened(words, verdict.width), align="right")
        verdict.print(0, 1, _sums(session, moment), "dim", align="right")


def _verdict(session: SunsetSession, moment: Moment) -> Words:
    tr, (ours, theirs) = session.app.tr, moment.sums
    if moment.struck:
        return Span(tr("Won"), "good", True) if moment.fight.won else Span(tr("Lost"), "bad", True)
    if (gap := theirs - ours - moment.added) > 0:
        return Span(tr("{gap} behind", gap=gap), "bad", True)
    return Span(tr("Enough to win"), "good", True)


def _sums(session: SunsetSession, moment: Moment) -> Line:
    ours, theirs = moment.sums
    added = [Span(f"+{moment.added}", "accent")] * bool(moment.added)
    return session.app.say(
        "{ours} to {theirs}", ours=[Span(ours, "info"), *added], theirs=Span(theirs, "bad")
    )
