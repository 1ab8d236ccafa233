"""Gives a bot's Long Frost commands through the screens, by keys alone or by mouse alone."""

from tcod.event import WindowEvent

from game.frost.actions.barter import Leave, Swap
from game.frost.actions.dismiss import Dismiss
from game.frost.actions.end_turn import EndTurn
from game.frost.actions.move import Move
from game.frost.actions.reroll import Accept, Reroll
from game.frost.view import AbilityQuestion, SceneQuestion
from game.ui.screens.common.chooser import Chooser
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.common.notice import NoticeScreen
from game.ui.screens.frost.city.orders import KINDS, variants
from game.ui.screens.frost.fight.screen import FightScreen
from game.ui.screens.frost.frontend import FrostFrontend
from tools.headless.cursor import arrows_to
from tools.headless.launch import at_title, bot_playthrough, given


class KeyboardInput:
    def __init__(self, player):
        self.player, self.app, self.session = player, player.app, player.session

    def act(self, action):
        self.player.act(action)

    def pick(self, menu, index, then=("confirm",)):
        self.app.frame()
        if menu.numbered and index < 9:
            self.player.press(str(index + 1))
        else:
            self.player.act(*["down"] * ((index - menu.index) % len(menu.entries)), *then)

    def card(self, index):
        self.player.press(str(index + 1))

    def step(self, lot):
        for arrow in arrows_to(self.session.view.map.layout, self.player.city_panes.cursor, lot):
            self.act(arrow)
        self.act("confirm")

    def reroll(self, tray, index):
        self.pick(tray.menu, index, ("tray.reroll",))

    def pile(self, barter, side, index, count):
        if barter.side != side:
            self.act("next")
        self.pick(barter.menus[side], index, ["right"] * count)

    def give(self, command):
        top, question = self.app.top, self.session.view.question
        match command:
            case Move(to):
                self.step(to)
            case EndTurn():
                self.act("frost.end_turn")
            case Accept():
                self.act("tray.accept")
            case Reroll():
                self.reroll(top, top.rerolls.index(command))
            case Leave():
                self.act("barter.leave")
            case Swap(give, take):
                for side, goods in enumerate((take, give)):
                    for good, count in goods.items():
                        self.pile(top, side, list(top.stocks[side]).index(good), count)
                self.act("barter.swap")
            case Dismiss(who):
                self.act("frost.pack")
                self.act("next")
                self.pick(self.app.top.menu, [ally.id for ally in self.session.view.allies].index(who), ())
                self.act("confirm")
            case _ if isinstance(top, FightScreen):
                self.pick(top.menu, top.commands.index(command))
            case _ if isinstance(question, SceneQuestion | AbilityQuestion):
                self.card(list(self.session.run.game.offers()).index(command))
            case _:
                kind = next(kind for kind in KINDS if command in variants(self.session, kind))
                index = variants(self.session, kind).index(command)
                self.act(f"frost.{kind}")
                if isinstance(self.app.top, Chooser):
                    self.pick(self.app.top.menu, index)
        if isinstance(self.app.top, Confirm):
            self.act("question.yes")


class MouseInput(KeyboardInput):
    """Gives commands by finding the hotspot that does each step, and clicking its place on the screen."""

    def _click_at(self, x, y):
        """Takes the pointer away at once, so that no tooltip lies over what is clicked next."""
        self.player.click(x, y)
        self.player.send(WindowEvent(type="WindowLeave", window_id=0, data=(0, 0)))

    def _click(self, function, *arguments):
        for spot in reversed(self.app.frame().hotspots):
            if getattr(spot.click, "func", None) == function and spot.click.args == arguments:
                return self._click_at(spot.rect.x, spot.rect.y + spot.rect.height // 2)
        raise AssertionError(f"nothing to click for {function} {arguments}:\n{self.player.text}")

    def _click_row(self, menu, index):
        """Clicks a menu's row, after wheeling to it if it is out of view."""
        rows = [it for it in self.app.frame().hotspots if getattr(it.click, "func", None) == menu.choose]
        if rows and all(it.click.args != (index,) for it in rows):
            self.player.wheel(rows[0].rect.x, rows[0].rect.y, index - menu.index)
        self._click(menu.choose, index)

    def act(self, action):
        self._click(self.app.perform, action)

    def pick(self, menu, index, then=()):
        self._click_row(menu, index)

    def card(self, index):
        self._click(self.app.top.cards.choose, index)

    def step(self, lot):
        for _ in range(1 + (self.player.city_panes.cursor != lot)):
            if not self._cell_of(lot):
                self.act("frost_map.zoom")
            self._click_at(*self._cell_of(lot))

    def _cell_of(self, lot):
        """Returns the lot's middle cell, unless it is out of view or under a scrolling arrow."""
        frame, viewport = self.app.frame(), self.player.city_panes.viewport
        cells = viewport.cells_of(lot).clip
        middle = cells.x + cells.width // 2, cells.y + cells.height // 2
        click = next((spot.click for spot in frame.under(middle) if spot.click), None)
        return middle if getattr(click, "func", None) == viewport._click and click.args[-1] == lot else None

    def reroll(self, tray, index):
        for _ in range(1 + (tray.menu.index != index)):
            self.pick(tray.menu, index)

    def pile(self, barter, side, index, count):
        for _ in range(count):
            self.pick(barter.menus[side], index)


def play_on(inputs, bot, most=10_000):
    """Plays to the end, or for `most` commands, and asserts that no screen has a fault."""
    player, run = inputs.player, inputs.session.run
    while not run.outcome and len(given(player)) < most:
        assert wait_for_input(player).faults == [], player.text
        if isinstance(player.app.top, NoticeScreen):
            inputs.act("report.go_on")
            continue
        command, count = bot.choose(), len(given(player))
        inputs.give(command)
        assert given(player)[count:] == [command], player.text


def with_city_screen(player):
    player.city = player.app.stack[0]
    player.session, player.city_panes = player.city.session, player.city.city_panes
    return wait_for_input(player)


def in_game(folder, longer_text=False, **how):
    """Returns a driver at the city screen, after a bot has given `commands` commands."""
    player = at_title(folder, longer_text, {"frost": FrostFrontend()})
    player.launcher.enter(player.app, bot_playthrough(player, campaign="frost", **how))
    return with_city_screen(player)


def wait_for_input(player):
    """Waits until any pending popup has opened and takes an answer."""
    player.wait(5)
    player.wait(5)
    return player
