"""This popup lists what can be done with one piece of gear, each with its cost or what it lacks."""

from collections.abc import Iterator
from functools import partial

from game.engine.commands import Command, Refusal
from game.sunset.actions.give import Give
from game.sunset.actions.repair import Repair
from game.sunset.actions.use_item import UseItem
from game.sunset.content.stats import USER
from game.sunset.preview import Fighter, Preview
from game.sunset.refusals import RefusalReason
from game.sunset.rules.weapons import PURPOSES
from game.sunset.view import GearView, SurvivorView
from game.ui.app import Screen
from game.ui.canvas import Canvas
from game.ui.narration.number_format import signed
from game.ui.narration.sunset.gear import gear_lines
from game.ui.screens.common.cards import Card, cards_height
from game.ui.screens.sunset.odds import ROLES, bonuses_by_role, fighter_bonus, noise_line
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet.aim import AimScreen, back_to_sheet
from game.ui.screens.sunset.sheet.card_popup import CardPopup
from game.ui.spans import Line, Words, joined, spans, styled, wrap
from game.ui.widgets.buttons import button
from game.ui.widgets.panel import popup

WIDTH = 70


def _price(session: SunsetSession, preview: Preview) -> Line:
    points = session.app.tr("{count} AP", count=preview.ap) if preview.ap else session.app.tr("no AP")
    parts: list[Words] = [points] if preview.ap or not preview.cost else []
    return joined(", ", [*parts, session.words.resources(preview.cost)] if preview.cost else parts)


class GearScreen(CardPopup):
    def __init__(self, session: SunsetSession, who: int, gear: GearView) -> None:
        super().__init__(session, selected=0)
        self.who, self.gear = who, gear

    def draw(self, canvas: Canvas) -> None:
        name = self.session.words.gear(self.gear)
        _, *numbers = gear_lines(self.app.tr, self.session.content, self.gear.kind, self.gear)
        about = [line for words in numbers for line in wrap(words, WIDTH)]
        cards = list(self._cards())
        height = len(about) + cards_height(cards, WIDTH) + 3
        body, foot = popup(canvas, [self.session.icon(self.gear.kind), name.text], WIDTH, height).split_y(-2)
        foot.print(0, 1, button(self.app, "back"), align="centre")
        for line in [*about, []]:
            body.write(line)
        self.cards.draw(body, cards)

    def _cards(self) -> Iterator[Card]:
        session, tr, gear = self.session, self.app.tr, self.gear
        survivor = session.view.survivors[self.who]
        yield from self._uses(survivor)
        if gear in survivor.pack.gear:
            home = session.view.lots[survivor.lot].supplied
            stow = tr("Put it in the stock") if home else tr("Leave it here")
            yield self._card(stow, Give(self.who, gear.id, stow=True))
        else:
            yield self._give_card(survivor)
        yield from self._repairs(survivor)
        others = (each for each in session.view.squads()[survivor.lot] if each is not survivor)
        yield from (self._give_card(each) for each in others if gear not in each.pack.gear)

    def _give_card(self, to: SurvivorView) -> Card:
        tr, say, weapon = self.app.tr, self.app.say, self.session.content.weapons.get(self.gear.kind)
        notes: list[Words] = [tr("{count} free {count:slot|slots}", count=to.room)]
        if weapon:
            now = bonuses_by_role(to.arms)[weapon.kind]
            then = to.bonus(PURPOSES[weapon.kind]) + weapon.power
            bonus = fighter_bonus(self.session, Fighter(to.id, weapon.kind, self.gear.kind, then))
            better = styled(bonus, "good" if now is None or then > now else "text")
            notes.insert(0, [tr(ROLES[weapon.kind]), " " if now is None else f" {signed(now)} → ", better])
        title = say("Give it to {who}", who=self.session.words.person(to.id))
        return self._card(title, Give(to.id, self.gear.id), styled(joined(" · ", notes), "dim"))

    def _repairs(self, survivor: SurvivorView) -> Iterator[Card]:
        """Yields the possible repairs, each by whoever in the squad is best at it."""
        session, say = self.session, self.app.say
        squad = session.squad(tuple(each.id for each in session.view.squads()[survivor.lot]))
        mend = Repair(squad.best("fighter", "mends_weapons"), self.gear.id)
        restore = Repair(squad.best("technician", "restores_weapons"), self.gear.id, fully=True)
        for repair in (mend, restore):
            plan, who = session.plan(repair), session.words.person(repair.who)
            if isinstance(plan, Refusal) and plan.reason is RefusalReason.NOT_DAMAGED:
                continue
            label = say("{who} repairs it fully" if repair.fully else "{who} makes it work", who=who)
            uses = plan.gain[0] if isinstance(plan, Preview) and plan.gain else 0
            gain = self.app.tr("Good for {count} more {count:use|uses}.", count=uses) if uses else ""
            effect = gain if repair.fully else session.words.mend_effect(self.gear)
            yield self._card(label, repair, styled(effect, "good"))

    def _uses(self, survivor: SurvivorView) -> Iterator[Card]:
        session, item = self.session, self.session.content.items.get(self.gear.kind)
        if not item or not (use := item.use):
            return
        verb, effects = self.app.tr(use.verb), session.words.effects(use.effects, {USER: self.who})
        order = UseItem(self.who, self.gear.id)
        if not use.reach or isinstance(session.plan(order), Refusal):
            yield self._card(verb, order, effects)
        else:
            yield self._card(verb, order, effects, then=AimScreen(session, order, verb, effects))

    def _card(self, title: Words, command: Command, effect: Words = "", then: Screen | None = None) -> Card:
        """Makes the card of a command. `then` is a screen that has more to ask before it is given."""
        session, plan = self.session, self.session.plan(command)
        choose = partial(self.app.replace, then) if then else partial(self._give, command)
        if isinstance(plan, Refusal):
            return Card(title, choose, lines=[effect], reason=session.words.refusal(plan))
        noise = noise_line(session, plan.sounds) if plan.sounds else ""
        return Card(title, choose, styled(_price(session, plan), "dim"), [spans(effect), noise])

    def _give(self, command: Command) -> None:
        self.session.give(command, back_to_sheet(self.session))
