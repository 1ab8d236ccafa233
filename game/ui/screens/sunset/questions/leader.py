"""This screen asks who the next Leader is."""

from game.sunset.actions.name_leader import NameLeader
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import Card, CardList
from game.ui.screens.sunset.person_lines import trait_names
from game.ui.screens.sunset.question_screen import SunsetQuestionScreen
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Words, styled
from game.ui.widgets.buttons import button


class LeaderScreen(SunsetQuestionScreen):
    overlay = True

    def __init__(self, session: SunsetSession) -> None:
        super().__init__(session)
        self.candidates = [each.who for each in session.run.offers() if isinstance(each, NameLeader)]
        self.cards = CardList(session.app)

    def subject(self) -> int:
        return self.candidates[self.cards.index or 0]

    def draw(self, canvas: Canvas) -> None:
        tr = self.app.tr
        text = tr("The group has no Leader. Only a Leader can give the pep talk that restores Will.")
        cards = [self._card(who) for who in self.candidates]
        self.draw_cards(canvas, tr("Who leads now?"), [text], cards, button(self.app, "confirm"))

    def _card(self, who: int) -> Card:
        session = self.session
        vitals = Vitals(session, session.view.survivors[who])
        lines: list[Words] = [
            [vitals.summary(), "  ", vitals.skills()],
            *(vitals.problems()[:1] or [styled(trait_names(session, who), "dim")]),
        ]
        choose, place = self.answer_callback(NameLeader(who)), session.words.place(vitals.survivor.lot)
        return Card(session.words.person(who), choose, place, lines, picture=session.portrait(who))
