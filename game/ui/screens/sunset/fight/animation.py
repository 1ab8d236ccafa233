"""Plays a fight back on the stage: the roll, and then the clash."""

from collections.abc import Iterator, Sequence
from math import inf

from game.engine.commands import Command, Event
from game.sunset.actions.fight import Fight
from game.sunset.components import Cause
from game.sunset.events import FellBehind, Fought
from game.sunset.view import View
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.events import Input
from game.ui.screens.common.event_animation import AnimatedEvent, EventAnimation
from game.ui.screens.sunset.fight.cards import draw_roll
from game.ui.screens.sunset.fight.moment import BLOW, FIRST_DIE, Moment, undecided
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


def staged_parts(session: SunsetSession, command: Command, view: View, event: Event) -> list[StagedFight]:
    """Returns what the stage plays for an event, if anything. A fight that asks has two events."""
    question = session.view.question
    if isinstance(event, FellBehind) and question and question.fight:
        return [*_roll(session, view, undecided(question.fight))]
    if isinstance(event, Fought) and is_staged(session, command, event):
        return [*(() if event.asked else _roll(session, view, event)), *_clash(session, view, event)]
    return []


def _roll(session: SunsetSession, view: View, fight: Fought) -> Iterator[StagedFight]:
    for start, end in ((0, FIRST_DIE), (FIRST_DIE, 0.55), (0.55, 1)):
        seconds = session.tuning.seconds.roll * (end - start)
        yield StagedFight(fight, seconds, "dice", view, 0, False, start, end)


def _clash(session: SunsetSession, view: View, fight: Fought) -> Iterator[StagedFight]:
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


class LaterFight(Screen):
    """This plays a fight that came after a defeat in the same command, once that defeat has been seen."""

    def __init__(self, session: SunsetSession, parts: Sequence[StagedFight]) -> None:
        super().__init__(session.app)
        self.session, self.parts = session, parts
        self._animation: EventAnimation[View] | None = None

    def prepare(self) -> None:
        self._animation = self._animation or EventAnimation(self.app, self.parts, inf)
        if not self._animation.running:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        assert self._animation
        part, progress = self._animation.now()
        assert isinstance(part, StagedFight)
        draw_staged(canvas, self.session, part, progress)

    def handle(self, event: Input) -> None:
        """No key arrives here: it skips the fight, and goes to the screen that follows."""
