"""The map screen lets the player look at the city from another screen."""

from functools import partial

from game.ui.art import Tint
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.screen import Screen
from game.ui.screens.common.city_map import move_cursor
from game.ui.screens.sunset.city.explained_numbers import barricade_or_danger
from game.ui.screens.sunset.city.map_picture import city_picture, draw_map
from game.ui.screens.sunset.city.top_bar import under_top_bar
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Words, spans, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import panel
from game.ui.widgets.scroll import ScrollingText
from game.ui.widgets.viewport import Viewport

PANEL_WIDTH = 38


class MapScreen(Screen):
    """This shows the city with a cursor, and what is known of the lot under it. It takes no orders."""

    key_groups: tuple[str, ...] = ("asking",)

    def __init__(self, play: SunsetSession, lot: int) -> None:
        super().__init__(play.app)
        self.play, self.origin, self.cursor = play, lot, lot
        self.viewport = Viewport()
        self.text = ScrollingText()

    def draw(self, canvas: Canvas) -> None:
        play = self.play
        city, side = under_top_bar(key_bar(canvas, self.buttons()), play, self.origin).split_x(-PANEL_WIDTH)
        picture = city_picture(play, play.view, self.origin, cursor=self.cursor, tints=self.tints())
        draw_map(city, play, picture=picture, focus=self.cursor, viewport=self.viewport)
        for lot in play.view.lots:
            self.viewport.cells_of(lot).hotspot(click=partial(self.click, lot))
        self.viewport.draw_handles()
        self.text.draw(panel(side, play.words.place(self.cursor)), self.facts(), 2)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back" | "asking.map", repeat=False):
                self.app.pop()
            case Press("help"):
                self.play.help()
            case Press() if event.direction:
                self.cursor = move_cursor(self.play.view.layout, self.cursor, *event.direction)
            case _:
                self.text.handle(event)

    def buttons(self) -> list[Line]:
        return [button(self.app, action) for action in ("back", "inspect", "help")]

    def tints(self) -> tuple[Tint, ...]:
        return ()

    def click(self, lot: int) -> None:
        self.cursor = lot

    def facts(self) -> list[Words]:
        play, say = self.play, self.app.say
        view, words, lot = play.view, play.words, play.view.lots[self.cursor]
        lines: list[Words] = [styled(self.app.tr(play.content.buildings[lot.kind].gives), "dim"), ""]
        lines += [
            barricade_or_danger(play, lot),
            words.enemies(lot.enemies) if lot.enemies and not lot.held else "",
        ]
        for attack in (each for each in view.attacks if each.target == lot.lot):
            coming = say(
                "Night {night}: {enemies}", night=attack.night, enemies=words.enemies(attack.enemies)
            )
            lines.append(styled(coming, "bad"))
        people = [each.id for each in view.squads().get(lot.lot, ())]
        return [*lines, spans(words.people(people, None)) if people else ""]
