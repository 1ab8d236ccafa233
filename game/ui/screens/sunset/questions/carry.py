"""After a lost fight, this screen rolls the d6 and asks which of the wounded are carried out."""

from functools import partial

from game.sunset.actions.carry import Carry
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.number_format import chance, risk
from game.ui.screens.sunset.fight.defeat import DefeatDice, fight_before
from game.ui.screens.sunset.fight.question import StageQuestion
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Span, Words, shortened, styled
from game.ui.widgets.buttons import button


class CarryScreen(StageQuestion):
    key_groups = ("asking", "carrying")

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        offers = [each for each in session.run.offers() if isinstance(each, Carry)]
        self.carried = list(min(offers, key=self._death).who)
        self.focus = self.carried[0]
        self.dice = DefeatDice(session, fight_before(session))
        self.wounded = [who for who in self.dice.people(self.question.who) if who in self.question.who]
        """They are in the order of their cards."""

    def subject(self) -> int:
        return self.focus

    def prepare(self) -> None:
        self.dice.start(self.restart_delay)

    @property
    def accepts_input(self) -> bool:
        return super().accepts_input and not self.dice.rolling

    def draw(self, canvas: Canvas) -> None:
        app, tr = self.app, self.app.tr
        if self.dice.rolling:
            self.dice.draw(canvas, [styled(tr("Any key skips."), "dim")], others=self.wounded)
            return
        buttons = self.buttons(
            self.answer_button(canvas, tr("run")),
            button(app, "carrying.carry"),
            [*button(app, "left")[:1], *button(app, "right", tr("the wounded"))],
        )
        for who, card in self.dice.draw(canvas, buttons, self._text(), self.wounded, self.focus).items():
            if who in self.wounded:
                row, carried = card.body.split_y(-1)[1], who in self.carried
                row.fill("good" if carried else "selected")
                fate = Span(tr("Carried"), "background", True) if carried else Span(tr("On foot"), "warn")
                row.print(0, 0, shortened(fate, row.width), align="centre")
                card.whole.hotspot(click=partial(self._carry, who))

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("confirm", repeat=False):
                self.answer(Carry(tuple(self.carried)))
            case Press("carrying.carry"):
                self._carry(self.focus)
            case Press() if event.direction:
                at = self.wounded.index(self.focus) + sum(event.direction)
                self.focus = self.wounded[at % len(self.wounded)]

    def _text(self) -> list[Words]:
        app, tr, table = self.app, self.app.tr, self.session.rules.combat.unaided_flight
        rule = tr("Each of the wounded who is not carried rolls a d6, and may be hurt again or infected.")
        away = styled(chance(table.count("unhurt") / len(table)), tip=lambda: [rule])
        death = styled(risk(self._death(Carry(tuple(self.carried)))), tip=lambda: [rule])
        hands = tr(
            "The fight is lost. There are hands enough to carry {count} of the wounded.",
            count=len(self.carried),
        )
        return [
            [Span(tr("Who is carried?"), "accent", True), " ", hands],
            [
                app.say("Each of the rest gets away with no more harm: {odds}.", odds=away),
                " ",
                app.say("Someone dies on the way: {odds}.", odds=death),
            ],
        ]

    def _death(self, carry: Carry) -> float:
        return self.session.preview(carry).death or 0

    def _carry(self, who: int) -> None:
        """Picks a survivor to carry, in place of whoever was picked longest ago."""
        if self.accepts_input:
            self.focus = who
            self.carried = [*(each for each in self.carried if each != who), who][-self.question.count :]
