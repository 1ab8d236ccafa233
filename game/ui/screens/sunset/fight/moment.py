"""A moment is what the stage shows in one frame: the dice that have fallen, the pushes and the harm."""

from collections.abc import Mapping

from msgspec import Struct

from game.sunset.events import Fought, HarmRolled
from game.sunset.preview import Fighter, PushOption, RolledFight
from game.sunset.rolls import SIDES

FIRST_DIE, LAST_DIE = 0.25, 0.85
"""Each side's dice settle one after another, between these fractions of the roll."""
BLOW = 0.22
"""The blow lands at this fraction of the clash."""
HARM_SIDES = 6


class ShownDie(Struct, frozen=True):
    face: int
    settled: bool


class ShownHarm(Struct, frozen=True):
    """This is one survivor's d6 of a defeat."""

    roll: HarmRolled
    die: ShownDie
    fatal: bool
    """They did not survive it. A wound can kill as well."""


class Moment(Struct, frozen=True):
    fight: Fought
    roll: float = 1.0
    """This runs from 0 to 1 as the dice fall."""
    pushes: tuple[PushOption, ...] = ()
    clash: float = 0.0
    """This runs from 0 to 1 as the winners strike. At 0 the fight is not yet decided."""
    harms: Mapping[int, ShownHarm] = {}
    focus: int | None = None

    @property
    def line(self) -> list[tuple[Fighter, ShownDie]]:
        """Returns the fighters from left to right, with those in melee nearest to the enemy."""
        dice = self._dice(self.fight.faces, 0)
        return sorted(zip(self.fight.line, dice, strict=True), key=lambda each: each[0].role == "melee")

    @property
    def enemy_dice(self) -> list[ShownDie]:
        return self._dice(self.fight.enemy_faces, 0.5)

    @property
    def rolls(self) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
        """Returns each side's faces so far. Each die brings its bonus as it settles."""
        theirs = zip(self.enemy_dice, self.fight.enemy_bonuses, strict=True)
        return (
            [(die.face, fighter.bonus) for fighter, die in self.line if die.settled],
            [(die.face, bonus) for die, bonus in theirs if die.settled],
        )

    @property
    def sums(self) -> tuple[int, int]:
        """Returns both sums so far, without pushes."""
        ours, theirs = self.rolls
        return sum(map(sum, ours)), sum(map(sum, theirs))

    @property
    def added(self) -> int:
        return sum(push.adds for push in self.pushes)

    @property
    def struck(self) -> bool:
        return self.clash >= BLOW

    def push_of(self, who: int) -> PushOption | None:
        return next((push for push in self.pushes if push.who == who), None)

    def _dice(self, faces: tuple[int, ...], lag: float) -> list[ShownDie]:
        """The side with a `lag` settles that much of a turn later, so the lead can change hands."""
        span, turns = LAST_DIE - FIRST_DIE, len(faces)
        return [
            tumbling(face, SIDES, place, self.roll, FIRST_DIE + span * (place + lag + 0.5) / turns)
            for place, face in enumerate(faces)
        ]


def tumbling(face: int, sides: int, place: int, progress: float, settles_at: float) -> ShownDie:
    """Returns a die that shows other faces until it settles. They do not depend on the true one."""
    if progress >= settles_at:
        return ShownDie(face, True)
    return ShownDie((place * 3 + int(progress * 28) * 7) % sides + 1, False)


def undecided(fight: RolledFight) -> Fought:
    """Returns a fight that waits for pushes, as it would end with none."""
    odds = fight.odds
    return Fought(
        fight.lot,
        fight.cause,
        odds.line,
        fight.faces,
        odds.enemies,
        odds.roll.them,
        fight.enemy_faces,
        odds.win,
        won=False,
        asked=True,
    )
