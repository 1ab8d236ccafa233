"""The order controller holds the selection and the open order, and turns input into commands."""

from statistics import mode

from game.engine.commands import Command
from game.sunset.actions.barricade import Barricade
from game.sunset.actions.drive import Drive
from game.sunset.actions.fight import Fight
from game.sunset.actions.promote import Promote
from game.sunset.actions.walk import Walk
from game.sunset.ai.planner.shortages import likeliest_source
from game.sunset.ai.standing_orders import EndTurn
from game.sunset.ai.take import Take
from game.sunset.people import ids
from game.sunset.preview import Preview
from game.ui.narration.sunset.labels import actors_of
from game.ui.screens.sunset.city.alerts import Alert
from game.ui.screens.sunset.city.order_draft import FightDraft, OrderDraft, TakeDraft, draft_order
from game.ui.screens.sunset.city.orders import KINDS, kind_of, take_team
from game.ui.screens.sunset.city.places import builder_for
from game.ui.screens.sunset.city.selection import Selection, idle
from game.ui.screens.sunset.session import SunsetSession
from game.ui.screens.sunset.sheet import PromotionScreen
from game.ui.spans import Words

_REFUSED_ALIKE = ("fight", "scout", "search", "barricade")


class OrderController:
    def __init__(self, session: SunsetSession) -> None:
        self.session = session
        self.selection = Selection(session)
        self.draft: OrderDraft | None = None
        self.shows_sums = False
        """The preview spells out what its tooltips would say."""

    @property
    def walk_draft(self) -> OrderDraft | None:
        """Returns the walk to the cursor, which is previewed whenever no order is open."""
        aimed = self.selection.lot not in (None, self.selection.cursor)
        return draft_order(self.selection, "walk") if aimed and not self.draft else None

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
        draft, app = draft_order(self.selection, kind, self.advised(kind)), self.session.app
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
        elif isinstance(self.session.advised.command, EndTurn):
            # One press too many of this key must not cost a turn.
            app = self.session.app
            app.notify(app.tr("{key} ends the turn.", key=app.key_label("city.end_turn")), "info")
        else:
            self.follow_advice()

    def _advance_or_give(self, draft: OrderDraft) -> None:
        if draft.has_next_step:
            self.session.app.sound.play("click")
            draft.advance()
            return
        if isinstance(draft, TakeDraft) and draft.command.least_odds != draft.offered.least_odds:
            self.session.least_odds = draft.command.least_odds
        self.session.give(draft.command)

    def follow_advice(self) -> None:
        """Opens the advised order on exactly the advised command. It never gives it unseen."""
        session, move = self.session, self.session.advised
        if isinstance(move.command, Promote):
            session.app.sound.play("click")
            session.app.push(PromotionScreen(session, move.command.who, advised=move.command))
        else:
            self.open_command(move.command)

    def open_command(self, command: Command) -> None:
        """Selects the squad that a command is for, and opens its order with it as the chosen variant."""
        kind, lot = kind_of(command), self._lot_of(command)
        assert kind and lot is not None
        self.session.app.sound.play("click")
        self.select(lot)
        if isinstance(command, Walk | Drive):
            self.selection.cursor = command.to
        self.draft = draft_order(self.selection, kind, command)

    @property
    def regroup_walks(self) -> list[Walk]:
        """Returns the walks that would bring everyone who is free to the cursor."""
        session, goal = self.session, self.selection.cursor
        parties = (idle(people) for lot, people in session.view.squads().items() if lot != goal)
        walks = (Walk(ids(party), goal) for party in parties if party)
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
        if not self.draft:
            return self.selection.picked
        who = getattr(self.draft.command, "who", None)
        return set(who) if isinstance(who, tuple) else {each.id for each in self.selection.party}

    def advised(self, kind: str) -> Command | None:
        """Returns the advice, if it is this kind of order for this squad, and nothing is picked or aimed."""
        selection, command = self.selection, self.session.advised.command
        if (
            kind_of(command) != kind
            or kind == "walk"
            or selection.picked
            or selection.cursor != selection.lot
        ):
            return None
        if isinstance(command, Fight) and command.shooters and self.session.holds_fire:
            return None
        if isinstance(command, Take) and set(command.who) != {each.id for each in take_team(selection)}:
            return None  # The order's own key always sends the selected squad.
        if isinstance(command, Take) and selection.cursor not in (command.lot, *self.session.view.held):
            return None  # The building under the cursor comes first.
        return command if self._lot_of(command) == selection.lot else None

    def _lot_of(self, command: Command) -> int | None:
        """Returns the lot of the squad that a command is for."""
        lots = [self.session.view.survivors[who].lot for who in actors_of(command)]
        return mode(lots) if lots else self.selection.lot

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
            elif isinstance(draft, FightDraft) and isinstance(self.draft, FightDraft):
                self.draft = FightDraft(selection, draft.fought_by(self.draft.command.who))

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
        if alert.order:
            self.open_command(alert.order)
        if alert.who is None:
            lot = likeliest_source(self.session.situation, alert.source_of) if alert.source_of else alert.lot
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
