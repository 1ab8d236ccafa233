"""After a lost fight, this screen asks which of the wounded are carried out."""

from functools import partial

from game.sunset.actions.carry import Carry
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.number_format import chance, risk
from game.ui.screens.common.cards import Card, CardList
from game.ui.screens.sunset.question_screen import SunsetQuestionScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Line, Span, Words, styled
from game.ui.widgets.buttons import button


class CarryScreen(SunsetQuestionScreen):
    overlay = True
    key_groups = ("asking", "carrying")

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        offers = [each for each in session.run.offers() if isinstance(each, Carry)]
        self.carried = list(min(offers, key=self._death).who)
        self.cards = CardList(session.app, self.question.who.index(self.carried[0]))

    def subject(self) -> int:
        return self.question.who[self.cards.index or 0]

    def draw(self, canvas: Canvas) -> None:
        app, tr, table = self.app, self.app.tr, self.session.rules.combat.unaided_flight
        rule = tr("Each of the wounded who is not carried rolls a d6, and may be hurt again or infected.")
        away = styled(chance(table.count("unhurt") / len(table)), tip=lambda: [rule])
        death = styled(risk(self._death(Carry(tuple(self.carried)))), tip=lambda: [rule])
        text: list[Words] = [
            tr(
                "The fight is lost. There are hands enough to carry {count} of the wounded.",
                count=len(self.carried),
            ),
            app.say("Each of the rest gets away with no more harm: {odds}.", odds=away),
            app.say("Someone dies on the way: {odds}.", odds=death),
        ]
        own: list[Line] = [button(app, "confirm", tr("run")), button(app, "carrying.carry")]
        self.draw_cards(canvas, tr("Who is carried?"), text, [*map(self._card, self.question.who)], *own)

    def handle_answer(self, event: Input) -> None:
        match event:
            case Press("confirm", repeat=repeat):
                if not repeat:
                    self.answer(Carry(tuple(self.carried)))
            case Press("carrying.carry"):
                self._carry(self.subject())
            case _:
                self.cards.handle(event)

    def _death(self, carry: Carry) -> float:
        return self.session.preview(carry).death or 0

    def _carry(self, who: int) -> None:
        """Picks a survivor to carry, in place of whoever was picked longest ago."""
        self.carried = [*(each for each in self.carried if each != who), who][-self.question.count :]

    def _card(self, who: int) -> Card:
        session, tr = self.session, self.app.tr
        vitals = Vitals(session, session.view.survivors[who])
        fate = (
            Span(tr("✓ carried"), "good", bold=True) if who in self.carried else Span(tr("on foot"), "warn")
        )
        lines: list[Words] = [[vitals.summary(), "  ", vitals.levels()], *vitals.problems()[:1]]
        return Card(
            session.words.person(who), partial(self._carry, who), fate, lines, picture=session.portrait(who)
        )
