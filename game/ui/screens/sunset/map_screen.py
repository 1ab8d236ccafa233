"""The map screen lets the player look at the city from another screen."""

from functools import partial

from game.ui.app import Screen
from game.ui.art import Tint
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.sunset.goals import building_gift
from game.ui.screens.common.city_map import move_cursor
from game.ui.screens.sunset.city.explained_numbers import barricade_or_danger
from game.ui.screens.sunset.city.map_picture import city_picture, draw_map
from game.ui.screens.sunset.city.top_bar import under_top_bar
from game.ui.screens.sunset.session import SunsetSession
from game.ui.spans import Line, Span, Words, spans, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import panel
from game.ui.widgets.scroll import ScrollingText
from game.ui.widgets.viewport import Viewport

PANEL_WIDTH = 38


class MapScreen(Screen):
    """This shows the city with a cursor, and what is known of the lot under it. It takes no orders."""

    key_groups: tuple[str, ...] = ("asking",)

    def __init__(self, session: SunsetSession, lot: int) -> None:
        super().__init__(session.app)
        self.session, self.origin, self.cursor = session, lot, lot
        self.viewport = Viewport()
        self.text = ScrollingText()

    def draw(self, canvas: Canvas) -> None:
        session = self.session
        city, side = under_top_bar(key_bar(canvas, self.buttons()), session, self.origin).split_x(
            -PANEL_WIDTH
        )
        picture = city_picture(session, session.view, self.origin, cursor=self.cursor, tints=self.tints())
        draw_map(city, session, self.viewport, session.view, picture, self.cursor)
        for lot in session.view.lots:
            self.viewport.cells_of(lot).hotspot(click=partial(self.click, lot))
        self.viewport.draw_scroll_arrows()
        self.text.draw(panel(side, session.words.place(self.cursor)), self.facts(), 2)

    def handle(self, event: Input) -> None:
        match event:
            case Press("back" | "asking.map", repeat=False):
                self.app.pop()
            case Press("help"):
                self.session.help()
            case Press() if event.direction:
                self.cursor = move_cursor(self.session.view.layout, self.cursor, *event.direction)
            case _:
                self.text.handle(event)

    def buttons(self) -> list[Line]:
        return [button(self.app, action) for action in ("back", "inspect", "help")]

    def tints(self) -> tuple[Tint, ...]:
        return ()

    def click(self, lot: int) -> None:
        self.cursor = lot

    def facts(self) -> list[Words]:
        session, say = self.session, self.app.say
        view, words, lot = session.view, session.words, session.view.lots[self.cursor]
        gift = Span(self.app.tr(building_gift(session.rules, session.content.buildings[lot.kind])), "good")
        lines: list[Words] = [gift if lot.held else styled(say("If held: {gift}", gift=gift), "dim"), ""]
        lines += [
            barricade_or_danger(session, lot),
            words.enemies(lot.enemies) if lot.enemies and not lot.held else "",
        ]
        for attack in (each for each in view.attacks if each.target == lot.lot):
            coming = say(
                "Night {night}: {enemies}", night=attack.night, enemies=words.enemies(attack.enemies)
            )
            lines.append(styled(coming, "bad"))
        people = [each.id for each in view.squads().get(lot.lot, ())]
        return [*lines, spans(words.people(people, None)) if people else ""]
