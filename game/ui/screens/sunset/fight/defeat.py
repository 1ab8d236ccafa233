"""After a lost fight, the stage rolls each survivor's d6 in front of their face."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from game.city.clock import Clock, Phase
from game.engine.commands import Event
from game.sunset.events import Departed, Fought, HarmRolled, Moved, NightFell, TurnBegan
from game.ui.animation import Animation
from game.ui.canvas import Canvas
from game.ui.screens.common.notice import NoticeScreen
from game.ui.screens.sunset.fight.harm import draw_harms, harm_tables
from game.ui.screens.sunset.fight.moment import HARM_SIDES, Moment, ShownHarm, tumbling
from game.ui.screens.sunset.fight.stage import FighterCard, draw_stage
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Words
from game.ui.widgets.scroll import Scroll

_LONGEST = 6  # The dice of more people than this are hurried.


def fight_before(session: SunsetSession, end: int | None = None) -> int:
    """Returns the place in the log of the last fight before `end`."""
    log = session.log
    return next(at for at in reversed(range(len(log))[:end]) if isinstance(log[at].event, Fought))


def phase_at(session: SunsetSession, at: int) -> Phase:
    """Returns the time of day at a place in the log. The night is a part of the evening's turn."""
    log = session.log
    earlier = takewhile(lambda it: it.turn == log[at].turn, reversed(log[:at]))
    return (
        Phase.NIGHT if any(isinstance(it.event, NightFell) for it in earlier) else Clock(log[at].turn).phase
    )


def _is_fatal(roll: HarmRolled, later: Sequence[Event]) -> bool:
    """Returns whether they left the group before anyone else rolled, and before the flight."""
    results = takewhile(lambda it: not isinstance(it, HarmRolled | Moved), later)
    return any(isinstance(it, Departed) and it.who == roll.who for it in results)


class DefeatDice:
    """Holds the d6 of the fight at a place in the log. Those from `fresh` on are rolled one after another."""

    def __init__(self, session: SunsetSession, at: int, fresh: int = 0) -> None:
        entry, *later = session.log[at:]
        assert isinstance(entry.event, Fought)
        self.session, self.fight, self.phase = session, entry.event, phase_at(session, at)
        events = [*takewhile(lambda it: not isinstance(it, Fought | TurnBegan), (it.event for it in later))]
        rolled = [(index, it) for index, it in enumerate(events) if isinstance(it, HarmRolled)]
        self.rolls = [roll for _, roll in rolled]
        self._seen = sum(at + 1 + index < fresh for index, _ in rolled)
        self._fatal = [_is_fatal(roll, events[index + 1 :]) for index, roll in rolled]
        self._heard = self._seen
        self._animation: Animation | None = None

    def start(self, then: Callable[[], object]) -> None:
        """Starts the dice, the first time that it is called."""
        if self._animation is None:
            seconds = self.session.tuning.seconds.harm * min(_LONGEST, len(self.rolls) - self._seen)
            self.session.app.sound.play("dice")
            self._animation = self.session.app.animate(seconds, then)

    @property
    def rolling(self) -> bool:
        return not self._animation or self._animation.running

    def people(self, others: Sequence[int] = ()) -> list[int]:
        """Returns those who have a card, from left to right."""
        fighters = (fighter.who for fighter, _ in Moment(self.fight).line)
        return [*dict.fromkeys([*fighters, *(roll.who for roll in self.rolls), *others])]

    def draw(
        self,
        canvas: Canvas,
        buttons: Sequence[Line],
        text: Sequence[Words] = (),
        others: Sequence[int] = (),
        focus: int | None = None,
    ) -> dict[int, FighterCard]:
        """Draws the stage. `others` get a card too, and with no `text` it says what the faces mean."""
        session, fight, shown = self.session, self.fight, self._shown()
        self._play_sound(shown)
        moment = Moment(fight, clash=1, harms={it.roll.who: it for it in shown}, focus=focus)
        people = self.people(others)
        fled = any(it.roll.table == "unaided_flight" for it in shown)
        text = text or harm_tables(session, fight.line, fight.enemies, flight=fled)
        view = replace(session.view, phase=self.phase)
        cards = draw_stage(canvas, session, view, moment, text=text, buttons=buttons, people=people)
        for who, card in cards.items():
            if own := [it for it in shown if it.roll.who == who]:
                draw_harms(card.body, session, own, fight.enemies)
        return cards

    def _shown(self) -> list[ShownHarm]:
        """The fight's dice all tumble from the start. One of the flight appears when its turn comes."""
        progress, fresh = self._animation.progress if self._animation else 0, len(self.rolls) - self._seen
        shown = []
        for index, (roll, fatal) in enumerate(zip(self.rolls, self._fatal, strict=True)):
            turn = index - self._seen
            if roll.table != "unaided_flight" or progress * fresh >= turn:
                die = tumbling(roll.face, HARM_SIDES, index, progress * fresh / 2, (turn + 0.8) / 2)
                shown.append(ShownHarm(roll, die, fatal))
        return shown

    def _play_sound(self, shown: Sequence[ShownHarm]) -> None:
        """Plays one sound for the dice that have just settled, which is that of the worst."""
        if new := [it for it in shown if it.die.settled][self._heard :]:
            self._heard += len(new)
            hurt = any(it.roll.harm != "unhurt" for it in new)
            self.session.app.sound.play(
                "death" if any(it.fatal for it in new) else "wound" if hurt else "dice"
            )


class DefeatScreen(NoticeScreen):
    def __init__(self, session: SunsetSession, at: int, fresh: int) -> None:
        super().__init__(session, Scroll(), input_delay=0.4)
        self.dice = DefeatDice(session, at, fresh)

    def prepare(self) -> None:
        super().prepare()
        self.dice.start(self._restart_delay)

    def draw(self, canvas: Canvas) -> None:
        canvas.hotspot(click=self.dismiss)
        self.dice.draw(canvas, self.buttons())

    def _restart_delay(self) -> None:
        """The key that skips the dice must not also hide how they fell."""
        self._opened = self.app.clock()
