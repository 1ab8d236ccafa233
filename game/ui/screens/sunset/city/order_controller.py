"""The order controller holds the selection and the open order, and turns input into commands."""

from functools import cached_property

from game.engine.commands import Command
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.halt import Halt
from game.sunset.actions.promote import Promote
from game.sunset.actions.walk import Walk
from game.sunset.ai.take import Take
from game.sunset.preview import Preview
from game.ui.screens.sunset.city.advice.base import Advice
from game.ui.screens.sunset.city.advice.next_step import advise
from game.ui.screens.sunset.city.alerts import Alert, likeliest_source
from game.ui.screens.sunset.city.order_draft import OrderDraft, TakeDraft, draft_order
from game.ui.screens.sunset.city.orders import KINDS
from game.ui.screens.sunset.city.places import builder_for
from game.ui.screens.sunset.city.selection import Selection, idle
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet import PromotionScreen
from game.ui.spans import Words

_REFUSED_ALIKE = ("fight", "scout", "search", "barricade")
ADVISED_FIRST = ("heal", "use", "repair")
"""These kinds of order open on the advised variant, if there is one."""


class SelectionAdvice:
    """This keeps the advice and the walk for one selection in one view. Every frame asks for them."""

    def __init__(self, selection: Selection) -> None:
        self._selection, self.state = selection, selection.state

    @cached_property
    def advice(self) -> Advice:
        return advise(self._selection)

    @cached_property
    def walk(self) -> OrderDraft:
        return draft_order(self._selection, "walk")


