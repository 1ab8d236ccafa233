"""These functions word how the waves that are still to come would go."""

from collections.abc import Iterator

from msgspec import Struct

from game.sunset.preview import DefenceOdds, FightOdds
from game.sunset.rules.hold_estimate import HoldsAhead
from game.ui.narration.number_format import chance, rough_chance
from game.ui.screens.sunset.night.forecast import attackers_of_wave
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, styled


class ComingWave(Struct, frozen=True):
    number: int
    enemies: tuple[str, ...]
    reaching: int
    """So many get past the traps and the guns."""
    fight: FightOdds | None
    holds: float

    @property
    def beaten(self) -> float:
        return self.fight.win_pushed if self.fight else float(not self.reaching)


def coming_waves(session: SunsetSession, odds: DefenceOdds) -> Iterator[ComingWave]:
    fights = iter(odds.ahead)
    ahead = zip(odds.coming, session.run.ask(HoldsAhead(odds)), strict=True)
    for number, (reaching, holds) in enumerate(ahead, odds.wave + 1):
        if enemies := attackers_of_wave(session.view, odds.lot, number):
            yield ComingWave(number, enemies, reaching, next(fights, None) if reaching else None, holds)


def coming_line(session: SunsetSession, wave: ComingWave) -> Line:
    say = session.app.say

    def about() -> list[Words]:
        rule = say("An estimate that the wall stands, if its defenders take the best jobs in each wave.")
        fought = say("If all of them fought it, with pushes: {odds} to win.", odds=chance(wave.beaten))
        past = say("Past the traps and guns: {count}.", count=wave.reaching)
        return [session.words.enemies(wave.enemies), past, fought, styled(rule, "dim")]

    line = say(
        "Wave {wave}: {count} coming, holds ~{odds}",
        wave=wave.number,
        count=Span(len(wave.enemies), "bad", True),
        odds=rough_chance(wave.holds),
    )
    return styled(line, tip=about)


def coming_lines(session: SunsetSession, odds: DefenceOdds) -> list[Line]:
    return [coming_line(session, wave) for wave in coming_waves(session, odds)]


def lost_wave_warnings(session: SunsetSession, odds: DefenceOdds) -> Iterator[Line]:
    """Warns of the worst wave to come, if those who are posted are too few for it."""
    worst = min(coming_waves(session, odds), key=lambda wave: wave.holds, default=None)
    if worst and worst.holds * 100 < session.tuning.asks.holds:
        yield session.app.say(
            "{place}: wave {wave} is {count} strong, and the chance that those posted there hold it "
            "is about {odds}. Posts last all night: nobody can come to help.",
            place=session.words.place(odds.lot),
            wave=worst.number,
            count=len(worst.enemies),
            odds=rough_chance(worst.holds),
        )
