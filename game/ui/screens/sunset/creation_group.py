"""The first look at the group: the Leader's traits as they were rolled, the companions, and the goal."""

from game.sunset.content.stats import SKILLS
from game.ui.canvas import Canvas
from game.ui.events import Input, Press
from game.ui.narration.lists import commas
from game.ui.screen import Screen
from game.ui.screens.common.gallery import Band, Exhibit, Gallery, bands_of, gallery_height
from game.ui.screens.common.story import magnified
from game.ui.screens.sunset.help import opening
from game.ui.screens.sunset.help_lists import trait_effects
from game.ui.screens.sunset.play import Play
from game.ui.spans import Line, Span, Words, joined, styled
from game.ui.widgets.buttons import button, key_bar
from game.ui.widgets.panel import popup

WIDTH = 100
LARGE_PORTRAIT_FROM = 32  # rows


def name_and_trade(play: Play, who: int) -> Line:
    person = play.words.person(who)
    trade = play.app.tr(play.book.trades[play.view.people[who].trade].name, who=person.value)
    return [Span(person.value, person.tone, bold=True), Span("  "), Span(trade, "dim")]


def _levels(play: Play, who: int) -> Line:
    levels = play.view.survivors[who].levels
    best = max(levels.values())
    parts = [
        styled([play.words.skill(skill), f" {levels[skill]}"], "bright" if levels[skill] == best else "dim")
        for skill in SKILLS
    ]
    return joined("  ", parts)


def leader_exhibit(play: Play, who: int, scale: int = 1) -> Exhibit:
    tr, traits = play.app.tr, play.book.traits
    lines: list[Words] = [[name_and_trade(play, who), "  ", Span(tr("Leader"), "accent")], _levels(play, who)]
    for name in play.view.people[who].traits:
        die = Span(
            tr("d{sides}: {face}", sides=len(traits), face=f"{list(traits).index(name) + 1:2}"), "info"
        )
        lines.append(
            [
                die,
                "  ",
                Span(tr(traits[name].name), "accent"),
                "  ",
                trait_effects(tr, play.book, traits[name]),
            ]
        )
        if scale > 1:
            lines.append([" " * (len(die.text) + 2), Span(tr(traits[name].about), "dim")])
    return Exhibit(lines, magnified(play.portrait(who), scale))


def _companion(play: Play, who: int) -> Exhibit:
    tr, book = play.app.tr, play.book

    def explained(name: str) -> Span:
        trait = book.traits[name]
        return Span(
            tr(trait.name), tip=lambda: [trait_effects(tr, book, trait), Span(tr(trait.about), "dim")]
        )

    traits = commas([explained(name) for name in play.view.people[who].traits])
    return Exhibit([name_and_trade(play, who), _levels(play, who), traits], play.portrait(who))


class Introduction(Screen):
    overlay = True

    def __init__(self, play: Play) -> None:
        super().__init__(play.app)
        self.play = play
        self.goal = Exhibit(
            [[Span("► ", "accent"), line] for line in opening(play.app, play.book, play.rules)]
        )
        self.gallery = Gallery()

    def draw(self, canvas: Canvas) -> None:
        app, play, width = self.app, self.play, min(WIDTH, canvas.width - 4)
        leader = play.view.leader
        assert leader is not None
        roomy = canvas.height >= LARGE_PORTRAIT_FROM
        companions = [_companion(play, who) for who in play.view.survivors if who != leader]
        people: list[Band] = [[leader_exhibit(play, leader, 2 if roomy else 1)], *bands_of(companions, 1)]
        # In a low window the goal must not be what scrolls out of sight.
        bands = [*people, [self.goal]] if roomy else [[self.goal], *people]
        inside = popup(canvas, app.tr("Your people"), width, gallery_height(bands, width - 2) + 3, "accent")
        body = key_bar(
            inside, [button(app, "confirm", app.tr("to the city")), button(app, "help")], bg="popup"
        )
        self.gallery.draw(body.inset(1, 1), bands)

    def handle(self, event: Input) -> None:
        match event:
            case Press("confirm" | "back", repeat=False) | Press(key="space", repeat=False):
                self.app.pop()
            case Press("help"):
                self.play.help()
            case _:
                self.gallery.handle(event)
