"""When the dice have left the survivors behind, this screen asks what they pay to win."""

from functools import partial

from game.sunset.actions.push import Push
from game.sunset.preview import PushOption
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.sunset.fight.moment import Moment, undecided
from game.ui.screens.sunset.fight.push_cards import draw_pushes
from game.ui.screens.sunset.fight.push_words import push_sentence, total_price
from game.ui.screens.sunset.fight.question import StageQuestion
from game.ui.screens.sunset.fight.stage import draw_stage
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Words, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.hints import Hints


class PushScreen(StageQuestion):
    key_groups = ("asking", "pushing")

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        assert self.question.fight
        self.fight, self.reserve = undecided(self.question.fight), self.question.fight.odds.reserve
        self.line = [fighter.who for fighter, _ in Moment(self.fight).line]
        offers = [each for each in session.run.offers() if isinstance(each, Push) and each.pushes]
        self.sets = [{push.who: push for push in session.preview(each).pushes} for each in offers]
        """These are the ready-made ways to win, the cheapest first."""
        self.chosen = dict(self.sets[0])
        self.focus = next(who for who in self.line if who in self.chosen)
        self.hints = Hints(session.app, "pushing", {"push": session.tuning.push_hint})
        self.hints.update(["push"])
        session.app.sound.play("heartbeat")

    def subject(self) -> int:
        return self.focus

    def draw(self, canvas: Canvas) -> None:
        app, tr, session = self.app, self.app.tr, self.session
        buttons = self.buttons(
            self.answer_button(canvas, tr("push"), self._why_short()),
            button(app, "pushing.refuse"),
            *([button(app, "next", tr("another way"))] if len(self.sets) > 1 else []),
            [*button(app, "left", " ")[:1], *button(app, "right", tr("fighter"))],
            [*button(app, "up", " ")[:1], *button(app, "down", tr("their push"))],
        )
        moment = Moment(self.fight, pushes=tuple(self.chosen.values()), focus=self.focus)
        text = [*self._text(), *self.hints.rows({}, canvas.width - 2)]
        for who, card in draw_stage(
            canvas, session, session.view, moment, text=text, buttons=buttons
        ).items():
            card.whole.split_y(1)[0].hotspot(click=partial(self._focus_on, who))
            draw_pushes(
                card.body, session, self._held(who), self.chosen.get(who), self._why_not, self._toggle
            )

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("confirm", repeat=False):
                self._accept()
            case Press("pushing.refuse", repeat=False):
                self.answer(Push())
            case Press("pushing.dismiss"):
                self.hints.dismiss()
            case Press("next" | "previous" as way):
                at = self.sets.index(self.chosen) if self.chosen in self.sets else -1
                self.chosen = dict(self.sets[(at + (1 if way == "next" else -1)) % len(self.sets)])
                self.app.sound.play("click")
            case Press("left" | "right" as way):
                at = self.line.index(self.focus) + (1 if way == "right" else -1)
                self.focus = self.line[at % len(self.line)]
            case Press("up" | "down" as way):
                ring = [None, *(push for push in self._held(self.focus) if not self._why_not(push))]
                at = ring.index(self.chosen.get(self.focus)) + (1 if way == "down" else -1)
                self._choose(ring[at % len(ring)])

    @property
    def _command(self) -> Push:
        """The order is the line's, so that the same choice is always the same command."""
        return Push(
            tuple([(it.who, self.chosen[it.who].kind) for it in self.fight.line if it.who in self.chosen])
        )

    @property
    def _spare(self) -> int:
        return sum(push.adds for push in self.chosen.values()) - self.question.count

    def _accept(self) -> None:
        if reason := self._why_short():
            self.app.refuse(reason)
        else:
            self.hints.dismiss()
            self.answer(self._command)

    def _text(self) -> list[Words]:
        session, push = self.session, self.chosen.get(self.focus)
        who = session.words.person(self.focus)
        own = push_sentence(session, push) if push else self.app.say("{who} does not push.", who=who)
        if reason := self._why_short():
            return [own, styled(reason, "bad")]
        total: Line = total_price(session, session.preview(self._command))
        if any(push.adds <= self._spare for push in self.chosen.values()):
            total += styled([" · ", self.app.tr("Fewer pushes would do.")], "info")
        return [own, total]

    def _held(self, who: int) -> list[PushOption]:
        return [push for push in self.reserve.options if push.who == who]

    def _why_short(self) -> str | None:
        return (
            self.app.tr("The pushes must add {count} more.", count=-self._spare) if self._spare < 0 else None
        )

    def _why_not(self, push: PushOption) -> str | None:
        others = sum(each.ammo for each in self.chosen.values() if each.who != push.who)
        return (
            self.app.tr("The other guns take the Ammo.") if others + push.ammo > self.reserve.ammo else None
        )

    def _focus_on(self, who: int) -> None:
        self.focus = who

    def _toggle(self, push: PushOption) -> None:
        if not self.accepts_input:
            return
        self.focus = push.who
        if reason := self._why_not(push):
            self.app.refuse(reason)
        else:
            self._choose(None if self.chosen.get(push.who) == push else push)

    def _choose(self, push: PushOption | None) -> None:
        self.chosen.pop(self.focus, None)
        self.chosen |= {self.focus: push} if push else {}
        self.app.sound.play("click")
