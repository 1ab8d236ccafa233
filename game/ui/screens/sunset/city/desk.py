"""The player's hand: the selection, the order being weighed, and what can be done with them."""

from functools import cached_property

from game.engine.commands import Command
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.halt import Halt
from game.sunset.actions.promote import Promote
from game.sunset.actions.walk import Walk
from game.sunset.ai.take import Take
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.advice.counsel import Advice
from game.ui.screens.sunset.city.advice.next_step import advise
from game.ui.screens.sunset.city.attention import Alert, likeliest_source
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.places import builder_for
from game.ui.screens.sunset.city.selection import Selection, idle
from game.ui.screens.sunset.city.weighing import TakeWeighing, Weighing, weigh
from game.ui.screens.sunset.play import Play
from game.ui.screens.sunset.sheet import PromotionScreen
from game.ui.spans import Words

_ALIKE = ("fight", "scout", "search", "barricade")
ADVISED_FIRST = ("heal", "use", "repair")
"""These open on the variant that is advised, if one is."""


class Outlook:
    """What holds for one selection in one view. It is dear to work out, and asked for on every frame."""

    def __init__(self, selection: Selection) -> None:
        self._selection, self.state = selection, selection.state

    @cached_property
    def advice(self) -> Advice:
        return advise(self._selection)

    @cached_property
    def walk(self) -> Weighing:
        return weigh(self._selection, "walk")


class Desk:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.selection = Selection(play)
        self.weighing: Weighing | None = None
        self._outlook = Outlook(self.selection)

    @property
    def outlook(self) -> Outlook:
        if self._outlook.state != self.selection.state:
            self._outlook = Outlook(self.selection)
        return self._outlook

    @property
    def journey(self) -> Weighing | None:
        """The walk to the cursor, which is weighed without being asked for."""
        aimed = self.selection.lot not in (None, self.selection.cursor)
        return self.outlook.walk if aimed and not self.weighing else None

    @property
    def preview(self) -> Preview | None:
        weighing = self.weighing or self.journey
        return weighing.plan if weighing and isinstance(weighing.plan, Preview) else None

    def obstacle(self, weighing: Weighing) -> Words | None:
        """Why its chosen variant cannot be given, if it cannot."""
        if not weighing.commands:
            return self.play.app.tr(KINDS[weighing.kind].none)
        return self.play.obstacle(weighing.command)

    def order(self, kind: str) -> None:
        """Opens the order or, if it is open already, gives it."""
        shown = self.weighing or self.journey
        if shown and shown.kind == kind:
            self._go_on(shown)
        else:
            self.open(kind)

    def open(self, kind: str) -> None:
        weighing, app = weigh(self.selection, kind), self.play.app
        if kind in ADVISED_FIRST:
            weighing.prefer(self.outlook.advice.command)
        # Unlike variants lack unlike things, so it opens to show them even if all are refused.
        if (obstacle := self.obstacle(weighing)) and (len(weighing.commands) < 2 or kind in _ALIKE):
            app.refuse(obstacle)
        else:
            app.sound.play("click")
            self.weighing = None if kind == "walk" else weighing

    def confirm(self) -> None:
        """Gives what is being weighed. With nothing, it takes up the advice."""
        if shown := self.weighing or self.journey:
            self._go_on(shown)
        else:
            self.take_up(self.outlook.advice)

    def _go_on(self, weighing: Weighing) -> None:
        if weighing.has_next_step:
            self.play.app.sound.play("click")
            weighing.advance()
        else:
            self.play.give(weighing.command)

    def take_up(self, advice: Advice) -> None:
        if advice.command and advice.at_once:
            self.play.give(advice.command)
        elif advice.command:
            self.propose(advice.command, advice.kind)
        elif advice.lot is not None:
            self.aim(advice.lot)
        elif advice.kind:
            self.open(advice.kind)
        else:
            self.play.app.notify(advice.line, "info")

    def propose(self, command: Command, kind: str | None) -> None:
        """Opens the order with this very variant chosen."""
        self.play.app.sound.play("click")
        if isinstance(command, Promote):
            self.play.app.push(PromotionScreen(self.play, command.who, and_others=True))
        elif isinstance(command, Take):
            self.weighing = TakeWeighing(self.selection, command)
        elif isinstance(command, Halt):
            self.selection.select(command.who)
            self.weighing = weigh(self.selection, "halt")
        elif kind:
            if (patient := getattr(command, "patient", getattr(command, "who", None))) is not None:
                self.select(self.play.view.survivors[patient].lot)
            self.weighing = weigh(self.selection, kind)
            self.weighing.prefer(command)

    @property
    def gathering(self) -> list[Walk]:
        """The walks that would bring everyone who is free to the cursor."""
        play, goal = self.play, self.selection.cursor
        parties = (idle(people) for lot, people in play.view.squads().items() if lot != goal)
        walks = (Walk(tuple(each.id for each in party), goal) for party in parties if party)
        return [walk for walk in walks if isinstance(play.plan(walk), Preview)]

    def gather(self, walks: list[Walk]) -> None:
        """One after another, since any of them may be asked about, or end in a fight."""
        walks = [walk for walk in walks if isinstance(self.play.plan(walk), Preview)]
        if walks:
            self.play.give(walks[0], lambda _: self.gather(walks[1:]))

    def aim(self, lot: int) -> None:
        """An order that goes by the cursor stays open, and is aimed anew."""
        self.selection.cursor = lot
        if isinstance(self.weighing, TakeWeighing):
            self.weighing.aim(lot)
        else:
            driving = self.weighing and self.weighing.kind == "drive"
            self.weighing = weigh(self.selection, "drive") if driving else None

    def select(self, lot: int) -> None:
        self.weighing = None
        self.selection.select_lot(lot)

    def select_numbered(self, number: int) -> None:
        if number <= len(lots := list(self.play.view.squads())):
            self.select(lots[number - 1])

    def back(self) -> bool:
        """Steps back once, and says whether there was anything to step back from."""
        selection = self.selection
        if self.weighing:
            self.weighing = self.weighing if self.weighing.retreat() else None
        elif selection.lot is not None and selection.cursor != selection.lot:
            selection.cursor = selection.lot
        elif selection.picked:
            selection.picked = set()
        else:
            return False
        return True

    def attend(self, alert: Alert) -> None:
        self.weighing = None
        if alert.repair:
            self.propose(alert.repair, "repair")
        if alert.who is None:
            lot = likeliest_source(self.play, alert.source_of) if alert.source_of else alert.lot
            if lot is not None:
                if alert.remedy is Barricade and (builder := builder_for(self.play, lot)):
                    self.selection.select([builder])
                self.selection.cursor = lot
            return
        self.select(self.play.view.survivors[alert.who].lot)
        if alert.remedy is Promote:
            self.play.app.push(PromotionScreen(self.play, alert.who))
        elif alert.remedy:
            self.open("heal")
            if self.weighing:
                self.weighing.choose(alert.remedy, alert.who)
