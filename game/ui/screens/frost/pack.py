"""Lists all that the survivor has: items, allies, abilities and skills, each with what it does."""

from functools import partial

from msgspec import Struct

from game.engine.commands import Command
from game.frost.actions.dismiss import Dismiss
from game.frost.actions.haul import PutDown
from game.frost.actions.use_item import UseItem
from game.frost.content.stats import SKILLS
from game.frost.rolls import Source
from game.ui.app import Screen
from game.ui.art import Pixels
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screens.common.hover import without_hover
from game.ui.screens.common.portraits import PORTRAIT_SIZE, magnified
from game.ui.screens.frost.explained_numbers import ally_problems, reserves_line, skill_tip, uses_line
from game.ui.screens.frost.session import FrostSession
from game.ui.spans import Span, Words, joined, plain, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.meter import pips
from game.ui.widgets.panel import popup
from game.ui.widgets.scroll import ScrollingText
from game.ui.widgets.tabs import Tabs

WIDTH, HEIGHT = 104, 24


class PackEntry(Struct, frozen=True):
    name: Words
    note: Words
    about: list[Words]
    command: Command | None = None
    portrait: Pixels | None = None
    icon: Words = ""


class PackScreen(Screen):
    overlay = True

    def __init__(self, session: FrostSession, opener: str) -> None:
        """The action `opener` closes the screen again."""
        super().__init__(session.app)
        self.session, self.opener, self.key_groups = session, opener, (opener.partition(".")[0],)
        self.tabs, self.menu, self.text = Tabs(), Menu(session.app), ScrollingText()
        self._command: Command | None = None

    def turn_to(self, who: int) -> None:
        """Opens the page about an ally, or about the survivor's skills."""
        allies = [ally.id for ally in self.session.view.allies]
        self.tabs.index, self.menu.index = (1, allies.index(who)) if who in allies else (2, 0)

    def draw(self, canvas: Canvas) -> None:
        app, session, tr = self.app, self.session, self.app.tr
        pages = {
            tr("Pack"): self._items,
            tr("Allies"): self._allies,
            tr("Skills and abilities"): self._skills_and_abilities,
        }
        entries = list(pages.values())[self.tabs.index]()
        chosen = entries[min(self.menu.index, len(entries) - 1)] if entries else None
        buttons = [button(app, "next", tr("next page")), button(app, "inspect"), button(app, "back")]
        if chosen and chosen.command:
            label = plain(session.words.action_label(chosen.command))
            buttons.insert(
                0, button(app, "confirm", label[: canvas.width // 2], session.obstacle(chosen.command))
            )
        body = key_bar(
            popup(canvas, session.words.person(session.view.you.id), WIDTH, HEIGHT), buttons, bg="popup"
        )
        self.tabs.draw(body, list(pages))
        left, right = body.split_y(body.row + 1)[1].split_x(body.width * 9 // 20)
        with without_hover(left):  # The pointer crosses other lines on its way to the buttons.
            self.menu.draw(
                left, [Entry([it.icon, plain(it.name)], None, [it.note]) for it in entries], align="nr"
            )
        if not chosen:
            left.write(tr("Nothing yet."), "dim")
            return
        right = right.split_x(2)[1]
        if chosen.portrait is not None and right.height > HEIGHT - PORTRAIT_SIZE[0]:
            right.take(PORTRAIT_SIZE[1] * 2 + 1).picture(0, 0, magnified(chosen.portrait, 2))
        self._command = chosen.command
        self.text.draw(right, chosen.about, 2)

    def handle(self, event: Input) -> None:
        match event:
            case Press(action, repeat=False) if action in ("back", self.opener):
                self.app.pop()
            case Press("confirm", repeat=False) if self.menu.entries and self._command:
                self.session.give(self._command, lambda _: self.app.pop())
            case _ if self.tabs.handle(event):
                self.menu.index = 0
            case Press("page_up" | "page_down"):
                self.text.handle(event)
            case _:
                self.menu.handle(event)

    def _items(self) -> list[PackEntry]:
        session, view, entries = self.session, self.session.view, []
        for name in sorted(
            view.goods.keys() & session.content.items.keys(), key=lambda it: session.words.item(it).text
        ):
            item = session.content.items[name]
            command = UseItem(name) if item.use else PutDown() if item.heavy else None
            about: list[Words] = [*session.words.card(item), uses_line(session, name)]
            label = session.words.goods({name: view.goods[name]})
            left = [Span(f"{view.uses_left[name]}/{item.lasts}  ", "dim")] if item.lasts else []
            entries.append(
                PackEntry(label, [*left, self._state(name)], about, command, icon=session.icon(name))
            )
        return entries

    def _state(self, name: str) -> Span:
        tr, item = self.app.tr, self.session.content.items[name]
        if item.heavy:
            return Span(tr("heavy"), "info")
        if item.hands:
            return Span(tr("{count} {count:hand|hands}", count=item.hands), "text")
        if Source("item", name) not in self.session.view.working:
            return Span(tr("not in use"), "dim")
        return Span(tr("worn") if item.worn else tr("in use"), "good")

    def _allies(self) -> list[PackEntry]:
        session, entries = self.session, []
        for ally in self.session.view.allies:
            about: list[Words] = [*session.words.card(session.content.allies[ally.ally or ""])]
            about.append(joined(", ", list(ally_problems(session, ally).values())))
            name = session.words.person(ally.id)
            entries.append(
                PackEntry(
                    name, reserves_line(session, ally), about, Dismiss(ally.id), session.portrait(ally.id)
                )
            )
        return entries

    def _skills_and_abilities(self) -> list[PackEntry]:
        session, view, words = self.session, self.session.view, self.session.words
        entry = partial(PackEntry, portrait=session.portrait(view.you.id))
        skills = [
            entry(
                words.skill(it),
                pips(view.skills[it].level, session.rules.creation.skill[1]),
                skill_tip(session, it),
            )
            for it in SKILLS
        ]
        abilities = [
            entry(
                words.ability(it),
                Span(self.app.tr("ability"), "dim"),
                [*words.card(session.content.abilities[it])],
            )
            for it in view.abilities
        ]
        statuses = [
            entry(
                words.status(it),
                styled(self.app.tr("condition"), "warn"),
                [*words.card(session.content.statuses[it])],
            )
            for it in view.statuses
        ]
        injuries = [
            entry(
                words.injury(it),
                styled(self.app.tr("injury"), "bad"),
                [*words.card(session.content.injuries[it])],
            )
            for it in view.injuries
        ]
        return [*abilities, *injuries, *statuses, *skills]
