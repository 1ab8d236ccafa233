"""This popup spends a promotion on a level, or on one of the perks on offer."""

from functools import partial

from game.sunset.actions.promote import Promote
from game.sunset.view import Promotion, SurvivorView
from game.ui.canvas import Canvas
from game.ui.narration.sunset.triggers import owner_lines
from game.ui.screens.common.cards import Card, cards_height
from game.ui.screens.common.portraits import PORTRAIT_SIZE
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet.card_popup import CardPopup
from game.ui.screens.sunset.vitals import Vitals
from game.ui.spans import Span, Words, styled
from game.ui.widgets.buttons import button
from game.ui.widgets.panel import popup

WIDTH = 72


class PromotionScreen(CardPopup):
    """This offers the first of a survivor's promotions, of which there must be at least one.

    With `advised`, that card is selected.
    """

    def __init__(self, session: SunsetSession, who: int, *, advised: Promote | None = None) -> None:
        survivor = session.view.survivors[who]
        due = survivor.promotions[0]
        self.at_top = survivor.levels[due.skill] >= session.rules.experience.top_level
        choices = [*([] if self.at_top else [None]), *due.perks]
        super().__init__(session, selected=choices.index(advised.perk) if advised else None)
        self.who = who

    def draw(self, canvas: Canvas) -> None:
        app, session = self.app, self.session
        survivor = session.view.survivors[self.who]
        due = survivor.promotions[0]
        cards = [] if self.at_top else [self._level(survivor, due)]
        cards += [self._perk(due, perk) for perk in due.perks]
        height = PORTRAIT_SIZE[1] + cards_height(cards, WIDTH) + 3
        body, foot = popup(canvas, app.tr("Promotion"), WIDTH, height).split_y(-2)
        foot.print(0, 1, button(app, "back", app.tr("decide later")), align="centre")
        face, beside = body.take(PORTRAIT_SIZE[1] + 1).split_x(PORTRAIT_SIZE[0] + 2)
        face.picture(0, 0, session.portrait(self.who))
        who, skill = session.words.person(self.who), session.words.skill(due.skill)
        beside.write(app.say("{who} has earned a promotion: {skill}.", who=who, skill=skill))
        beside.write(Vitals(session, survivor).skills())
        prompt = app.tr("Choose one. It takes no time.")
        if self.at_top:
            prompt = app.tr(
                "Level {most} is the highest: take a perk.", most=session.rules.experience.top_level
            )
        beside.write(prompt, "dim")
        self.cards.draw(body, cards)

    def _level(self, survivor: SurvivorView, due: Promotion) -> Card:
        tr, level = self.app.tr, survivor.levels[due.skill] + 1
        entry = self.session.content.skills[due.skill]
        lines: list[Words] = [tr("+1 to every roll of this skill."), styled(tr(entry.about), "dim")]
        lines += [
            Span(tr(ability.about), "good")
            for ability in self.session.content.abilities.values()
            if (ability.skill, ability.level) == (due.skill, level)
        ]
        title = tr("{skill} {level}", skill=tr(entry.name), level=level)
        return self._card(title, tr("a level"), lines, Promote(self.who, due.skill))

    def _perk(self, due: Promotion, name: str) -> Card:
        tr, perk = self.app.tr, self.session.content.perks[name]
        return self._card(
            tr(perk.name),
            tr("a perk"),
            [tr(perk.about), *owner_lines(tr, self.session.content, perk)],
            Promote(self.who, due.skill, name),
        )

    def _card(self, title: str, kind: str, lines: list[Words], command: Promote) -> Card:
        reason = self.session.obstacle(command)
        take = partial(self.session.give, command, lambda _: self.app.pop())
        return Card(Span(title, "bright", bold=True), take, Span(kind, "dim"), lines, reason)
