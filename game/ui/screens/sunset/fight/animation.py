"""Plays a fight back on the stage: the roll, and then the clash."""

from collections.abc import Iterator

from game.engine.commands import Command
from game.sunset.actions.fight import Fight
from game.sunset.components import Cause
from game.sunset.events import Fought
from game.sunset.view import View
from game.ui.canvas import Canvas
from game.ui.screens.common.event_animation import AnimatedEvent
from game.ui.screens.sunset.fight.cards import draw_roll
from game.ui.screens.sunset.fight.moment import BLOW, FIRST_DIE, Moment
from game.ui.screens.sunset.fight.stage import draw_stage
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import styled

_PUSH_SOUNDS = {"fire": "gunshot", "throw": "smash", "break": "smash"}
_VERDICT = 0.45  # The result is heard at this fraction of the clash.


class StagedFight(AnimatedEvent[View], frozen=True):
    """This is a stretch of a fight's roll or clash, from one sound to the next."""

    event: Fought
    clashing: bool
    start: float
    end: float


def is_staged(session: SunsetSession, command: Command, fight: Fought) -> bool:
    """A clean win stays on the map if it was sure, or was the routine of a standing order."""
    routine = fight.cause is Cause.FIGHT and not isinstance(command, Fight)
    return fight.asked or not fight.won or not (routine or fight.chance * 100 >= session.tuning.sure_fight)


def roll_of(session: SunsetSession, view: View, fight: Fought) -> Iterator[StagedFight]:
    for start, end in ((0, FIRST_DIE), (FIRST_DIE, 0.55), (0.55, 1)):
        seconds = session.tuning.seconds.roll * (end - start)
        yield StagedFight(fight, seconds, "dice", view, 0, False, start, end)


def clash_of(session: SunsetSession, view: View, fight: Fought) -> Iterator[StagedFight]:
    attack = "gunshot" if any(each.role == "firearm" for each in fight.line) else "melee"
    pushed = next((_PUSH_SOUNDS[push.kind] for push in fight.pushes if push.kind in _PUSH_SOUNDS), "melee")
    sounds = (attack, pushed, "win") if fight.won else (attack, "wound", "loss")
    for sound, start, end in zip(sounds, (0, BLOW, _VERDICT), (BLOW, _VERDICT, 1), strict=True):
        yield StagedFight(
            fight, session.tuning.seconds.clash * (end - start), sound, view, 0, True, start, end
        )


def draw_staged(canvas: Canvas, session: SunsetSession, part: StagedFight, progress: float) -> None:
    app, fight, at = session.app, part.event, part.start + (part.end - part.start) * progress
    moment = Moment(fight, 1, fight.pushes, max(at, 0.01)) if part.clashing else Moment(fight, min(at, 1))
    text = session.words.event(fight)[:1] if moment.struck else []
    skip = styled(app.tr("Any key skips."), "dim")
    cards = draw_stage(canvas, session, part.view, moment, text=text, buttons=[skip])
    for fighter, die in moment.line:
        if card := cards.get(fighter.who):
            draw_roll(card.body, session, moment, fighter, die)
    canvas.hotspot(click=app.skip_animations, hover=list, tip=list)
