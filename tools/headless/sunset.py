"""Gives a bot's After Sunset commands through the screens, by keys alone or by mouse alone."""

from msgspec.structs import asdict

from game.sunset.actions.choose import Choose
from game.sunset.actions.pick_project import PickProject
from game.sunset.actions.promote import Promote
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from game.ui.narration.sunset.labels import actors_of
from game.ui.screens.common.confirm import Confirm
from game.ui.screens.sunset.city.order_draft import PAGE_SIZE
from game.ui.screens.sunset.city.orders import KINDS, kind_of, variants
from game.ui.screens.sunset.city.places import places
from game.ui.screens.sunset.fight.defeat import DefeatScreen
from game.ui.screens.sunset.fight.question import StageQuestion
from game.ui.screens.sunset.questions.project import ProjectScreen
from game.ui.screens.sunset.scene import SceneScreen
from game.ui.screens.sunset.sheet import PromotionScreen
from game.ui.spans import plain
from tools.headless.cursor import arrows_to
from tools.headless.launch import at_title, bot_playthrough, given


def comparable(command):
    """Returns the command in a form that ignores the order in which people are named."""
    fields = asdict(command).items()
    return type(command), {name: set(it) if isinstance(it, tuple) else it for name, it in fields}


class KeyboardInput:
    def __init__(self, player):
        self.player, self.app, self.session = player, player.app, player.session
        self.controller, self.selection = player.city.controller, player.city.controller.selection

    def act(self, action):
        self.player.act(action)

    def number(self, number):
        self.player.press(str(number))

    def entry(self, index):
        """Chooses an entry of a popup's menu."""
        self.app.frame()
        if index < 9:
            self.number(index + 1)
        else:
            self.player.press(*["down"] * (index - self.app.top.menu.index), "enter")

    def aim(self, lot):
        layout = self.session.view.layout

        def arrows(start):
            return len(arrows_to(layout, start, lot))

        ways = [(arrows(self.selection.cursor), 0, "")]
        if self.selection.cursor == self.selection.lot:
            for action, step in (("city.next_place", 1), ("city.previous_place", -1)):
                ways += [
                    (count + arrows(it), count, action)
                    for count, it in enumerate(places(self.selection)[::step], 1)
                ]
        _, count, action = min(ways)
        for _ in range(count):
            self.act(action)
        for arrow in arrows_to(layout, self.selection.cursor, lot):
            self.act(arrow)

    def select(self, lot):
        number = list(self.session.view.squads()).index(lot) + 1
        if self.selection.lot != lot and number <= 9:
            self.act(f"city.squad_{number}")
        elif self.selection.lot != lot:
            self.aim(lot)
            self.act("next")

    def toggle(self, people):
        members = [each.id for each in self.selection.members]
        rows = sorted(members.index(who) for who in people)
        if rows and rows[-1] >= 9:
            self.act("city.pick")
            for place in rows:
                self.entry(place)
            self.act("back")
        else:
            for place in rows:
                self.number(place + 1)

    def open(self, kind):
        self.act(f"city.{kind}")

    def variant(self, index):
        while self.controller.draft.index // PAGE_SIZE != index // PAGE_SIZE:
            self.act("right")
        if self.controller.draft.index != index:
            self.number(index % PAGE_SIZE + 1)

    def give(self, command):
        """Gives a command of the `advised` bot: by its own order if that offers it, or as the advice."""
        count = len(given(self.player))
        if isinstance(command, EndTurn):
            while self.app.top is self.player.city and len(given(self.player)) == count:
                self.act("city.end_turn")
        elif isinstance(command, Promote | Take) or not self._order(command):
            self.follow_advice()
        self.agree()
        assert comparable(given(self.player)[count]) == comparable(command), (
            command,
            given(self.player)[count:],
        )

    def follow_advice(self):
        count = len(given(self.player))
        while self.controller.walk_draft:
            self.back()
        while len(given(self.player)) == count and not isinstance(self.app.top, Confirm):
            self.confirm()

    def back(self):
        self.act("back")

    def confirm(self):
        self.act("confirm")

    def agree(self):
        if isinstance(self.app.top, Confirm):
            self.act("question.yes")

    def answer(self, command):
        """Answers a scene as the bot chooses, and any other popup with its suggestion."""
        self.player.wait(1)  # A scene or a stage that has only just opened takes no answer.
        if isinstance(self.app.top, SceneScreen | ProjectScreen) and isinstance(
            command, Choose | PickProject
        ):
            self.choose(command)
        else:
            if isinstance(self.app.top, StageQuestion | DefeatScreen):
                self.player.wait(1)
            self.act("confirm")
        self.agree()

    def choose(self, command):
        self.number(self.session.run.game.offers().index(command) + 1)

    def _order(self, command):
        """Opens the command's own order and gives it. Returns False if it is no variant of that."""
        selection, people, kind = self.selection, set(actors_of(command)), kind_of(command)
        if people:
            self.select(self.session.view.survivors[min(people)].lot)
        if kind in ("walk", "drive"):
            self.aim(command.to)
        if not self._is_among(command, variants(selection, kind)):
            self.toggle(selection.picked ^ people)
        if not self._is_among(command, variants(selection, kind)):
            return False
        if kind != "walk":
            self.open(kind)
            commands = [comparable(it) for it in self.controller.draft.commands]
            if comparable(command) not in commands:
                while self.controller.draft:
                    self.back()
                return False
            self.variant(commands.index(comparable(command)))
        self.act("confirm")
        return True

    def _is_among(self, command, commands):
        return comparable(command) in map(comparable, commands)