class OrderController:
    def __init__(self, session: SunsetSession) -> None:
        self.session = session
        self.selection = Selection(session)
        self.draft: OrderDraft | None = None
        self._suggested = SelectionAdvice(self.selection)

    @property
    def suggested(self) -> SelectionAdvice:
        if self._suggested.state != self.selection.state:
            self._suggested = SelectionAdvice(self.selection)
        return self._suggested

    @property
    def walk_draft(self) -> OrderDraft | None:
        """Returns the walk to the cursor, which is previewed whenever no order is open."""
        aimed = self.selection.lot not in (None, self.selection.cursor)
        return self.suggested.walk if aimed and not self.draft else None

    @property
    def preview(self) -> Preview | None:
        draft = self.draft or self.walk_draft
        return draft.plan if draft and isinstance(draft.plan, Preview) else None

    def obstacle(self, draft: OrderDraft) -> Words | None:
        """Returns why the draft's chosen variant cannot be given, or None if it can."""
        if not draft.commands:
            return self.session.app.tr(KINDS[draft.kind].none)
        return self.session.obstacle(draft.command)

    def open_or_give(self, kind: str) -> None:
        """Opens the order or, if it is open already, gives it."""
        shown = self.draft or self.walk_draft
        if shown and shown.kind == kind:
            self._advance_or_give(shown)
        else:
            self.open(kind)

    def open(self, kind: str) -> None:
        draft, app = draft_order(self.selection, kind), self.session.app
        if kind in ADVISED_FIRST:
            draft.prefer(self.suggested.advice.command)
        # Variants may be refused for different reasons, so such an order opens anyway, to show them.
        if (obstacle := self.obstacle(draft)) and (len(draft.commands) < 2 or kind in _REFUSED_ALIKE):
            app.refuse(obstacle)
        else:
            app.sound.play("click")
            self.draft = None if kind == "walk" else draft

    def confirm(self) -> None:
        """Gives the order that is previewed or, if there is none, follows the advice."""
        if shown := self.draft or self.walk_draft:
            self._advance_or_give(shown)
        else:
            self.follow_advice(self.suggested.advice)

    def _advance_or_give(self, draft: OrderDraft) -> None:
        if draft.has_next_step:
            self.session.app.sound.play("click")
            draft.advance()
        else:
            self.session.give(draft.command)

    def follow_advice(self, advice: Advice) -> None:
        if advice.command and advice.at_once:
            self.session.give(advice.command)
        elif advice.command:
            self.open_command(advice.command, advice.kind)
        elif advice.lot is not None:
            self.aim(advice.lot)
        elif advice.kind:
            self.open(advice.kind)
        else:
            self.session.app.notify(advice.line, "info")

    def open_command(self, command: Command, kind: str | None) -> None:
        """Opens an order with this command as its chosen variant."""
        self.session.app.sound.play("click")
        if isinstance(command, Promote):
            self.session.app.push(PromotionScreen(self.session, command.who, and_others=True))
        elif isinstance(command, Take):
            self.draft = TakeDraft(self.selection, command)
        elif isinstance(command, Halt):
            self.selection.select(command.who)
            self.draft = draft_order(self.selection, "halt")
        elif kind:
            if (patient := getattr(command, "patient", getattr(command, "who", None))) is not None:
                self.select(self.session.view.survivors[patient].lot)
            self.draft = draft_order(self.selection, kind)
            self.draft.prefer(command)

    @property
    def regroup_walks(self) -> list[Walk]:
        """Returns the walks that would bring everyone who is free to the cursor."""
        session, goal = self.session, self.selection.cursor
        parties = (idle(people) for lot, people in session.view.squads().items() if lot != goal)
        walks = (Walk(tuple(each.id for each in party), goal) for party in parties if party)
        return [walk for walk in walks if isinstance(session.plan(walk), Preview)]

    def regroup(self, walks: list[Walk]) -> None:
        """Gives the walks one after another, since any may need a yes or end in a fight."""
        walks = [walk for walk in walks if isinstance(self.session.plan(walk), Preview)]
        if walks:
            self.session.give(walks[0], lambda _: self.regroup(walks[1:]))

    def aim(self, lot: int) -> None:
        """Moves the cursor. An open order that goes by the cursor is aimed anew, and any other closes."""
        self.selection.cursor = lot
        if isinstance(self.draft, TakeDraft):
            self.draft.aim(lot)
        else:
            driving = self.draft and self.draft.kind == "drive"
            self.draft = draft_order(self.selection, "drive") if driving else None

    def select(self, lot: int) -> None:
        self.draft = None
        self.selection.select_lot(lot)

    @property
    def taking_part(self) -> set[int]:
        """Returns those who are picked. In an open order that is everyone in it, even the whole squad."""
        return {each.id for each in self.selection.party} if self.draft else self.selection.picked

    def pick(self, who: int) -> None:
        """Picks or drops a survivor. An open order is weighed again with them in it, or out of it."""
        selection, draft = self.selection, self.draft
        if self.session.view.survivors[who].lot != selection.lot:
            self.draft = None
            selection.select([who])
        elif draft is None:
            selection.toggle(who)
        elif party := self.taking_part ^ {who}:
            before, selection.picked = selection.picked, party
            if isinstance(draft, TakeDraft):
                selection.cursor = draft.lot
            self.open(draft.kind)
            if self.draft is draft:  # It was refused.
                selection.picked = before

    def select_numbered(self, number: int) -> None:
        if number <= len(lots := list(self.session.view.squads())):
            self.select(lots[number - 1])

    def back(self) -> bool:
        """Steps back once, and returns whether there was anything to step back from."""
        selection = self.selection
        if self.draft:
            self.draft = self.draft if self.draft.retreat() else None
        elif selection.lot is not None and selection.cursor != selection.lot:
            selection.cursor = selection.lot
        elif selection.picked:
            selection.picked = set()
        else:
            return False
        return True

    def go_to_alert(self, alert: Alert) -> None:
        self.draft = None
        if alert.repair:
            self.open_command(alert.repair, "repair")
        if alert.who is None:
            lot = likeliest_source(self.session, alert.source_of) if alert.source_of else alert.lot
            if lot is not None:
                if alert.remedy is Barricade and (builder := builder_for(self.session, lot)):
                    self.selection.select([builder])
                self.selection.cursor = lot
            return
        self.select(self.session.view.survivors[alert.who].lot)
        if alert.remedy is Promote:
            self.session.app.push(PromotionScreen(self.session, alert.who))
        elif alert.remedy:
            self.open("heal")
            if self.draft:
                self.draft.choose(alert.remedy, alert.who)