class MouseInput(KeyboardInput):
    """Gives commands by clicking on what the screen shows: a button's key, a row's number or a lot."""

    def _click(self, text, left=0, top=0):
        player = self.player
        if any(spot.tip for spot in self.app.frame().under(self.app.pointer)):
            player.hover(0, 0)  # takes the tooltip out of the way
        frame = self.app.frame()
        for x, y in player.find_all(text):
            apart = x == 0 or not player.lines[y][x - 1].isalnum()
            keyed = tuple(frame.console.fg[y, x]) == self.app.tones["accent"]
            if x >= left and y >= top and apart and keyed and any(it.click for it in frame.under((x, y))):
                player.click(x, y)
                return True
        return False

    def _in_panel(self, text, under="─ "):
        """Clicks the text in the side panel, below the heading that starts with `under`."""
        left = self.player.city.map.viewport.canvas.width
        top = next(y for y, line in enumerate(self.player.lines) if line[left:].startswith(under))
        for _ in range(12):
            if self._click(text, left, top):
                return
            self.player.wheel(left + 5, top + 1, 1)
        raise AssertionError(f"no {text!r} to click:\n{self.player.text}")

    def act(self, action):
        caps = [self.app.key_label(it) + " " for it in (action, *(["report.go_on"] * (action == "confirm")))]
        assert any(self._click(cap) for cap in caps), f"no button for {action}:\n{self.player.text}"

    def number(self, number):
        if self.app.top is self.player.city:
            self._in_panel(f"{number} ", "─ " + KINDS[self.controller.draft.kind].title)
        else:
            assert self._click(f"{number} "), self.player.text

    def back(self):
        self.player.right_click()

    def confirm(self):
        if isinstance(self.app.top, PromotionScreen):
            self.number(self.app.top.cards.index + 1)
        else:
            self.act("confirm")

    def entry(self, index):
        self.app.frame()
        self.player.click_text(plain(self.app.top.menu.entries[index].label))

    def aim(self, lot):
        if self.selection.cursor != lot:
            self.player.click(*self._in_view(lot))

    def _in_view(self, lot):
        """Returns a cell of the lot, after turning the wheel for as long as it is out of view."""
        viewport = self.player.city.map.viewport
        while not viewport.canvas.rect.holds(*(cell := cell_of(self.player, lot))):
            assert viewport.zoom < viewport.farthest, self.player.text
            self.player.wheel(1, 2, 1)
        return cell

    def _on_card(self, click, *args):
        """Clicks the last thing on screen that does this: a card, or its squad's badge."""
        spots = [(getattr(it.click, "func", None), it) for it in self.app.frame().hotspots]
        rect = [it.rect for func, it in spots if func == click and it.click.args == args][-1]
        self.player.click(rect.x, rect.y)

    def select(self, lot):
        if self.selection.lot != lot:
            self._on_card(self.controller.select, lot)

    def toggle(self, people):
        for who in people:
            self._on_card(self.controller.pick, who)

    def open(self, kind):
        self.act("city.orders")
        self.player.click_text(f" {KINDS[kind].title} ")


def play_on(inputs, bot, until=lambda view: False):
    """Plays until the end or `until`. Returns the buildings held and the presses made in each turn."""
    player, session, turns = inputs.player, inputs.session, {}
    while not (session.run.outcome or until(session.view)):
        turn, before = session.view.turn, player.presses
        held, presses = turns.get(turn, (len(session.view.held), 0))
        assert player.faults == []
        if player.app.top is not player.city and not isinstance(player.app.top, PromotionScreen):
            inputs.answer(bot.choose() if session.view.question else None)
        else:
            inputs.give(bot.choose())
        turns[turn] = held, presses + player.presses - before
        assert turns[turn][1] < 500, f"stuck:\n{player.text}"
    return list(turns.values())


def in_game(folder, **how):
    """Returns a driver at the city screen, after a bot has given `commands` commands."""
    player = at_title(folder)
    player.launcher.enter(player.app, bot_playthrough(player, **how))
    player.city = player.app.stack[0]
    player.session = player.city.session
    return player


def cell_of(player, lot):
    """Returns a cell of the lot that no label takes."""
    player.app.frame()
    rect = player.city.map.viewport.cells_of(lot).rect
    return rect.x + rect.width * 3 // 5, rect.y + rect.height // 4
